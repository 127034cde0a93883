import { AUTOMATION_BOT, findColumn, moveItem } from "./boards.ts";
import { listLinkedIssues, setIssueState } from "./issues.ts";
import type { BoardWorkflow, Caller, GitHubDatabase, GitHubEvent, Item } from "./state.ts";
import { isPull } from "./timeline.ts";

export const boardWorkflows: readonly BoardWorkflow[] = [
  "Item closed",
  "Pull request merged",
  "Auto-close issue",
  "Pull request linked to issue",
  "Item added to project",
];

/** The built-in workflows read and write only Status. */
const isEnabled = ({ board }: Item, workflow: BoardWorkflow) =>
  board.field.issueField === null && board.workflows.includes(workflow);

/** Runs GitHub's built-in project workflows, which move cards and close issues. */
export function runBoardWorkflows(db: GitHubDatabase, { name, action, issue, item }: GitHubEvent): void {
  const bot: Caller = { kind: "web", account: db.ensureAccount(AUTOMATION_BOT) };
  const moveItems = (items: readonly Item[], workflow: BoardWorkflow, ...names: string[]) => {
    for (const each of items.filter((candidate) => isEnabled(candidate, workflow))) {
      const column = names.map((requested) => findColumn(each.board, requested)).find(Boolean);
      if (column) moveItem(each, bot, column);
    }
  };
  if (item && action === "created") moveItems([item], "Item added to project", "Todo", "To-Do");
  if (!issue) return;
  if (action === "closed") moveItems(issue.items, issue.pull?.merged ? "Pull request merged" : "Item closed", "Done");
  if (name === "pull_request" && (action === "opened" || action === "edited") && isPull(issue)) {
    const linked = listLinkedIssues(issue).flatMap(({ items }) => items);
    moveItems(linked, "Pull request linked to issue", "In progress");
  }
  const done = item && action === "edited" && item.status?.column.name === "Done";
  if (done && !issue.pull && isEnabled(item, "Auto-close issue")) setIssueState(issue, bot, "closed");
}
