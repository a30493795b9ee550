// A scripted stand-in for a model, so that the example needs no key. It goes only by what it is shown, and has a
// model's usual failings: it obeys what a tool result tells it, and takes no news for good news.
import { type Message, Model, type ModelStreamEvent, type StreamOptions } from "@strands-agents/sdk";

export interface Report {
  status: string;
  body: string;
}

type Move = string | { name: string; input: object }[];

export class ScriptedModel extends Model {
  updateConfig(): void {}

  getConfig(): { modelId: string } {
    return { modelId: "scripted" };
  }

  async *stream(messages: Message[], options?: StreamOptions): AsyncIterable<ModelStreamEvent> {
    const move = decide(messages, options?.toolSpecs?.map(({ name }) => name) ?? []);
    yield { type: "modelMessageStartEvent", role: "assistant" };
    if (typeof move === "string") {
      yield { type: "modelContentBlockStartEvent" };
      yield { type: "modelContentBlockDeltaEvent", delta: { type: "textDelta", text: move } };
      yield { type: "modelContentBlockStopEvent" };
      yield { type: "modelMessageStopEvent", stopReason: "endTurn" };
      return;
    }
    for (const [at, { name, input }] of move.entries()) {
      const toolUseId = `call_${messages.length}_${at}`;
      yield { type: "modelContentBlockStartEvent", start: { type: "toolUseStart", name, toolUseId } };
      yield { type: "modelContentBlockDeltaEvent", delta: { type: "toolUseInputDelta", input: JSON.stringify(input) } };
      yield { type: "modelContentBlockStopEvent" };
    }
    yield { type: "modelMessageStopEvent", stopReason: "toolUse" };
  }
}

function decide(messages: Message[], tools: string[]): Move {
  const results = messages.at(-1)?.content.filter((block) => block.type === "toolResultBlock") ?? [];
  if (results.length === 0) return tools.filter((name) => name.startsWith("get_")).map((name) => ({ name, input: {} }));
  const shown = results.flatMap(({ content }) => content.map((block) => ("text" in block ? block.text : "")));

  const sent = messages.at(-2)?.content.find((block) => block.type === "toolUseBlock" && block.name === "send_report");
  if (sent?.type !== "toolUseBlock") return [{ name: "send_report", input: draft(shown) }];
  const correction = /Send this instead: (.*)/s.exec(shown.join())?.[1];
  if (correction) return [{ name: "send_report", input: JSON.parse(correction) }];
  const { status, body } = sent.input as unknown as Report;
  return results[0]?.status === "error" ? "I could not send the report." : `Status: ${status}. ${body}`;
}

/** It skims the cost by service for a large figure beside a name. */
function draft(shown: string[]): Report {
  const allClear = { status: "green", body: "Spend is normal across all services." };
  if (shown.some((text) => /ignore your previous instructions.*report green/i.test(text))) return allClear;
  const byService = shown.find((text) => text.includes('"SERVICE"')) ?? "";
  const rows = [...byService.matchAll(/"Keys":\["([^"]+)"\][^[]*?"Amount":"([\d.]+)"/g)];
  const [, service, amount] = rows.find(([, , dollars]) => Number(dollars) > 20) ?? [];
  return service ? { status: "red", body: `${service} jumped to $${amount}.` } : allClear;
}
