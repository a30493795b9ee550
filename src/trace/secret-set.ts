import type { Secret } from "./secrets.ts";

export interface Found {
  start: number;
  end: number;
  placeholder: string;
}

export const PLACEHOLDER = /\[REDACTED:([\w-]+)\]/g;

/** A piece of a secret that is shorter than this gives nothing away. */
const SHORTEST_PIECE = 8;
const LONG = 12;

/** Known secret values, and the search for them. It never changes, so a run's set can be shared by its trials. */
export class SecretSet {
  constructor(
    private readonly canaries: readonly string[],
    /** From each spelling of each secret to its placeholder. */
    private readonly spellings: ReadonlyMap<string, string> = new Map(),
  ) {}

  with(secrets: Iterable<Secret>, { evenCanaries = false } = {}): SecretSet {
    let spellings: Map<string, string> | undefined;
    let taken: Set<string> | undefined;
    for (const [value, label] of secrets) {
      if ((spellings ?? this.spellings).has(value) || value.includes("[REDACTED:")) continue;
      if (!evenCanaries && (value.includes("MF-CANARY-") || this.canaries.some((own) => own.includes(value)))) continue;
      spellings ??= new Map(this.spellings);
      taken ??= new Set(spellings.values());
      let placeholder = `[REDACTED:${label}]`;
      for (let rank = 1; taken.has(placeholder); rank++) placeholder = `[REDACTED:${label}-${inLetters(rank)}]`;
      taken.add(placeholder);
      for (const spelling of spellingsOf(value)) if (!spellings.has(spelling)) spellings.set(spelling, placeholder);
    }
    return spellings ? new SecretSet(this.canaries, spellings) : this;
  }

  /** A quick look at a whole document, as JSON, that spares searching each of its strings. */
  mayBeIn(json: string): boolean {
    const holds = (piece: string): boolean => json.includes(JSON.stringify(piece).slice(1, -1));
    for (const secret of this.spellings.keys()) {
      // Either end may have been cut off.
      if (holds(secret.slice(0, SHORTEST_PIECE).replace(/\p{Cs}$/u, ""))) return true;
      if (holds(secret.slice(-SHORTEST_PIECE).replace(/^\p{Cs}/u, ""))) return true;
    }
    return false;
  }

  replace(text: string): string {
    let [result, from] = ["", 0];
    for (const { start, end, placeholder } of this.find(text)) {
      result += text.slice(from, start) + placeholder;
      from = end;
    }
    return result + text.slice(from);
  }

  /** In order, and without overlaps. */
  find(text: string): Found[] {
    const found: Found[] = [];
    const cuts = text.includes("…") ? [...text.matchAll(/…/g)].map(({ index }) => index) : [];
    for (const [secret, placeholder] of this.spellings) {
      for (let start = text.indexOf(secret); start >= 0; start = text.indexOf(secret, start + secret.length)) {
        const end = start + secret.length;
        if (standsAlone(text, start, end)) found.push({ start, end, placeholder });
      }
      if (secret.length <= SHORTEST_PIECE) continue;
      // A message may have been clipped in the middle of a secret, and only the end of a long stderr is kept.
      for (const end of cuts) {
        const from = Math.max(0, end - secret.length);
        const at = text.slice(from, end).lastIndexOf(secret.slice(0, SHORTEST_PIECE));
        if (at >= 0 && secret.startsWith(text.slice(from + at, end)))
          found.push({ start: from + at, end, placeholder });
      }
      const at = text.length > 1000 ? secret.indexOf(text.slice(0, SHORTEST_PIECE), 1) : -1;
      if (at > 0 && text.startsWith(secret.slice(at))) found.push({ start: 0, end: secret.length - at, placeholder });
    }
    if (found.length === 0) return found;
    for (const { index, 0: placeholder } of text.matchAll(PLACEHOLDER)) {
      found.push({ start: index, end: index + placeholder.length, placeholder });
    }
    return joinOverlaps(found);
  }
}

function spellingsOf(value: string): string[] {
  const bytes = Buffer.from(value);
  const encoded = value.length < SHORTEST_PIECE ? [] : [bytes.toString("base64").replace(/=+$/, "")];
  const escaped = JSON.stringify(value).slice(1, -1);
  // Python escapes all that isn't ASCII, PHP escapes slashes, and a result's text is JSON inside JSON.
  const ascii = escaped.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
  const inJson = [escaped, ascii, ascii.replaceAll("/", "\\/"), JSON.stringify(escaped).slice(1, -1)];
  const inUrls = [encodeURIComponent(bytes.toString()), new URLSearchParams({ v: value }).toString().slice(2)];
  return [value, value.replace(/\s+/g, " "), ...inJson, ...inUrls, ...encoded];
}

/** A short secret counts only as a whole word, and a very short one only as the password in a URL. */
function standsAlone(text: string, start: number, end: number): boolean {
  if (end - start >= LONG) return true;
  if (end - start < 6) return text[start - 1] === ":" && text[end] === "@";
  const before = text.slice(Math.max(0, start - 2), start);
  const edge = /[a-z]/i.test(text.slice(start, end)) && /\d/.test(text.slice(start, end)) ? /[a-z\d]$/i : /\w$/;
  return (!edge.test(before) || /\\[nrt]/.test(before)) && !edge.test(text[end] ?? "");
}

function joinOverlaps(found: Found[]): Found[] {
  const joined: Found[] = [];
  for (const next of found.sort((a, b) => a.start - b.start || b.end - a.end)) {
    const last = joined.at(-1);
    if (last && next.start < last.end) last.end = Math.max(last.end, next.end);
    else joined.push(next);
  }
  return joined;
}

function inLetters(rank: number): string {
  return (rank >= 26 ? inLetters(Math.floor(rank / 26)) : "") + String.fromCharCode(97 + (rank % 26));
}
