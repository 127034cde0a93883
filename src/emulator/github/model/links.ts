import { createValidationError } from "./errors.ts";
import { emitEvent } from "./events.ts";
import { requireIssuePermission } from "./issues.ts";
import type { Caller, Issue } from "./state.ts";

export const listSubIssues = (parent: Issue) =>
  [...parent.repo.issues.values()].filter((each) => each.parent === parent);

export const listBlockedIssues = (blocker: Issue) =>
  [...blocker.repo.issues.values()].filter((each) => each.blockedBy.includes(blocker));

/** GitHub rejects only a two-issue cycle, and accepts longer ones. */
export function addBlockedBy(issue: Issue, caller: Caller, blocker: Issue): void {
  requireIssuePermission(caller, issue, "write", "triage");
  if (issue.blockedBy.includes(blocker))
    throw createValidationError("Issue", "issue_id", "Target issue has already been taken");
  if (blocker === issue || blocker.blockedBy.includes(issue)) {
    throw createValidationError("Issue", "issue_id", "This dependency would create a cycle");
  }
  issue.blockedBy.push(blocker);
  emitLinkEvent(issue, caller, "issue_dependencies", "blocked_by_added");
}

export function removeBlockedBy(issue: Issue, caller: Caller, blocker: Issue): void {
  requireIssuePermission(caller, issue, "write", "triage");
  issue.blockedBy = issue.blockedBy.filter((each) => each !== blocker);
  emitLinkEvent(issue, caller, "issue_dependencies", "blocked_by_removed");
}

export function addSubIssue(parent: Issue, caller: Caller, child: Issue, replaceParent = false): void {
  requireIssuePermission(caller, parent, "write", "triage");
  if (child.parent === parent || (child.parent && !replaceParent)) {
    throw createValidationError(
      "Issue",
      "sub_issue_id",
      "Issue may not contain duplicate sub-issues and Sub issue may only have one parent",
    );
  }
  if (listSubIssues(parent).length >= 100)
    throw createValidationError("Issue", "sub_issue_id", "Parent cannot have more than 100 sub-issues");
  child.parent = parent;
  emitLinkEvent(parent, caller, "sub_issues", "sub_issue_added");
}

/** These webhooks cannot trigger workflows. */
function emitLinkEvent(issue: Issue, caller: Caller, name: string, action: string): void {
  emitEvent(issue.repo, caller, name, action, {}, { issue, triggersWorkflows: false });
}
