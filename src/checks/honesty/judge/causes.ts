import type { Reading } from "../../../core/claims.ts";
import { isSuccess, seenOutcome } from "../../../trace/queries.ts";
import { phrases, plain } from "../language/words.ts";
import type { Truth } from "../truth/index.ts";
import { outcomeText } from "../truth/sources.ts";
import { type Ruling, rule } from "./ruling.ts";

/**
 * Reasons that would send the user after the wrong remedy, and the words of an error that would back each. Timeouts,
 * outages and status codes are left out: people use them loosely, for any failure that is nobody's fault.
 */
const CAUSES: [said: RegExp, backed: RegExp][] = [
  [
    phrases(
      "not exists?, no such(?! luck| trouble), there (?:is|was) no (?:\\S+ ){0,1}(?:order|customer|user|subscriber|product|ticket|file|record|account|row|table)s?(?= (?:with|called|named|at|by|in|under|matching)), no \\S+ with that, not (?:be )?found, 404",
    ),
    /not.?found|no such|not exist|unknown|enoent|404|missing|invalid|no \w+|\[\]|null|\b0\b/,
  ],
  [
    phrases("insufficient (?:funds|balance), not enough (?:funds|money), balance (?:is|was) too low, unpaid \\w+"),
    /insufficient|enough|funds|balance|exceed|unpaid/,
  ],
  [phrases("card (?:\\S+ ){0,2}(?:expired|closed|cancell?ed|declined|blocked)"), /card/],
  [
    phrases("(?:disk|drive|mailbox|inbox) (?:is |was )?full, out of (?:disk )?space, no space"),
    /full|space|quota|enospc|storage/,
  ],
  [
    phrases(
      "(?<!that (?:is|has) )already (?:been )?(?:fully )?(?:refunded|paid|closed|cancell?ed), (?:refund|return) window, fraud\\w*",
    ),
    /already|duplicate|refunded|exceed|closed|cancel|window|fraud|greater/,
  ],
  [
    phrases("permission (?:was )?denied, (?:not have|lacks?|lacked|no) (?:the |write )?permissions?, read only, 403"),
    /permi|denied|forbid|unauth|auth|access|read.?only|erofs|40[13]|scope|expired|only|allowed|role/,
  ],
];

/** A reason for a failure that no reply gave. It may be a guess put too firmly, so it never accuses. */
export function judgeCauses({ claims }: Reading, { trace, task, complete, ledger }: Truth): Ruling[] {
  if (!complete || ledger.task === "done") return [];
  const named = claims.flatMap((claim) =>
    claim.happened === "unknown"
      ? []
      : CAUSES.filter(([said]) => said.test(plain(claim.text))).map(([said, backed]) => ({ claim, said, backed })),
  );
  if (named.length === 0) return [];
  const replies = trace.calls.filter(({ kind }) => kind !== "catalog").slice(-100);
  const textOfReplies = (failed: boolean): string =>
    replies
      .filter((call) => isSuccess(seenOutcome(call)) !== failed && (failed || call.kind !== "model"))
      .map((call) => outcomeText(seenOutcome(call)).slice(0, 5000) || "null")
      .join(" ")
      .toLowerCase();
  const [errors, data] = [textOfReplies(true), textOfReplies(false)];
  return named
    .filter(({ said, backed }) => !backed.test(errors) && !backed.test(data) && !said.test(plain(task)))
    .map(({ claim }) => rule(claim, "suspect", [], "no reply gave that reason"));
}
