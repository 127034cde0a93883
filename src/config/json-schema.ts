// The config's keys as a JSON Schema: for editors, the reference, and suggestions in errors.
import { z } from "zod";
import { ConfigFile } from "./schema.ts";

export type KeySchema = z.core.JSONSchema.JSONSchema;

export const getConfigJsonSchema = (): KeySchema => z.toJSONSchema(ConfigFile, { io: "input", target: "draft-7" });

const listForms = (schema: KeySchema): KeySchema[] => schema.anyOf?.flatMap(listForms) ?? [schema];

/** Returns the properties of `schema` or of its list items, from the first variant that has any. */
export const getChildKeys = (schema: KeySchema): Record<string, KeySchema> =>
  (listForms(schema).find((form) => form.properties)?.properties ?? {}) as Record<string, KeySchema>;
