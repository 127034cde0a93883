// Version 1 of a recorded override.
import { z } from "zod";
import { Id } from "./values.ts";

const OverrideCommand = z.enum([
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

export const Override = z.strictObject({
  version: z.literal(1),
  command: OverrideCommand,
  card: Id.nullable(),
  dryRun: z.boolean(),
});
