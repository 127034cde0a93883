// A card's pull request opens as a draft, for which some CI runs only in part or not at all.
import { getParentBranch } from "../../../domain/card-queries.ts";
import type { CommitCi, ExpectedRun } from "../../../domain/ci.ts";
import { hasRun, selectCiChecks } from "../../ci/status.ts";
import type { CardContext } from "../context.ts";
import type { Transition } from "../transitions.ts";
import { updateBranch, updateCiState } from "../updates.ts";

const listDraftSensitiveRuns = ({ expected }: CommitCi): ExpectedRun[] =>
  expected.runs.filter(({ dependsOnDraft, runsOnReady }) => dependsOnDraft || runsOnReady);

/** The apply step makes the pull request match `work.ready`. */
export const markReady =
  (ci: CommitCi): Transition =>
  ({ cardState, observed }) => {
    if (cardState.work.ready) return null;
    const lastRunId = Math.max(0, ...ci.checks.map(({ job }) => job?.run ?? 0));
    return [
      updateBranch({ ready: true }),
      updateCiState({ needsDraft: false }),
      observed.pull?.draft ? updateCiState({ draftRuns: { sha: ci.sha, lastRunId } }) : null,
    ];
  };

export const requestDraft = (): Transition => [updateBranch({ ready: false }), updateCiState({ needsDraft: true })];

/** Returns `ci` without the runs that saw a draft, and expecting the runs that replace them. */
export function excludeDraftRuns({ cardState }: CardContext, ci: CommitCi): CommitCi {
  const { draftRuns } = cardState.work.ciState;
  if (draftRuns?.sha !== ci.sha) return ci;
  const sensitive = listDraftSensitiveRuns(ci);
  const checks = ci.checks.filter(
    (check) => !check.job || check.job.run > draftRuns.lastRunId || !sensitive.some((run) => hasRun([check], run)),
  );
  const runs = ci.expected.runs.map((run) => (sensitive.includes(run) ? { ...run, runsOnPush: true } : run));
  return { ...ci, checks, expected: { ...ci.expected, runs } };
}

/** Waits for the draft's own runs, because one that appeared later would be indistinguishable from its replacement. */
export function shouldMarkReadyForCi({ cardState }: CardContext, ci: CommitCi): boolean {
  const sensitive = listDraftSensitiveRuns(ci);
  const checks = selectCiChecks(ci.checks, ci.branch);
  return (
    !cardState.work.ready && sensitive.length > 0 && sensitive.every((run) => !run.runsOnPush || hasRun(checks, run))
  );
}

/** Whether the pull request is no longer a draft, and only a new commit can start the CI that skipped the draft. */
export function needsCommitAfterDraft(context: CardContext, ci: CommitCi): boolean {
  const { ready, ciState } = context.cardState.work;
  const sensitive = listDraftSensitiveRuns(ci);
  if (context.observed.pull?.draft) return false;
  if (ready) return ciState.draftRuns?.sha === ci.sha && sensitive.some(({ runsOnReady }) => !runsOnReady);
  // A user has marked it ready, so it is unknown which runs saw a draft.
  const skipped = selectCiChecks(ci.checks, ci.branch).filter(({ state }) => state === "skipped");
  return (
    shouldMarkReadyForCi(context, ci) &&
    sensitive.some((run) => run.dependsOnDraft && (!run.runsOnReady || hasRun(skipped, run)))
  );
}

/** While CI is held, `ready_for_review` must neither start a run nor be consumed by a commit with `[skip ci]`. */
export function canMarkReadyWhileHeld({ cardState }: CardContext, ci: CommitCi): boolean {
  const hasRuns = selectCiChecks(ci.checks, ci.branch).some(({ job }) => job?.event === "pull_request");
  const mustStayDraft = ci.expected.runs.some(({ runsOnReady, runsOnPush }) => runsOnReady && (hasRuns || !runsOnPush));
  return !mustStayDraft || getParentBranch(cardState) !== null;
}

/** Whether a workflow that only `ready_for_review` starts has had no such event on this head. */
export const needsReadyEvent = ({ cardState }: CardContext, ci: CommitCi): boolean =>
  cardState.work.ciState.draftRuns?.sha !== ci.sha &&
  ci.expected.runs.some((run) => !run.runsOnPush && !hasRun(ci.checks, run));
