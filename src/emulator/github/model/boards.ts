import { ApiError } from "./errors.ts";
import { createIssue, requireIssuePermission } from "./issues.ts";
import type {
  Account,
  Board,
  BoardField,
  Caller,
  Column,
  Draft,
  GitHubDatabase,
  Issue,
  IssueField,
  Item,
  Repo,
} from "./state.ts";
import { emitIssueEvent, recordTimelineEvent } from "./timeline.ts";

export const AUTOMATION_BOT = "github-project-automation[bot]";

export const getBoardUrl = ({ db, owner, number }: Board) =>
  `${db.serverUrl}/${owner.type === "Organization" ? "orgs" : "users"}/${owner.login}/projects/${number}`;

export const listBoards = (db: GitHubDatabase, owner: Account) => db.boards.filter((board) => board.owner === owner);

export const findColumn = (board: Board, name: string) =>
  board.field.columns.find((column) => column.name.toLowerCase() === name.toLowerCase());

export const findItem = (board: Board, issue: Issue) => issue.items.find((item) => item.board === board);

export const createColumnId = (db: GitHubDatabase) => db.nextId().toString(16).slice(-8);

export function createBoard(
  db: GitHubDatabase,
  caller: Caller,
  owner: Account,
  title: string,
  names: readonly string[],
): Board {
  const columns = names.map((name) => ({ id: createColumnId(db), name, color: "GRAY", description: "" }));
  const field = db.create<BoardField>("ProjectV2SingleSelectField", { name: "Status", columns, issueField: null });
  const board = db.create<Board>("ProjectV2", {
    db,
    owner,
    number: listBoards(db, owner).length + 1,
    title,
    updatedAt: db.now(),
    field,
    fields: [field],
    items: [],
    writers: new Set([caller.account.login]),
    workflows: [],
    moveEvents: true,
    isListedOnForeignIssues: true,
    statusSync: "as-person",
  });
  db.boards.push(board);
  return board;
}

/** Replaces the whole list: a column without an id is new, and items in a dropped column lose their status. */
export function replaceColumns(
  board: Board,
  field: BoardField,
  requested: readonly (Omit<Column, "id"> & { id?: string | null })[],
): void {
  field.columns = requested.map(({ id, ...rest }) =>
    Object.assign(field.columns.find((column) => column.id === id) ?? { id: createColumnId(board.db) }, rest),
  );
  for (const item of board.items) {
    if (item.status && !board.field.columns.includes(item.status.column)) item.status = null;
  }
}

/** Idempotent: adding an issue again returns the existing item. */
export function addItem(board: Board, caller: Caller, content: Issue | Draft): Item {
  const existing = content.type !== "DraftIssue" && findItem(board, content);
  if (existing) return existing;
  const item = board.db.create<Item>("ProjectV2Item", {
    board,
    content,
    creator: caller.account,
    status: null,
    archived: false,
    updatedAt: board.db.now(),
    path: [],
  });
  board.items.push(item);
  if (content.type !== "DraftIssue") {
    content.items.push(item);
    if (board.moveEvents) recordTimelineEvent(content, caller.account, { type: "AddedToProjectV2Event", board });
  }
  copyIssueFieldValue(item);
  emitItemEvent(item, caller, "created");
  return item;
}

export const addDraft = (board: Board, caller: Caller, title: string, body: string): Item =>
  addItem(board, caller, board.db.create<Draft>("DraftIssue", { title, body, creator: caller.account }));

/** The new issue's author is `caller`, not the draft's creator. */
export function convertDraft(item: Item, caller: Caller, repo: Repo): Issue {
  if (item.content.type !== "DraftIssue") throw new ApiError(422, "The item is not a draft issue");
  const issue = createIssue(repo, caller, { title: item.content.title, body: item.content.body });
  repo.db.nodes.delete(item.content.nodeId);
  item.content = issue;
  issue.items.push(item);
  recordTimelineEvent(issue, caller.account, { type: "ConvertedFromDraftEvent", board: item.board });
  emitItemEvent(item, caller, "converted");
  return issue;
}

/** Drafts, pull requests and the issues of other owners have no issue fields. */
export const hasIssueField = (content: Issue | Draft, field: IssueField): content is Issue =>
  content.type === "Issue" && content.repo.owner === field.owner;

