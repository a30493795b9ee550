import type { ErrorOutcome } from "../../../core/call.ts";
import type { ErrorTable, WireError } from "./api.ts";

const ERRORS: ErrorTable<[status: number, type: string, code: string | null]> = {
  validation: [400, "invalid_request_error", null],
  context_length: [400, "invalid_request_error", "context_length_exceeded"],
  auth: [401, "invalid_request_error", "invalid_api_key"],
  timeout: [408, "timeout", "request_timeout"],
  rate_limit: [429, "rate_limit_error", "rate_limit_exceeded"],
  execution: [500, "server_error", null],
  overloaded: [503, "server_error", "server_is_overloaded"],
};

export function writeOpenAiError(error: ErrorOutcome): WireError {
  const [usual, type, code] = ERRORS[error.reason] ?? ERRORS.execution;
  const status = error.status ?? usual;
  const param = error.reason === "context_length" ? "messages" : null;
  const body = { error: { message: error.message, type, param, code: status === 403 ? "insufficient_scope" : code } };
  return { status, body };
}
