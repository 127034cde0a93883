import { z } from "zod";
import { Count } from "../util/values.ts";
import { CREDENTIAL_NAMES, ENGINE_NAMES } from "./engines.ts";

export const EngineName = z.enum(ENGINE_NAMES);
export type EngineName = z.infer<typeof EngineName>;

export const ProfileName = z.enum(["strong", "fast"]);
export type ProfileName = z.infer<typeof ProfileName>;

/** A credential is identified by its secret's name, so that a message can name the secret to replace. */
export const CredentialName = z.enum(CREDENTIAL_NAMES);
export type CredentialName = z.infer<typeof CredentialName>;

const dollars = z.number().nonnegative();

/** Dollars per million tokens, by model name. */
export const Prices = z.record(
  z.string(),
  z.strictObject({ input: dollars, output: dollars, cacheRead: dollars, cacheWrite: dollars }),
);
export type Prices = z.infer<typeof Prices>;

type Rates = Prices[string];

/** A tier's rates apply to the whole request once its prompt exceeds `inputTokensAbove`. */
export type TieredPrice = Rates & { tiers?: readonly (Rates & { inputTokensAbove: number })[] };

/** `input` excludes cache reads and cache writes. */
export const Usage = z.strictObject({ input: Count, output: Count, cacheRead: Count, cacheWrite: Count, usd: dollars });
export type Usage = z.infer<typeof Usage>;

export const ZERO_USAGE: Usage = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0, usd: 0 };

export const addUsage = (a: Usage, b: Usage): Usage => ({
  input: a.input + b.input,
  output: a.output + b.output,
  cacheRead: a.cacheRead + b.cacheRead,
  cacheWrite: a.cacheWrite + b.cacheWrite,
  usd: a.usd + b.usd,
});

/**
 * The tokens that count against a card's budget. Cache reads are excluded: they are cheap, and would penalize resuming.
 */
export const countBudgetTokens = (usage: Usage): number => usage.input + usage.output + usage.cacheWrite;