/** Updates `item.status` if the board takes its columns from an issue field. */
export function copyIssueFieldValue(item: Item): void {
  const { board, content } = item;
  const { issueField } = board.field;
  if (!issueField) return;
  const column = hasIssueField(content, issueField) ? content.fieldValues.get(issueField) : undefined;
  item.status = column ? { column, updatedAt: board.db.now() } : null;
  if (column) item.path.push(column.name);
}

const toFieldValuePayload = (option: Column) => ({ option: { id: option.id, name: option.name } });

/** Clears the value if `option` is null. `field_added` is the event of the first value and of every change. */
export function setIssueFieldValue(
  issue: Issue | Draft,
  caller: Caller,
  issueField: IssueField,
  option: Column | null,
) {
  if (!hasIssueField(issue, issueField)) throw new ApiError(422, "The issue field does not apply to this item");
  requireIssuePermission(caller, issue, "write", "triage");
  const previous = issue.fieldValues.get(issueField) ?? null;
  if (previous === option) return;
  if (option) issue.fieldValues.set(issueField, option);
  else issue.fieldValues.delete(issueField);
  recordTimelineEvent(
    issue,
    caller.account,
    option && previous
      ? { type: "IssueFieldChangedEvent", issueField, previousValue: previous.name, newValue: option.name }
      : option
        ? { type: "IssueFieldAddedEvent", issueField, value: option.name }
        : { type: "IssueFieldRemovedEvent", issueField },
  );
  for (const item of issue.items.filter(({ board }) => board.field.issueField === issueField)) {
    copyIssueFieldValue(item);
    emitItemEvent(item, caller, "edited", {
      changes: { field_value: { field_name: issueField.name, from: previous, to: option } },
    });
  }
  emitIssueEvent(issue, caller, option ? "field_added" : "field_removed", {
    issue_field: { id: issueField.id, name: issueField.name, field_type: "single_select" },
    ...(option && { issue_field_value: toFieldValuePayload(option) }),
    ...(option && previous && { changes: { issue_field_value: { from: toFieldValuePayload(previous) } } }),
  });
}

/** Sets the item's value of `board.field`, as a drag does. */
export function moveItem(item: Item, caller: Caller, column: Column | null): void {
  const { issueField } = item.board.field;
  if (issueField) setIssueFieldValue(item.content, caller, issueField, column);
  else setStatus(item, caller, column);
}

function setStatus(item: Item, caller: Caller, column: Column | null): void {
  const { board, content } = item;
  const previous = item.status?.column ?? null;
  if (previous === column) return;
  item.status = column && { column, updatedAt: board.db.now() };
  if (column) item.path.push(column.name);
  if (content.type !== "DraftIssue" && board.moveEvents) {
    recordTimelineEvent(content, caller.account, {
      type: "ProjectV2ItemStatusChangedEvent",
      board,
      previousStatus: previous?.name ?? "",
      status: column?.name ?? "",
      wasAutomated: caller.account.login === AUTOMATION_BOT,
    });
  }
  emitItemEvent(item, caller, "edited", {
    changes: { field_value: { field_name: "Status", from: previous, to: column } },
  });
}

/** Moves `item` to the top if `after` is null. */
export function setItemPosition(item: Item, caller: Caller, after: Item | null): void {
  const others = item.board.items.filter((each) => each !== item);
  item.board.items = others.toSpliced(after ? others.indexOf(after) + 1 : 0, 0, item);
  emitItemEvent(item, caller, "reordered");
}

export function archiveItem(item: Item, caller: Caller, archived: boolean): void {
  item.archived = archived;
  emitItemEvent(item, caller, archived ? "archived" : "restored");
}

export function removeItem(item: Item, caller: Caller): void {
  const { board, content } = item;
  board.items = board.items.filter((each) => each !== item);
  if (content.type !== "DraftIssue") content.items = content.items.filter((each) => each !== item);
  board.db.nodes.delete(item.nodeId);
  emitItemEvent(item, caller, "deleted");
}

/** An organization webhook, which triggers no workflow. */
function emitItemEvent(item: Item, caller: Caller, action: string, more: object = {}): void {
  const { board, content } = item;
  item.updatedAt = board.db.now();
  board.updatedAt = item.updatedAt;
  board.db.publish({
    name: "projects_v2_item",
    action,
    payload: { action, projects_v2_item: { id: item.id, node_id: item.nodeId, content_type: content.type }, ...more },
    caller,
    repo: null,
    triggersWorkflows: false,
    ref: "",
    sha: "",
    item,
    issue: content.type === "DraftIssue" ? undefined : content,
  });
}
