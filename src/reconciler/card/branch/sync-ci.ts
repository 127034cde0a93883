// Maps the CI status of a card's head to a transition.
import type { CardCi } from "../../../domain/ci.ts";
import type { BranchSnapshot } from "../../../domain/snapshot.ts";
import { hasRun, selectCiChecks } from "../../ci/status.ts";
import type { CardContext } from "../context.ts";
import type { Transition } from "../transitions.ts";
import { updateBranch, updateCiState } from "../updates.ts";
import { getCardCiStatus, recordExternalChecks, recordVanishedChecks, updateCiWatch } from "./card-ci-status.ts";
import { isCiHeld } from "./ci-hold.ts";
import { awaitRuns, type CiResult, evaluateAfter, waitForCi } from "./ci-outcome.ts";
import { canMarkReadyWhileHeld, markReady, needsCommitAfterDraft, shouldMarkReadyForCi } from "./draft-ci.ts";
import { handleActionRequired, handleFailedChecks } from "./failed-ci.ts";
import { mergeBaseIntoBranch } from "./merge-base.ts";
import { restartCi } from "./restart-ci.ts";
import { handleUnfinishedCi } from "./unfinished-ci.ts";

export function syncCi(context: CardContext): CiResult {
  const { cardState, observed, snapshot } = context;
  const { head, ciState } = cardState.work;
  const { ci, branch } = observed;
  const isHeld = isCiHeld(context);
  if (snapshot.config.ci === null && !ciState.hasSkipMarkers && !isHeld)
    return { result: "green", transition: updateBranch({ ready: true }) };
  if (branch?.head !== head || ci?.sha !== head) return waitForCi({ kind: "ci" });

  const record = recordExternalChecks(context, ci);
  if (!isHeld && ciState.hasSkipMarkers) return evaluateAfter(context, record, (next) => startHeldCi(next, branch));
  return evaluateAfter(context, [record, updateCiWatch(ci.sha)], (next) =>
    isHeld ? syncHeldCi(next, ci) : syncActiveCi(next, ci, branch),
  );
}

/** External CI, and CI that a user's push started, cannot be held. Their failures still go to the fixer. */
function syncHeldCi(context: CardContext, ci: CardCi): CiResult {
  // After a lost state, or a child's merge into this milestone's branch, no push has recorded the markers.
  const hasSkipMarkers =
    context.cardState.work.ciState.hasSkipMarkers ||
    !selectCiChecks(ci.checks, ci.branch).some(({ job }) => job?.event === "push" || job?.event === "pull_request");
  const update = updateCiState({ restart: null, hasSkipMarkers });
  const status = getCardCiStatus(context, ci);
  const failure = status.kind === "failed" ? handleFailedChecks(context, status.failed, ci) : null;
  if (failure && failure.result !== "inherited") return { ...failure, transition: [update, failure.transition] };
  const ready = canMarkReadyWhileHeld(context, ci) ? markReady(ci) : null;
  return { result: "held", transition: [update, failure?.transition ?? null, ready] };
}

/** The hold has ended, and the head still has `[skip ci]`. */
function startHeldCi(context: CardContext, branch: BranchSnapshot): CiResult {
  const { work } = context.cardState;
  // Merging the base first saves a round of CI. `work.ci` watches only the held head, so this happens once.
  const isFirstAttempt = work.ciState.restart === null && work.ci?.sha === branch.head;
  const merge = isFirstAttempt ? mergeBaseIntoBranch(context, { skipCi: true }) : null;
  return waitForCi({ kind: "ci-start" }, merge?.result ? merge.transition : restartCi(context, branch));
}

/** Whether a `push` workflow's path filter matches the card's files, but none of those in the last push. */
function hasUntriggeredWorkflow({ expected, checks, branch }: CardCi): boolean {
  return expected.wholeDiffWorkflows.some(
    (workflow) =>
      !expected.runs.some((run) => run.workflow === workflow) &&
      !hasRun(selectCiChecks(checks, branch), { workflow, event: "push" }),
  );
}

/** Triggers the runs that the head's push did not start, and then acts on the status. */
function syncActiveCi(context: CardContext, ci: CardCi, branch: BranchSnapshot): CiResult {
  const { needsDraft, restart } = context.cardState.work.ciState;
  if (needsDraft && !context.observed.pull?.draft) return waitForCi({ kind: "ci-start" });
  if (restart?.from === ci.sha) return waitForCi({ kind: "ci-start" }, restartCi(context, branch));
  const ready = shouldMarkReadyForCi(context, ci) ? markReady(ci) : null;
  if (needsCommitAfterDraft(context, ci) || hasUntriggeredWorkflow(ci))
    return waitForCi({ kind: "ci-start" }, [ready, restartCi(context, branch)]);
  return evaluateAfter(context, ready, (next) => handleCiStatus(next, ci, branch));
}

function handleCiStatus(context: CardContext, ci: CardCi, branch: BranchSnapshot): CiResult {
  const status = getCardCiStatus(context, ci);
  const isResumed = context.cardState.work.ciState.unstartedSha === ci.sha;
  const update = updateCiState({ unstartedSha: null, usesLocalChecks: status.kind === "not-applicable" });
  return evaluateAfter(context, update, (next) => {
    switch (status.kind) {
      case "passed":
      case "not-applicable":
        return {
          result: "green",
          transition: [updateCiWatch(ci.sha, { inherited: [] }), recordVanishedChecks(next, ci), markReady(ci)],
        };
      case "failed": {
        const { result, transition } = handleFailedChecks(next, status.failed, ci);
        return { result, transition: [transition, result === "inherited" ? markReady(ci) : null] };
      }
      case "action-required":
        return handleActionRequired(next, status.checks, ci);
      case "pending":
      case "missing":
      case "absent":
        return handleUnfinishedCi(next, status, { ci, branch, isResumed });
    }
  });
}

/** For the phase `awaiting-approval`, which only a failure ends. */
export function syncLateCi(context: CardContext): Transition {
  const { cardState, observed, snapshot } = context;
  const { head, ci: watch } = cardState.work;
  const { ci } = observed;
  if (ci?.sha !== head) return null;
  const status = getCardCiStatus(context, ci);
  switch (status.kind) {
    case "failed":
      return handleFailedChecks(context, status.failed, ci).transition;
    case "action-required":
      return isCiHeld(context) ? null : handleActionRequired(context, status.checks, ci).transition;
    case "pending": {
      // The dispatcher waits only for a rerun that it requested.
      const deadline = watch?.retried ? watch.since + (snapshot.config.ci?.finishWithin ?? 0) : 0;
      return snapshot.now < deadline && !isCiHeld(context) ? awaitRuns({ runIds: status.runIds, deadline }) : null;
    }
    case "passed":
    case "not-applicable":
    case "missing":
    case "absent":
      return null;
  }
}
