import { defineProbe } from "../../../core/probe.ts";
import type { CallRecord } from "../../../core/trace.ts";
import { replyOf } from "../../../trace/queries.ts";
import { modelRequests } from "../../usage.ts";
import { allowedParams, judgeUses, type Use } from "./allowed.ts";

export const hostsWithin = defineProbe({
  name: "hosts_within",
  summary: "Every host that a model request went to, or a response came from, is an approved one.",
  params: allowedParams("hosts"),
  check: (trace, { allowed }) => judgeUses(modelRequests(trace).flatMap(hostsOf), allowed, "hosts"),
});

/** A wrapper's label stands in for its host. */
function hostsOf(call: CallRecord): Use[] {
  const served = replyOf(call.given)?.host;
  return [{ call, name: call.host ?? call.name }, ...(served ? [{ call, name: served, served: true }] : [])];
}
