// The config's `providers` section.
import type { z } from "zod";
import type { EngineName } from "../domain/agents.ts";
import { ENGINES, mapEngines } from "../domain/engines.ts";
import { Providers } from "../domain/providers.ts";
import { createEnumSchema, createSectionSchema, createStringSchema } from "./values.ts";

const idRemedy = "Copy the id from the provider's console.";
const id = createStringSchema(idRemedy)
  .regex(/^[\w-]{1,200}$/, idRemedy)
  .optional();

const type = createEnumSchema(["key", "oidc"])
  .prefault("key")
  .describe("`key` uses a stored secret. `oidc` exchanges the card run's GitHub identity for a short-lived token.");

const createAudienceSchema = (defaultAudience: string) =>
  createStringSchema("Write the audience that the provider's federation rule expects.")
    .prefault(defaultAudience)
    .describe("The audience of GitHub's OIDC token.");

/** Ids without `type: oidc` are rejected too: the stored key would silently stay in use. */
const requireIds =
  (...keys: string[]) =>
  (settings: Record<string, string | undefined>, context: z.RefinementCtx) => {
    if (settings.type !== "oidc") {
      if (!keys.some((key) => settings[key])) return;
      context.addIssue({ code: "custom", path: ["type"], message: "Write oidc to use these ids, or remove them." });
      return;
    }
    for (const key of keys.filter((name) => !settings[name])) {
      context.addIssue({ code: "custom", path: [key], message: `OIDC needs it. ${idRemedy}` });
    }
  };

const toConfigKey = (id: string) => id.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

function createEngineSection(name: EngineName): z.ZodType<Record<string, string | undefined>> {
  const { title, oidc } = ENGINES[name];
  const ids = Object.entries(oidc?.ids ?? {}).map(([key, definition]) => ({ key: toConfigKey(key), ...definition }));
  const idSchemas = ids.map(({ key, isRequired, description }) => [
    key,
    id.describe(isRequired ? `${description} Required with \`oidc\`.` : description),
  ]);
  const shape: Record<string, z.ZodType<string | undefined>> = oidc
    ? { type, ...Object.fromEntries(idSchemas), audience: createAudienceSchema(oidc.defaultAudience) }
    : { type: createEnumSchema(["key"]).prefault("key").describe("`key` uses a stored secret.") };
  return createSectionSchema(shape)
    .superRefine(requireIds(...ids.filter(({ isRequired }) => isRequired).map(({ key }) => key)))
    .prefault({})
    .describe(`How ${title}'s requests are authenticated.`);
}

export const providersSection = createSectionSchema(mapEngines(createEngineSection))
  .prefault({} as never)
  .describe("Sign-in to the model providers. With `oidc`, the engine's `credentials` are not read.");

export const getProviders = (sections: z.output<typeof providersSection>): Providers =>
  Providers.parse(
    mapEngines((name) => {
      const settings = sections[name];
      if (settings.type !== "oidc") return null;
      const ids = Object.keys(ENGINES[name].oidc?.ids ?? {}).map((key) => [key, settings[toConfigKey(key)]]);
      return { ...Object.fromEntries(ids), audience: settings.audience };
    }),
  );
