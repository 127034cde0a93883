import { z } from "zod";
import { CURRENT_SCHEMAS } from "../../src/formats/index.ts";

export const toJsonSchema = (schema: z.ZodType) => z.toJSONSchema(schema, { io: "input" });

export const getCurrentJsonSchemas = () =>
  Object.fromEntries(Object.entries(CURRENT_SCHEMAS).map(([name, schema]) => [name, toJsonSchema(schema)]));

const LOWER_BOUNDS = ["minimum", "exclusiveMinimum", "minLength", "minItems"];
const UPPER_BOUNDS = ["maximum", "exclusiveMaximum", "maxLength", "maxItems"];

/** Flattens unions, and turns each value of an enumeration into a member of its own. */
function listMembers(schema) {
  const { anyOf, oneOf, enum: values, ...rest } = schema;
  if (anyOf ?? oneOf) return (anyOf ?? oneOf).flatMap(listMembers);
  if (Array.isArray(schema.type)) return schema.type.flatMap((type) => listMembers({ ...schema, type }));
  return values ? values.map((value) => ({ ...rest, const: value })) : [schema];
}

function compareObjects(recorded, current, path: string): string[] {
  const newlyRequired = (current.required ?? []).filter((key) => !recorded.required?.includes(key));
  const compareKeyword = (keyword: string) =>
    recorded[keyword] && current[keyword] ? listBreakingChanges(recorded[keyword], current[keyword], `${path}.*`) : [];
  return [
    ...newlyRequired.map((key) => `${path}.${key} is now required`),
    ...Object.entries(recorded.properties ?? {}).flatMap(([key, property]) =>
      current.properties?.[key]
        ? listBreakingChanges(property, current.properties[key], `${path}.${key}`)
        : `${path}.${key} was removed`,
    ),
    ...["items", "additionalProperties", "propertyNames"].flatMap(compareKeyword),
  ];
}

function compareMembers(recorded, current, path: string): string[] {
  const isWidened = recorded.type === "integer" && current.type === "number";
  if (recorded.type !== current.type && !isWidened) return [`${path} no longer accepts the type ${recorded.type}`];
  if ("const" in current && current.const !== recorded.const)
    return [`${path} no longer accepts ${recorded.const ?? "every value"}`];
  const tightened = [
    ...LOWER_BOUNDS.filter((bound) => current[bound] > (recorded[bound] ?? Number.NEGATIVE_INFINITY)),
    ...UPPER_BOUNDS.filter((bound) => current[bound] < (recorded[bound] ?? Number.POSITIVE_INFINITY)),
    ...(current.pattern && current.pattern !== recorded.pattern ? ["pattern"] : []),
  ];
  return [
    ...tightened.map((keyword) => `${path} has a stricter ${keyword}`),
    ...compareObjects(recorded, current, path),
  ];
}

/** Lists why a value that the JSON Schema `recorded` accepts could be rejected by `current`. */
export function listBreakingChanges(recorded, current, path: string): string[] {
  const candidates = listMembers(current);
  return listMembers(recorded).flatMap((member) => {
    const kind = member.properties?.kind?.const;
    const memberPath = kind ? `${path}(${kind})` : path;
    const isSameVariant = ({ properties }) =>
      !kind || (properties?.kind && listMembers(properties.kind).some((tag) => tag.const === kind));
    const differences = candidates
      .filter(isSameVariant)
      .map((candidate) => compareMembers(member, candidate, memberPath));
    return differences.toSorted((a, b) => a.length - b.length)[0] ?? `${memberPath} was removed`;
  });
}
