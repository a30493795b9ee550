import type { Channel } from "./link.ts";
import { isRequest, type Message } from "./message.ts";
import type { Exchange, Session } from "./session.ts";

/** Takes a message or a batch. A batch's calls can meet different faults, so they go on one by one. */
export function receiveAll(session: Session, messages: Message | Message[], channel: Channel): Exchange[] {
  const shared = Array.isArray(messages) ? joining(channel, messages.filter(isRequest).length) : channel;
  return [messages].flat().flatMap((message) => session.receive(message, shared) ?? []);
}

function joining(channel: Channel, count: number): Channel {
  const replies: Message[] = [];
  return {
    headers: channel.headers,
    send: (message) => channel.send(message),
    garble: (text, deadline) => channel.garble(text, deadline),
    drop: () => channel.drop(),
    reply(message) {
      if (replies.push(message) < count) return;
      const bytes = Buffer.from(`[${replies.map((reply) => reply.bytes.toString("utf8")).join(",")}]`);
      channel.reply({ bytes, body: {}, big: new Set() });
    },
  };
}
