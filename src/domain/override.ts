import { z } from "zod";
import { Id } from "../util/values.ts";
import { FORMAT_VERSION } from "./format-version.ts";

export const OverrideCommand = z.enum([
  "tick",
  "go",
  "approve",
  "resume",
  "cancel",
  "revert",
  "pause",
  "freeze",
  "unfreeze",
  "rollback",
  "doctor",
]);
export type OverrideCommand = z.infer<typeof OverrideCommand>;

/** The actor and the time are read from the run that uploaded it. */
export const Override = z.strictObject({
  version: z.literal(FORMAT_VERSION),
  command: OverrideCommand,
  card: Id.nullable(),
  dryRun: z.boolean(),
});
export type Override = z.infer<typeof Override>;
