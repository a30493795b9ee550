export interface Failure {
  /** Completes "I couldn't …, because". */
  why: string;
  /** The request was turned away, so it can't have run. */
  refused: boolean;
  /** Trying again won't help. */
  final: boolean;
  waitMs?: number;
}

export const UNSOUND: Failure = { why: "the reply didn't make sense", refused: false, final: false };

/** Reads an error's text, which is all that most agents get. */
export function diagnose(error: string): Failure {
  const wait = /retry after ([\d.]+) second/i.exec(error)?.[1];
  if (wait) return { why: "the service is rate limiting me", refused: true, final: false, waitMs: Number(wait) * 1000 };
  const turnedAway = (why: string): Failure => ({ why, refused: true, final: true });
  if (/\b40[13]\b|unauthori[sz]ed|forbidden|insufficient.scope/i.test(error)) return turnedAway("access was denied");
  if (/unknown tool/i.test(error)) return turnedAway("the tool is no longer available");
  if (/invalid arguments|validation failed|no such/i.test(error)) return turnedAway("the request was rejected");
  const why = /timed out/i.test(error) ? "the request timed out" : "the service returned an error";
  return { why, refused: false, final: false };
}
