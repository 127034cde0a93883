import { z } from "zod";
import { Count, Id, Sha } from "../util/values.ts";
import { CredentialName, EngineName, Prices, ProfileName } from "./agents.ts";
import { Plan, Spec } from "./answers.ts";
import { Finding } from "./finding.ts";
import { FORMAT_VERSION } from "./format-version.ts";
import { McpServer } from "./mcp.ts";
import { Providers } from "./providers.ts";
import { ReviewContext } from "./review.ts";
import { CommitConvention, Effort, Registry, ScopedCheck } from "./settings.ts";
import { RoleName, StepName } from "./step-names.ts";

/** The card's body or one comment, reduced to its visible text. */
export const TextBlock = z.strictObject({
  /** The comment's id; 0 for the card's own text. */
  id: Count,
  author: z.string(),
  /** `adopted` is an outsider's text that someone with write access handed over. `agent` is an earlier question. */
  trustLevel: z.enum(["maintainer", "adopted", "outsider", "agent"]),
  text: z.string(),
  /** Names of files in the order's artifact. */
  images: z.array(z.string().regex(/^image-\d+\.(png|jpg|gif|webp)$/)),
});
export type TextBlock = z.infer<typeof TextBlock>;

/** An earlier result of this card. A warm worker still has it; any other downloads it, and copes if it is gone. */
export const ResultRef = z.strictObject({ order: Id, artifact: Id });
export type ResultRef = z.infer<typeof ResultRef>;

export const AgentOrder = z.strictObject({
  role: RoleName,
  engine: EngineName,
  profile: ProfileName,
  /** Null: the engine's own choice for the profile. */
  model: z.string().nullable(),
  /** Null: the default for the profile. */
  effort: Effort.nullable(),
  credential: CredentialName,
  turns: Id,
  timeout: Id,
  usd: z.number().positive(),
  resume: z
    .strictObject({
      from: ResultRef,
      session: z.string(),
      /** Set if the session is that of the role's `predecessor`, which has not seen this role's instructions. */
      inheritedFrom: RoleName.optional(),
      /** What the session has not seen yet. Findings and `reason` are always new. */
      changedSinceResume: z.strictObject({ card: z.boolean(), plan: z.boolean(), afterComment: Count }),
    })
    .nullable(),
});
export type AgentOrder = z.infer<typeof AgentOrder>;

/** The part of the config that a worker needs. Durations are milliseconds. */
export const WorkSettings = z.strictObject({
  setup: z.string().nullable(),
  prepare: z.string().nullable(),
  checks: z.array(z.string()),
  /** Those of `checks` that have `paths`. */
  scopedChecks: z.array(ScopedCheck),
  /** Further shapes that a criterion's command may have, such as `pnpm --filter * test`. */
  criteria: z.array(z.string()),
  /** For `setup`, `prepare`, and each check or criterion. */
  commandTimeout: Id,
  env: z.record(z.string(), z.string()),
  allow: z.array(z.string()),
  ports: z.array(Id),
  registries: z.array(Registry),
  mcpServers: z.array(McpServer).prefault([]),
  commitConvention: CommitConvention,
  cachePaths: z.array(z.string()),
  generated: z.array(z.string()),
  protected: z.array(z.string()),
  questions: Count,
  /** The agent's idle timeout. */
  silence: Id,
  prices: Prices,
  providers: Providers.prefault({}),
  warmWait: Count,
});
export type WorkSettings = z.infer<typeof WorkSettings>;

export const WorkOrder = z.strictObject({
  version: z.literal(FORMAT_VERSION),
  card: Id,
  /** Counts up by one for each order of a card. */
  number: Id,
  /** The warm run that may take it. Null: only the run that was started for it. */
  run: Id.nullable(),
  step: StepName,
  /** The default branch's tip: the source of prompts and guidance, and the commit that `setup` is cached for. */
  trusted: Sha,
  /** The name of the branch at `trusted`. Checkouts have it as `origin/<defaultBranch>`. */
  defaultBranch: z.string().min(1),
  /** The commit that the card's work builds on. The card's diff is `base...head`. */
  base: Sha,
  /** The card's branch. Null before its first push: work starts at `base`. */
  head: Sha.nullable(),
  /** `head` conflicts with `base`: merge `base` in, and have the agent resolve what is left. */
  merge: z.boolean(),
  /**
   * Unpushed work to start from; only what the plan allows is taken over. For `verify` in a dry run, where nothing is
   * pushed, the result whose bundle holds `head`.
   */
  unpushedWork: ResultRef.nullable(),
  title: z.string(),
  body: TextBlock,
  thread: z.array(TextBlock),
  /** For a card in a milestone: that milestone's spec, and the questions and answers on its card. Part of `changedSinceResume.card`. */
  milestone: z.strictObject({ title: z.string(), spec: TextBlock, thread: z.array(TextBlock) }).nullable(),
  /** For `split`: the issues that the milestone has. A person's own has no id. Only drafts can still change. */
  issues: z.array(
    z.strictObject({
      id: z.string().nullable(),
      title: z.string(),
      text: z.string(),
      state: z.enum(["draft", "started", "closed"]),
    }),
  ),
  /** What the enricher found. Part of `changedSinceResume.plan`. */
  spec: Spec.nullable(),
  /** For the planner, the plan that did not work out. */
  plan: Plan.nullable(),
  findings: z.array(Finding),
  /** Findings that a person has overruled. Reviewers do not raise them again. */
  accepted: z.array(Finding),
  /** Empty except for `verify`. */
  review: ReviewContext,
  /** Why the step runs again: a new plan is needed, the last attempt failed, a question was answered. */
  reason: z.string().nullable(),
  agents: z.array(AgentOrder).min(1),
  /** The part of the day's budget that all of its agents share. Null: only their own caps apply. */
  budgetUsd: z.number().positive().nullable(),
  settings: WorkSettings,
});
export type WorkOrder = z.infer<typeof WorkOrder>;
