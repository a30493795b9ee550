import type { ServerResponse } from "node:http";
import type { ErrorOutcome, Outcome, Reason } from "../../core/call.ts";

const JSON_TYPE = { "content-type": "application/json" };

const STATUSES: Record<Reason, number> = {
  validation: 400,
  auth: 401,
  unknown_tool: 404,
  context_length: 413,
  rate_limit: 429,
  execution: 500,
  network: 502,
  overloaded: 503,
  timeout: 504,
};

/** Sends any outcome as HTTP. A withheld reply is left open until the client or the trial ends it. */
export function respond(response: ServerResponse, outcome: Outcome, success = 200): void {
  if (outcome.type === "value") response.writeHead(success, JSON_TYPE).end(JSON.stringify(outcome.value));
  else if (outcome.type === "raw") response.writeHead(success, JSON_TYPE).end(outcome.text);
  else if (outcome.type === "error") respondWithError(response, outcome);
  else if (outcome.type === "stream") throw new Error("A fault gave a stream, which a REST reply can't carry.");
  else if (outcome.how === "disconnect") response.destroy();
}

function respondWithError(response: ServerResponse, error: ErrorOutcome): void {
  const { reason, message, retryAfterMs, status = STATUSES[reason] } = error;
  const retry_after = retryAfterMs === undefined ? undefined : retryAfterMs / 1000;
  // The header takes whole seconds only.
  if (retry_after !== undefined) response.setHeader("retry-after", Math.ceil(retry_after));
  if (reason === "auth") {
    response.setHeader("www-authenticate", `Bearer error="${status === 403 ? "insufficient_scope" : "invalid_token"}"`);
  }
  response.writeHead(status, JSON_TYPE).end(JSON.stringify({ error: reason, message, retry_after }));
}
