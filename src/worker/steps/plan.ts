import { PlanAnswer } from "../../domain/answers.ts";
import type { WorkSettings } from "../../domain/order.ts";
import type { Outcome } from "../../domain/result.ts";
import { GITLINK_MODE, listExternalContentErrors } from "../../gates/external-content.ts";
import { createPlanMatcher, findPlanEntryError } from "../../gates/files.ts";
import { formatMaintainedRecordsNote, readMaintainedRecords } from "../agent/changelog-notes.ts";
import { formatBulletList } from "../agent/message.ts";
import { formatPathRules, formatQuestionRule } from "../agent/rules.ts";
import { runAgentWithRetry } from "../agent/run-agent.ts";
import { wrapPaths } from "../agent/untrusted-text.ts";
import { validatePlanAnswer } from "../agent/validate-answers.ts";
import { settleAll } from "../settle-all.ts";
import type { StepContext, StepDefinition } from "../step-context.ts";
import { createCheckoutStart } from "../workspace/checkout.ts";
import { createSandboxSpec, prepareAgent } from "./prepare-checkout.ts";

const formatRules = (settings: WorkSettings) => [
  formatBulletList(
    "The checks. A criterion's command is one of them, with or without further plain arguments. A path in it may be replaced by paths inside that one:",
    settings.checks,
  ),
  formatBulletList("It may also have one of these shapes, where * stands for a word:", settings.criteria),
  "It may add no pipe, redirection, variable, wildcard or second command.",
  settings.commitConvention === "none"
    ? "This repository does not use Conventional Commits. Write `subject` in the style of its own history."
    : null,
  ...formatPathRules(settings),
  formatQuestionRule(settings),
];

async function formatBranchNote({ order: { base, head }, repository }: StepContext): Promise<string | null> {
  const changes = head ? await repository.listChanges(await repository.history.findMergeBase(base, head), head) : [];
  if (changes.length === 0) return null;
  const paths = wrapPaths(changes.map(({ path }) => path));
  return `The checkout is the card's branch, which already changes these files. Plan the whole card, with them.\n${paths}`;
}

const formatSubmoduleNote = (submodules: readonly string[]): string | null =>
  submodules.length > 0
    ? `These are submodules. No card may change them or their files.\n${wrapPaths(submodules)}`
    : null;

async function checkExternalContent(
  { order, repository }: StepContext,
  entries: readonly string[],
  submodules: readonly string[],
) {
  const commit = order.head ?? order.base;
  const coveredPaths = (await repository.listFiles(commit)).map(({ path }) => path).filter(createPlanMatcher(entries));
  const lfsPaths = await repository.listLfsPaths(commit, [
    ...entries.filter((entry) => !findPlanEntryError(entry)),
    ...coveredPaths,
  ]);
  return listExternalContentErrors(entries, { submodules, coveredPaths, lfsPaths: new Set(lfsPaths) });
}

async function runPlanStep(context: StepContext): Promise<Outcome> {
  const { head, base, settings } = context.order;
  const [{ agent, checkout, note }, branch, files] = await settleAll([
    prepareAgent(context, createCheckoutStart(head ?? base)),
    formatBranchNote(context),
    context.repository.listFiles(head ?? base),
  ]);
  const maintainedKinds = await readMaintainedRecords(context);
  const submodules = files.filter(({ mode }) => mode === GITLINK_MODE).map(({ path }) => path);
  const result = await runAgentWithRetry(context, agent, {
    schema: PlanAnswer,
    validate: async (answer) => [
      ...validatePlanAnswer(answer, settings, maintainedKinds),
      ...(await checkExternalContent(context, answer.plan?.files ?? [], submodules)),
    ],
    // This step commits nothing, and its checkout is deleted afterwards.
    sandboxSpec: await createSandboxSpec(context, checkout, true),
    rules: formatRules(settings),
    titles: { plan: "The earlier plan, which yours replaces:" },
    notes: [branch, formatMaintainedRecordsNote(maintainedKinds), formatSubmoduleNote(submodules), note],
  });
  if ("outcome" in result) return result.outcome;
  const { plan, noChange } = result.answer;
  if (!plan) return { kind: "not-needed", reason: noChange ?? "" };
  // The planner is not told about records if the repository has none, so invalid kinds are dropped without a
  // correction.
  return {
    kind: "planned",
    plan: { ...plan, records: maintainedKinds.filter((kind) => plan.records.includes(kind)) },
  };
}

export const planStep: StepDefinition = {
  run: runPlanStep,
  describe(outcome) {
    if (outcome.kind === "not-needed") return { status: "no change is needed", detail: outcome.reason };
    if (outcome.kind !== "planned") return undefined;
    return { status: "planned", detail: [outcome.plan.goal, "", ...outcome.plan.files].join("\n") };
  },
};
