import { Document, isScalar, visit } from "yaml";
import type { Scenario } from "../core/scenario.ts";

/** A scenario file that loads back as the same scenario. */
export function scenarioToYaml(scenario: Partial<Scenario>): string {
  const { world, expect, faults, target } = scenario;
  const one = <T>(list: T[] | undefined): T | T[] | undefined => (list?.length === 1 ? list[0] : list);
  const data = withoutEmptyLists({
    version: 1,
    ...scenario,
    ...(world && { world: one(world) }),
    ...(expect && { expect: { effects: [], ...withoutEmptyLists({ ...expect, atomic: expect.atomic || undefined }) } }),
    ...(faults && {
      faults: faults.map((rule) => ({
        ...rule,
        on_call: one(rule.on_call),
        on_turn: one(rule.on_turn),
        point: one(rule.point),
      })),
    }),
    ...(target && { target: { ...target, entrypoint: target.entrypoint || undefined } }),
  });
  const document = new Document(data, { aliasDuplicateObjects: false, compat: "yaml-1.1" });
  visit(document, {
    Seq(_key, list) {
      list.flow = list.items.every((member) => isScalar(member) && /^[\w./-]{1,30}$/.test(String(member.value)));
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}

function withoutEmptyLists(data: object): object {
  return Object.fromEntries(Object.entries(data).filter(([, value]) => !Array.isArray(value) || value.length > 0));
}
