import type { Pull, Review, ReviewComment } from "../model/state.ts";
import { getAuthorAssociation, getIssueUrl, toCommonIssueJson, toReactionRollup } from "./issues.ts";
import { getApiUrl, type ResponseBody, toRepoJson, toUserJson } from "./repository.ts";

export const getReviewUrl = (review: Review) => `${getIssueUrl(review.issue)}#pullrequestreview-${review.id}`;
export const getReviewCommentUrl = (comment: ReviewComment) =>
  `${getIssueUrl(comment.issue)}#discussion_r${comment.id}`;

/** The list representation, without `merged`, `merged_by` and `mergeable`. */
export function toSimplePullJson(issue: Pull) {
  const { repo, pull } = issue;
  const toRefJson = (ref: string, sha: string) => ({
    ref,
    sha,
    label: `${repo.owner.login}:${ref}`,
    repo: toRepoJson(repo),
  });
  return {
    ...toCommonIssueJson(issue),
    id: pull.id,
    url: getApiUrl(repo, `/pulls/${issue.number}`),
    draft: pull.draft,
    head: toRefJson(pull.head, pull.headSha),
    base: toRefJson(pull.base, pull.baseSha),
    merged_at: pull.merged?.at ?? null,
    // Before the merge this is the test merge commit, so a SHA here does not imply a merge.
    merge_commit_sha: pull.merged?.sha ?? pull.trialMerge,
  } satisfies ResponseBody<"pull-request">;
}

export function toPullJson(issue: Pull) {
  const { merged, mergeabilityKnown, trialMerge } = issue.pull;
  return {
    ...toSimplePullJson(issue),
    merged: merged !== null,
    merged_by: merged && toUserJson(issue.repo.db, merged.by),
    mergeable: issue.state === "open" && mergeabilityKnown ? trialMerge !== null : null,
  } satisfies ResponseBody<"pull-request">;
}

export const toReviewJson = (review: Review) =>
  ({
    id: review.id,
    node_id: review.nodeId,
    user: toUserJson(review.issue.repo.db, review.author),
    author_association: getAuthorAssociation(review.issue.repo, review.author),
    body: review.body,
    state: review.state,
    commit_id: review.sha,
    html_url: getReviewUrl(review),
    submitted_at: review.createdAt,
  }) satisfies ResponseBody<"pull-request-review">;

export function toReviewCommentJson(comment: ReviewComment) {
  const { issue, thread, review } = comment;
  const [first] = thread.comments;
  return {
    id: comment.id,
    node_id: comment.nodeId,
    pull_request_review_id: review.id,
    in_reply_to_id: first === comment ? undefined : first?.id,
    user: toUserJson(issue.repo.db, comment.author),
    author_association: getAuthorAssociation(issue.repo, comment.author),
    body: comment.body,
    path: thread.path,
    line: thread.line,
    original_line: thread.line,
    commit_id: review.sha,
    html_url: getReviewCommentUrl(comment),
    pull_request_url: getApiUrl(issue.repo, `/pulls/${issue.number}`),
    reactions: toReactionRollup(comment),
    created_at: comment.createdAt,
    updated_at: comment.updatedAt,
  } satisfies ResponseBody<"pull-request-review-comment">;
}
