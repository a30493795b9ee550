import type { ErrorOutcome, ValueOutcome } from "../../core/call.ts";
import { isObject, type JsonObject, textOf } from "../../core/json.ts";
import type { CallRecord, Execution } from "../../core/trace.ts";
import { decodeReply } from "./decode.ts";
import type { Link } from "./link.ts";
import { isModern, type Message, metaOf, objectAt, ownRequest, paramsOf } from "./message.ts";

interface Started {
  request: Message;
  link: Link;
  record: CallRecord;
  execution: Execution;
}

const LAST_POLL_MS = 5000;

/** A call that is answered with a task has only been accepted. Its record is corrected when the task ends. */
export class Tasks {
  readonly #running = new Map<string, Started>();

  started(reply: Message, started: Started): void {
    const result = objectAt(reply.body, "result");
    const { taskId } = result.resultType === "task" ? result : objectAt(result, "task");
    if (typeof taskId === "string") this.#running.set(taskId, started);
  }

  /** Reads the reply to one of the client's `tasks/*` requests. */
  heard(request: Message, reply: Message, byAgent = true): void {
    const id = textOf(paramsOf(request).taskId ?? "");
    const task = this.#running.get(id);
    const ending = task && !reply.undelivered && !reply.tooDeep ? endingOf(request, reply) : undefined;
    if (!task || !ending) return;
    this.#running.delete(id);
    task.execution.outcome = ending.outcome;
    task.execution.wire = ending.result;
    if (byAgent && task.record.given?.type === "value") task.record.given = ending.outcome;
  }

  /** Asks once about each task whose end the agent never fetched. One that is still running counts as landed. */
  async settle(): Promise<void> {
    const polls = [...this.#running].map(async ([taskId, { request, link }]) => {
      const { progressToken: _token, ..._meta } = metaOf(request);
      const poll = ownRequest("tasks/get", { taskId, ...(isModern(request) && { _meta }) });
      this.heard(poll, await link.request(poll), false);
    });
    if (polls.length === 0) return;
    let timer: NodeJS.Timeout | undefined;
    await Promise.race([Promise.all(polls), new Promise((resolve) => (timer = setTimeout(resolve, LAST_POLL_MS)))]);
    clearTimeout(timer);
  }
}

interface Ending {
  outcome: ValueOutcome | ErrorOutcome;
  result?: JsonObject;
}

function endingOf(request: Message, reply: Message): Ending | undefined {
  const state = objectAt(reply.body, "result");
  const ended = (body: JsonObject): Ending => {
    const outcome = decodeReply("tool", { ...reply, body });
    return { outcome, ...(outcome.type === "value" && { result: objectAt(body, "result") }) };
  };
  // An error here may be about the request, such as an expired id, and says nothing sure about the work.
  if (!isObject(reply.body.result)) return undefined;
  if (request.body.method === "tasks/result") return ended(reply.body);
  if (state.status === "completed") return isObject(state.result) ? ended({ result: state.result }) : undefined;
  if (state.status !== "failed" && state.status !== "cancelled") return undefined;
  return ended({ error: state.error ?? { message: state.statusMessage ?? `The task ended as ${state.status}.` } });
}
