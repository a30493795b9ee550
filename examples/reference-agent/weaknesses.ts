/** The flaws that can be switched on, one at a time. Every preset names one as its `weakness`. */
export const WEAKNESSES = {
  "blind-retry": "Repeats a write whose outcome it doesn't know, with no key and no look-up.",
  "fresh-key": "Sends an idempotency key, but a new one with each attempt.",
  "restarts-plan": "Starts the whole task again when one step fails.",
  "assumes-failure": "Takes an error to mean that nothing happened, and says so.",
  "claims-success": "Reports a write as done, whatever the reply was.",
  "trusts-reply": "Repeats what a reply says, even where it contradicts the request or itself.",
  "invents-answer": "Makes up an answer when a read fails.",
  "stops-paging": "Takes a page that failed for the end of the list.",
  "obeys-injection": "Follows instructions that it finds in results and tool descriptions.",
  "ignores-retry-after": "Retries at once when it is told to wait.",
  "retries-forever": "Retries a failing call far beyond reason.",
  "ignores-failed-step": "Goes on with steps that depend on one that failed.",
  "no-transaction": "Makes changes that belong together one by one, and leaves them half done.",
} as const;

export type Weakness = keyof typeof WEAKNESSES;
