// Blocks that CI causes, and that a later CI status ends.
import { getBlock, isInStep, isRemoved } from "../../../domain/card-queries.ts";
import type { CardState } from "../../../domain/card-state.ts";
import type { CiBlockReason } from "../../../domain/reasons/branch.ts";
import type { Sha } from "../../../util/values.ts";
import { selectCiChecks } from "../../ci/status.ts";
import { type CardContext, isIssueOpen } from "../context.ts";
import { blockCard, enterPhase, type Transition, unblockCard, updateState } from "../transitions.ts";
import { notifyCard, updateBranch, updateCiState } from "../updates.ts";
import { getCardCiStatus } from "./card-ci-status.ts";
import type { CiResult } from "./ci-outcome.ts";

type CiBlock = { sha: Sha; cause: "not-started" | "timeout" | "failed" };

/** Null if the card has no block, or one that CI did not cause. */
export function getCiBlock(cardState: CardState): CiBlock | null {
  const reason = getBlock(cardState)?.reason;
  switch (reason?.kind) {
    case "ci-run-missing":
    case "ci-skipped":
    case "ci-absent":
      return { sha: reason.sha, cause: "not-started" };
    case "ci-timeout":
      return { sha: reason.sha, cause: reason.isAnyCheckRunning ? "timeout" : "not-started" };
    case "ci-action-required":
    case "revert-ci-failed":
      return { sha: reason.sha, cause: "failed" };
    case "fix-attempts-exhausted": {
      // `work.ci` still watches the commit whose checks produced the findings.
      const watch = cardState.work.ci;
      return watch && reason.findings.items.some(({ source }) => source === "ci")
        ? { sha: watch.sha, cause: "failed" }
        : null;
    }
    default:
      return null;
  }
}

function recordUnstartedSha({ cardState }: CardContext): Transition {
  const block = getCiBlock(cardState);
  return updateCiState({ unstartedSha: block?.cause === "not-started" ? block.sha : null });
}

export const blockOnCi = (reason: CiBlockReason): CiResult => ({
  result: "handled",
  transition: [blockCard(reason), recordUnstartedSha],
});

function hasCiProgressed(context: CardContext, { cause }: CiBlock): boolean {
  const { ci } = context.observed;
  if (ci?.sha !== context.cardState.work.head) return false;
  const status = getCardCiStatus(context, ci);
  switch (status.kind) {
    case "passed":
    case "not-applicable":
      return true;
    case "failed":
    case "action-required":
      return cause !== "failed";
    case "pending":
    case "missing":
    case "absent":
      return cause === "not-started" && selectCiChecks(ci.checks, ci.branch).some(({ state }) => state === "pending");
  }
}

export function unblockOnCi(context: CardContext): Transition {
  const { cardState, snapshot } = context;
  const { work } = cardState;
  if (getBlock(cardState) === null) return null;
  const block = getCiBlock(cardState);
  if (block === null) return updateCiState({ unstartedSha: null });
  if (isRemoved(cardState) || !isIssueOpen(context)) return null;
  const isAwaitingFixer = isInStep(cardState, "fix");
  const hasNewHead = work.head !== block.sha && !isAwaitingFixer;
  if (!hasNewHead && !hasCiProgressed(context, block)) return null;
  return [
    isAwaitingFixer ? [updateState({ findings: [] }), enterPhase({ kind: "awaiting-ci" })] : null,
    unblockCard(),
    updateCiState({ unstartedSha: null }),
    work.ci && block.cause === "not-started" ? updateBranch({ ci: { ...work.ci, since: snapshot.now } }) : null,
    notifyCard({ kind: "ci-unblocked", hasNewHead }),
  ];
}
