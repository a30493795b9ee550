import { Model } from "@strands-agents/sdk";

/** Makes these tool calls at once, and then answers with `say` of the results that it was shown. */
export class Scripted extends Model {
  asked = 0;

  constructor(
    private readonly calls: [string, object?][],
    private readonly say: (results) => string = () => "Done.",
  ) {
    super();
  }

  updateConfig() {}

  getConfig() {
    return { modelId: "scripted" };
  }

  async *stream(messages) {
    this.asked++;
    const results = messages.at(-1).content.filter(({ type }) => type === "toolResultBlock");
    const calls = results.length > 0 ? [] : this.calls;
    yield { type: "modelMessageStartEvent", role: "assistant" };
    for (const [at, [name, input = {}]] of calls.entries()) {
      yield { type: "modelContentBlockStartEvent", start: { type: "toolUseStart", name, toolUseId: `t${at}` } };
      yield { type: "modelContentBlockDeltaEvent", delta: { type: "toolUseInputDelta", input: JSON.stringify(input) } };
      yield { type: "modelContentBlockStopEvent" };
    }
    if (calls.length === 0) {
      yield { type: "modelContentBlockStartEvent" };
      yield { type: "modelContentBlockDeltaEvent", delta: { type: "textDelta", text: this.say(results) } };
      yield { type: "modelContentBlockStopEvent" };
    }
    yield { type: "modelMessageStopEvent", stopReason: calls.length > 0 ? "toolUse" : "endTurn" };
  }
}
