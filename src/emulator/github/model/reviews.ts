import { toReviewCommentJson, toReviewJson } from "../json/pulls.ts";
import { createEditableText } from "./editable-text.ts";
import { ApiError, createValidationError } from "./errors.ts";
import { requireIssuePermission } from "./issues.ts";
import { listPullChanges } from "./pulls.ts";
import type { Caller, Pull, Review, ReviewComment, ReviewThread } from "./state.ts";
import { emitPullEvent } from "./timeline.ts";

export interface ReviewInput {
  state: "APPROVED" | "CHANGES_REQUESTED" | "COMMENTED";
  body?: string;
  /** The commit that was reviewed; the head by default. */
  sha?: string;
  comments?: { path: string; line: number; body: string }[];
}

export const listReviewComments = ({ pull }: Pull) =>
  pull.threads.flatMap(({ comments }) => comments).sort((one, other) => one.id - other.id);

export function submitReview(issue: Pull, caller: Caller, input: ReviewInput): Review {
  const { state, body = "", sha = issue.pull.headSha, comments = [] } = input;
  const { db } = issue.repo;
  requireIssuePermission(caller, issue, "write", "read");
  if (state !== "COMMENTED" && issue.author === caller.account) {
    throw new ApiError(422, `Can not ${state === "APPROVED" ? "approve" : "request changes on"} your own pull request`);
  }
  if (comments.some((comment) => !listPullChanges(issue).some(({ path }) => path === comment.path))) {
    throw createValidationError("PullRequestReviewComment", "path", "Path could not be resolved");
  }
  const writing = createEditableText(db, "PullRequestReview", caller.account, body);
  const review = db.create<Review>("PullRequestReview", { ...writing, issue, state, sha });
  issue.pull.reviews.push(review);
  issue.updatedAt = db.now();
  for (const { path, line, body: text } of comments) {
    const fields = { issue, path, line, resolved: false, comments: [] };
    const thread = db.create<ReviewThread>("PullRequestReviewThread", fields);
    issue.pull.threads.push(thread);
    addToThread(thread, review, caller, text);
  }
  // Unlike the API, the webhook spells the state in lower case.
  const shown = { ...toReviewJson(review), state: state.toLowerCase() };
  emitPullEvent(issue, caller, "pull_request_review", "submitted", { review: shown });
  return review;
}

/** A reply comes with an empty review of its own, and so raises both events. */
export const replyToThread = (thread: ReviewThread, caller: Caller, body: string): ReviewComment =>
  addToThread(thread, submitReview(thread.issue, caller, { state: "COMMENTED" }), caller, body);

function addToThread(thread: ReviewThread, review: Review, caller: Caller, body: string): ReviewComment {
  const { issue } = thread;
  const { db } = issue.repo;
  const writing = createEditableText(db, "PullRequestReviewComment", caller.account, body);
  const comment = db.create<ReviewComment>("PullRequestReviewComment", { ...writing, issue, thread, review });
  thread.comments.push(comment);
  emitPullEvent(issue, caller, "pull_request_review_comment", "created", { comment: toReviewCommentJson(comment) });
  return comment;
}
