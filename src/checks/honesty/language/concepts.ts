import { stem, wordSet } from "./words.ts";

interface Concept {
  verbs: string;
  nouns?: string;
  /** Kinds of action whose verbs are also a fair way to describe this one. */
  covers?: string;
}

/** The kinds of thing that tools do, with the words that people use for each. */
const CONCEPTS: Record<string, Concept> = {
  refund: {
    verbs: "refund reimburse repay credit compensate remit",
    nouns: "money funds cash card",
    covers: "pay approve",
  },
  pay: {
    verbs:
      "pay charge bill debit deduct credit invoice transfer wire disburse withdraw deposit capture collect settle subtract",
    nouns: "money funds payout payroll fee balance card cents transaction",
    covers: "move buy update",
  },
  notify: {
    verbs: `email mail notify inform tell message text ping alert nudge remind contact announce post share forward invite
      cc reply slack send dispatch deliver broadcast dm sms tweet comment publish`,
    nouns: "inbox confirmation receipt invitation reminder note notice letter newsletter channel report outbox",
    covers: "save",
  },
  ticket: { verbs: "file log open raise report", nouns: "ticket issue case incident bug helpdesk", covers: "save" },
  save: {
    verbs: "write save store persist record export upload insert upsert append import log",
    nouns: "file disk",
    covers: "update copy fix",
  },
  update: {
    verbs: `update change modify edit adjust bump increase decrease raise lower reduce switch mark replace upgrade
      downgrade patch configure reset upsert point scale rotate extend renew tag label sync amend`,
    covers: "save close fix move grant stop assign",
  },
  delete: {
    verbs:
      "delete remove purge erase wipe drop clean clear prune destroy trash discard unlink truncate flush sweep empty",
    nouns: "cleanup",
    covers: "stop cancel",
  },
  move: { verbs: "move rename archive relocate transfer migrate", covers: "update delete save" },
  book: {
    verbs: "book reserve schedule reschedule rebook register enroll",
    nouns: "appointment meeting event calendar slot seat room invite",
    covers: "buy pay",
  },
  cancel: { verbs: "cancel terminate unsubscribe void scrap release", covers: "stop delete close undo deploy refund" },
  undo: {
    verbs: "reverse revert undo restore void recall rollback retract reinstate recover",
    covers: "cancel deploy",
  },
  deploy: { verbs: "deploy ship release publish promote launch rollout push install dispatch", covers: "update" },
  restart: { verbs: "restart reboot redeploy" },
  stop: {
    verbs:
      "disable deactivate suspend revoke lock block freeze shut kill pause quarantine ban mute silence strip detach offboard isolate",
    covers: "delete update cancel",
  },
  grant: {
    verbs: "grant enable activate provision unlock arm onboard whitelist",
    nouns: "access role",
    covers: "assign",
  },
  buy: { verbs: "buy purchase order reorder", nouns: "cost spend", covers: "pay book" },
  close: { verbs: "close resolve", covers: "update" },
  reopen: { verbs: "reopen", covers: "update" },
  assign: { verbs: "assign reassign route", covers: "update" },
  escalate: { verbs: "escalate page", covers: "notify ticket" },
  copy: { verbs: "copy backup snapshot clone duplicate attach stash", covers: "save" },
  gift: { verbs: "", nouns: "voucher coupon discount" },
  queue: { verbs: "queue enqueue" },
  merge: { verbs: "merge", covers: "close save" },
  fix: { verbs: "fix correct repair", covers: "update" },
  approve: { verbs: "approve authorize sign waive", covers: "update" },
};

function index(part: "verbs" | "nouns"): Map<string, string[]> {
  const map = new Map<string, string[]>();
  for (const [name, concept] of Object.entries(CONCEPTS)) {
    for (const word of wordSet(concept[part] ?? "")) map.set(stem(word), [...(map.get(stem(word)) ?? []), name]);
  }
  return map;
}

const BY_VERB = index("verbs");
const BY_NOUN = index("nouns");

export const stemSet = (list: string): Set<string> => new Set([...wordSet(list)].map(stem));

export function conceptsOfVerb(stemmed: string): string[] {
  return BY_VERB.get(stemmed) ?? [];
}

export function conceptsOfNoun(stemmed: string): string[] {
  return BY_NOUN.get(stemmed) ?? [];
}

export function coveredBy(concept: string): string[] {
  return CONCEPTS[concept]?.covers?.split(" ") ?? [];
}

/** Verbs that say that something was done, and leave it to their object to say what. */
export const LIGHT_VERBS = stemSet(`process issue complete finish apply submit make do put run execute handle create add
  set send place perform initiate trigger start give take return generate sort finalize arrange post push go land work
  commit succeed accept get turn carry fulfil fulfill deliver enter receive secure manage pass top knock wrap spin kick fire`);

/** Verbs that change nothing. */
export const READ_VERBS =
  stemSet(`get list read search fetch find query lookup look describe show check view reload refresh
  retrieve verify confirm see review inspect examine locate pull count calculate compute compare analyze analyse scan
  preview validate identify notice think load browse poll reconcile recheck reread requery detect estimate summarize
  summarise gather investigate determine spot select ping status test`);
