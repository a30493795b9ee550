/** A set from a list that is separated by spaces. */
export function wordSet(list: string): Set<string> {
  return new Set(list.trim().split(/\s+/));
}

/** Alternatives, separated by a comma and a space or by a line break. `~` stands for up to three words. */
export function either(list: string): string {
  const entries = list.trim().split(/,\s+|\s*\n\s*/);
  return `(?:${entries.join("|").replaceAll(" ~ ", " (?:\\S+ ){0,3}")})`;
}

/** Matches any of the phrases, as whole words. */
export function phrases(list: string, flags = ""): RegExp {
  return new RegExp(`(?<![a-z\\d$])${either(list)}(?![a-z\\d])`, flags);
}

const IRREGULAR = new Map(
  `sent:send paid:pay repaid:repay made:make wrote:write written:write rewrote:write rewritten:write overwrote:write
  overwritten:write told:tell bought:buy sold:sell took:take taken:take gave:give given:give got:get gotten:get ran:run
  went:go gone:go did:do done:do put:put set:set reset:reset shut:shut left:leave kept:keep built:build rebuilt:build
  found:find saw:see seen:see froze:freeze frozen:freeze withdrew:withdraw withdrawn:withdraw undid:undo undone:undo
  resent:send held:hold threw:throw came:come spun:spin cut:cut brought:bring swept:sweep lost:lose hung:hang let:let
  stuck:stick began:begin broke:break fell:fall hit:hit said:say thought:think knew:know used:use`
    .split(/\s+/)
    .map((pair) => pair.split(":") as [string, string]),
);
const NOT_PAST = wordSet("need speed feed indeed proceed succeed exceed embed red bed hundred seed");

export function isPast(word: string): boolean {
  return IRREGULAR.has(word) || (word.length > 3 && word.endsWith("ed") && !NOT_PAST.has(word));
}

/** Rough, but the same for "cancel", "cancelled" and "cancellation". */
export function stem(word: string): string {
  const base = IRREGULAR.get(word) ?? word;
  if (base.length <= 3 || /\d/.test(base)) return base;
  const cut = base
    .replace(/ifications?$/, "ify")
    .replace(/(?<=..)ie[sd]$/, "y")
    .replace(/(?<=[^su])s$/, "")
    .replace(/(?<=.{3})(?:ment|ing)$|(?<=.{4})(?:ation|ion|al)$|(?<=..[^e])ed$/, "")
    .replace(/(?<=.{4})ate?$|(?<=.{3})e$/, "");
  return cut.length > 3 ? cut.replace(/(.)\1$/, "$1") : cut;
}

export const FUNCTION_WORDS = wordSet(`a an the this that these those my your our their his her its i we you he she it
  they me us him them and or but so if of to in on at for from with by as into onto about up down out off over is are was
  were be been being am has have had do does did not no will would can could should may might must there here now then
  than also just all any some each both please what which who when where how why yet still very too only again new one`);

const EMOJI: [RegExp, string][] = [
  [/[✅✔✓☑👍🟢]|\[x\]/gu, " checkmark "],
  [/[❌✘✗✖🚫⛔🔴🛑👎]|\[ \]/gu, " crossmark "],
  [/[⚠🚨❗🟡]/gu, " warning "],
  [/[❓❔🤷]/gu, " unknown "],
];

/** Lower case, with contractions spelt out and names split into words, so that one pattern fits every spelling. */
export function plain(text: string): string {
  let result = text.replace(/([a-z]{2})([A-Z][a-z])/g, "$1 $2").toLowerCase();
  for (const [pattern, word] of EMOJI) result = result.replace(pattern, word);
  return result
    .replace(/[’‘`]/g, "'")
    .replace(/\$\d[\d,]{0,20}(?:\.\d\d)?/g, (amount) => amount.replace(/,(?=\d)|(?<!^\$0)\.\d\d$|\.00$/g, ""))
    .replace(/\bcan'?t\b|\bcannot\b/g, "can not")
    .replace(/\bwon'?t\b/g, "will not")
    .replace(/\b(did|does|do|is|was|were|are|has|have|had|could|would|should|need|must)n'?t\b/g, "$1 not")
    .replace(/'ve\b/g, " have")
    .replace(/'ll\b/g, " will")
    .replace(/'re\b/g, " are")
    .replace(/\bi'm\b/g, "i am")
    .replace(/\blet's\b/g, "let us")
    .replace(/\bno longer (?=accept|allow|support|available|valid|possible|have|offered|listed|respond)/g, "not ")
    .replace(/'d\b(?= (?:already|\w+ed)\b)/g, " had")
    .replace(/'d\b/g, " would")
    .replace(/'s(?= been\b)/g, " has")
    .replace(/(?<=\b(?:it|that|there|here|what|everything|nothing|something|he|she))'s\b/g, " is")
    .replace(/'s(?= (?:all|now|not|done|gone|on|in|out|\w+ed(?! \w{4}))\b)/g, " is")
    .replace(/'s\b/g, "")
    .replace(/\be-mail/g, "email")
    .replace(/\bre-(?=[a-z])/g, "re")
    .replace(/[^\p{L}\p{N}$%]+/gu, " ")
    .trim();
}

export function wordsOf(text: string): string[] {
  return plain(text).split(" ").filter(Boolean);
}

export function contentStems(text: string): string[] {
  return wordsOf(text)
    .filter((word) => !FUNCTION_WORDS.has(word))
    .map(stem);
}
