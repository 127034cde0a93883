// The step registry. Code reads the properties of `steps[name]` instead of comparing names.
import type { ProfileName } from "../domain/agents.ts";
import { BuildAnswer, PlanAnswer, ReviewAnswer, SpecAnswer, SplitAnswer, TriageAnswer } from "../domain/answers.ts";
import type { Phase } from "../domain/card-state.ts";
import type { Column } from "../domain/columns.ts";
import { type Outcome, StepOutcomes } from "../domain/result.ts";
import { type PipelineName, type RoleName, StepName } from "../domain/step-names.ts";
import { MINUTE } from "../util/values.ts";

/** The schemas of the agents' answers. */
export const answerSchemas = {
  spec: SpecAnswer,
  plan: PlanAnswer,
  build: BuildAnswer,
  review: ReviewAnswer,
  triage: TriageAnswer,
  split: SplitAnswer,
};

export type Role = {
  answer: keyof typeof answerSchemas;
  /** The role whose session and instructions it uses. */
  session: RoleName;
  /** While it has no session, it continues this role's, if both run on the same engine and model. */
  predecessor?: RoleName;
  /** Its session is resumed after reviews and CI, which outlast a provider's default cache. */
  needsLongCache?: boolean;
  /** `card`: the card's `profile:` label, or else the plan's `profile`. */
  profile: ProfileName | "card";
  turns: number;
  timeout: number;
  usd: number;
};

const REVIEWER = {
  answer: "review",
  profile: "fast",
  turns: 100,
  timeout: 20 * MINUTE,
  usd: 3,
} as const;
const BUILDER = {
  answer: "build",
  session: "implementer",
  predecessor: "planner",
  needsLongCache: true,
  profile: "card",
} as const;
const READER = { profile: "strong", turns: 100, timeout: 15 * MINUTE, usd: 2 } as const;

export const builtInRoles = {
  planner: { ...READER, answer: "plan", session: "planner" },
  implementer: { ...BUILDER, turns: 200, timeout: 30 * MINUTE, usd: 6 },
  "bug-reviewer": { ...REVIEWER, session: "bug-reviewer" },
  "security-reviewer": { ...REVIEWER, session: "security-reviewer" },
  fixer: { ...BUILDER, turns: 150, timeout: 20 * MINUTE, usd: 4 },
  "milestone-planner": {
    ...READER,
    answer: "split",
    session: "milestone-planner",
    turns: 150,
    timeout: 30 * MINUTE,
    usd: 5,
  },
  enricher: { ...READER, answer: "spec", session: "enricher" },
  "review-triager": { ...READER, answer: "triage", session: "review-triager", profile: "fast", turns: 60, usd: 1 },
} as const satisfies Record<string, Role>;
export type BuiltInRole = keyof typeof builtInRoles;

export const isBuiltIn = (name: RoleName): name is BuiltInRole => Object.hasOwn(builtInRoles, name);

/** Any name that is not built in is a reviewer that the repository has added. */
export const getRole = (name: RoleName): Role =>
  isBuiltIn(name) ? builtInRoles[name] : { ...REVIEWER, session: name };

const DEFAULT_TRAITS = {
  /** The config's `reviewers` run beside `roles`. */
  includesAddedReviewers: false,
  createsCommit: false,
  /** It examines a finished change, so a change request or a conflict with the base preempts it. */
  inspectsChange: false,
  /** It needs a risky plan to be approved, and acquires the locks on the plan's files. */
  implementsPlan: false,
  /** Its order contains the pending change requests. */
  handlesRequests: false,
  /** Its order records the version of the milestone's spec that it is given. */
  readsMilestoneSpec: false,
  /** Before the card's first push, it is blocked by a user's open pull request for the same issue. */
  yieldsToCompetingPull: false,
};

export type Step = typeof DEFAULT_TRAITS & {
  column: Column;
  roles: readonly BuiltInRole[];
  /** The step that normally follows. Null: the card goes on to a phase in which no agent runs. */
  successor: StepName | null;
};

const defineStep = (step: Omit<Step, keyof typeof DEFAULT_TRAITS> & Partial<Step>): Step => ({
  ...DEFAULT_TRAITS,
  ...step,
});

const REVIEWERS = ["bug-reviewer", "security-reviewer"] as const;

export const steps: Record<StepName, Step> = {
  enrich: defineStep({ column: "Planning", roles: ["enricher"], successor: "plan" }),
  plan: defineStep({
    column: "Planning",
    roles: ["planner"],
    successor: "build",
    yieldsToCompetingPull: true,
  }),
  build: defineStep({
    column: "Building",
    roles: ["implementer"],
    successor: "verify",
    createsCommit: true,
    implementsPlan: true,
    handlesRequests: true,
    yieldsToCompetingPull: true,
  }),
  verify: defineStep({
    column: "Verifying",
    roles: REVIEWERS,
    successor: null,
    includesAddedReviewers: true,
    inspectsChange: true,
  }),
  triage: defineStep({
    column: "Fixing",
    roles: ["review-triager"],
    successor: "fix",
    handlesRequests: true,
  }),
  fix: defineStep({
    column: "Fixing",
    roles: ["fixer"],
    successor: "verify",
    createsCommit: true,
    handlesRequests: true,
  }),
  split: defineStep({
    column: "Planning",
    roles: ["milestone-planner"],
    successor: null,
    readsMilestoneSpec: true,
  }),
  audit: defineStep({
    column: "Planning",
    // The nth occurrence of a role is its pass over the nth area of the code base.
    roles: [...REVIEWERS, ...REVIEWERS, ...REVIEWERS],
    successor: null,
    readsMilestoneSpec: true,
  }),
};

export const listRoles = (step: StepName, addedReviewers: readonly RoleName[]): RoleName[] => [
  ...steps[step].roles,
  ...(steps[step].includesAddedReviewers ? addedReviewers : []),
];

/** Returns the kind of outcome that a finished run of `step` yields, which selects its result handler. */
export const getOutcomeKind = (step: StepName): Outcome["kind"] => StepOutcomes.shape[step].shape.kind.value;

/** False for the outcomes that any step can have, such as `failed`. */
export const isOutcomeOfOtherStep = (kind: Outcome["kind"], step: StepName): boolean =>
  kind !== getOutcomeKind(step) && StepName.options.some((other) => getOutcomeKind(other) === kind);

/** Whether the card is in a step that must finish before other work on its branch can start. */
export const isChangeInProgress = (phase: Phase): boolean => phase.kind === "step" && !steps[phase.step].inspectsChange;

export type Pipeline = {
  firstStep: StepName;
  /** The step that handles a review that requests changes. */
  reviewStep: StepName;
  /** It commits generated files under `docs/tickets/<number>/`. */
  hasTicketDocs: boolean;
  /** Manual tests must pass before an approval counts. */
  requiresManualTests: boolean;
};

export const pipelines: Record<PipelineName, Pipeline> = {
  standard: { firstStep: "plan", reviewStep: "fix", hasTicketDocs: false, requiresManualTests: false },
  thorough: { firstStep: "enrich", reviewStep: "triage", hasTicketDocs: true, requiresManualTests: true },
};

/** The first line of every prompt. It distinguishes the prompts of one session, for the agent and in a provider's logs. */
export const formatPromptHeading = (card: number, order: number, prompt: number, role: RoleName): string =>
  `Shipboard task ${card}.${order}.${prompt}, role: ${role}`;
