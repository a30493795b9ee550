import { once } from "node:events";
import { createServer as createHttpServer } from "node:http";
import { type AddressInfo, createServer, type Server, type Socket } from "node:net";
import type { Request, Response } from "../../boundaries/model/http.ts";

export interface Listener {
  origin: string;
  close(): void;
}

/** HTTP/1.1 and HTTP/2 on one loopback port: Bedrock's JavaScript client speaks HTTP/2 even to an http:// URL. */
export async function listen(handle: (request: Request, response: Response) => void): Promise<Listener> {
  const sockets = new Set<Socket>();
  let http1: Server | undefined;
  let http2: Promise<Server> | undefined;

  const accept = async (socket: Socket, first: Buffer): Promise<void> => {
    socket.pause().unshift(first);
    if (first.toString("latin1", 0, 3) === "PRI") {
      http2 ??= import("node:http2").then((module) => module.createServer(handle));
      const server = await http2;
      if (!socket.destroyed) server.emit("connection", socket);
    } else {
      // The trial's deadline is the only one, so that a withheld reply stays withheld.
      http1 ??= createHttpServer({ requestTimeout: 0, keepAliveTimeout: 0 }, handle);
      http1.emit("connection", socket);
      socket.resume();
    }
  };
  const server = createServer({ noDelay: true }, (socket) => {
    sockets.add(socket);
    socket.once("close", () => sockets.delete(socket));
    socket.on("error", () => socket.destroy());
    socket.once("data", (first: Buffer) => void accept(socket, first));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
