import { type Json, type JsonObject, sameJson } from "../../core/json.ts";
import { type Message, objectAt, paramsOf } from "./message.ts";
import type { Exchange } from "./session.ts";

interface Pause {
  asked: JsonObject;
  state: Json | undefined;
  resume(exchange: Exchange | undefined): void;
  finished(): Promise<void>;
}

export function needsInput(reply: Message): boolean {
  return objectAt(reply.body, "result").resultType === "input_required";
}

/** Modern calls that wait for the client to come back with input. It may do so on another connection. */
export class Rounds {
  readonly #paused: Pause[] = [];

  constructor(private readonly ended: AbortSignal) {
    ended.addEventListener("abort", () => {
      for (const { resume } of this.#paused.splice(0)) resume(undefined);
    });
  }

  /** Sends an `input_required` reply, and resolves to the client's next round, or undefined if there is none. */
  pause({ request, channel }: Exchange, interim: Message, finished: Pause["finished"]): Promise<Exchange | undefined> {
    if (this.ended.aborted) return Promise.resolve(undefined);
    return new Promise((resume) => {
      const state = objectAt(interim.body, "result").requestState ?? undefined;
      this.#paused.push({ asked: paramsOf(request), state, resume, finished });
      channel.reply(interim);
    });
  }

  /** If the exchange continues a paused call, hands it over and returns that call's end. */
  resume(exchange: Exchange): Promise<void> | undefined {
    const { name, uri, arguments: args, requestState, inputResponses } = paramsOf(exchange.request);
    if (requestState === undefined && inputResponses === undefined) return undefined;
    const at = this.#paused.findLastIndex(
      ({ asked, state }) =>
        asked.name === name && asked.uri === uri && sameJson(state, requestState) && sameJson(asked.arguments, args),
    );
    const [pause] = at < 0 ? [] : this.#paused.splice(at, 1);
    pause?.resume(exchange);
    return pause?.finished();
  }
}
