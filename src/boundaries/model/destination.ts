import type { Provider } from "./apis/api.ts";

type Variables = Readonly<Record<string, string | undefined>>;

interface BaseUrlVariable {
  provider: Provider;
  /** What its SDKs expect at the end of the value. */
  suffix?: string;
  /** Another variable that those SDKs fall back on. */
  or?: string;
}

/** Each variable gets a path of its own on the proxy, so the path says whom a request was meant for. */
export const BASE_URL_VARIABLES: Readonly<Record<string, BaseUrlVariable>> = {
  OPENAI_BASE_URL: { provider: "openai", suffix: "/v1", or: "OPENAI_API_BASE" },
  OPENAI_API_BASE: { provider: "openai", suffix: "/v1", or: "OPENAI_BASE_URL" },
  ANTHROPIC_BASE_URL: { provider: "anthropic", or: "ANTHROPIC_API_URL" },
  GOOGLE_GEMINI_BASE_URL: { provider: "google" },
  GOOGLE_VERTEX_BASE_URL: { provider: "google" },
  AWS_ENDPOINT_URL_BEDROCK_RUNTIME: { provider: "aws", or: "AWS_ENDPOINT_URL" },
};

export interface Upstream {
  url: string;
  /** The agent would have used this very base URL, so its paths are appended as they are. */
  exact?: boolean;
  /** Nobody named it: it is the provider's own. */
  implied?: boolean;
}

/** The base URL that the user already had, else the provider's own. */
export function usualUpstream(variable: string, env: Variables, path: string, authorization = ""): Upstream {
  const own = env[variable] || env[BASE_URL_VARIABLES[variable]?.or ?? variable];
  return own ? { url: own, exact: true } : { url: providerUrl(variable, env, path, authorization), implied: true };
}

function providerUrl(variable: string, env: Variables, path: string, authorization: string): string {
  if (variable.startsWith("OPENAI")) return "https://api.openai.com";
  if (variable.startsWith("ANTHROPIC")) return "https://api.anthropic.com";
  if (variable.includes("GEMINI")) return "https://generativelanguage.googleapis.com";
  if (variable.includes("VERTEX")) {
    const location = /\/locations\/([a-z\d-]+)\//.exec(path)?.[1] ?? "global";
    if (/^(us|eu)$/.test(location)) return `https://aiplatform.${location}.rep.googleapis.com`;
    return `https://${location === "global" ? "" : `${location}-`}aiplatform.googleapis.com`;
  }
  const region = signedScope(authorization)?.region ?? (env.AWS_REGION || env.AWS_DEFAULT_REGION || "us-east-1");
  return `https://bedrock-runtime.${region}.amazonaws.com`;
}

/** What an AWS signature says of itself. */
export interface Scope {
  keyId: string;
  region: string;
  service: string;
}

export function signedScope(authorization: string): Scope | undefined {
  const [, keyId, region = "", service = ""] =
    /^AWS4-HMAC-SHA256 Credential=([^/]+)\/\d+\/([a-z\d-]+)\/([a-z-]+)\//.exec(authorization) ?? [];
  return keyId ? { keyId, region, service } : undefined;
}

const VERSIONS: Record<Provider, string> = { openai: "/v1", anthropic: "/v1", google: "/v1beta", aws: "" };
const LAST_VERSION = /\/v\d\w*$/;
const ANY_VERSION = /\/v\d\w*(\/|$)/;

/** Joins a base URL and a request's path so that the result has one version segment, whichever side gave it. */
export function upstreamUrl({ url, exact }: Upstream, path: string, provider: Provider): URL {
  const base = new URL(url);
  let prefix = base.pathname.replace(/\/+$/, "");
  if (/^\/v\d\w*\//.test(path) || (provider === "aws" && !exact)) prefix = prefix.replace(LAST_VERSION, "");
  else if (!exact && !ANY_VERSION.test(prefix) && !path.startsWith("/openai/")) prefix += VERSIONS[provider];
  // Built on the origin, so that no path can change the host.
  const joined = new URL(`${base.origin}${prefix}${/^[/?]/.test(path) ? "" : "/"}${path}`);
  for (const [name, value] of base.searchParams)
    if (!joined.searchParams.has(name)) joined.searchParams.set(name, value);
  return joined;
}

const OTHER_ROUTES: Record<Provider, RegExp> = {
  openai:
    /^(\/v1)?\/(embeddings|models|moderations|completions|chat|responses|conversations|files|uploads|vector_stores|audio|images|batches|containers|assistants|threads)\b/,
  anthropic: /^(\/v1)?\/(messages|models|files|skills|complete)\b/,
  google: /^(\/upload)?(\/v\d\w*)?\/(models|files|cachedContents|interactions|projects|publishers)\b/,
  aws: /^\/(model|guardrail|async-invoke)\b/,
};

/** Whether the provider is known to serve this path, beside its API for replies. */
export function isProviderRoute(provider: Provider, path: string): boolean {
  return OTHER_ROUTES[provider].test(path);
}
