import { getParentBranch } from "../../domain/card-queries.ts";
import { isCiHeld } from "../card/branch/ci-hold.ts";
import { createCommitBody, getMergeSubject } from "../card/branch/commit-message.ts";
import type { CardContext } from "../card/context.ts";
import { blockCard, type Transition } from "../card/transitions.ts";
import { addEffect } from "../card/updates.ts";

const METHODS_BY_PREFERENCE = ["squash", "merge", "rebase"] as const;

export function mergeCard(context: CardContext): Transition {
  const { cardState, observed, snapshot } = context;
  const { pull, verified } = cardState.work;
  const method = METHODS_BY_PREFERENCE.find((candidate) => snapshot.rules.methods.includes(candidate));
  if (!method) return blockCard({ kind: "no-merge-method" });
  if (pull === null || verified === null || observed.pull === null) return null;
  const title = getMergeSubject(cardState, observed.pull);
  // A merge into a milestone's branch is a push to it, which must not start held CI.
  const message = createCommitBody(cardState.card, {
    skipCi: getParentBranch(cardState) !== null && isCiHeld(context),
  });
  return addEffect({ kind: "merge", pull, sha: verified, method, title, message });
}
