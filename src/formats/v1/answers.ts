// The parts of agents' answers that version 1 stores.
import { z } from "zod";
import { ProfileName, RecordKind, text } from "./values.ts";

const prose = text(20_000);

const list = <T extends z.ZodType>(item: T, most = 200) => z.array(item).max(most);

export const Question = z.strictObject({ text: text(4_000).min(1), default: text(4_000) });

const Criterion = z.strictObject({ text: text(2_000).min(1), command: text(1_000).nullable() });

export const Plan = z.strictObject({
  goal: prose.min(1),
  steps: list(prose),
  files: list(text(500).min(1), 300),
  criteria: list(Criterion, 30).min(1),
  manualTests: list(text(2_000), 1_500),
  risk: z.enum(["low", "medium", "high"]),
  migrations: z.boolean(),
  records: list(RecordKind, 4),
  subject: text(100).min(1),
  profile: ProfileName,
});

const FindingReply = z.strictObject({
  finding: z.int(),
  status: z.enum(["fixed", "not-fixed", "needs-person", "needs-plan"]),
  note: text(4_000),
});

export const Review = z.strictObject({
  findings: list(z.strictObject({ file: text(500), line: z.int(), blocking: z.boolean(), text: text(4_000).min(1) })),
  criteria: list(z.strictObject({ criterion: z.int(), met: z.boolean(), evidence: text(2_000) }), 30),
  notReviewed: list(text(2_000), 30),
});

export const Spec = z.strictObject({
  problem: prose.min(1),
  facts: list(z.strictObject({ file: text(500), line: z.int(), text: text(2_000).min(1) }), 50),
  requirements: list(text(2_000).min(1), 50).min(1),
  outOfScope: list(text(2_000), 30),
});

const IssueId = z.string().regex(/^[\w.-]{1,60}$/);

export const PlannedIssue = z.strictObject({
  id: IssueId,
  title: text(200).min(1),
  spec: text(10_000).min(1),
  steps: list(text(1_000), 20),
  criteria: list(text(1_000), 20),
  tests: list(text(1_000), 20),
  profile: ProfileName,
  dependsOn: list(IssueId, 30),
  questions: list(Question, 5),
});

export const MOST_ISSUES = 50;

export const Verdict = z.strictObject({
  finding: z.int(),
  action: z.enum(["fix", "answer", "decline"]),
  note: text(4_000).min(1),
});

export const Report = z.strictObject({
  outcome: z.enum(["done", "no-change", "replan", "missing-fact"]),
  summary: prose,
  decisions: list(text(2_000), 30),
  replies: list(FindingReply),
});
