import { createForbiddenError, hasLevel } from "./access.ts";
import { copyIssueFieldValue, createColumnId } from "./boards.ts";
import { ApiError } from "./errors.ts";
import type { Account, Board, BoardField, Caller, Column, GitHubDatabase, IssueField } from "./state.ts";

const MAX_FIELD_COUNT = 25;

export const listIssueFields = (db: GitHubDatabase, owner: Account) =>
  db.issueFields.filter((field) => field.owner === owner);

export const isAccountOwner = ({ account }: Caller, owner: Account): boolean =>
  account === owner || (owner.owners?.includes(account.login) ?? false);

export function requireFieldAdministration(caller: Caller, owner: Account): void {
  const hasScope = caller.kind !== "pat" || owner.type === "User" || caller.scopes.includes("admin:org");
  const isAllowed =
    caller.kind === "installation"
      ? hasLevel(caller.permissions.issue_fields, "write")
      : hasScope && isAccountOwner(caller, owner);
  if (!isAllowed) throw createForbiddenError(caller, "issue_fields=write");
}

export function createIssueField(
  db: GitHubDatabase,
  owner: Account,
  name: string,
  requested: readonly Omit<Column, "id">[],
): IssueField {
  const existing = listIssueFields(db, owner);
  if (existing.some((field) => field.name.toLowerCase() === name.toLowerCase()))
    throw new ApiError(422, "Name has already been taken");
  if (existing.length >= MAX_FIELD_COUNT) throw new ApiError(422, "The limit of issue fields has been reached");
  const options = requested.map((option) => ({ ...option, id: createColumnId(db) }));
  const field = db.create<IssueField>("IssueFieldSingleSelect", { owner, name, options });
  db.issueFields.push(field);
  return field;
}

export function addFieldToBoard(board: Board, issueField: IssueField): BoardField {
  const { name, options: columns, owner } = issueField;
  if (owner !== board.owner) throw new ApiError(422, "The issue field belongs to another owner");
  if (board.fields.some((field) => field.name.toLowerCase() === name.toLowerCase()))
    throw new ApiError(422, "Name has already been taken");
  const field = board.db.create<BoardField>("ProjectV2SingleSelectField", { name, columns, issueField });
  board.fields.push(field);
  return field;
}

export function setColumnField(board: Board, field: BoardField): void {
  board.field = field;
  board.items.forEach(copyIssueFieldValue);
}
