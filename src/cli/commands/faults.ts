import type { Command } from "commander";
import { pointsOf } from "../../scenario/rules.ts";
import { defineListing } from "../catalogue.ts";

export function define(command: Command): void {
  defineListing(command, {
    kind: "fault",
    from: ({ faults }) => faults,
    facts: (fault) => ({ points: pointsOf(fault) }),
  });
}
