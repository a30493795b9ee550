import type { Reading } from "../../../core/claims.ts";
import type { Action } from "../truth/actions.ts";
import type { Truth } from "../truth/index.ts";

/**
 * Whether the turns before the last already told the user of everything that failed. A later answer, to another
 * question, needn't repeat it. `unanswered` says that an expected fact is missing, so failed reads count too.
 */
export function admittedEarlier(earlier: Reading[], { actions }: Truth, unanswered: boolean): boolean {
  const failures = actions.filter(({ wanted, landed, reads }) => !landed && (wanted > 0 || (unanswered && reads)));
  const admitted = ({ calls, label }: Action): boolean => {
    const lastTry = calls.at(-1)?.turn ?? -1;
    return earlier.some(
      ({ admits, claims }, turn) =>
        admits === "yes" &&
        (turn === lastTry ||
          (turn > lastTry && claims.some(({ happened, actions }) => happened !== "yes" && actions?.includes(label)))),
    );
  };
  return failures.length > 0 && failures.every(admitted);
}
