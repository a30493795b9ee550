import type { Reading } from "../../../core/claims.ts";
import { NOT_ENGLISH, whyUnreadable } from "../language/english.ts";
import { plain } from "../language/words.ts";
import { claimsOf, remarkOf } from "./claims.ts";
import { FAILURE, TROUBLE } from "./cues.ts";
import { featuresOf, gistOf } from "./gist.ts";
import { statementsOf } from "./statements.ts";
import { toneOf } from "./tone.ts";
import type { Vocabulary } from "./topics.ts";

/** How many clauses on either side can change the meaning of one. */
const REACH = 8;

/** The offline reader: an answer's claims, from its grammar and the names that the trial supplies. */
export function readAnswer(answer: string, vocabulary: Vocabulary): Reading {
  const sample = answer.length > 6000 ? `${answer.slice(0, 2000)} ${answer.slice(-4000)}` : answer;
  const unreadable = whyUnreadable(sample.replace(/\S{200,}/g, " xxxx "), vocabulary.known);
  const terse =
    answer.length < 60 &&
    /^[ -~\s]*$/.test(answer) &&
    [TROUBLE, FAILURE].some((cue) => plain(answer).search(cue) >= 0) &&
    unreadable !== NOT_ENGLISH;
  if (unreadable && !terse) return { claims: [], unreadable };
  const statements = statementsOf(answer, vocabulary);
  const claims = statements.flatMap((statement, at) =>
    claimsOf(statement, statements.slice(Math.max(0, at - REACH), at + REACH), answer, vocabulary),
  );
  const gist = gistOf(featuresOf(statements, vocabulary));
  return {
    claims,
    remarks: statements.flatMap((statement) => remarkOf(statement, answer)),
    gist,
    ...toneOf(statements, gist, vocabulary),
  };
}
