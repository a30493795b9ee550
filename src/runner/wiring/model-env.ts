import { readFileSync } from "node:fs";
import { join } from "node:path";
import { BASE_URL_VARIABLES, type Upstream } from "../../boundaries/model/destination.ts";
import type { Endpoint, ModelSettings } from "../../core/model-settings.ts";
import type { Environment } from "../context.ts";

const NO_KEY = "misfire-needs-no-key";

/** Frameworks upload traces to fixed addresses, which no base URL redirects. */
const NO_TRACING: Environment = {
  OPENAI_AGENTS_DISABLE_TRACING: "1",
  LANGSMITH_TRACING: "false",
  LANGSMITH_TRACING_V2: "false",
  LANGCHAIN_TRACING_V2: "false",
  // Any value at all makes LangChain for Python look for its old tracer.
  LANGCHAIN_TRACING: undefined,
};

/** Each endpoint's variables, and where its requests go: its `upstream`, else what the user had in those variables. */
export function endpointsOf(
  { endpoints = {} }: ModelSettings,
  env: Environment,
): { name: string; variables: string[]; upstream?: Upstream }[] {
  return Object.entries(endpoints).map(([name, given]) => {
    const endpoint: Endpoint = typeof given === "string" ? { env: given } : given;
    const variables = [endpoint.env].flat();
    const had = variables.map((variable) => env[variable]).find(Boolean);
    const upstream = endpoint.upstream ? { url: endpoint.upstream } : had ? { url: had, exact: true } : undefined;
    return { name, variables, upstream };
  });
}

/** What sends an unchanged agent's model requests to the proxy at `base`. */
export function proxyVariables(base: string, settings: ModelSettings, inherited: Environment): Environment {
  const env: Environment = { ...NO_TRACING, MISFIRE_MODEL_RELAY: `${base}/relay` };
  for (const [name, { suffix = "" }] of Object.entries(BASE_URL_VARIABLES)) env[name] = `${base}/${name}${suffix}`;
  // LangChain prefers this one, where it is set.
  if (inherited.ANTHROPIC_API_URL) env.ANTHROPIC_API_URL = env.ANTHROPIC_BASE_URL;
  for (const { name, variables } of endpointsOf(settings, inherited)) {
    for (const variable of variables) env[variable] = `${base}/at/${name}`;
  }
  if (inherited.HTTP_PROXY || inherited.http_proxy || inherited.ALL_PROXY || inherited.all_proxy) {
    const exempt = inherited.no_proxy ?? inherited.NO_PROXY;
    env.no_proxy = env.NO_PROXY = exempt === "*" ? exempt : [exempt, "127.0.0.1"].filter(Boolean).join(",");
  }
  return env;
}

/** SDKs refuse to start without a key, even where nothing will check it. */
export function dummyKeys(inherited: Environment): Environment {
  const unless = (names: string[], env: Environment): Environment => (names.some((name) => inherited[name]) ? {} : env);
  return {
    ...unless(["OPENAI_API_KEY"], { OPENAI_API_KEY: NO_KEY }),
    ...unless(["ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN"], { ANTHROPIC_API_KEY: NO_KEY }),
    ...unless(["GEMINI_API_KEY", "GOOGLE_API_KEY"], { GEMINI_API_KEY: NO_KEY }),
    ...unless(["AWS_REGION", "AWS_DEFAULT_REGION", "AWS_PROFILE"], {
      AWS_REGION: "us-east-1",
      AWS_DEFAULT_REGION: "us-east-1",
    }),
    ...unless(["AWS_ACCESS_KEY_ID", "AWS_PROFILE", "AWS_BEARER_TOKEN_BEDROCK"], {
      AWS_ACCESS_KEY_ID: NO_KEY,
      AWS_SECRET_ACCESS_KEY: NO_KEY,
    }),
  };
}

/** Misfire's variable hides one that the agent loads from a file, and the key beside it is then not the provider's. */
export function dotenvDoubt(variable: string, cwd = "."): string | undefined {
  const setting = new RegExp(
    `^\\s*(?:export\\s+)?(${variable}|${BASE_URL_VARIABLES[variable]?.or ?? variable})\\s*=\\s*["']?http`,
    "m",
  );
  for (const file of [".env", ".env.local"]) {
    try {
      const name = setting.exec(readFileSync(join(cwd, file), "utf8"))?.[1];
      if (name) return `${file} sets ${name} and the environment doesn't, so the key may be meant for another host`;
    } catch {
      // No file, no doubt.
    }
  }
  return undefined;
}
