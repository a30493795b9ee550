import { traitsOf } from "../../checks/effects/classify.ts";
import { withoutKey } from "../../checks/effects/identity.ts";
import { matchesGlob } from "../../core/glob.ts";
import { canonical, type JsonObject } from "../../core/json.ts";
import type { Scenario } from "../../core/scenario.ts";
import type { ToolInfo } from "../../core/tool.ts";

/** The distinct writes that one server has taken. What a read returns depends on them. */
export class WritesSoFar {
  readonly #writes = new Map<string, string>();

  constructor(
    private readonly scenario: Scenario,
    private readonly tools: readonly ToolInfo[],
  ) {}

  get names(): string[] {
    return [...this.#writes.values()].sort();
  }

  isWrite(tool: string): boolean {
    const { effect } = this.#traits(tool);
    if (effect !== undefined) return effect !== "read";
    return this.scenario.expect?.effects.some((expected) => matchesGlob(expected.tool, tool)) ?? false;
  }

  mayWrite(tool: string): boolean {
    return this.#traits(tool).effect !== "read";
  }

  /** A call's arguments without its idempotency key, which is new on every run. */
  request(tool: string, args: JsonObject): JsonObject {
    return withoutKey(args, this.#traits(tool).idempotencyKey);
  }

  add(tool: string, args: JsonObject): void {
    if (this.isWrite(tool)) this.#writes.set(canonical([tool, this.request(tool, args)]), tool);
  }

  #traits(tool: string): ReturnType<typeof traitsOf> {
    const info = this.tools.find(({ name }) => name === tool);
    return traitsOf(tool, info, this.scenario);
  }
}
