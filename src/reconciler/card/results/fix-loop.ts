// Findings go to the fixer until its attempts are exhausted, or a user accepts them.
import { getBlockCategory, isInStep } from "../../../domain/card-queries.ts";
import { createAttempts } from "../../../domain/card-state.ts";
import type { Finding } from "../../../domain/finding.ts";
import { createFindingsExcerpt, isAcceptable } from "../../../domain/reasons/excerpts.ts";
import type { StepRejection } from "../../../domain/reasons/step.ts";
import type { Login } from "../../../domain/resources.ts";
import { truncate } from "../../../text/characters.ts";
import type { CardContext } from "../context.ts";
import { consumeApprovedLabel } from "../input/approved-label.ts";
import { blockCard, enterStep, type RuleResult, type Transition, unblockCard, updateState } from "../transitions.ts";
import { createFindings, updateAttempts, updateBranch } from "../updates.ts";
import { listPendingRecords, recordFindings } from "./finding-history.ts";
import { type FindingDraft, isReviewed, listFindings } from "./findings.ts";

/** Each merge of a red base costs a run of the checks and of CI, and a busy base may stay red for many commits. */
export const MAX_BASE_MERGES = 20;

const MAX_REASON_LENGTH = 20_000;

/**
 * Identifies the failed criterion commands and the weakened tests. A failed check has no key, because it can fail for a
 * new reason each time. Nor has a reviewer's finding: `rulings.ts` decides whether it recurs.
 */
function listLoopKeys({ cardState, snapshot }: CardContext, findings: readonly FindingDraft[]): string[] {
  const isCriterionCommand = (origin: string) =>
    !snapshot.config.work.checks.some((check) => check.trim() === origin.trim()) &&
    cardState.plan?.criteria.some(({ command }) => command?.trim() === origin);
  return findings.flatMap(({ source, file, origin, text }) => {
    if (source === "weakened-test") return `${file}: ${text}`;
    return source === "check" && isCriterionCommand(origin) ? origin : [];
  });
}

/** Returns the reviewers' notes on those of `findings` that they ruled open, or null if there are none. */
function formatOpenRulings({ cardState }: CardContext, findings: readonly Finding[]): string | null {
  const lines = listPendingRecords(cardState).flatMap(({ finding: { id }, remarks }) => {
    const remark = remarks.at(-1);
    const isRuledOpen = remark?.status === "open" && findings.some((finding) => finding.id === id);
    return isRuledOpen ? `The reviewer says that finding ${id} is still open. ${remark.note}` : [];
  });
  return lines.length > 0 ? truncate(lines.join("\n"), MAX_REASON_LENGTH) : null;
}

/** Makes `drafts` the card's open findings. Those without an `id` are numbered and recorded. */
export function enterFixStep(context: CardContext, drafts: readonly FindingDraft[]): RuleResult<Finding[]> {
  const earlierFindings = drafts.flatMap(({ id, ...draft }) =>
    id === undefined ? [] : { ...draft, id, thread: null },
  );
  const created = createFindings(
    context.cardState,
    drafts.filter(({ id }) => id === undefined),
  );
  const findings = [...earlierFindings, ...created.result];
  return {
    result: findings,
    transition: [
      created.transition,
      recordFindings(created.result),
      updateState({ findings, foundAt: context.snapshot.now }),
      enterStep("fix", formatOpenRulings(context, findings)),
    ],
  };
}

/** Counts the round in `attempts[counter]`. Blocks the card at `maxCount`, or if a key of the previous round recurs. */
export function sendToFixer(
  context: CardContext,
  drafts: readonly FindingDraft[],
  counter: "fixes" | "ciFixes",
  maxCount: number,
): Transition {
  const { cardState } = context;
  const attempts = cardState.requests.length > 0 ? createAttempts() : cardState.attempts;
  const keys = listLoopKeys(context, drafts);
  const repeatedKey = keys.find((key) => attempts.previousFindingKeys.includes(key));
  const { result: findings, transition } = enterFixStep(context, drafts);
  const enterFix = [updateState({ attempts: { ...attempts, previousFindingKeys: keys } }), transition];
  if (repeatedKey === undefined && attempts[counter] < maxCount)
    return [enterFix, updateAttempts({ [counter]: attempts[counter] + 1 })];
  const excerpt = createFindingsExcerpt(findings);
  return [
    enterFix,
    repeatedKey === undefined
      ? blockCard({ kind: "fix-attempts-exhausted", attemptCount: maxCount, findings: excerpt })
      : blockCard({ kind: "fix-loop-detected", repeatedKey: truncate(repeatedKey, 200), findings: excerpt }),
  ];
}

const rejectAcceptance = (result: StepRejection): RuleResult<StepRejection> => ({ result, transition: null });

export function acceptFinding(
  { cardState, snapshot }: CardContext,
  findingId: number,
  actor: Login,
  why: string,
): RuleResult<StepRejection | null> {
  const finding = cardState.findings.find(({ id }) => id === findingId);
  if (!finding)
    return rejectAcceptance({ kind: "finding-not-open", findingId, openIds: cardState.findings.map(({ id }) => id) });
  if (!isAcceptable(finding)) return rejectAcceptance({ kind: "finding-not-acceptable", findingId });
  const { setup, prepare } = snapshot.config.work;
  const isBaseCheck = finding.source === "base-check";
  if (isBaseCheck && [setup, prepare].includes(finding.origin))
    return rejectAcceptance({ kind: "finding-is-setup-failure", findingId });

  const findings = cardState.findings.filter((other) => other !== finding);
  const accepted = [...cardState.accepted, { finding, by: actor, why: truncate(why, 2_000) }];
  const resume = findings.length === 0 ? [isBaseCheck ? endBaseWait : null, skipFixer] : null;
  return { result: null, transition: [updateState({ findings, accepted }), resume] };
}

function endBaseWait({ cardState }: CardContext): Transition {
  const isBlockedOnBase =
    cardState.attempts.baseMerges >= MAX_BASE_MERGES && getBlockCategory(cardState) === "needs-person";
  // The evidence has no reviews, so the commit is verified again.
  return [updateBranch({ evidence: null }), isBlockedOnBase ? unblockCard() : null];
}

/** Returns a card that awaits the fixer, and has no finding left, to verification. */
function skipFixer(context: CardContext): Transition {
  const { cardState } = context;
  if (!isInStep(cardState, "fix") || cardState.order !== null) return null;
  const { plan, work } = cardState;
  // `evidence` is cleared whenever `head` changes, so it describes this commit.
  const { evidence, head } = work;
  const hasNoFindings = plan !== null && evidence !== null && listFindings(evidence, plan, cardState).length === 0;
  const isVerified = hasNoFindings && listPendingRecords(cardState).length === 0 && isReviewed(context, evidence);
  return [
    unblockCard(),
    updateBranch({ unpushedWork: null }),
    isVerified ? updateBranch({ verified: head }) : null,
    enterStep("verify"),
  ];
}

/** The `approved` label accepts all weakened tests. */
export function acceptByLabel(context: CardContext): Transition {
  const { findings, foundAt } = context.cardState;
  const weakenedTests = findings.filter(({ source }) => source === "weakened-test");
  if (weakenedTests.length === 0) return null;
  const { result: actor, transition } = consumeApprovedLabel(context, foundAt);
  if (actor === null) return transition;
  return [
    transition,
    weakenedTests.map(
      ({ id }) =>
        (next: CardContext) =>
          acceptFinding(next, id, actor, "Allowed by the approved label.").transition,
    ),
  ];
}
