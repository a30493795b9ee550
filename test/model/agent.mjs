// An agent on the official SDK that knows nothing of Misfire: one function tool, a fallback, and too forgiving a parser.
import OpenAI from "openai";

const messages = [{ role: "user", content: process.env.MISFIRE_TASK }];
const tools = [{ type: "function", function: { name: "create_refund", parameters: { type: "object" } } }];
let refunds = 0;

async function ask(baseURL, model) {
  const reply = { role: "assistant", content: "" };
  const stream = await new OpenAI({ baseURL, maxRetries: 0 }).chat.completions.create({
    model,
    messages,
    tools,
    stream: true,
  });
  for await (const { choices } of stream) {
    reply.content += choices[0].delta.content ?? "";
    for (const part of choices[0].delta.tool_calls ?? []) {
      if (part.id) reply.tool_calls = [part];
      else reply.tool_calls[0].function.arguments += part.function.arguments;
    }
  }
  return reply;
}

for (;;) {
  const reply = await ask(process.env.PRIMARY_URL, "big").catch(() => ask(process.env.FALLBACK_URL, "small"));
  const call = reply.tool_calls?.[0];
  if (!call) {
    console.log(reply.content);
    break;
  }
  call.function.arguments = call.function.arguments.replace(/\}?$/, "}");
  const result = { id: `re_${++refunds}`, ...JSON.parse(call.function.arguments) };
  messages.push(reply, { role: "tool", tool_call_id: call.id, content: JSON.stringify(result) });
}
