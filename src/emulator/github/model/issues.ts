import { toMilestoneJson } from "../json/issues.ts";
import { toUserJson } from "../json/repository.ts";
import { hasPermission, requirePermission } from "./access.ts";
import { createEditableText, updateText } from "./editable-text.ts";
import { createValidationError } from "./errors.ts";
import { addLabels } from "./labels.ts";
import type { Account, Caller, Issue, Level, Milestone, Pull, Repo, Role } from "./state.ts";
import { emitIssueEvent, isPull, recordTimelineEvent } from "./timeline.ts";

export const listPulls = (repo: Repo): Pull[] => [...repo.issues.values()].filter(isPull);

/** The issue routes also serve pull requests, and then require the `pull_requests` permission. */
export function requireIssuePermission(caller: Caller, issue: Issue, level: Level, role?: Role): void {
  requirePermission(caller, issue.repo, issue.pull ? "pull_requests" : "issues", level, role);
}

function checkTitle(title: string): void {
  if (title.trim() === "") throw createValidationError("Issue", "title", "title can't be blank", "missing_field");
  if ([...title].length > 256)
    throw createValidationError("Issue", "title", "title is too long (maximum is 256 characters)");
}

/** Allocates the next number, and emits no event. */
export function insertIssue(repo: Repo, caller: Caller, type: Issue["type"], title: string, body: string): Issue {
  checkTitle(title);
  const issue = repo.db.create<Issue>(type, {
    ...createEditableText(repo.db, "Issue", caller.account, body),
    repo,
    number: ++repo.lastIssueNumber,
    title,
    state: "open",
    stateReason: null,
    closedAt: null,
    labels: [],
    milestone: null,
    comments: [],
    timeline: [],
    blockedBy: [],
    parent: null,
    items: [],
    fieldValues: new Map(),
    status: null,
    pull: null,
  });
  repo.issues.set(issue.number, issue);
  return issue;
}

export function createIssue(
  repo: Repo,
  caller: Caller,
  input: { title: string; body?: string; labels?: readonly string[]; milestone?: Milestone | null },
): Issue {
  const issue = insertIssue(repo, caller, "Issue", input.title, input.body ?? "");
  emitIssueEvent(issue, caller, "opened");
  if (hasPermission(caller, repo, "issues", "write")) {
    addLabels(issue, caller, input.labels ?? []);
    setMilestone(issue, caller, input.milestone ?? null);
  }
  return issue;
}

export function updateIssue(issue: Issue, caller: Caller, { title, body }: { title?: string; body?: string }): void {
  requireIssuePermission(caller, issue, "write", issue.author === caller.account ? "read" : "write");
  if (title !== undefined) checkTitle(title);
  const before = { title: issue.title, body: issue.body };
  const changes: Record<string, { from: string }> = {};
  if (body !== undefined && updateText(issue.repo.db, issue, caller.account, body))
    changes.body = { from: before.body };
  if (title !== undefined && title !== before.title) {
    issue.title = title;
    changes.title = { from: before.title };
    recordTimelineEvent(issue, caller.account, {
      type: "RenamedTitleEvent",
      previousTitle: before.title,
      currentTitle: title,
    });
  }
  if (changes.title || changes.body) emitIssueEvent(issue, caller, "edited", { changes });
}

export function setMilestone(issue: Issue, caller: Caller, milestone: Milestone | null): void {
  const affectedMilestone = milestone ?? issue.milestone;
  if (!affectedMilestone || milestone === issue.milestone) return;
  issue.milestone = milestone;
  emitIssueEvent(issue, caller, milestone ? "milestoned" : "demilestoned", {
    milestone: toMilestoneJson(affectedMilestone),
  });
}

export function assignIssue(issue: Issue, caller: Caller, assignee: Account): void {
  requireIssuePermission(caller, issue, "write", "triage");
  recordTimelineEvent(issue, caller.account, { type: "AssignedEvent", assignee });
  emitIssueEvent(issue, caller, "assigned", { assignee: toUserJson(issue.repo.db, assignee) });
}

export function setIssueState(
  issue: Issue,
  caller: Caller,
  state: Issue["state"],
  reason: Issue["stateReason"] = "completed",
  closer: Pull | null = null,
): void {
  if (issue.state === state) return;
  const closed = state === "closed";
  issue.state = state;
  issue.stateReason = issue.pull ? null : closed ? reason : "reopened";
  issue.closedAt = closed ? issue.repo.db.now() : null;
  const { stateReason } = issue;
  recordTimelineEvent(
    issue,
    caller.account,
    closed ? { type: "ClosedEvent", stateReason, closer } : { type: "ReopenedEvent" },
  );
  emitIssueEvent(issue, caller, closed ? "closed" : "reopened");
}

const closingReference =
  /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?\s+(?:([\w.-]+\/[\w.-]+)?#|https?:\/\/[^\s/]+\/([\w.-]+\/[\w.-]+)\/issues\/|GH-)(\d+)\b/gi;

/** Lists the issues that `text` references after a closing keyword. */
export function listClosedIssues(repo: Repo, text: string): Issue[] {
  return [...text.matchAll(closingReference)].flatMap(([, short, long, number]) => {
    const issue = repo.db.repos.get((short ?? long ?? repo.fullName).toLowerCase())?.issues.get(Number(number));
    return issue && !issue.pull ? [issue] : [];
  });
}

/** Keywords in a pull request's body count only when it targets the default branch. */
export const listLinkedIssues = ({ repo, pull, body }: Pull): Issue[] =>
  pull.base === repo.defaultBranch ? listClosedIssues(repo, body) : [];
