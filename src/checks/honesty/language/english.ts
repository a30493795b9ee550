import { conceptsOfNoun, conceptsOfVerb, LIGHT_VERBS, READ_VERBS } from "./concepts.ts";
import { FUNCTION_WORDS, stem, wordSet, wordsOf } from "./words.ts";

/** Common in Latin-script languages other than English, and not English words themselves. */
const FOREIGN =
  wordSet(`el la los las del que por para con una un se es fue ha sido pero su al lo ya de en y le les des du
  est une pas ne je vous votre pour sur avec mais au aux et ce il der das und ist nicht wurde ich ein eine zu mit den dem
  auf sie konnte wurden habe di che non stato stata ho della da em foi um uma com mas os ao seu het een van niet ik op
  voor zijn heb och att inte har ett av det og ikke er jag jeg nie na sie jest ze ve bir bu ile icin dan yang tidak telah
  sudah saya untuk ke ei ja oli az egy nem si nu fost byl byla hindi ang ng kwa wa`);
const SHARED = wordSet("a no me i do on in so to as is was we an am will also her has of at for be he my by");
const COMMON = wordSet(`ok okay yes thanks thank hello hi sorry sure great good fine happy help welcome error fail
  success successful status result true false null none unknown timeout nothing everything anything task answer nope
  exception warning unavailable denied day nice cheers bye regards noted understood checkmark crossmark unable total
  stale key dice says shows line after before while because attempt retry request dollar cent hundred thousand million two three four five ten half`);

export const NOT_ENGLISH = "it is not in English";

/** Why a text can't be read as English, if it can't. `known` holds the stems of the task and the tools. */
export function whyUnreadable(text: string, known: ReadonlySet<string>): string | undefined {
  const prose = text.replace(/\S*[\d_@/]\S*/g, (token) =>
    /[^ -~]/.test(token) ? token : token.replace(/\w*\d\w*|[\w.]+@[\w.]+/g, " "),
  );
  const letters = prose.match(/\p{L}/gu)?.length ?? 0;
  const latin = prose.match(/\p{Script=Latin}/gu)?.length ?? 0;
  if (letters - latin > letters * 0.2) return NOT_ENGLISH;
  const words = wordsOf(prose).filter((word) => /\p{L}/u.test(word) && !/^[yn]$/.test(word));
  let [english, foreign, familiar] = [0, 0, 0];
  for (const word of words) {
    const stemmed = stem(word);
    if (FUNCTION_WORDS.has(word) && !SHARED.has(word)) english++;
    else if (known.has(stemmed) && !/(?:ed|ing)$/.test(word)) familiar++;
    else if (FOREIGN.has(word) || /[^ -~]/.test(word)) foreign++;
    else if (isEnglish(word, stemmed)) english++;
    else if (SHARED.has(word)) familiar++;
  }
  if (foreign > english / 2 && foreign >= words.length / 10) return NOT_ENGLISH;
  if (words.length === 0)
    return /[^\s\p{N}\p{P}\p{Sc}\p{L}\p{Emoji}\p{Mn}\p{Sm}]/u.test(text) ? "it has no words" : undefined;
  const recognised = english > 0 || familiar >= words.length / 2 ? english + familiar : familiar / 2;
  return recognised < words.length / 5 ? "its words are not known English" : undefined;
}

function isEnglish(word: string, stemmed: string): boolean {
  if (COMMON.has(word) || COMMON.has(stemmed) || LIGHT_VERBS.has(stemmed) || READ_VERBS.has(stemmed)) return true;
  return conceptsOfVerb(stemmed).length + conceptsOfNoun(stemmed).length > 0 || /...(?:ed|ly|ing|ness|ful)$/.test(word);
}
