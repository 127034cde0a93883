import { getReviewCommentUrl, getReviewUrl } from "../json/pulls.ts";
import { hasRole } from "../model/access.ts";
import { listLinkedIssues } from "../model/issues.ts";
import { findQueueEntry } from "../model/merge-queue.ts";
import { listPullChanges, listPullCommits, scheduleMergeability } from "../model/pulls.ts";
import { findRule, getMergeState, getReviewDecision, listEffectiveReviews } from "../model/rules.ts";
import type { Pull, QueueEntry, Review, ReviewComment, ReviewThread } from "../model/state.ts";
import { issueFields, writingFields } from "./issues.ts";
import { createCommitNode, createRefNode } from "./repository.ts";
import { createIdentityFields, entityFields, type Fields, type Resolvers } from "./resolver.ts";

const pullRequest: Fields<Pull> = {
  ...issueFields,
  databaseId: ({ pull }) => pull.id,
  fullDatabaseId: ({ pull }) => String(pull.id),
  isDraft: ({ pull }) => pull.draft,
  isCrossRepository: () => false,
  headRepository: ({ repo }) => repo,
  headRepositoryOwner: ({ repo }) => repo.owner,
  headRef: ({ repo, pull }) => createRefNode(repo, pull.head),
  headRefName: ({ pull }) => pull.head,
  headRefOid: ({ pull }) => pull.headSha,
  baseRef: ({ repo, pull }) => createRefNode(repo, pull.base),
  baseRefName: ({ pull }) => pull.base,
  baseRefOid: ({ pull }) => pull.baseSha,
  merged: ({ pull }) => pull.merged !== null,
  mergedAt: ({ pull }) => pull.merged?.at,
  mergedBy: ({ pull }) => pull.merged?.by,
  mergeCommit: ({ repo, pull }) => createCommitNode(repo, pull.merged?.sha),
  potentialMergeCommit: ({ repo, pull }) => createCommitNode(repo, pull.merged ? null : pull.trialMerge),
  mergeable(issue, _, { afterResponse }) {
    afterResponse.push(() => scheduleMergeability(issue));
    const state = getMergeState(issue);
    return state === "UNKNOWN" ? state : state === "DIRTY" ? "CONFLICTING" : "MERGEABLE";
  },
  mergeStateStatus(issue, _, { afterResponse }) {
    afterResponse.push(() => scheduleMergeability(issue));
    return getMergeState(issue);
  },
  autoMergeRequest: () => null,
  isMergeQueueEnabled: ({ repo, pull }) => Boolean(findRule(repo, pull.base, "merge_queue")),
  isInMergeQueue: (issue) => Boolean(findQueueEntry(issue)),
  mergeQueueEntry: findQueueEntry,
  closingIssuesReferences: listLinkedIssues,
  commits: (issue) => listPullCommits(issue).map((sha) => ({ commit: createCommitNode(issue.repo, sha) })),
  files: (issue) =>
    listPullChanges(issue).map(({ path, status }) => ({
      path,
      changeType: status === "removed" ? "DELETED" : status.toUpperCase(),
    })),
  reviewDecision: getReviewDecision,
  reviews: ({ pull }, { states }: { states?: string[] }) =>
    pull.reviews.filter(({ state }) => states?.includes(state) ?? true),
  latestOpinionatedReviews: (issue, { writersOnly }: { writersOnly: boolean }) =>
    listEffectiveReviews(issue).filter(({ author }) => !writersOnly || hasRole(issue.repo, author, "write")),
  reviewThreads: ({ pull }) => pull.threads,
};

export const pullResolvers: Resolvers = {
  PullRequest: pullRequest,
  PullRequestReview: {
    ...writingFields,
    ...createIdentityFields<Review>("state"),
    url: getReviewUrl,
    submittedAt: ({ createdAt }) => createdAt,
    commit: ({ issue, sha }) => createCommitNode(issue.repo, sha),
    authorCanPushToRepository: ({ issue, author }) => hasRole(issue.repo, author, "write"),
    comments: (review) =>
      review.issue.pull.threads.flatMap(({ comments }) => comments).filter((each) => each.review === review),
  } satisfies Fields<Review>,
  PullRequestReviewThread: {
    ...entityFields,
    ...createIdentityFields<ReviewThread>("path", "line", "comments"),
    originalLine: ({ line }) => line,
    isResolved: ({ resolved }) => resolved,
    isOutdated({ issue: { repo, pull }, path, comments }) {
      const reviewed = comments[0]?.review.sha ?? pull.headSha;
      return repo.git.listChanges(reviewed, pull.headSha).some((change) => change.path === path);
    },
  } satisfies Fields<ReviewThread>,
  PullRequestReviewComment: {
    ...writingFields,
    url: getReviewCommentUrl,
    state: () => "SUBMITTED",
    publishedAt: ({ createdAt }) => createdAt,
    path: ({ thread }) => thread.path,
    line: ({ thread }) => thread.line,
    originalLine: ({ thread }) => thread.line,
    pullRequestReview: ({ review }) => review,
    replyTo: (comment) => (comment.thread.comments[0] === comment ? null : comment.thread.comments[0]),
  } satisfies Fields<ReviewComment>,
  MergeQueueEntry: {
    ...entityFields,
    pullRequest: ({ issue }) => issue,
    position: (entry) => entry.issue.repo.mergeQueue.indexOf(entry) + 1,
    state: ({ group }) => (group ? "AWAITING_CHECKS" : "QUEUED"),
    enqueuedAt: ({ createdAt }) => createdAt,
    headCommit: ({ issue, group }) => createCommitNode(issue.repo, group?.sha),
  } satisfies Fields<QueueEntry>,
};
