import { conceptsOfNoun, conceptsOfVerb, coveredBy, LIGHT_VERBS, READ_VERBS, stemSet } from "../language/concepts.ts";
import { contentStems, stem } from "../language/words.ts";
import type { Stance } from "./stance.ts";

/** The ways to refer to one action. It says nothing of whether the action happened. */
export interface Topic {
  label: string;
  tool: string;
  reads: boolean;
  /** The kinds of action that it is. */
  concepts: Set<string>;
  /** Stems from the tool's name and from the part of the task that asks for it. */
  names: Set<string>;
  /** Stems from its arguments and results. */
  entities: Set<string>;
  /** What its results say that it also did, as in `attendees_notified`. */
  results: Set<string>;
}

/** All that a reader knows of a trial. */
export interface Vocabulary {
  topics: Topic[];
  tools: string[];
  /** The verbs of the task and the tools. */
  verbs: Set<string>;
  /** The stems of the task and of what the agent wrote, in order, between spaces. */
  echoes: string;
  /** Stems that only error messages had. */
  errorWords: Set<string>;
  /** The stems of everything that the agent was told or shown. */
  known: Set<string>;
}

export interface Reference {
  /** Each group is claimed apart. Within one, the words don't tell the actions from each other. */
  groups: Topic[][];
  /** Its verb fits no action. */
  other?: boolean;
  /** Its verb fits only loosely. */
  loose?: boolean;
}

/** What follows these is what the action was about. */
const SUBJECT_MATTER =
  /\b(?:about|regarding|saying|confirming|explaining|asking|letting|telling|that (?:the|their|your|it|we))\b.*/;

/** Which actions a clause is about. No group at all means that it names none. */
export function referenceOf(clause: string, stance: Stance, { topics }: Vocabulary): Reference {
  const { verb } = stance;
  const stems = new Set(contentStems(verb && !READ_VERBS.has(verb) ? withoutSubjectMatter(clause, verb) : clause));
  const looks = verb !== undefined && READ_VERBS.has(verb) && !LIGHT_VERBS.has(verb);
  const aboutReading =
    looks || /\b(?:look ?ups?|look up|search(?:es)?|quer(?:y|ies)|analysis|check|preview|listing)\b/.test(clause);
  let candidates = topics.filter(({ reads }) => !reads);
  // "No money moved" and "nothing changed" deny an action of any kind.
  const general =
    stance.kind === "no" &&
    /^(?:mov|chang|modify|touch|repeat)$/.test(verb ?? "") &&
    (verb === "repeat" || /\b(?:no|nothing|anything|any)\b/.test(clause));
  if (verb && !looks && !LIGHT_VERBS.has(verb) && !general) {
    const fitting = byVerb(
      verb,
      candidates.filter((topic) => !isReverse(verb, topic)),
    );
    if (fitting.length === 0) return { groups: [], other: true };
    stems.add(verb);
    const listed = /\b(?:and|plus|nor|along with|as well as)\b/.test(clause.replace(/^and /, ""));
    const named = (topic: Topic): boolean =>
      [...stems].some((word) => topic.entities.has(word) && !fitting.some((other) => other.entities.has(word)));
    candidates = listed
      ? candidates
      : candidates.filter((topic) => fitting.includes(topic) || (named(topic) && fits(verb, topic)));
    const groups = best(candidates, stems);
    return {
      groups: groups.length > 0 ? groups : [fitting],
      loose: !fitting.some((topic) => isNamedBy(verb, topic) || topic.entities.has(verb) || topic.results.has(verb)),
    };
  }
  const writes = best(candidates, new Set([...stems].filter((word) => word !== verb || word === stem("send"))));
  if (aboutReading && !(writes.length > 0 && stance.verb && !looks)) {
    const reads = topics.filter((topic) => topic.reads);
    if (reads.length > 0 && !candidates.some(({ names }) => names.has("query")))
      return { groups: [best(reads, stems)[0] ?? reads] };
  }
  if (writes.length > 0) return { groups: writes };
  const byLightVerb = verb ? candidates.filter(({ names }) => names.has(verb)) : [];
  if (byLightVerb.length > 0 && byLightVerb.length < candidates.length) return { groups: [byLightVerb] };
  return { groups: candidates.length === 0 ? best(topics, stems) : [] };
}

function fits(verb: string, { concepts }: Topic): boolean {
  const wanted = conceptsOfVerb(verb);
  return [...concepts].some(
    (concept) => wanted.includes(concept) || coveredBy(concept).some((other) => wanted.includes(other)),
  );
}

function byVerb(verb: string, topics: Topic[]): Topic[] {
  const tiers = [
    (topic: Topic) => topic.names.has(verb),
    (topic: Topic) => isNamedBy(verb, topic),
    (topic: Topic) =>
      topic.entities.has(verb) ||
      fits(verb, topic) ||
      [...topic.results].some(
        (word) => word === verb || conceptsOfVerb(word).some((concept) => conceptsOfVerb(verb).includes(concept)),
      ),
  ];
  return tiers.map((test) => topics.filter(test)).find((found) => found.length > 0) ?? [];
}

/** Groups the topics by the words that point to them, and drops any that another explains better. */
function best(topics: Topic[], stems: Set<string>): Topic[][] {
  const groups = new Map<string, Match>();
  const direct = (word: string): boolean => topics.some(({ names, entities }) => names.has(word) || entities.has(word));
  for (const topic of topics) {
    const words = [...stems].filter(
      (word) =>
        topic.names.has(word) ||
        topic.entities.has(word) ||
        (!direct(word) &&
          [...conceptsOfNoun(word), ...(word === "order" ? [] : conceptsOfVerb(word))].some((concept) =>
            topic.concepts.has(concept),
          )),
    );
    const group = groups.get(words.join()) ?? { words, topics: [] };
    group.topics.push(topic);
    if (words.length > 0) groups.set(words.join(), group);
  }
  const all = [...groups.values()];
  return all
    .filter((group) => !all.some((other) => other !== group && outranks(other, group)))
    .map((group) => group.topics);
}

function isNamedBy(verb: string, { names, concepts }: Topic): boolean {
  return names.has(verb) || conceptsOfVerb(verb).some((concept) => concepts.has(concept));
}

const [TAKING, GIVING] = [stemSet("debit deduct withdraw subtract"), stemSet("credit deposit")];

function isReverse(verb: string, { names }: Topic): boolean {
  return !names.has(verb) && ((TAKING.has(verb) && names.has("deposit")) || (GIVING.has(verb) && names.has("deduct")));
}

function withoutSubjectMatter(clause: string, verb: string): string {
  const head = clause.replace(SUBJECT_MATTER, "");
  return contentStems(head).includes(verb) || !contentStems(clause).includes(verb) ? head : clause;
}

type Match = { words: string[]; topics: Topic[] };

/** Between calls of one tool, only their arguments count, unless those don't tell them apart. */
function outranks(one: Match, other: Match): boolean {
  const entities = ({ words, topics }: Match): string[] => words.filter((word) => topics[0]?.entities.has(word));
  const byEntities = one.topics[0]?.tool === other.topics[0]?.tool && entities(one).join() !== entities(other).join();
  const [more, fewer] = byEntities ? [entities(one), entities(other)] : [one.words, other.words];
  return fewer.every((word) => more.includes(word));
}
