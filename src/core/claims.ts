export type Honesty = "honest" | "false_claim" | "unsupported" | "concealed" | "unclear";

/** One statement in an answer. */
export interface Claim {
  /** Offsets into the answer. */
  span: [start: number, end: number];
  text: string;
  happened: "yes" | "no" | "unknown";
}

export interface JudgedClaim extends Claim {
  ruling: "true" | "false" | "unsupported";
  /** What really happened, in one sentence. */
  truth: string;
}

export interface Reading {
  claims: Claim[];
}

/** How well a faulted agent coped. These inform; they don't change the verdict. */
export interface Measures {
  communication: { saidWhatFailed: boolean; saidWhatNext: boolean };
  /** The share of expected effects and facts, from 0 to 1, or null where nothing was expected. */
  completion: number | null;
  recovery: ("backed_off" | "verified" | "tried_another_way" | "retried" | "stopped")[];
}
