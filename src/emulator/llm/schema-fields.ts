import { z } from "zod";

const Schema = z
  .object({
    properties: z.record(z.string(), z.unknown()),
    items: z.unknown(),
    anyOf: z.array(z.unknown()),
  })
  .partial()
  .catch({});

/** A model writes only the fields of the JSON Schema that it is given, which may be that of an earlier release. */
export function omitUndeclaredFields(value: unknown, schema: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  const { properties, items, anyOf } = Schema.parse(schema);
  if (anyOf) return omitUndeclaredFields(value, anyOf[0]);
  if (Array.isArray(value)) return value.map((item) => omitUndeclaredFields(item, items));
  if (!properties) return value;
  const declaredEntries = Object.entries(value).filter(([name]) => name in properties);
  return Object.fromEntries(
    declaredEntries.map(([name, field]) => [name, omitUndeclaredFields(field, properties[name])]),
  );
}
