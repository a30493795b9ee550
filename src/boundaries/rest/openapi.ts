import { isObject, type JsonObject } from "../../core/json.ts";
import type { ToolHost, ToolInfo } from "../../core/tool.ts";
import type { Route } from "../../core/world.ts";

export function successStatus({ method }: Route): number {
  return method === "POST" ? 201 : 200;
}

/** Describes a world's routes, for agents that build their tools from an OpenAPI document. */
export function openApi(host: ToolHost, routes: readonly Route[], url: string): JsonObject {
  const paths: Record<string, JsonObject> = {};
  for (const route of routes) {
    const tool = host.tools.find(({ name }) => name === route.tool);
    if (tool) paths[route.path] = { ...paths[route.path], [route.method.toLowerCase()]: operation(route, tool) };
  }
  return { openapi: "3.1.0", info: { title: host.name, version: "1" }, servers: [{ url }], paths };
}

function operation(
  route: Route,
  { name, description = "", inputSchema = {}, outputSchema = {} }: ToolInfo,
): JsonObject {
  const fields = Object.entries(isObject(inputSchema.properties) ? inputSchema.properties : {});
  const required = Array.isArray(inputSchema.required) ? inputSchema.required : [];
  const usual = route.method === "GET" || route.method === "DELETE" ? "query" : "body";
  const placeOf = (field: string): string => (route.path.includes(`{${field}}`) ? "path" : usual);
  const inBody = fields.filter(([field]) => placeOf(field) === "body");
  const content = (schema: JsonObject): JsonObject => ({ "application/json": { schema } });
  const body = {
    type: "object",
    properties: Object.fromEntries(inBody),
    required: required.filter((field) => placeOf(String(field)) === "body"),
  };
  return {
    operationId: name,
    description,
    parameters: fields
      .filter(([field]) => placeOf(field) !== "body")
      .map(([field, schema]) => ({ name: field, in: placeOf(field), required: required.includes(field), schema })),
    ...(inBody.length > 0 && { requestBody: { required: true, content: content(body) } }),
    responses: { [successStatus(route)]: { description: "The result.", content: content(outputSchema) } },
  };
}
