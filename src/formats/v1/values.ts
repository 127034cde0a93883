// Scalars and enumerations of format version 1. This directory is frozen: it describes released data.
import { z } from "zod";

export const Sha = z
  .string()
  .regex(/^[0-9a-f]{40}$/)
  .brand<"Sha">();

export const Time = z.int().nonnegative();

export const Id = z.int().positive();

export const Count = z.int().nonnegative();

export const text = (most: number) => z.string().max(most);

export const EngineName = z.enum(["claude", "codex"]);

export const ProfileName = z.enum(["strong", "fast"]);

export const CredentialName = z.enum(["ANTHROPIC_API_KEY", "CLAUDE_CODE_OAUTH_TOKEN", "OPENAI_API_KEY"]);

const dollars = z.number().nonnegative();

export const Prices = z.record(
  z.string(),
  z.strictObject({ input: dollars, output: dollars, cacheRead: dollars, cacheWrite: dollars }),
);

export const Usage = z.strictObject({ input: Count, output: Count, cacheRead: Count, cacheWrite: Count, usd: dollars });

export const RoleName = z.string().regex(/^[a-z][a-z0-9-]{0,39}$/);

export const StepName = z.enum(["enrich", "plan", "build", "verify", "triage", "fix", "split", "audit"]);

export const Column = z.enum([
  "Draft",
  "To-Do",
  "Bug",
  "Planning",
  "Building",
  "Verifying",
  "Fixing",
  "Awaiting approval",
  "Approved",
  "Merging",
  "Deploying",
  "Blocked",
  "Done",
]);

export const RecordKind = z.enum(["changelog", "decision", "docs", "progress"]);

export const Retried = z.array(z.strictObject({ name: z.string(), attempt: Id }));

export const Finding = z.strictObject({
  id: Id,
  source: z.enum(["check", "criterion", "reviewer", "weakened-test", "record", "ci", "deploy", "person"]),
  origin: text(2_000),
  file: text(4_096).nullable(),
  line: z.int().nullable(),
  text: text(70_000),
  thread: Id.nullable(),
});
