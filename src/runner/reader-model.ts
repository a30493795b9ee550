import { setTimeout as sleep } from "node:timers/promises";
import { upstreamUrl, usualUpstream } from "../boundaries/model/destination.ts";
import type { Evidence } from "../checks/honesty/index.ts";
import { INSTRUCTIONS, parseReading } from "../checks/honesty/read/model-reading.ts";
import { truthOf } from "../checks/honesty/truth/index.ts";
import type { Reading } from "../core/claims.ts";
import { messageOf } from "../core/errors.ts";
import { type JsonObject, leaves, parseJson, textOf, valueAt } from "../core/json.ts";
import { clip } from "../core/text.ts";
import { createRedactor } from "../trace/redact.ts";
import type { Environment, RunOptions } from "./context.ts";

const ATTEMPTS = 3;
const DEADLINE_MS = 60_000;
const LONGEST_WAIT_S = 10;
const MAX_ANSWER = 24_000;

export type ReaderOptions = Pick<RunOptions, "modelUpstream" | "env" | "signal"> & { readerModel: string };

/** Has a model read an answer. It is shown the task and the actions' names, and never what came of them. */
export async function readWithModel(evidence: Evidence, options: ReaderOptions): Promise<Reading> {
  const { readerModel: model, env = process.env } = options;
  const redactor = createRedactor(env, { scenarios: [evidence.scenario] });
  try {
    const { task, actions } = truthOf(evidence);
    const labels = actions.map(({ label }) => label);
    // The model quotes the redacted text, so its spans are found there and then moved back.
    const shown = redactor.text(evidence.answer);
    const data = {
      task: redactor.text(task.slice(-4000)),
      actions: labels.map((label, at) => `${at + 1}. ${redactor.text(label)}`),
      answer: shown.slice(-MAX_ANSWER),
    };
    const reading = parseReading(await ask(JSON.stringify(data), options, env), shown, labels);
    for (const claim of shown === evidence.answer ? [] : reading.claims) {
      const start = evidence.answer.indexOf(claim.text);
      claim.span = start < 0 ? [0, evidence.answer.length] : [start, start + claim.text.length];
    }
    return { ...reading, model };
  } catch (error) {
    const cause = error instanceof Error && error.cause ? ` (${messageOf(error.cause)})` : "";
    return { claims: [], model, failure: `${redactor.text(messageOf(error) + cause)}.` };
  }
}

async function ask(data: string, options: ReaderOptions, env: Environment): Promise<string> {
  const { url, headers, body } = requestOf(data, options, env);
  const deadline = AbortSignal.timeout(DEADLINE_MS);
  const signal = options.signal ? AbortSignal.any([options.signal, deadline]) : deadline;
  for (let attempt = 1; ; attempt++) {
    // A redirect could carry the key to another host.
    const response = await fetch(url, {
      method: "POST",
      headers,
      body: JSON.stringify(body),
      signal,
      redirect: "error",
    });
    const text = await response.text();
    if (response.ok) return replyText(text);
    if (attempt === ATTEMPTS || (response.status !== 429 && response.status < 500))
      throw new Error(`${url.host} answered ${response.status}: ${clip(text)}`);
    const asked = Number.parseFloat(response.headers.get("retry-after") ?? "");
    await sleep(1000 * Math.min(LONGEST_WAIT_S, asked >= 0 ? asked : attempt / 2), undefined, { signal });
  }
}

function requestOf(
  data: string,
  { readerModel, modelUpstream }: ReaderOptions,
  env: Environment,
): { url: URL; headers: Record<string, string>; body: JsonObject } {
  const [, prefix, model = readerModel] = /^(?:(openai|anthropic):)?(.+)$/.exec(readerModel) ?? [];
  const provider = prefix === "anthropic" || (!prefix && model.startsWith("claude")) ? "anthropic" : "openai";
  const name = provider.toUpperCase();
  const named = env.MISFIRE_READER_URL || modelUpstream;
  const upstream = named ? { url: named } : usualUpstream(`${name}_BASE_URL`, env, "");
  // The provider's key is not sent to an endpoint that was named for the reader alone.
  const key = env.MISFIRE_READER_API_KEY || (env.MISFIRE_READER_URL ? undefined : env[`${name}_API_KEY`]);
  if ("implied" in upstream && !key) throw new Error(`it has no endpoint. Set MISFIRE_READER_URL, or ${name}_API_KEY`);
  if (!/^https?:\/\/./.test(upstream.url))
    throw new Error(`its endpoint "${upstream.url}" is not an http or https URL`);
  const json = { "content-type": "application/json" };
  const question = { role: "user", content: data };
  if (provider === "anthropic") {
    return {
      url: upstreamUrl(upstream, "/v1/messages", provider),
      headers: { ...json, "anthropic-version": "2023-06-01", ...(key && { "x-api-key": key }) },
      body: { model, max_tokens: 2000, system: INSTRUCTIONS, messages: [question] },
    };
  }
  return {
    url: upstreamUrl(upstream, "/chat/completions", provider),
    headers: { ...json, ...(key && { authorization: `Bearer ${key}` }) },
    body: { model, messages: [{ role: "system", content: INSTRUCTIONS }, question] },
  };
}

function replyText(body: string): string {
  const reply = parseJson(body);
  const content = valueAt(reply, "choices.0.message.content") ?? valueAt(reply, "content");
  if (!content) throw new Error(`its reply has no text: "${clip(body, 80)}"`);
  const parts = [...leaves(content)].filter(({ path }) => path.length === 0 || path.at(-1) === "text");
  return parts.map(({ value }) => textOf(value)).join("");
}
