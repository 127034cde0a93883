// Settings that both the config and an order carry.
import { z } from "zod";

/** The most items of a list in the config. */
export const MAX_LIST_LENGTH = 200;

export const Effort = z.enum(["low", "medium", "high"]);
export type Effort = z.infer<typeof Effort>;

export const CommitConvention = z.enum(["conventional", "none"]);
export type CommitConvention = z.infer<typeof CommitConvention>;

/** `secret` is a name in `SHIPBOARD_CARD_SECRETS`. Its value is added to read-only requests below `url`. */
export const Registry = z.strictObject({ url: z.string(), secret: z.string() });
export type Registry = z.infer<typeof Registry>;

/** A check that runs only when the card changes a path that matches one of `paths`. */
export const ScopedCheck = z.strictObject({ command: z.string(), paths: z.array(z.string()) });
export type ScopedCheck = z.infer<typeof ScopedCheck>;
