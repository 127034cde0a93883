// The build and fix steps, which differ only in their role's prompt.

import { BuildAnswer } from "../../domain/answers.ts";
import type { WorkOrder, WorkSettings } from "../../domain/order.ts";
import { MAX_SECRET_COUNT, type Outcome } from "../../domain/result.ts";
import { isFinished } from "../../gates/work.ts";
import { truncate } from "../../text/characters.ts";
import { formatCodeList } from "../../text/format.ts";
import { formatRequiredRecordsNote } from "../agent/changelog-notes.ts";
import { formatBulletList } from "../agent/message.ts";
import { formatPathRules, formatQuestionRule } from "../agent/rules.ts";
import { type AgentRequest, runAgentWithRetry } from "../agent/run-agent.ts";
import { wrapPaths } from "../agent/untrusted-text.ts";
import { toFailure } from "../result-store.ts";
import type { StepContext, StepDefinition } from "../step-context.ts";
import { type BuildStart, prepareBuildStart } from "../workspace/build-start.ts";
import { FatalGitError } from "../workspace/private-git.ts";
import { selectChanges } from "../workspace/selection.ts";
import { CLEAN_STATUS, readWorkingTreeStatus } from "../workspace/working-tree-status.ts";
import { createSandboxSpec, prepareAgent } from "./prepare-checkout.ts";
import { listGateCorrections } from "./work-gates.ts";
import { type InspectedWork, WorkRecorder } from "./work-recorder.ts";

const UNPUSHED_WORK_NOTES = {
  nothing: null,
  taken: "The unpushed work of an earlier attempt is in the checkout. See `git status`, and go on from there.",
  lost: "The unpushed work of an earlier attempt is lost. See what the checkout holds, and do the rest again.",
};

const CONFLICT_INSTRUCTIONS =
  "Resolve the conflicts in these files so that the intent of both sides survives. Never drop what people committed. " +
  "Regenerate lockfiles and generated files with their tools. Leave no conflict marker.";

const formatStartNotes = ({ parents, conflicts, carried, dropped }: BuildStart) => [
  parents.length > 1
    ? "The branch that the card builds on has moved, and is merged into the checkout. Make the card's change work on it."
    : null,
  UNPUSHED_WORK_NOTES[carried],
  dropped.length > 0
    ? `Earlier changes to these files were dropped, since the plan does not allow them:\n${wrapPaths(dropped)}`
    : null,
  conflicts.length > 0 ? `${CONFLICT_INSTRUCTIONS}\n${wrapPaths(conflicts)}` : null,
];

const formatBranchNote = ({ step, head, merge, defaultBranch }: WorkOrder) =>
  step === "build" && head !== null && !merge
    ? `Earlier work on this card is committed already. See \`git log origin/${defaultBranch}..\`, and go on from there.`
    : null;

const formatRules = (settings: WorkSettings) => [
  formatBulletList("The checks:", settings.checks),
  settings.setup && `Dependencies are installed by: ${settings.setup}`,
  settings.prepare && `Before you and before the checks, this is run: ${settings.prepare}`,
  ...formatPathRules(settings),
  "Keep scratch files in /tmp, never in the checkout.",
  formatQuestionRule(settings),
];

const MAX_SUMMARY_LENGTH = BuildAnswer.shape.summary.maxLength ?? Number.POSITIVE_INFINITY;
const MAX_OMISSION_LENGTH = 1_000;
const MAX_PATH_LENGTH = 500;

function addOmissions(summary: string, omitted: readonly string[]): string {
  if (omitted.length === 0) return summary;
  const paths = truncate(formatCodeList(omitted), MAX_OMISSION_LENGTH);
  const notice = `The plan lists these, but they are not part of the change, because git ignores them or they are repositories of their own: ${paths}`;
  return `${truncate(summary, MAX_SUMMARY_LENGTH - notice.length - 2)}\n\n${notice}`;
}

async function runBuildStep(context: StepContext): Promise<Outcome> {
  const { order, repository, unpushedWork, log } = context;
  const { setup, prepare, cachePaths, generated } = order.settings;
  const start = await prepareBuildStart(repository, order, unpushedWork, log);
  const { agent, checkout, note } = await prepareAgent(context, start);
  const scope = { files: [...(order.plan?.files ?? []), ...start.conflicts], generated };
  const hasRunCommands = setup || prepare || cachePaths.length > 0;
  if (hasRunCommands) await checkout.adoptFilters();
  const initialStatus = hasRunCommands ? await readWorkingTreeStatus(checkout, start, scope.files) : CLEAN_STATUS;
  const selectCurrentChanges = async () =>
    selectChanges(initialStatus, await readWorkingTreeStatus(checkout, start, scope.files), scope);

  const recorder = new WorkRecorder(context, checkout, start);
  // Set only while the agent has not run since the commit was made.
  let latest: InspectedWork | undefined;
  const request: AgentRequest<BuildAnswer> = {
    schema: BuildAnswer,
    async validate() {
      try {
        const selection = await selectCurrentChanges();
        if (selection.unsupported.length > 0) return selection.unsupported;
        latest = await recorder.commit(selection);
        return [];
      } catch (error) {
        if (!(error instanceof FatalGitError)) throw error;
        return [`Your work cannot be committed. Fix the file that git names. ${error.message}`];
      }
    },
    async listCorrections(answer) {
      if (!latest?.work || !isFinished(answer, order.unpushedWork !== null)) return [];
      const corrections = await listGateCorrections(context, start, latest.work.commit, latest);
      if (corrections.length > 0) latest = undefined;
      return corrections;
    },
    sandboxSpec: await createSandboxSpec(context, checkout, true),
    rules: formatRules(order.settings),
    notes: [formatBranchNote(order), ...formatStartNotes(start), formatRequiredRecordsNote(order), note],
  };
  const result = await runAgentWithRetry(context, agent, request).catch((error) => ({ outcome: toFailure(error) }));
  const inspected = latest ?? (await recorder.commit(await selectCurrentChanges()));
  const hasFinished = "answer" in result && isFinished(result.answer, order.unpushedWork !== null);
  await recorder.store(inspected, hasFinished);
  if ("outcome" in result) return recorder.redactOutcome(result.outcome);

  const { outcome, summary, decisions, replies } = result.answer;
  const secrets = inspected.secrets
    .slice(0, MAX_SECRET_COUNT)
    .map(({ path, line, kind }) => ({ path: truncate(path, MAX_PATH_LENGTH), line, kind }));
  return recorder.redactOutcome({
    kind: "built",
    report: { outcome, summary: addOmissions(summary, inspected.selection.omitted), decisions, replies },
    ...(start.carried === "lost" && { isCarryLost: true }),
    ...(hasFinished && secrets.length > 0 && { secrets }),
  });
}

export const buildStep: StepDefinition = {
  run: runBuildStep,
  describe(outcome) {
    return outcome.kind === "built" ? { status: outcome.report.outcome, detail: outcome.report.summary } : undefined;
  },
};
