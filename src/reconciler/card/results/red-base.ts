// A check that also fails on the base is not caused by the card. The card waits for the base to move, or for a waiver.
import { getParentBranch, isInStep } from "../../../domain/card-queries.ts";
import type { CardState } from "../../../domain/card-state.ts";
import type { Finding } from "../../../domain/finding.ts";
import { createFindingExcerpt, createListExcerpt } from "../../../domain/reasons/excerpts.ts";
import type { WaitReason } from "../../../domain/reasons/index.ts";
import type { BaseFailures } from "../../../domain/reasons/step.ts";
import type { Evidence } from "../../../domain/result.ts";
import { getCheckOrigin } from "../../../gates/checks.ts";
import { truncate } from "../../../text/characters.ts";
import { computeDigest } from "../../../util/digest.ts";
import { getUtcDay } from "../../../util/values.ts";
import {
  notifyRepositoryOnce,
  type RepositoryContext,
  type RepositoryTransition,
} from "../../repository/transitions.ts";
import { mergeBaseIntoBranch } from "../branch/merge-base.ts";
import { type CardContext, getOwner } from "../context.ts";
import { blockCard, type RuleResult, type Transition, updateState } from "../transitions.ts";
import { createFindings, markInFlight, notifyCard } from "../updates.ts";
import type { FindingDraft } from "./findings.ts";
import { MAX_BASE_MERGES } from "./fix-loop.ts";

const MAX_SHOWN_FINDING_COUNT = 5;

export const isBaseFailure = ({ source }: FindingDraft): boolean => source === "base-check";

const getBaseKind = (cardState: CardState): BaseFailures["base"] =>
  getParentBranch(cardState) ? "milestone-branch" : "default-branch";

const truncateCommand = ({ origin }: FindingDraft): string => truncate(origin, 100);

/**
 * Returns the `drafts` that the fixer gets. A base failure is among them only if it is a criterion,
 * since the card may be meant to fix it, and then only once.
 */
export function selectFixableFindings(
  { attempts }: CardState,
  evidence: Evidence,
  drafts: readonly FindingDraft[],
): FindingDraft[] {
  const criteria = evidence.criteria.map(({ after }) => getCheckOrigin(after));
  return drafts.flatMap((draft): FindingDraft[] => {
    if (!isBaseFailure(draft)) return [draft];
    const isFixable = criteria.includes(draft.origin) && !attempts.baseFixes.includes(draft.origin);
    return isFixable ? [{ ...draft, source: "check" }] : [];
  });
}

/** A failure that was already reported keeps its `id`, so that the `/agent accept` of an earlier comment still works. */
export function reportBaseFailures(context: CardContext, drafts: readonly FindingDraft[]): Transition {
  const { cardState, snapshot } = context;
  const findReported = ({ origin }: FindingDraft) =>
    cardState.findings.find((finding) => isBaseFailure(finding) && finding.origin === origin);
  const newDrafts = drafts.filter((draft) => !findReported(draft));
  const { result: newFindings, transition: reserveIds } = createFindings(cardState, newDrafts);
  const findings = drafts.flatMap((draft) => findReported(draft) ?? newFindings[newDrafts.indexOf(draft)] ?? []);
  if (newFindings.length === 0) return updateState({ findings });
  return [
    reserveIds,
    updateState({ findings, foundAt: snapshot.now }),
    notifyCard({
      kind: "base-checks-failed",
      owner: getOwner(context),
      base: getBaseKind(cardState),
      findings: findings.slice(0, MAX_SHOWN_FINDING_COUNT).map(createFindingExcerpt),
    }),
  ];
}

/** `work.evidence` is cleared when the head changes, which ends the wait. */
export function listPendingBaseFailures(cardState: CardState): Finding[] {
  const { order, work, findings } = cardState;
  return isInStep(cardState, "verify") && order === null && work.evidence !== null
    ? findings.filter(isBaseFailure)
    : [];
}

/** Merges the base in once it has moved. The result is null if the card has no pending base failure. */
export function waitForBaseChecks(context: CardContext): RuleResult<WaitReason | null> {
  const { cardState, observed } = context;
  const pending = listPendingBaseFailures(cardState);
  const [first] = pending;
  if (!first) return { result: null, transition: null };
  const failures = {
    base: getBaseKind(cardState),
    commands: createListExcerpt(pending.map(truncateCommand)),
    findingId: first.id,
  };
  const result = { kind: "base-checks", failures } as const;
  if (observed.branch?.update && cardState.attempts.baseMerges >= MAX_BASE_MERGES)
    return { result, transition: blockCard({ kind: "base-merges-exhausted", mergeCount: MAX_BASE_MERGES, failures }) };
  const merge = mergeBaseIntoBranch(context);
  return { result, transition: [merge.transition, merge.result ? markInFlight() : null] };
}

/** Notifies the control issue of each check that fails on the default branch, at most once a day. */
export const notifyRedBase = ({ cards, snapshot }: RepositoryContext): RepositoryTransition =>
  cards.flatMap(({ cardState, observed }) => {
    const isUpToDate = getParentBranch(cardState) === null && observed.branch?.update === null;
    const hasNewFindings = cardState.counts.findings !== observed.storedState?.counts.findings;
    return (isUpToDate && hasNewFindings ? listPendingBaseFailures(cardState) : []).map((finding) =>
      notifyRepositoryOnce(`red-base-${getUtcDay(snapshot.now)}-${computeDigest(finding.origin)}`, {
        kind: "default-branch-check-failed",
        card: cardState.card,
        command: truncateCommand(finding),
      }),
    );
  });
