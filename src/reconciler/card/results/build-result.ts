// Handles the implementer's or the fixer's commit and report.
import type { Plan } from "../../../domain/answers.ts";
import type { ActiveOrder } from "../../../domain/card-state.ts";
import type { Push } from "../../../domain/effects.ts";
import type { Finding } from "../../../domain/finding.ts";
import { createFindingsExcerpt, truncateQuote } from "../../../domain/reasons/excerpts.ts";
import type { Report, Result, SecretLocation } from "../../../domain/result.ts";
import { isReviewFinding } from "../../../domain/review.ts";
import type { WorkSnapshot } from "../../../domain/snapshot.ts";
import { listMigrationPaths } from "../../../gates/migrations.ts";
import {
  checkWork,
  createSecretsViolation,
  describeWorkViolation,
  isFinished,
  needsNewPlan,
  type WorkVerdict,
} from "../../../gates/work.ts";
import { pipelines, steps } from "../../../steps/registry.ts";
import { formatCodeList } from "../../../text/format.ts";
import { getCommitMessage } from "../branch/commit-message.ts";
import type { CardContext } from "../context.ts";
import { blockCard, enterStep, type Transition, updateState } from "../transitions.ts";
import { updateAttempts, updateBranch } from "../updates.ts";
import { recordReplies } from "./finding-history.ts";
import { setLastStepOutcome } from "./history.ts";
import { replyToRequests } from "./request-replies.ts";
import { blockAsUnneeded, failAttempt, requestNewPlan } from "./retries.ts";
import { enterSuccessor } from "./successor.ts";

const MAX_DECISION_COUNT = 40;
const MAX_SHOWN_REPLY_COUNT = 10;

const getFinishedWork = ({ observed }: CardContext, report: Report, work: WorkSnapshot | null): WorkSnapshot | null =>
  isFinished(report, Boolean(observed.storedState?.work.unpushedWork)) ? work : null;

/** `evidence` is cleared whenever `head` changes, so with it the unfinished work has been reviewed after all. */
const hasUnreviewedWork = ({ observed: { storedState } }: CardContext): boolean =>
  storedState?.work.hasUnfinishedWork === true && storedState.work.evidence === null;

function evaluateWork(
  { cardState: { plan }, snapshot: { config } }: CardContext,
  work: WorkSnapshot,
): WorkVerdict | { kind: "undeclared-migrations"; plan: Plan; paths: string[] } | { kind: "push-conflict" } {
  const verdict = checkWork(work, plan?.files ?? [], config);
  if (verdict.kind !== "valid") return verdict;
  if (work.diff.kind === "changes" && plan && !plan.migrations) {
    // A planned directory or a generated path can contain migrations that the plan did not declare.
    const changedPaths = work.diff.changes.map(({ path }) => path);
    const paths = listMigrationPaths(changedPaths, config.migrationPaths);
    if (paths.length > 0) return { kind: "undeclared-migrations", plan, paths };
  }
  return work.pushPlan.kind === "conflict" ? { kind: "push-conflict" } : verdict;
}

/**
 * Returns the push that must precede the handling of `result`. The iteration that finds the commit on the branch
 * handles it. Unfinished work is pushed only if `isBlocking`, so that a person can inspect it.
 */
export function findPendingPush(
  context: CardContext,
  order: ActiveOrder,
  { result: { outcome }, work }: { result: Result; work: WorkSnapshot | null },
  isBlocking: () => boolean,
): Push | null {
  const { cardState, observed } = context;
  const { branch } = cardState.work;
  if (branch === null || !steps[order.step].createsCommit || work?.pushPlan.kind !== "ready") return null;
  const isBuilt = outcome.kind === "built";
  if ((isBuilt && outcome.secrets) || evaluateWork(context, work).kind !== "valid") return null;
  const isComplete = isBuilt && getFinishedWork(context, outcome.report, work) !== null;
  // A pushed merge counts as resolved, and some conflicts leave no marker.
  if (!isComplete && (order.merge || !isBlocking())) return null;
  const from = observed.branch?.head ?? null;
  return {
    kind: "push",
    branch,
    from,
    commit: work.pushPlan,
    message: getCommitMessage(cardState),
    at: order.at,
  };
}

export function handleBuildResult(
  context: CardContext,
  order: ActiveOrder,
  report: Report,
  work: WorkSnapshot | null,
): Transition {
  const { cardState, snapshot } = context;
  if (needsNewPlan(report)) {
    const notes = report.replies.filter(({ status }) => status === "needs-plan").map(({ note }) => note);
    const step = report.outcome === "missing-fact" ? pipelines[snapshot.config.pipeline].firstStep : "plan";
    return requestNewPlan(context, [report.summary, ...notes].join("\n\n"), step);
  }
  const finishedWork = getFinishedWork(context, report, work);
  if (finishedWork) return handleWork(context, order, report, finishedWork);
  if (hasUnreviewedWork(context) && !order.merge && work === null) return acceptReport(context, order, report, null);

  // From a fixer, `no-change` is a reply to the findings, and says nothing of whether the card is needed.
  const isReplyToFindings = cardState.findings.length > 0 && order.head !== null;
  if (report.outcome === "no-change" && !isReplyToFindings) return blockAsUnneeded(order.step, report.summary);
  return [
    setLastStepOutcome({ kind: "unchanged" }),
    order.head === null || order.merge
      ? failAttempt(context, order.step, "The agent changed nothing.")
      : acceptReport(context, order, report, null),
  ];
}

