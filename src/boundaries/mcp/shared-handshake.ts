import { sameJson } from "../../core/json.ts";
import { CODES, errorFor, type Message, paramsOf, readdress } from "./message.ts";

export interface SharedHandshake {
  /** The last request was the era probe, and it hasn't been answered. */
  probing: boolean;
  request(message: Message, forward: () => Promise<Message>): Promise<Message>;
  /** Whether the server has heard this notification from an earlier client. */
  isRepeat(message: Message): boolean;
}

/**
 * Each client opens with a handshake, but a process expects only one. Some legacy servers also exit on the era probe,
 * so one that has done so is spared the next.
 */
export function shareHandshake(diesOfProbe = false): SharedHandshake {
  let first: { request: Message; reply: Promise<Message> } | undefined;
  let initialized = false;

  const initialize = async (message: Message, forward: () => Promise<Message>): Promise<Message> => {
    const earlier = first;
    const accepted = earlier && (await earlier.reply);
    if (!earlier || !accepted?.body.result) {
      first = { request: message, reply: forward() };
      return first.reply;
    }
    if (sameJson(paramsOf(earlier.request), paramsOf(message))) return readdress(accepted, message);
    // Another kind of client: the server should learn its capabilities, if it will listen twice.
    const reply = await forward();
    if (!reply.body.result) return reply.undelivered ? reply : readdress(accepted, message);
    first = { request: message, reply: Promise.resolve(reply) };
    initialized = false;
    return reply;
  };

  const handshake: SharedHandshake = {
    probing: false,
    request(message, forward) {
      const { method } = message.body;
      handshake.probing = method === "server/discover";
      if (method === "initialize") return initialize(message, forward);
      if (!handshake.probing) return forward();
      if (diesOfProbe) return Promise.resolve(errorFor(message, CODES.unknownMethod, "Method not found"));
      return forward().finally(() => {
        handshake.probing = false;
      });
    },
    isRepeat({ body }) {
      if (body.method !== "notifications/initialized") return false;
      const repeat = initialized;
      initialized = true;
      return repeat;
    },
  };
  return handshake;
}
