import type { ErrorOutcome, Reason } from "../../../core/call.ts";
import type { JsonObject } from "../../../core/json.ts";
import type { Provider } from "./api.ts";

interface WireError {
  status: number;
  headers?: Record<string, string>;
  body: JsonObject;
}

type Row = [statuses: number[], openai: string | null, anthropic: string, google: string, aws: string];

const COLUMNS: Provider[] = ["openai", "anthropic", "google", "aws"];

/** Each provider's status and name for a reason, in the order of the columns. Any other reason is an internal error. */
const ROWS: Partial<Record<Reason | "forbidden", Row>> & { execution: Row } = {
  validation: [[400, 400, 400, 400], null, "invalid_request_error", "INVALID_ARGUMENT", "Validation"],
  context_length: [
    [400, 400, 400, 400],
    "context_length_exceeded",
    "invalid_request_error",
    "INVALID_ARGUMENT",
    "Validation",
  ],
  auth: [[401, 401, 401, 403], "invalid_api_key", "authentication_error", "UNAUTHENTICATED", "AccessDenied"],
  forbidden: [[403, 403, 403, 403], "insufficient_scope", "permission_error", "PERMISSION_DENIED", "AccessDenied"],
  timeout: [[408, 504, 504, 408], "request_timeout", "timeout_error", "DEADLINE_EXCEEDED", "ModelTimeout"],
  rate_limit: [[429, 429, 429, 429], "rate_limit_exceeded", "rate_limit_error", "RESOURCE_EXHAUSTED", "Throttling"],
  execution: [[500, 500, 500, 500], null, "api_error", "INTERNAL", "InternalServer"],
  overloaded: [[503, 529, 503, 503], "server_is_overloaded", "overloaded_error", "UNAVAILABLE", "ServiceUnavailable"],
};

/** An error in the provider's own shape, so that its SDK raises its own class. */
export function writeError(provider: Provider, error: ErrorOutcome): WireError {
  const { reason, message, retryAfterMs } = error;
  const [statuses, openai, anthropic, google, aws] =
    ROWS[error.status === 403 ? "forbidden" : reason] ?? ROWS.execution;
  // Bedrock answers 403 to any bad credential, so there the table decides.
  const status = (reason === "auth" ? undefined : error.status) ?? (statuses[COLUMNS.indexOf(provider)] as number);
  switch (provider) {
    case "openai": {
      const type = status >= 500 ? "server_error" : status === 429 ? "rate_limit_error" : "invalid_request_error";
      const param = reason === "context_length" ? "messages" : null;
      return { status, body: { error: { message, type, param, code: openai } } };
    }
    case "anthropic":
      return { status, body: { type: "error", error: { type: anthropic, message }, request_id: null } };
    case "google": {
      const retryDelay = `${(retryAfterMs ?? 0) / 1000}s`;
      const advice = retryAfterMs !== undefined && {
        details: [{ "@type": "type.googleapis.com/google.rpc.RetryInfo", retryDelay }],
      };
      return { status, body: { error: { code: status, message, status: google, ...advice } } };
    }
    case "aws":
      return { status, headers: { "x-amzn-errortype": `${aws}Exception` }, body: { message } };
  }
}
