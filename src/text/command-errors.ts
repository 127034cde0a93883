import { z } from "zod";

/** Why a line that begins with `/agent` is neither a command nor an instruction. */
export const CommandSyntaxError = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("resembles-command"), usage: z.string() }),
  z.strictObject({ kind: z.literal("has-further-text"), command: z.enum(["approve", "revert"]) }),
  z.strictObject({ kind: z.literal("too-many-commands"), maxCount: z.int() }),
  z.strictObject({ kind: z.literal("continues-quotation") }),
  z.strictObject({ kind: z.literal("empty-command") }),
  z.strictObject({ kind: z.literal("incomplete-accept") }),
  z.strictObject({ kind: z.literal("incomplete-fail") }),
]);
export type CommandSyntaxError = z.infer<typeof CommandSyntaxError>;