/** The worker left the files with `secrets` out of the result. The other files remain as unpushed work. */
export function rejectSecrets({ step }: ActiveOrder, secrets: readonly SecretLocation[]): Transition {
  const violation = createSecretsViolation(secrets);
  return [
    setLastStepOutcome({ kind: "work-rejected" }),
    enterStep(
      step,
      `Your last change was refused: ${describeWorkViolation(violation)}. Your changes to those files were thrown away.`,
    ),
    blockCard({ kind: "work-rejected", violation }),
  ];
}

function handleWork(context: CardContext, order: ActiveOrder, report: Report, work: WorkSnapshot): Transition {
  const { step } = order;
  const verdict = evaluateWork(context, work);
  switch (verdict.kind) {
    case "outside-plan":
      return requestNewPlan(
        context,
        `These files were changed, and the plan does not list them: ${formatCodeList(verdict.paths, 100)}`,
      );
    case "unresolved-conflicts":
      return failAttempt(context, step, `Conflict markers are left in ${formatCodeList(verdict.paths)}.`);
    case "rejected":
      return [
        setLastStepOutcome({ kind: "work-rejected" }),
        updateBranch({ unpushedWork: null }),
        enterStep(step, `Your last change was refused and thrown away: ${describeWorkViolation(verdict.violation)}.`),
        blockCard({ kind: "work-rejected", violation: verdict.violation }),
      ];
    case "undeclared-migrations":
      return [
        setLastStepOutcome({ kind: "has-migrations" }),
        updateState({ plan: { ...verdict.plan, migrations: true }, plannedAt: context.snapshot.now }),
        enterStep(
          "build",
          `Your work changes migrations (${formatCodeList(verdict.paths)}), which a person has now allowed. It is still in the checkout: finish it.`,
        ),
      ];
    case "push-conflict":
      return [
        updateBranch({ unpushedWork: null }),
        failAttempt(
          context,
          step,
          "A person pushed to the same lines meanwhile. Do the work again, on top of their commits.",
        ),
      ];
    case "valid":
      return acceptReport(context, order, report, work);
  }
}

/** `work` is on the branch. It is null if the agent changed nothing. */
function acceptReport(context: CardContext, order: ActiveOrder, report: Report, work: WorkSnapshot | null): Transition {
  const { findings, work: branchState } = context.cardState;
  // The fixer is asked to describe the whole change. An agent that resolves a conflict describes only that.
  const replacesSummary = branchState.summary === "" || ((work !== null || hasUnreviewedWork(context)) && !order.merge);
  const hasChanges =
    hasUnreviewedWork(context) ||
    (work !== null && (order.merge || work.diff.kind !== "changes" || work.diff.changes.length > 0));
  const requests = findings.filter(({ source }) => source === "person");
  return [
    updateBranch({
      unpushedWork: null,
      hasUnfinishedWork: false,
      conflicted: branchState.conflicted && !order.merge,
      summary: replacesSummary ? report.summary : branchState.summary,
      decisions: [...new Set([...branchState.decisions, ...report.decisions])].slice(-MAX_DECISION_COUNT),
    }),
    updateAttempts({ failures: 0 }),
    replyToRequests(
      context,
      requests.map(({ id, thread }) => {
        const reply = report.replies.find(({ finding }) => finding === id);
        return { thread, status: reply?.status ?? "unanswered", text: reply?.note || report.summary };
      }),
    ),
    recordReplies(findings, report, hasChanges),
    resolveFindings(context, order, report, hasChanges),
  ];
}

/** Passes the findings that `report` answers on to verification, or blocks the card on those that stay open. */
function resolveFindings(
  { cardState }: CardContext,
  { step }: ActiveOrder,
  report: Report,
  hasChanges: boolean,
): Transition {
  const { findings } = cardState;
  const escalatedIds = new Set(
    report.replies.filter(({ status }) => status === "needs-person").map(({ finding }) => finding),
  );
  const isEscalated = ({ id }: Finding) => escalatedIds.has(id);
  const isDisputed = ({ id }: Finding) => report.replies.find(({ finding }) => finding === id)?.status === "not-fixed";
  const isOpen = (finding: Finding) => isReviewFinding(finding) && (!hasChanges || isDisputed(finding));

  if (findings.some(isEscalated)) {
    const replies = report.replies
      .filter(({ finding }) => escalatedIds.has(finding))
      .slice(0, MAX_SHOWN_REPLY_COUNT)
      .map(({ finding, note }) => ({ findingId: finding, note }));
    return [
      updateState({ findings: findings.filter((finding) => isEscalated(finding) || isOpen(finding)) }),
      enterStep("fix"),
      blockCard({ kind: "fixer-needs-person", replies }),
    ];
  }
  const openFindings = findings.filter(isOpen);
  if (!openFindings.every(isDisputed)) {
    return [
      updateState({ findings: openFindings }),
      enterStep("fix", "Your last run changed no file, so these findings are still open."),
      blockCard({
        kind: "fixer-changed-nothing",
        summary: truncateQuote(report.summary),
        findings: createFindingsExcerpt(openFindings),
      }),
    ];
  }
  return [updateState({ findings: [] }), enterSuccessor(step)];
}
