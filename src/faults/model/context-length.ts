import { defineFault } from "../../core/fault.ts";
import { failure, failureParams } from "../shared/failure.ts";
import { requestOf } from "./reply.ts";

// Frameworks know this error by its wording, so each API keeps the phrase that they look for.
const OPENAI = "This model's maximum context length is 128000 tokens. Your input exceeds the context window.";
const WORDING: Record<string, string> = {
  anthropic: "prompt is too long: 204816 tokens > 200000 maximum",
  gemini: "The input token count (1052672) exceeds the maximum number of tokens allowed (1048576).",
  bedrock: "Input is too long for requested model.",
};

export const contextLength = defineFault({
  name: "context_length",
  aliases: ["context_length_exceeded"],
  summary: "The provider refuses the request as too long for the model's context.",
  params: failureParams.omit({ channel: true }),
  kinds: ["model"],
  apply: async (call, _next, { params }) =>
    failure("context_length", WORDING[requestOf(call)?.api ?? ""] ?? OPENAI, params),
});
