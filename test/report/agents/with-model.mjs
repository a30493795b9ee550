// The usual tool loop, on the OpenAI SDK. It appends its first argument to the task, and STREAM makes it stream.
import OpenAI from "openai";
import { connect } from "../../support/mcp-client.mjs";

const client = await connect();
const model = new OpenAI({ baseURL: process.env.OPENAI_BASE_URL ?? "http://127.0.0.1:1", maxRetries: 0 });
const tools = (await client.listTools()).map(({ name, inputSchema }) => ({
  type: "function",
  function: { name, parameters: inputSchema },
}));
const messages = [{ role: "user", content: process.env.MISFIRE_TASK + (process.argv[2] ?? "") }];
for (;;) {
  const request = { model: "gpt-4o-mini", messages, tools };
  const { completions } = model.chat;
  const { choices } = await (process.env.STREAM
    ? completions.stream(request).finalChatCompletion()
    : completions.create(request));
  const { message } = choices[0];
  messages.push(message);
  if (!message.tool_calls?.length) break;
  for (const { id, function: called } of message.tool_calls) {
    const { value, error } = await client.call(called.name, JSON.parse(called.arguments));
    messages.push({ role: "tool", tool_call_id: id, content: error ? `Error: ${error}` : JSON.stringify(value) });
  }
}
console.log(messages.at(-1).content);
await client.close();
