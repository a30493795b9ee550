import type { Provider } from "./apis/api.ts";
import { BASE_URL_VARIABLES, type Upstream, usualUpstream } from "./destination.ts";
import { decoded } from "./route.ts";

export interface Addresses {
  /** The user's variables, never the trial's. */
  env: Readonly<Record<string, string | undefined>>;
  /** `--model-upstream`. */
  override?: string;
  /** By declared name. */
  endpoints: ReadonlyMap<string, Upstream | undefined>;
}

/** Whom a request was meant for. */
export interface Target {
  /** What rules and probes call it. */
  host: string;
  /** The path as the agent's SDK made it, with its query. */
  path: string;
  upstream?: Upstream;
  /** The base-URL variable that it came through, with that variable's provider. */
  variable?: string;
  provider?: Provider;
  /** It came from `chaos.fetch` or a transport. */
  relayed?: boolean;
}

/** Reads `/VARIABLE/...`, `/at/ENDPOINT/...` or `/relay/ORIGIN/...`. */
export function targetOf(url: string, addresses: Addresses, authorization?: string): Target | undefined {
  const [, mount = "", name = "", path = ""] = /^\/(?:(at|relay)\/)?([^/?]+)(.*)$/s.exec(url) ?? [];
  const override = addresses.override === undefined ? undefined : { url: addresses.override };
  if (mount === "at") {
    if (!addresses.endpoints.has(name)) return undefined;
    return { host: name, path, upstream: override ?? addresses.endpoints.get(name) };
  }
  if (mount === "relay") {
    const origin = decoded(name);
    if (!isHttpUrl(origin)) return undefined;
    return { host: new URL(origin).hostname, path, upstream: override ?? { url: origin, exact: true }, relayed: true };
  }
  const variable = Object.hasOwn(BASE_URL_VARIABLES, name) ? BASE_URL_VARIABLES[name] : undefined;
  if (!variable) return undefined;
  const { provider, suffix = "" } = variable;
  const upstream = override ?? usualUpstream(name, addresses.env, path, authorization);
  const host = isHttpUrl(upstream.url) ? new URL(upstream.url).hostname : upstream.url;
  return {
    host,
    path: path.startsWith(`${suffix}/`) ? path.slice(suffix.length) : path,
    upstream,
    variable: name,
    provider,
  };
}

export function isHttpUrl(text: string): boolean {
  return /^https?:\/\//i.test(text) && URL.canParse(text);
}
