import type { Engine } from "../../core/engine.ts";
import type { HttpServer } from "../../core/scenario.ts";
import { HttpBridge } from "./http-bridge.ts";
import type { HttpHandler } from "./http-front.ts";
import { httpProxy } from "./http-proxy.ts";
import { Remote } from "./http-remote.ts";
import type { Interceptor } from "./interceptor.ts";
import type { Client, Link, RealUpstream } from "./link.ts";

/** A server at a URL. It keeps its own sessions, so each client gets one. */
export class HttpUpstream implements RealUpstream {
  readonly available = true;
  readonly mirrorsArguments = true;
  readonly #remote: Remote;
  readonly #bridges: HttpBridge[] = [];

  constructor(name: string, engine: Engine, limit: number, server: HttpServer) {
    this.#remote = new Remote(name, server, engine, limit);
  }

  connect(client: Client): Link {
    const bridge = new HttpBridge(this.#remote, client);
    this.#bridges.push(bridge);
    return bridge;
  }

  front(server: Interceptor): HttpHandler {
    return httpProxy(server, this.#remote);
  }

  async close(): Promise<void> {
    await Promise.all(this.#bridges.map((bridge) => bridge.end()));
    this.#remote.close();
  }
}
