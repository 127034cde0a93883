// How a run authenticates to a model provider, and what it reports about the provider's replies.
import { z } from "zod";
import { createTextSchema } from "../util/values.ts";
import type { EngineName } from "./agents.ts";
import { ENGINES, mapEngines, type OidcSettings } from "./engines.ts";

function createOidcSchema(name: EngineName) {
  const { oidc } = ENGINES[name];
  if (!oidc) return z.null().default(null);
  const ids = Object.entries(oidc.ids).map(([id, { isRequired }]) => [
    id,
    isRequired ? z.string() : z.string().optional(),
  ]);
  return z
    .strictObject({ ...Object.fromEntries(ids), audience: z.string() })
    .nullable()
    .default(null);
}

/** The OIDC settings of each engine. Null: the engine uses a stored key. */
export type Providers = { [Name in EngineName]: OidcSettings<Name> | null };
export const Providers = z.strictObject(mapEngines(createOidcSchema)) as z.ZodType<Providers>;

export const ProviderErrorCause = z.enum([
  "invalid-credential",
  "no-credit",
  "oidc-rejected",
  "model-not-allowed",
  "retention-required",
  "cli-too-old",
  "request-too-large",
  "safety-refusal",
  /** The key proxy's own rejection, which never reached the provider. */
  "not-allowlisted",
  "overloaded",
  "other",
]);
export type ProviderErrorCause = z.infer<typeof ProviderErrorCause>;

export const MAX_PROVIDER_MESSAGE_LENGTH = 1_000;

/** `status` is 200 for an error inside a stream. `message` is the provider's own, with credentials redacted. */
export const ProviderError = z.strictObject({
  cause: ProviderErrorCause,
  status: z.int().min(100).max(999),
  message: createTextSchema(MAX_PROVIDER_MESSAGE_LENGTH),
});
export type ProviderError = z.infer<typeof ProviderError>;

export const MAX_MODEL_NAME_LENGTH = 200;
export const MAX_MODELS_PER_RESULT = 10;

/** A model that answered during a step. `isFallback`: it replaced the ordered model after a safety refusal. */
export const AnsweringModel = z.strictObject({
  name: createTextSchema(MAX_MODEL_NAME_LENGTH),
  isPriced: z.boolean(),
  isFallback: z.boolean(),
});
export type AnsweringModel = z.infer<typeof AnsweringModel>;
