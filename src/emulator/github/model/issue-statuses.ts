// Issue statuses, and their two-way sync with the Status of a board that has the same owner.
import { AUTOMATION_BOT, moveItem } from "./boards.ts";
import { listLinkedIssues, setIssueState } from "./issues.ts";
import type { Caller, GitHubDatabase, GitHubEvent, Issue, IssueStatus, Item } from "./state.ts";
import { emitIssueEvent, isPull, recordTimelineEvent } from "./timeline.ts";

const categories: Record<string, IssueStatus["category"]> = {
  Backlog: "backlog",
  Todo: "planned",
  "In progress": "started",
  "In review": "started",
  Done: "completed",
  "Not planned": "not_planned",
  Duplicate: "duplicate",
};

export const createIssueStatuses = (db: GitHubDatabase): IssueStatus[] =>
  Object.entries(categories).map(([name, category]) => db.create<IssueStatus>("PlanningStatus", { name, category }));

const toMatchKey = (name: string) => (name.toLowerCase().match(/[\p{L}\p{N}\p{P}]+/gu) ?? []).join(" ");

export const findIssueStatus = ({ repo }: Issue, name: string) =>
  repo.issueStatuses?.find((status) => toMatchKey(status.name) === toMatchKey(name));

const isSynced = ({ board }: Item, issue: Issue) =>
  board.statusSync !== "off" && board.field.issueField === null && board.owner === issue.repo.owner;

function copyStatusToItem(item: Item, issue: Issue, caller: Caller): void {
  const { board } = item;
  const column = board.field.columns.find(({ name }) => issue.status && findIssueStatus(issue, name) === issue.status);
  if (!column || item.archived || !isSynced(item, issue)) return;
  const bot: Caller = { kind: "web", account: board.db.ensureAccount(AUTOMATION_BOT) };
  moveItem(item, board.statusSync === "as-automation" ? bot : caller, column);
}

export function setIssueStatus(issue: Issue, caller: Caller, status: IssueStatus | undefined): void {
  if (!status || issue.pull || status === issue.status) return;
  issue.status = status;
  const { id, name, category } = status;
  if (category === "backlog" || category === "planned" || category === "started") setIssueState(issue, caller, "open");
  else setIssueState(issue, caller, "closed", category);
  for (const item of issue.items) copyStatusToItem(item, issue, caller);
  emitIssueEvent(issue, caller, "status_changed", { status: { id, name, category } });
}

function findImpliedStatus({ action }: GitHubEvent, issue: Issue): IssueStatus | undefined {
  const isOpen = issue.state === "open";
  const isStatusOpen = ["backlog", "planned", "started"].includes(issue.status?.category ?? "backlog");
  if (action === "closed" && !isOpen)
    return issue.repo.issueStatuses?.find(({ category }) => category === issue.stateReason);
  if (action === "reopened" && isOpen && !isStatusOpen) return findIssueStatus(issue, "Backlog");
  return action === "assigned" && isOpen ? findIssueStatus(issue, "Todo") : undefined;
}

export function runStatusSync(event: GitHubEvent): void {
  const { name, action, issue, item, caller } = event;
  if (!issue?.repo.issueStatuses) return;
  if (name === "issues") setIssueStatus(issue, caller, findImpliedStatus(event, issue));
  if (name === "pull_request" && action === "opened" && isPull(issue)) {
    for (const linked of listLinkedIssues(issue).filter(({ state }) => state === "open")) {
      recordTimelineEvent(linked, caller.account, {
        type: "CrossReferencedEvent",
        source: issue,
        willCloseTarget: true,
      });
      setIssueStatus(linked, caller, findIssueStatus(linked, issue.pull.draft ? "In progress" : "In review"));
    }
  }
  if (!item || !isSynced(item, issue)) return;
  if (action === "created" && !item.status) copyStatusToItem(item, issue, caller);
  if (action === "edited" && item.status)
    setIssueStatus(issue, caller, findIssueStatus(issue, item.status.column.name));
}
