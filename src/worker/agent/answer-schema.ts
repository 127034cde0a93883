// The answer schema is part of a provider's cached prefix, so the roles are given one: the union of their fields.
import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { isRecord } from "../../sandbox/key-proxy/json.ts";
import { answerSchemas } from "../../steps/registry.ts";

/** Ordinary answers stay far below these. The role's own schema still enforces them. */
const UNSTATED_BOUNDS = { maxLength: 10_000, maxItems: 200 };

/** A milestone is split rarely, so its large schema is not worth its tokens in every other role's prompt. */
const { split: _split, ...sharedSchemas } = answerSchemas;

function getProperties(schema: z.ZodType) {
  const { properties = {} } = z.toJSONSchema(schema, {
    override({ jsonSchema }) {
      // zod gives every integer these bounds, which only cost tokens.
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      if (Number(jsonSchema.maxLength) >= UNSTATED_BOUNDS.maxLength) delete jsonSchema.maxLength;
      if (Number(jsonSchema.maxItems) >= UNSTATED_BOUNDS.maxItems) delete jsonSchema.maxItems;
    },
  });
  return properties;
}

export const listAnswerFields = (schema: z.ZodType): string[] => Object.keys(getProperties(schema));

/** Requires only the fields that every role has. The result is the same for each of `sharedSchemas`. */
export function createSharedSchema(roleSchema: z.ZodType): Record<string, unknown> {
  const propertySets = [...Object.values(sharedSchemas), roleSchema].map(getProperties);
  const entries = propertySets.flatMap(Object.entries);
  const properties = Map.groupBy(entries, ([name]) => name)
    .entries()
    .map(([name, group]) => {
      const variants = group
        .map(([, variant]) => variant)
        .filter((variant, index, all) => all.findIndex((other) => isDeepStrictEqual(other, variant)) === index);
      return [name, variants.length === 1 ? variants[0] : { anyOf: variants }];
    });
  const required = Object.keys(propertySets[0] ?? {}).filter((name) => propertySets.every((set) => name in set));
  return { type: "object", properties: Object.fromEntries(properties), required, additionalProperties: false };
}

/** Drops the other roles' fields. A missing field is read as null, which `roleSchema` rejects unless it is nullable. */
export const selectAnswerFields = (roleSchema: z.ZodType, answer: unknown): unknown =>
  isRecord(answer)
    ? Object.fromEntries(listAnswerFields(roleSchema).map((name) => [name, answer[name] ?? null]))
    : answer;
