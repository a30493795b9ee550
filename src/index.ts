export { defineFault } from "./core/fault.ts";
export { defineProbe } from "./core/probe.ts";
