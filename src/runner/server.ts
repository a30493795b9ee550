import { timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import type { RouteHandler } from "./context.ts";

const LOOPBACK = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/;

export function isToken(given: string, token: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(token)];
  return a.length === b.length && timingSafeEqual(a, b);
}

/** One trial's HTTP server. The token is in the path, because a URL is all that an unchanged agent can be given. */
export class TrialServer {
  readonly #routes = new Map<string, RouteHandler>();
  #server?: Server;
  #origin?: Promise<string>;

  constructor(
    private readonly token: string,
    private readonly onError: (error: unknown) => void,
  ) {}

  async serve(route: string, handler: RouteHandler): Promise<string> {
    this.#routes.set(route, handler);
    this.#origin ??= this.#listen();
    return `${await this.#origin}/${this.token}/${route}`;
  }

  close(): void {
    this.#server?.close();
    this.#server?.closeAllConnections();
  }

  async #listen(): Promise<string> {
    // The trial's deadline is the only one, so that a withheld reply stays withheld.
    const server = createServer({ requestTimeout: 0, keepAliveTimeout: 0, noDelay: true }, (request, response) => {
      this.#handle(request, response).catch((error: unknown) => {
        // A client that goes away mid-request is not a harness error.
        if (!request.errored && !response.destroyed) this.onError(error);
        response.destroy();
      });
    });
    this.#server = server;
    await once(server.listen(0, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  }

  async #handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const refuse = (status: number, error: string): void => {
      response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify({ error }));
    };
    const { host = "", origin } = request.headers;
    if (!LOOPBACK.test(host) || (origin !== undefined && !LOOPBACK.test(origin.replace(/^https?:\/\//, "")))) {
      return refuse(403, "Misfire serves loopback hosts and origins only.");
    }
    const [, token = "", route = "", path = ""] = /^\/([^/?]*)\/([^/?]*)(.*)$/.exec(request.url ?? "") ?? [];
    if (!isToken(token, this.token)) return refuse(401, "This trial's token is missing from the URL, or wrong.");
    const handler = this.#routes.get(route);
    if (!handler) return refuse(404, `Misfire has no route "${route}" in this trial.`);
    await handler(request, response, path);
  }
}
