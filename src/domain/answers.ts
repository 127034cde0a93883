// What agents answer. OpenAI's strict schemas need every property, so what is optional is nullable or a list.
import { z } from "zod";
import { createTextSchema } from "../util/values.ts";
import { ProfileName } from "./agents.ts";

const LongText = createTextSchema(20_000);
const createListSchema = <T extends z.ZodType>(item: T, maxLength = 200) => z.array(item).max(maxLength);

export const Question = z.strictObject({ text: createTextSchema(4_000).min(1), default: createTextSchema(4_000) });
export type Question = z.infer<typeof Question>;

const commonFields = {
  questions: createListSchema(Question, 20),
  /** Suspected prompt injections that the agent found in the card, the code or a log. */
  planted: createListSchema(createTextSchema(2_000), 10),
};

/** The kinds of changelog and documentation files in which a plan can require an entry. */
export const RecordKind = z.enum(["changelog", "decision", "docs", "progress"]);
export type RecordKind = z.infer<typeof RecordKind>;

const Criterion = z.strictObject({ text: createTextSchema(2_000).min(1), command: createTextSchema(1_000).nullable() });

export const Plan = z.strictObject({
  goal: LongText.min(1),
  steps: createListSchema(LongText),
  /** Every path that may change. One that ends in `/` covers a directory. */
  files: createListSchema(createTextSchema(500).min(1), 300),
  criteria: createListSchema(Criterion, 30).min(1),
  manualTests: createListSchema(createTextSchema(2_000), 1_500),
  risk: z.enum(["low", "medium", "high"]),
  migrations: z.boolean(),
  /** The records in which the change must add an entry. */
  records: createListSchema(RecordKind, 4),
  /** A Conventional Commit subject. */
  subject: createTextSchema(100).min(1),
  profile: ProfileName,
});
export type Plan = z.infer<typeof Plan>;

/** Contains a plan, or questions, or the reason why no change is needed. */
export const PlanAnswer = z.strictObject({ plan: Plan.nullable(), noChange: LongText.nullable(), ...commonFields });
export type PlanAnswer = z.infer<typeof PlanAnswer>;

export const FindingReply = z.strictObject({
  finding: z.int(),
  status: z.enum(["fixed", "not-fixed", "needs-person", "needs-plan"]),
  note: createTextSchema(4_000),
});
export type FindingReply = z.infer<typeof FindingReply>;

/** The implementer and the fixer share it, so that a fix hits the provider's cache. */
export const BuildAnswer = z.strictObject({
  /** `missing-fact` sends the card back to the enricher, or to the planner where there is none. */
  outcome: z.enum(["done", "no-change", "replan", "missing-fact"]),
  /** What was done; otherwise why no change is needed, or what is wrong with the plan. */
  summary: LongText,
  decisions: createListSchema(createTextSchema(2_000), 30),
  replies: createListSchema(FindingReply),
  ...commonFields,
});
export type BuildAnswer = z.infer<typeof BuildAnswer>;

const ReportedFinding = z.strictObject({
  file: createTextSchema(500),
  line: z.int(),
  blocking: z.boolean(),
  text: createTextSchema(4_000).min(1),
  /** The reproduction or the traced path behind a blocking finding. */
  proof: createTextSchema(4_000),
});

export const Review = z.strictObject({
  /** Format version 1 has no `proof`. */
  findings: createListSchema(ReportedFinding.partial({ proof: true })),
  /** `criterion` counts from 1, in the plan's order. */
  criteria: createListSchema(
    z.strictObject({ criterion: z.int(), met: z.boolean(), evidence: createTextSchema(2_000) }),
    30,
  ),
  notReviewed: createListSchema(createTextSchema(2_000), 30),
});
export type Review = z.infer<typeof Review>;

/** A reviewer's decision on a finding of an earlier review. `withdrawn`: the finding was mistaken. */
export const Ruling = z.strictObject({
  finding: z.int(),
  status: z.enum(["resolved", "withdrawn", "open"]),
  note: createTextSchema(2_000),
});
export const Rulings = createListSchema(Ruling, 500);

/** The numbers of the reviewer's earlier nits that no longer apply. */
export const ResolvedNits = createListSchema(z.int());

export const ReviewAnswer = z.strictObject({
  ...Review.shape,
  findings: createListSchema(ReportedFinding),
  rulings: Rulings,
  resolvedNits: ResolvedNits,
  ...commonFields,
});
export type ReviewAnswer = z.infer<typeof ReviewAnswer>;

/** What the enricher found out about a request. */
export const Spec = z.strictObject({
  problem: LongText.min(1),
  /** How the code behaves today. Each cites a line that exists. */
  facts: createListSchema(
    z.strictObject({ file: createTextSchema(500), line: z.int(), text: createTextSchema(2_000).min(1) }),
    50,
  ),
  requirements: createListSchema(createTextSchema(2_000).min(1), 50).min(1),
  outOfScope: createListSchema(createTextSchema(2_000), 30),
});
export type Spec = z.infer<typeof Spec>;

/** Contains a spec, or questions. */
export const SpecAnswer = z.strictObject({ spec: Spec.nullable(), ...commonFields });
export type SpecAnswer = z.infer<typeof SpecAnswer>;

const IssueId = z.string().regex(/^[\w.-]{1,60}$/);

export const PlannedIssue = z.strictObject({
  /** It stays the same when the spec is planned again. */
  id: IssueId,
  title: createTextSchema(200).min(1),
  /** Its part of the milestone's spec. */
  spec: createTextSchema(10_000).min(1),
  steps: createListSchema(createTextSchema(1_000), 20),
  criteria: createListSchema(createTextSchema(1_000), 20),
  tests: createListSchema(createTextSchema(1_000), 20),
  profile: ProfileName,
  dependsOn: createListSchema(IssueId, 30),
  /** They do not stop the milestone: they become the issue's first comment. */
  questions: createListSchema(Question, 5),
});
export type PlannedIssue = z.infer<typeof PlannedIssue>;

export const MAX_ISSUE_COUNT = 50;

/** Contains all of the milestone's issues, earlier ones too, or questions. */
export const SplitAnswer = z.strictObject({ issues: createListSchema(PlannedIssue, MAX_ISSUE_COUNT), ...commonFields });
export type SplitAnswer = z.infer<typeof SplitAnswer>;

export const Verdict = z.strictObject({
  finding: z.int(),
  action: z.enum(["fix", "answer", "decline"]),
  /** For the fixer, or the reply to the person. */
  note: createTextSchema(4_000).min(1),
});
export type Verdict = z.infer<typeof Verdict>;

export const TriageAnswer = z.strictObject({ verdicts: createListSchema(Verdict), ...commonFields });
export type TriageAnswer = z.infer<typeof TriageAnswer>;
