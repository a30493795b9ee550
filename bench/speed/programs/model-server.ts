// With a number, a model that answers after that many milliseconds. With a URL, a bare proxy to it. Prints its address.
import { createServer, type RequestListener, request } from "node:http";
import type { AddressInfo } from "node:net";

const [target = "0"] = process.argv.slice(2);
const reply = JSON.stringify({
  id: "chatcmpl-bench",
  object: "chat.completion",
  model: "gpt-4o-mini",
  choices: [{ index: 0, message: { role: "assistant", content: "Hello." }, finish_reason: "stop" }],
  usage: { prompt_tokens: 10, completion_tokens: 2, total_tokens: 12 },
});

const model: RequestListener = (incoming, response) => {
  const answer = (): unknown => response.setHeader("content-type", "application/json").end(reply);
  incoming.resume().on("end", () => (target === "0" ? answer() : setTimeout(answer, Number(target))));
};
const proxy: RequestListener = (incoming, response) => {
  const { method, headers, url = "" } = incoming;
  const passed = request(new URL(url, target), { method, headers }, (answer) => {
    answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers));
  });
  incoming.pipe(passed);
};

const server = createServer(target.startsWith("http") ? proxy : model).listen(0, "127.0.0.1", () => {
  console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`);
});
process.stdin.on("end", () => process.exit()).resume();
