// The CLIs forward a schema without validation. These are the errors for which the vendors reject it.
import { z } from "zod";

const Keywords = z.record(z.string(), z.unknown()).catch({});

function findRootError(schema: unknown): string | null {
  const root = Keywords.parse(schema);
  const combiner = ["anyOf", "oneOf", "allOf"].find((keyword) => keyword in root);
  if (combiner) return `'${combiner}' is not supported at the top level`;
  return root.type === "object" ? null : "the top level must be of type 'object'";
}

function findStrictModeError(schema: unknown, path: string): string | null {
  const node = Keywords.parse(schema);
  const banned = ["oneOf", "allOf", "not", "if", "patternProperties"].find((keyword) => keyword in node);
  if (banned) return `in ${path}, '${banned}' is not permitted`;
  if (!["type", "anyOf", "$ref"].some((keyword) => keyword in node)) return `in ${path}, 'type' is required`;

  const properties = Keywords.parse(node.properties);
  if ([node.type].flat().includes("object")) {
    if (node.additionalProperties !== false) return `in ${path}, 'additionalProperties' must be false`;
    const optional = Object.keys(properties).find((name) => ![node.required].flat().includes(name));
    if (optional) return `in ${path}, 'required' must include every property; missing '${optional}'`;
  }
  const children = [
    ...Object.entries(properties),
    ...Object.entries(Keywords.parse(node.$defs ?? node.definitions)),
    ...(node.items ? [["items", node.items] as const] : []),
    ...[node.anyOf ?? []].flat().entries(),
  ];
  return children.map(([name, child]) => findStrictModeError(child, `${path}/${name}`)).find(Boolean) ?? null;
}

export const findAnthropicSchemaError = findRootError;
export const findOpenAiSchemaError = (schema: unknown): string | null =>
  findRootError(schema) ?? findStrictModeError(schema, "#");
