// CI with no result yet: wait, trigger it again once for each tree, and block the card at its timeout.
import { getParentBranch } from "../../../domain/card-queries.ts";
import type { CardCi } from "../../../domain/ci.ts";
import { createListExcerpt } from "../../../domain/reasons/excerpts.ts";
import type { Check } from "../../../domain/resources.ts";
import type { BranchSnapshot } from "../../../domain/snapshot.ts";
import { MINUTE } from "../../../util/values.ts";
import { type CiStatus, getLastRunUpdate, selectCiChecks } from "../../ci/status.ts";
import type { CardContext } from "../context.ts";
import { updateCiState } from "../updates.ts";
import { getCiWatch, updateCiWatch } from "./card-ci-status.ts";
import { blockOnCi } from "./ci-block.ts";
import { type CiResult, evaluateAfter, waitForCi, waitForCiRuns } from "./ci-outcome.ts";
import { markReady, needsReadyEvent, requestDraft } from "./draft-ci.ts";
import { restartCi } from "./restart-ci.ts";

/** GitHub creates a run within seconds of its event, so a longer wait means that the event was dropped. */
const RUN_CREATION_TIMEOUT_MS = 3 * MINUTE;
const MILESTONE_CHILD_START_TIMEOUT_MS = MINUTE;

type Head = {
  ci: CardCi;
  branch: BranchSnapshot;
  /** A user resumed the card after CI failed to start on this commit. */
  isResumed: boolean;
};

const listRunningChecks = ({ checks, branch }: CardCi): Check[] =>
  selectCiChecks(checks, branch).filter(({ state }) => state === "pending");

function getTimes(context: CardContext, ci: CardCi) {
  const { now, config } = context.snapshot;
  const { startWithin = 0, finishWithin = 0 } = config.ci ?? {};
  return { startWithin, finishWithin, elapsedMs: now - getCiWatch(context, ci.sha).since };
}

const canRetrigger = ({ cardState }: CardContext, { tree }: BranchSnapshot): boolean =>
  cardState.work.ciState.retriggeredTree !== tree;

const retriggerCi = (context: CardContext, branch: BranchSnapshot): CiResult =>
  waitForCi({ kind: "ci-start" }, [updateCiState({ retriggeredTree: branch.tree }), restartCi(context, branch)]);

export function handleUnfinishedCi(
  context: CardContext,
  status: Extract<CiStatus, { kind: "pending" | "missing" | "absent" }>,
  head: Head,
): CiResult {
  const { ci } = head;
  // With no job running, the unreported checks may be waiting for the pull request to leave the draft state.
  const shouldMarkReady = !context.cardState.work.ready && listRunningChecks(ci).every(({ job }) => job === null);
  const ready = shouldMarkReady ? [markReady(ci), updateCiWatch(ci.sha, { since: context.snapshot.now })] : null;
  switch (status.kind) {
    case "missing":
      return handleMissingRuns(context, status.names, head);
    case "pending":
      return evaluateAfter(context, ready, (next) => handlePendingChecks(next, status, head));
    case "absent":
      return evaluateAfter(context, ready, (next) => handleAbsentCi(next, head));
  }
}

function handleMissingRuns(
  context: CardContext,
  workflows: readonly string[],
  { ci, branch, isResumed }: Head,
): CiResult {
  const { startWithin, elapsedMs } = getTimes(context, ci);
  const isOverdue = elapsedMs >= Math.min(startWithin, RUN_CREATION_TIMEOUT_MS);
  if (isResumed || (isOverdue && canRetrigger(context, branch))) return retriggerCi(context, branch);
  if (elapsedMs < startWithin) return waitForCi({ kind: "commit-ci", sha: ci.sha });
  return blockOnCi({ kind: "ci-run-missing", sha: ci.sha, workflows: createListExcerpt(workflows) });
}

function handlePendingChecks(
  context: CardContext,
  { names, runIds }: Extract<CiStatus, { kind: "pending" }>,
  { ci, branch, isResumed }: Head,
): CiResult {
  const { now, rules } = context.snapshot;
  const { sha } = ci;
  const { startWithin, finishWithin, elapsedMs } = getTimes(context, ci);
  const running = listRunningChecks(ci);
  const isRunning = running.some(({ name }) => names.includes(name));
  const lacksRequiredCheck = !isRunning && names.some((name) => rules.requiredChecks.includes(name));
  if (lacksRequiredCheck && needsReadyEvent(context, ci)) return waitForCi({ kind: "commit-ci", sha }, requestDraft());

  const idleMs = Math.min(elapsedMs, now - getLastRunUpdate(selectCiChecks(ci.checks, ci.branch)));
  const isOverdue = lacksRequiredCheck && idleMs >= startWithin;
  if ((isResumed && !isRunning) || (isOverdue && canRetrigger(context, branch))) return retriggerCi(context, branch);
  // `getCiStatus` has its own deadline for an external check that has not appeared.
  const hasOwnDeadline = !isRunning && !lacksRequiredCheck && getCiWatch(context, sha).retried === null;
  if (elapsedMs < finishWithin || hasOwnDeadline)
    return waitForCiRuns({ kind: "commit-ci", sha }, { runIds, deadline: now - elapsedMs + finishWithin });
  return blockOnCi({
    kind: "ci-timeout",
    sha,
    timeoutMs: finishWithin,
    checks: createListExcerpt(names),
    isAnyCheckRunning: running.length > 0,
    lacksRequiredCheck,
  });
}

function handleAbsentCi(context: CardContext, { ci, branch, isResumed }: Head): CiResult {
  const { sha } = ci;
  const { startWithin, elapsedMs } = getTimes(context, ci);
  if (isResumed) return retriggerCi(context, branch);
  // CI often runs only for the default branch. The milestone's own pull request must pass it in any case.
  if (getParentBranch(context.cardState) && elapsedMs >= Math.min(startWithin, MILESTONE_CHILD_START_TIMEOUT_MS))
    return { result: "green", transition: null };
  if (elapsedMs < startWithin) return waitForCi({ kind: "commit-ci", sha });
  const names = selectCiChecks(ci.checks, ci.branch).map(({ name }) => name);
  return names.length > 0
    ? blockOnCi({ kind: "ci-skipped", sha, checks: createListExcerpt(names) })
    : blockOnCi({ kind: "ci-absent", sha, timeoutMs: startWithin });
}
