import type { ErrorOutcome, Reason } from "../../core/call.ts";

/** A failure that a scenario injected into a wrapped function. */
export class ChaosError extends Error {
  override name = "ChaosError";

  constructor(
    message: string,
    readonly reason: Reason = "execution",
  ) {
    super(message);
  }
}

export class ChaosTimeout extends ChaosError {
  override name = "ChaosTimeout";
  readonly code = "ETIMEDOUT";

  constructor(message: string) {
    super(message, "timeout");
  }
}

export class ChaosRateLimit extends ChaosError {
  override name = "ChaosRateLimit";
  readonly status = 429;

  constructor(
    message: string,
    /** In seconds. */
    readonly retryAfter?: number,
  ) {
    super(message, "rate_limit");
  }
}

export class ChaosAuthError extends ChaosError {
  override name = "ChaosAuthError";

  constructor(
    message: string,
    readonly status = 401,
  ) {
    super(message, "auth");
  }
}

export function errorFor({ reason, message, retryAfterMs, status }: ErrorOutcome): ChaosError {
  if (reason === "timeout") return new ChaosTimeout(message);
  if (reason === "auth") return new ChaosAuthError(message, status);
  if (reason !== "rate_limit") return new ChaosError(message, reason);
  return new ChaosRateLimit(message, retryAfterMs === undefined ? undefined : retryAfterMs / 1000);
}
