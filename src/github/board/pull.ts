import { z } from "zod";
import type { Pull, ReviewThread } from "../../domain/resources.ts";
import { Sha } from "../../util/values.ts";
import { defineConnection, type Graphql } from "../api/graphql.ts";
import { Timestamp } from "../api/responses.ts";
import { ACTOR, Actor, BigId, COMMENT, CommentNode, defineCommentsConnection, toComment } from "./comments.ts";

const STATES = { OPEN: "open", CLOSED: "closed", MERGED: "merged" } as const;
const DECISIONS = {
  APPROVED: "approved",
  CHANGES_REQUESTED: "changes-requested",
  REVIEW_REQUIRED: "required",
} as const;
const VERDICTS = {
  APPROVED: "approved",
  CHANGES_REQUESTED: "changes-requested",
  COMMENTED: "commented",
  DISMISSED: "dismissed",
  PENDING: null,
} as const;

const createMappedEnum = <Table extends Record<string, unknown>>(table: Table) =>
  z.enum(Object.keys(table)).transform((key) => table[key] as Table[keyof Table]);

const Commit = z.object({ oid: Sha }).nullable();

const comments = defineCommentsConnection("PullRequest");

const reviews = defineConnection({
  on: "PullRequest",
  field: "reviews",
  select: `fullDatabaseId author ${ACTOR} state body commit { oid } submittedAt`,
  node: z.object({
    fullDatabaseId: BigId,
    author: Actor,
    state: createMappedEnum(VERDICTS),
    body: z.string(),
    commit: Commit,
    submittedAt: Timestamp.nullable(),
  }),
});

const threadComments = defineConnection({
  on: "PullRequestReviewThread",
  field: "comments",
  select: `${COMMENT} state pullRequestReview { fullDatabaseId }`,
  node: CommentNode.extend({ state: z.string(), pullRequestReview: z.object({ fullDatabaseId: BigId }).nullable() }),
});

const threads = defineConnection({
  on: "PullRequest",
  field: "reviewThreads",
  select: `id path line isResolved ${threadComments.selection}`,
  node: z.object({
    id: z.string(),
    path: z.string(),
    line: z.int().nullable(),
    isResolved: z.boolean(),
    comments: threadComments.pageSchema,
  }),
});

// Selecting the threads' comments costs a point per pull request, so they are queried only if `totalCount` is positive.
export const PULL = `id number state isDraft title body baseRefName headRefOid reviewDecision isInMergeQueue
  mergeCommit { oid } mergedBy ${ACTOR} mergedAt
  ${comments.selection} ${reviews.selection} reviewThreads(first: 1) { totalCount }`;

export const PullNode = z.object({
  id: z.string(),
  number: z.int(),
  state: createMappedEnum(STATES),
  isDraft: z.boolean(),
  title: z.string(),
  body: z.string(),
  baseRefName: z.string(),
  headRefOid: Sha,
  reviewDecision: createMappedEnum(DECISIONS).nullable(),
  isInMergeQueue: z.boolean(),
  mergeCommit: Commit,
  mergedBy: Actor,
  mergedAt: Timestamp.nullable(),
  comments: comments.pageSchema,
  reviews: reviews.pageSchema,
  reviewThreads: z.object({ totalCount: z.int() }),
});
export type PullNode = z.infer<typeof PullNode>;

export async function completePull(graphql: Graphql, node: PullNode): Promise<Pull> {
  const [conversation, verdicts, discussions] = await Promise.all([
    comments.listAll(graphql, node.id, node.comments),
    reviews.listAll(graphql, node.id, node.reviews),
    node.reviewThreads.totalCount > 0 ? readThreads(graphql, node.id) : [],
  ]);
  const { mergeCommit, mergedAt } = node;
  return {
    number: node.number,
    state: node.state,
    draft: node.isDraft,
    title: node.title,
    body: node.body,
    baseBranch: node.baseRefName,
    head: node.headRefOid,
    merge: mergeCommit && mergedAt !== null ? { sha: mergeCommit.oid, by: node.mergedBy, at: mergedAt } : null,
    reviewDecision: node.reviewDecision,
    inMergeQueue: node.isInMergeQueue,
    comments: conversation,
    reviews: verdicts
      .flatMap(({ fullDatabaseId: id, author, state, body, commit, submittedAt: at }) =>
        state && at !== null ? { id, author, state, body, commit: commit?.oid ?? null, at } : [],
      )
      .sort((a, b) => a.at - b.at),
    threads: discussions,
  };
}

async function readThreads(graphql: Graphql, pull: string): Promise<ReviewThread[]> {
  const reviewThreads = await Promise.all(
    (await threads.listAll(graphql, pull)).map(async (thread) => ({
      file: thread.path,
      line: thread.line,
      resolved: thread.isResolved,
      comments: (await threadComments.listAll(graphql, thread.id, thread.comments))
        // A personal token also reads its owner's unsubmitted comments.
        .filter(({ state }) => state !== "PENDING")
        .map((comment) => ({ ...toComment(comment), review: comment.pullRequestReview?.fullDatabaseId ?? null })),
    })),
  );
  return reviewThreads.filter((thread) => thread.comments.length > 0);
}
