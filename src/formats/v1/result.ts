// Version 1 of the result of a card run.
import { z } from "zod";
import { MOST_ISSUES, Plan, PlannedIssue, Question, Report, Review, Spec, Verdict } from "./answers.ts";
import { Count, CredentialName, Id, RoleName, Sha, Time, text, Usage } from "./values.ts";

const CommandRun = z.strictObject({
  command: text(10_000),
  passed: z.boolean(),
  milliseconds: Count,
  output: text(16_000),
});

export const Evidence = z.strictObject({
  checks: z.array(CommandRun).max(100),
  criteria: z.array(z.strictObject({ criterion: Id, before: z.boolean(), after: CommandRun })).max(30),
  reviews: z.array(z.strictObject({ role: RoleName, review: Review })).max(10),
});

const Audit = z.strictObject({
  passes: z
    .array(
      z.strictObject({
        role: RoleName,
        area: text(500),
        findings: Review.shape.findings,
        notReviewed: Review.shape.notReviewed,
        cutShort: text(2_000).nullable(),
      }),
    )
    .max(20),
});

const Outcome = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("enriched"), spec: Spec }),
  z.strictObject({ kind: z.literal("split"), issues: z.array(PlannedIssue).min(1).max(MOST_ISSUES) }),
  z.strictObject({ kind: z.literal("audited"), audit: Audit }),
  z.strictObject({ kind: z.literal("triaged"), verdicts: z.array(Verdict).max(200) }),
  z.strictObject({ kind: z.literal("planned"), plan: Plan }),
  z.strictObject({ kind: z.literal("not-needed"), reason: text(20_000) }),
  z.strictObject({ kind: z.literal("built"), report: Report }),
  z.strictObject({ kind: z.literal("verified"), evidence: Evidence }),
  z.strictObject({ kind: z.literal("asked"), role: RoleName, questions: z.array(Question).min(1).max(20) }),
  z.strictObject({ kind: z.literal("limited"), credential: CredentialName, until: Time }),
  z.strictObject({ kind: z.literal("refused"), credential: CredentialName }),
  z.strictObject({ kind: z.literal("overloaded") }),
  z.strictObject({ kind: z.literal("failed"), reason: text(20_000), lasting: z.boolean() }),
]);

export const Result = z.strictObject({
  version: z.literal(1),
  card: Id,
  order: Id,
  outcome: Outcome,
  work: Sha.nullable(),
  sessions: z.array(z.strictObject({ role: RoleName, id: z.string().regex(/^[\w-]{1,100}$/) })).max(10),
  planted: z.array(text(2_000)).max(30),
  usage: Usage,
  milliseconds: Count,
});
