// A result is untrusted input: strict, and bounded throughout.

import { z } from "zod";
import { Count, createTextSchema, Id, Sha, Time } from "../util/values.ts";
import { CredentialName, Usage } from "./agents.ts";
import { BuildAnswer, MAX_ISSUE_COUNT, Plan, PlannedIssue, Question, Review, Spec, Verdict } from "./answers.ts";
import { FORMAT_VERSION } from "./format-version.ts";
import { AnsweringModel, MAX_MODELS_PER_RESULT, ProviderError } from "./providers.ts";
import { RoleReviews } from "./review.ts";
import { RoleName } from "./role-name.ts";
import { MAX_LIST_LENGTH } from "./settings.ts";

export const CommandRun = z.strictObject({
  command: createTextSchema(10_000),
  passed: z.boolean(),
  milliseconds: Count,
  /** The cleaned tail of its output; empty if it passed. */
  output: createTextSchema(16_000),
  /** It failed once, and passed when repeated in the same checkout. */
  flaky: z.literal(true).optional(),
  /** It failed on the merge base too. */
  failsOnBase: z.literal(true).optional(),
});
export type CommandRun = z.infer<typeof CommandRun>;

export const Evidence = z.strictObject({
  /** In the config's order, up to the first that only the card fails. A failed `setup` or `prepare` is listed here too. */
  checks: z.array(CommandRun).max(MAX_LIST_LENGTH + 1),
  /** One for each criterion that has a command, once the checks pass. `before` is the base under the new tests; null if it did not run there. */
  criteria: z.array(z.strictObject({ criterion: Id, before: z.boolean().nullable(), after: CommandRun })).max(30),
  /** One for each reviewer that the change needs; none unless every check and criterion passed. */
  reviews: RoleReviews,
});
export type Evidence = z.infer<typeof Evidence>;

export const Report = BuildAnswer.pick({ outcome: true, summary: true, decisions: true, replies: true });
export type Report = z.infer<typeof Report>;

export const Audit = z.strictObject({
  passes: z
    .array(
      z.strictObject({
        role: RoleName,
        /** The directories and files that it covers, in a few words. */
        area: createTextSchema(500),
        /** Only those that cite a line that exists. */
        findings: Review.shape.findings,
        notReviewed: Review.shape.notReviewed,
        /** Why it gave no answer, as when a limit cut it short. */
        cutShort: createTextSchema(2_000).nullable(),
      }),
    )
    .max(20),
});
export type Audit = z.infer<typeof Audit>;

export const MAX_SECRET_COUNT = 100;

export const SecretLocation = z.strictObject({ path: createTextSchema(500), line: Id, kind: createTextSchema(100) });
export type SecretLocation = z.infer<typeof SecretLocation>;

const Built = z.strictObject({
  kind: z.literal("built"),
  report: Report,
  isCarryLost: z.literal(true).optional(),
  /** The worker found these in the finished work, and so did not upload it. */
  secrets: z.array(SecretLocation).min(1).max(MAX_SECRET_COUNT).optional(),
});

/** The outcome of each step's finished run. Its keys are the step names, and `steps/registry.ts` has an entry for each. */
export const StepOutcomes = z.strictObject({
  enrich: z.strictObject({ kind: z.literal("enriched"), spec: Spec }),
  plan: z.strictObject({ kind: z.literal("planned"), plan: Plan }),
  build: Built,
  verify: z.strictObject({ kind: z.literal("verified"), evidence: Evidence }),
  triage: z.strictObject({ kind: z.literal("triaged"), verdicts: z.array(Verdict).max(200) }),
  fix: Built,
  split: z.strictObject({ kind: z.literal("split"), issues: z.array(PlannedIssue).min(1).max(MAX_ISSUE_COUNT) }),
  audit: z.strictObject({ kind: z.literal("audited"), audit: Audit }),
});

export const Outcome = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("not-needed"), reason: createTextSchema(20_000) }),
  z.strictObject({ kind: z.literal("asked"), role: RoleName, questions: z.array(Question).min(1).max(20) }),
  z.strictObject({ kind: z.literal("limited"), credential: CredentialName, until: Time }),
  /** The provider refused the credential, or its secret is empty. */
  z.strictObject({ kind: z.literal("refused"), credential: CredentialName, error: ProviderError.optional() }),
  /** The provider rejected a request of `role` for a reason that does not concern other cards' credential. */
  z.strictObject({
    kind: z.literal("provider-rejected"),
    role: RoleName,
    model: createTextSchema(200),
    error: ProviderError,
  }),
  z.strictObject({ kind: z.literal("overloaded"), error: ProviderError.optional(), retryAt: Time.optional() }),
  /** The metered spend reached the order's `budgetUsd`. Work and sessions are kept. */
  z.strictObject({ kind: z.literal("budget-exhausted") }),
  /** `permanent`: a retry cannot help, as when the sandbox cannot be set up. */
  z.strictObject({ kind: z.literal("failed"), reason: createTextSchema(20_000), permanent: z.boolean() }),
  ...new Set(Object.values(StepOutcomes.shape)),
]);
export type Outcome = z.infer<typeof Outcome>;
export type OutcomeOf<Kind extends Outcome["kind"]> = Extract<Outcome, { kind: Kind }>;

export const Result = z.strictObject({
  version: z.literal(FORMAT_VERSION),
  card: Id,
  order: Id,
  outcome: Outcome,
  /**
   * The commit in the bundle: the checkout as the agent left it, whatever the outcome. Its parents are the order's
   * `head` (else `base`) and, for a merge, `base`. Null if nothing changed.
   */
  work: Sha.nullable(),
  /** The session files in the artifact, by the role that owns the session. */
  sessions: z.array(z.strictObject({ role: RoleName, id: z.string().regex(/^[\w-]{1,100}$/) })).max(10),
  /** The reviews that finished in a `verify` step that did not. */
  finishedReviews: RoleReviews.optional(),
  planted: z.array(createTextSchema(2_000)).max(30),
  usage: Usage,
  models: z.array(AnsweringModel).max(MAX_MODELS_PER_RESULT),
  milliseconds: Count,
});
export type Result = z.infer<typeof Result>;
