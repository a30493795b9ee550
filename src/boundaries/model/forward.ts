import { Agent, request as httpRequest, type IncomingHttpHeaders, type IncomingMessage } from "node:http";
import { codeOf } from "../../core/errors.ts";
import { type Scope, signedScope } from "./destination.ts";
import type { Addresses } from "./target.ts";
import { proxyFor, tunnelThrough } from "./tunnel.ts";

export interface Outgoing {
  url: URL;
  method: string;
  headers: IncomingHttpHeaders;
  body: Buffer;
}

const plainAgent = new Agent({ keepAlive: true, noDelay: true });

/** Sends requests to upstreams, and drops those that are still open when the trial ends. */
export class Forwarder {
  readonly #open = new Set<{ destroy(): void }>();

  constructor(
    private readonly env: Addresses["env"],
    private readonly ended: AbortSignal,
  ) {
    ended.addEventListener("abort", () => {
      for (const request of this.#open) request.destroy();
    });
  }

  /** Resolves once the reply's headers are there. */
  async send(outgoing: Outgoing): Promise<IncomingMessage> {
    const { url, method } = outgoing;
    const scope = signedScope(outgoing.headers.authorization ?? "");
    const headers = scope ? await this.#signed(outgoing, scope) : outgoing.headers;
    const secure = url.protocol === "https:";
    const open = secure ? (await import("node:https")).request : httpRequest;
    const hostname = url.hostname.replace(/^\[|\]$/g, "");
    const proxy = proxyFor(url, this.env);
    const options = {
      hostname,
      port: url.port,
      path: url.pathname + url.search,
      method,
      headers,
      agent: proxy ? await tunnelThrough(proxy) : secure ? undefined : plainAgent,
    };
    const attempt = (resolve: (reply: IncomingMessage) => void, reject: (error: unknown) => void): void => {
      if (this.ended.aborted) return void reject(new Error("the trial has ended"));
      let answered = false;
      const request = open(options, (reply) => {
        answered = true;
        resolve(reply);
      });
      this.#open.add(request);
      request.on("close", () => this.#open.delete(request));
      request.on("error", (error) => {
        // The upstream may have closed an idle connection just as it was used again.
        if (!answered && request.reusedSocket && codeOf(error) === "ECONNRESET") attempt(resolve, reject);
        else reject(error);
      });
      request.end(outgoing.body);
    };
    return new Promise(attempt);
  }

  async #signed(outgoing: Outgoing, scope: Scope): Promise<IncomingHttpHeaders> {
    const { AWS_ACCESS_KEY_ID: accessKeyId, AWS_SECRET_ACCESS_KEY: secretAccessKey, AWS_SESSION_TOKEN } = this.env;
    // Signing with another key would send the request as someone else.
    if (accessKeyId === scope.keyId && secretAccessKey) {
      const { signAgain } = await import("./sign.ts");
      return signAgain(outgoing, scope, { accessKeyId, secretAccessKey, sessionToken: AWS_SESSION_TOKEN || undefined });
    }
    if (!outgoing.url.hostname.endsWith(".amazonaws.com")) return outgoing.headers;
    throw new Error(
      "the request must be signed again, and the agent's AWS key is not in the environment. Set AWS_ACCESS_KEY_ID " +
        'and AWS_SECRET_ACCESS_KEY ("aws configure export-credentials --format env"), or AWS_BEARER_TOKEN_BEDROCK',
    );
  }
}
