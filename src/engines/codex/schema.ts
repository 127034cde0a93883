import { z } from "zod";

const ObjectSchema = z.looseObject({
  properties: z.record(z.string(), z.looseObject({ anyOf: z.array(z.unknown()).optional() })).default({}),
  required: z.array(z.string()).default([]),
});

const NullSchema = z.object({ type: z.literal("null") });

/** OpenAI's strict mode requires every property, so the optional properties of `schema` become nullable. */
export function toStrictSchema(schema: Readonly<Record<string, unknown>>): Record<string, unknown> {
  const { properties, required } = ObjectSchema.parse(schema);
  const strictProperties = Object.entries(properties).map(([name, property]) => {
    if (required.includes(name)) return [name, property];
    const variants = (property.anyOf ?? [property]).filter((variant) => !NullSchema.safeParse(variant).success);
    return [name, { anyOf: [...variants, { type: "null" }] }];
  });
  return {
    ...schema,
    $schema: undefined,
    properties: Object.fromEntries(strictProperties),
    required: Object.keys(properties),
  };
}
