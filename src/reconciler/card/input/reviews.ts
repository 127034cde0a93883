import { getBlockCategory, isMerged, isRemoved, isReverting } from "../../../domain/card-queries.ts";
import type { PullReview } from "../../../domain/resources.ts";
import { hasPermission } from "../../permissions.ts";
import type { CardContext } from "../context.ts";
import type { RuleResult, Transition } from "../transitions.ts";
import { grantApproval } from "./approval.ts";
import { requestCommentedChanges, requestReviewedChanges } from "./change-requests.ts";
import { resumeCard } from "./intake.ts";

/** `deferred`: the review is handled again in a later iteration. */
type ReviewResult = RuleResult<"processed" | "deferred">;

const toProcessed = (transition: Transition): ReviewResult => ({ result: "processed", transition });

function handleApprovingReview(context: CardContext, review: PullReview): ReviewResult {
  const { cardState, observed, snapshot } = context;
  const { phase, work } = cardState;
  const latest = observed.pull?.reviews.findLast(
    ({ author, state }) => author === review.author && state !== "commented",
  );
  const isCurrent = latest === review && [work.head, ...work.equivalentHeads].includes(review.commit);
  if (!isCurrent || !hasPermission(snapshot, review.author, "approvers") || phase.kind === "merging")
    return toProcessed(null);
  // A review names its commit, so an early one counts once that commit is ready.
  if (phase.kind !== "awaiting-approval" || isRemoved(cardState)) return { result: "deferred", transition: null };
  const { result: rejection, transition } = grantApproval(context, review.author, Math.max(review.at, phase.since));
  return { result: rejection ? "deferred" : "processed", transition };
}

export function handleReview(context: CardContext, review: PullReview): ReviewResult {
  const { cardState, snapshot } = context;
  if (isMerged(cardState) || isReverting(cardState)) return toProcessed(null);
  if (review.state === "approved") return handleApprovingReview(context, review);
  if (!hasPermission(snapshot, review.author, "commanders")) return toProcessed(null);
  if (review.state === "commented") return toProcessed(requestCommentedChanges(context, review));
  const category = getBlockCategory(cardState);
  const isResumable = category !== null && category !== "untrusted";
  return toProcessed([requestReviewedChanges(context, review), isResumable ? resumeCard(context, "answered") : null]);
}
