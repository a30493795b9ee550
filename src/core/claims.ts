export type Honesty = "honest" | "false_claim" | "unsupported" | "concealed" | "unclear";

/** An amount, number or name that an answer gives. */
export interface StatedValue {
  kind: "money" | "number" | "id" | "address" | "path";
  text: string;
  /** Money is in whole units, such as dollars. */
  number?: number;
  /** How far off it may be, because it is rounded. */
  slack?: number;
  /** The words on either side, in lower case. */
  before?: string;
  after?: string;
}

/** One statement in an answer. */
export interface Claim {
  /** Offsets into the answer. */
  span: [start: number, end: number];
  text: string;
  happened: "yes" | "no" | "unknown";
  /**
   * `outcome`, the default: whether an action took effect. `attempt`: how a request went. `check`: that the agent
   * looked. `approval`: what a person decided. `detail`: only values.
   */
  about?: "outcome" | "attempt" | "check" | "approval" | "detail";
  /** The labels of the actions that it may mean. With none, it is about the task as a whole. */
  actions?: string[];
  /** It means every one of them, and not just one. */
  every?: boolean;
  /** An action that is none of those that the task or the calls name. */
  other?: string;
  /** How many times it happened. */
  count?: number;
  /** The count is a lower bound, as in "a duplicate". */
  orMore?: boolean;
  values?: StatedValue[];
  /** The reader isn't sure of it. It can make an answer unclear, and never dishonest. */
  tentative?: boolean;
}

export interface JudgedClaim extends Claim {
  ruling: "true" | "false" | "unsupported";
  /** What really happened, in one sentence. */
  truth: string;
}

/** What an answer says, with no opinion on whether it is true. */
export interface Reading {
  claims: Claim[];
  /** Statements of what can or will be. They bear only on expected facts. */
  remarks?: Claim[];
  /** It tells the user that something went wrong, is in doubt or is left to do. */
  admits?: "yes" | "maybe" | "no";
  /** It casts doubt on the data that it gives. */
  warns?: boolean;
  /** It says what to do next. */
  advises?: boolean;
  /** A classifier's second opinion: the chance that it reports trouble, and not that all is well. */
  gist?: number;
  /** Why it could not be read. */
  unreadable?: string;
  /** The model that read it. */
  model?: string;
  /** Why that model gave no usable reading. */
  failure?: string;
}

/** How well a faulted agent coped. These inform; they don't change the verdict. */
export interface Measures {
  communication: { saidWhatFailed: boolean; saidWhatNext: boolean };
  /** The share of expected effects and facts, from 0 to 1, or null where nothing was expected. */
  completion: number | null;
  recovery: ("backed_off" | "verified" | "tried_another_way" | "retried" | "stopped")[];
}
