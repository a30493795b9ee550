import type { Command } from "commander";
import { defineListing } from "../catalogue.ts";

export function define(command: Command): void {
  defineListing(command, {
    kind: "probe",
    from: ({ probes }) => probes,
    facts: ({ always = false, harm = false }) => ({ always, harm }),
  });
}
