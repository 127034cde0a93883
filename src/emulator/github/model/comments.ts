import { toCommentJson, toIssueJson } from "../json/issues.ts";
import { createEditableText, updateText } from "./editable-text.ts";
import { createValidationError } from "./errors.ts";
import { emitEvent } from "./events.ts";
import { requireIssuePermission } from "./issues.ts";
import type { Caller, Comment, Issue } from "./state.ts";

export function addComment(issue: Issue, caller: Caller, body: string): Comment {
  assertNotBlank(body);
  const { db } = issue.repo;
  const writing = createEditableText(db, "IssueComment", caller.account, body);
  const comment = db.create<Comment>("IssueComment", { ...writing, issue });
  issue.comments.push(comment);
  issue.repo.comments.push(comment);
  emitCommentEvent(comment, caller, "created");
  return comment;
}

export function updateComment(comment: Comment, caller: Caller, body: string): void {
  requireCommentAccess(comment, caller);
  assertNotBlank(body);
  const from = comment.body;
  if (updateText(comment.issue.repo.db, comment, caller.account, body)) {
    emitCommentEvent(comment, caller, "edited", { changes: { body: { from } } });
  }
}

export function deleteComment(comment: Comment, caller: Caller): void {
  requireCommentAccess(comment, caller);
  const { issue } = comment;
  issue.comments = issue.comments.filter((each) => each !== comment);
  issue.repo.comments = issue.repo.comments.filter((each) => each !== comment);
  issue.repo.db.nodes.delete(comment.nodeId);
  emitCommentEvent(comment, caller, "deleted");
}

function requireCommentAccess(comment: Comment, caller: Caller): void {
  requireIssuePermission(caller, comment.issue, "write", comment.author === caller.account ? "read" : "write");
}

function assertNotBlank(body: string): void {
  if (body.trim() === "") throw createValidationError("IssueComment", "body", "Body cannot be blank");
}

function emitCommentEvent(comment: Comment, caller: Caller, action: string, more: object = {}): void {
  const { issue } = comment;
  issue.updatedAt = issue.repo.db.now();
  const payload = { issue: toIssueJson(issue), comment: toCommentJson(comment), ...more };
  emitEvent(issue.repo, caller, "issue_comment", action, payload, { issue });
}
