// A minimal agent that only asks a model.
import { post } from "./post.ts";
import { timeCalls } from "./time-calls.ts";

let asked = 0;
const body = (): object => ({ model: "gpt-4o-mini", messages: [{ role: "user", content: `Say hello ${++asked}.` }] });
await timeCalls(() => post(`${process.env.OPENAI_BASE_URL}/chat/completions`, body()));
console.log("Hello.");
