// Handles the evidence of a verification: the runs of checks and criteria, and the reviews.
import type { Plan } from "../../../domain/answers.ts";
import type { ActiveOrder } from "../../../domain/card-state.ts";
import type { Evidence } from "../../../domain/result.ts";
import type { CardContext } from "../context.ts";
import { enterStep, type Transition, updateState } from "../transitions.ts";
import { updateAttempts, updateBranch } from "../updates.ts";
import { recordNits } from "./finding-history.ts";
import { type FindingDraft, isReviewed, listFindings } from "./findings.ts";
import { sendToFixer } from "./fix-loop.ts";
import { setLastStepOutcome } from "./history.ts";
import { isBaseFailure, reportBaseFailures, selectFixableFindings } from "./red-base.ts";
import { failAttempt } from "./retries.ts";
import { blockOnOpenFindings, listRulings, mergeOpenFindings, recordRulings } from "./rulings.ts";
import { deleteSessions } from "./sessions.ts";

export function handleEvidence(context: CardContext, order: ActiveOrder, evidence: Evidence): Transition {
  const { cardState, observed } = context;
  const { plan } = cardState;
  if (!plan) return enterStep("plan");
  // Each commit is reviewed in new sessions, which get the finding history instead of outdated file contents.
  const endSessions = deleteSessions(order.agents.map(({ role }) => role));
  if (order.head !== observed.branch?.head) return [endSessions, setLastStepOutcome({ kind: "superseded" })];

  const drafts = listFindings(evidence, plan, cardState);
  if (drafts.length === 0 && !isComplete(context, evidence, plan))
    return [endSessions, failAttempt(context, order.step, "A check or a review is missing from its evidence.")];
  const { reviews } = evidence;
  const rulings = listRulings(cardState, reviews, drafts);
  const openRulings = rulings.filter(({ remark }) => remark.status === "open");
  const findings = mergeOpenFindings(openRulings, drafts);
  return [
    endSessions,
    updateAttempts({ failures: 0 }),
    updateBranch({ evidence, ...(reviews.length > 0 && { reviewedHead: order.head, finishedReviews: null }) }),
    recordRulings(rulings),
    recordNits(reviews),
    (next) => blockOnOpenFindings(next, openRulings, findings) ?? handleFindings(next, order, evidence, findings),
  ];
}

function isComplete(context: CardContext, evidence: Evidence, plan: Plan): boolean {
  const { checks, scopedChecks } = context.snapshot.config.work;
  const commandCount = plan.criteria.filter(({ command }) => command !== null).length;
  const isChecked = evidence.checks.length > 0 || scopedChecks.length === checks.length;
  return isReviewed(context, evidence) && isChecked && evidence.criteria.length >= commandCount;
}

function handleFindings(
  context: CardContext,
  order: ActiveOrder,
  evidence: Evidence,
  findings: readonly FindingDraft[],
): Transition {
  const { cardState, snapshot } = context;
  const { attempts } = cardState;
  if (findings.length === 0)
    return [
      updateState({ findings: [] }),
      updateAttempts({ previousFindingKeys: [] }),
      updateBranch({ verified: order.head }),
    ];
  const fixable = selectFixableFindings(cardState, evidence, findings);
  if (fixable.length === 0) {
    return [
      setLastStepOutcome({ kind: "base-check-failed" }),
      cardState.findings.some(isBaseFailure) ? updateAttempts({ baseMerges: attempts.baseMerges + 1 }) : null,
      reportBaseFailures(context, findings),
    ];
  }
  const baseCommands = findings.filter(isBaseFailure).map(({ origin }) => origin);
  return [
    setLastStepOutcome({ kind: "findings", findingCount: fixable.length }),
    updateAttempts({ baseFixes: [...new Set([...attempts.baseFixes, ...baseCommands])] }),
    (next) => sendToFixer(next, fixable, "fixes", snapshot.config.limits.fixAttempts),
  ];
}
