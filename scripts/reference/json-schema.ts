import { z } from "zod";
import { baseShape, configShape } from "../../src/cli/config.ts";
import type { FaultDefinition } from "../../src/core/fault.ts";
import type { ProbeDefinition } from "../../src/core/probe.ts";
import { snakeCase } from "../../src/core/text.ts";
import { builtIns } from "../../src/runner/catalog.ts";
import { inputSchemaOf, parametersOf } from "../../src/scenario/describe.ts";
import { probeShape, ruleShape, scenarioShape } from "../../src/scenario/schema.ts";
import type { Schema } from "../../src/scenario/schema-facts.ts";

type JsonSchema = z.core.JSONSchema.JSONSchema;
type Definition = FaultDefinition | ProbeDefinition;

const DIALECT = "https://json-schema.org/draft/2020-12/schema";
const ref = (name: string): JsonSchema => ({ $ref: `#/$defs/${name}` });
const namesOf = ({ name, aliases = [] }: { name: string; aliases?: readonly string[] }): string[] => [name, ...aliases];

export function scenarioSchema(): JsonSchema {
  const schema = mapOf(scenarioShape);
  const properties = schema.properties as Record<string, JsonSchema>;
  for (const [key, item] of Object.entries({
    faults: "rule",
    probes: "probe",
    detection: "probe",
    world: "worldName",
  })) {
    properties[key] = {
      description: properties[key]?.description,
      anyOf: [ref(item), { type: "array", items: ref(item) }],
    };
  }
  const { faults, probes, worlds } = builtIns;
  const named = (name: string): JsonSchema => ({ anyOf: [{ not: { type: "string" } }, ref(name)] });
  const each = (rule: JsonSchema): JsonSchema => ({ ...rule, items: rule });
  const uses = (name: string): JsonSchema => each({ ...named(name), properties: { type: ref(name) } });
  return {
    $schema: DIALECT,
    title: "A Misfire scenario",
    ...schema,
    patternProperties: { "^x-": {} },
    // A scenario with extensions may use names that only its modules know.
    anyOf: [
      { required: ["extensions"] },
      {
        properties: {
          faults: uses("builtInFault"),
          probes: uses("builtInProbe"),
          detection: uses("builtInProbe"),
          world: each(named("builtInWorld")),
        },
      },
    ],
    $defs: {
      builtInFault: { enum: faults.flatMap(namesOf) },
      builtInProbe: { enum: probes.flatMap(namesOf) },
      builtInWorld: { enum: worlds.flatMap(namesOf) },
      worldName: { type: "string" },
      rule: use(ruleShape, faults),
      probe: use(probeShape, probes),
    },
  };
}

export function configSchema(): JsonSchema {
  const schema = mapOf({ ...configShape, ...baseShape });
  const spellings = Object.entries(schema.properties ?? {}).flatMap(([key, property]) =>
    [key, snakeCase(key), snakeCase(key).replaceAll("_", "-")].map((spelling) => [spelling, property]),
  );
  return { $schema: DIALECT, title: "A Misfire config", ...schema, properties: Object.fromEntries(spellings) };
}

/** A rule or a probe, whose `params` are checked by its `type`. */
function use(shape: Record<string, Schema>, definitions: readonly Definition[]): JsonSchema {
  const byType = definitions.flatMap((definition): JsonSchema[] => {
    if (!definition.params) return [];
    const required = parametersOf(definition).some((parameter) => parameter.required) ? ["params"] : undefined;
    const type = { description: definition.summary };
    const params = withSingles(inputSchemaOf(definition.params));
    return [
      {
        if: { properties: { type: { enum: namesOf(definition) } }, required: ["type"] },
        // biome-ignore lint/suspicious/noThenProperty: `then` is JSON Schema's keyword.
        then: { properties: { type, params }, required },
      },
    ];
  });
  return { anyOf: [{ type: "string" }, { ...mapOf(shape), allOf: byType }] };
}

function mapOf(shape: Record<string, Schema>): JsonSchema {
  return withSingles(inputSchemaOf(z.strictObject(shape)));
}

/** The loader takes one value for a list of one. */
function withSingles(schema: JsonSchema): JsonSchema {
  return JSON.parse(JSON.stringify(schema), (_key, value: JsonSchema | null) => {
    if (value?.type !== "array" || typeof value.items !== "object") return value;
    const { description, default: usual, ...list } = value;
    return { description, default: usual, anyOf: [value.items, list] };
  }) as JsonSchema;
}
