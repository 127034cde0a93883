import { canUseBoard, hasPermission, requireBoardAccess } from "../model/access.ts";
import { parseBoardFilter } from "../model/board-filter.ts";
import { boardWorkflows } from "../model/board-workflows.ts";
import { getBoardUrl, hasIssueField, listBoards } from "../model/boards.ts";
import { requireFound } from "../model/errors.ts";
import type { Account, Board, BoardField, Caller, Draft, Item, Level } from "../model/state.ts";
import { toIssueFieldValue } from "./issue-field-value.ts";
import { createIdentityFields, entityFields, type Fields, type Resolvers, TypedError } from "./resolver.ts";

export function requireProjectScope(caller: Caller, level: Level): void {
  const scope = level === "read" ? "read:project" : "project";
  if (caller.kind !== "pat" || caller.scopes.includes(scope) || caller.scopes.includes("project")) return;
  throw new TypedError(
    "INSUFFICIENT_SCOPES",
    "Your token has not been granted the required scopes to execute this query. " +
      `The field requires one of the following scopes: ['${scope}'], ` +
      `but your token has only been granted the: ['${caller.scopes.join("', '")}'] scopes.`,
  );
}

export function openBoard(caller: Caller, board: Board, level: Level): Board {
  requireProjectScope(caller, level);
  requireBoardAccess(caller, board, level);
  return board;
}

export const boardOwnerFields: Fields<Account> = {
  projectV2(owner, { number }: { number: number }, { db, caller }) {
    requireProjectScope(caller, "read");
    const board = listBoards(db, owner)[number - 1];
    const visible = board && canUseBoard(caller, board, "read");
    return requireFound(visible ? board : null, `Could not resolve to a ProjectV2 with the number ${number}.`);
  },
  projectsV2(owner, _, { db, caller }) {
    requireProjectScope(caller, "read");
    return listBoards(db, owner).filter((board) => canUseBoard(caller, board, "read"));
  },
};

const findField = ({ fields }: Board, name: string) =>
  fields.find((field) => field.name.toLowerCase() === name.toLowerCase());

const isRedacted = ({ content }: Item, caller: Caller) =>
  content.type !== "DraftIssue" &&
  !hasPermission(caller, content.repo, content.pull ? "pull_requests" : "issues", "read");

const toStatusValue = ({ status, board, creator, createdAt }: Item) =>
  status && {
    type: "ProjectV2ItemFieldSingleSelectValue",
    optionId: status.column.id,
    name: status.column.name,
    color: status.column.color,
    updatedAt: status.updatedAt,
    createdAt,
    // The item's creator, not the last user who moved it.
    creator,
    field: board.field,
  };

function toFieldValue(item: Item, field: BoardField | undefined) {
  const issueField = field?.issueField;
  if (!issueField) return field === item.board.field ? toStatusValue(item) : null;
  const option = hasIssueField(item.content, issueField) ? item.content.fieldValues.get(issueField) : undefined;
  return (
    option && { type: "ProjectV2ItemIssueFieldValue", field, issueFieldValue: toIssueFieldValue([issueField, option]) }
  );
}

const itemTypes = { Issue: "ISSUE", PullRequest: "PULL_REQUEST", DraftIssue: "DRAFT_ISSUE" } as const;

type ItemsArguments = {
  query?: string | null;
  archivedStates?: string[] | null;
  orderBy?: { direction: string } | null;
};

export const boardResolvers: Resolvers = {
  ProjectV2: {
    ...entityFields,
    ...createIdentityFields<Board>("number", "title", "owner", "updatedAt"),
    url: getBoardUrl,
    closed: () => false,
    public: () => false,
    viewerCanUpdate: (board, _, { caller }) => canUseBoard(caller, board, "write"),
    field: (board, { name }: { name: string }) =>
      requireFound(
        findField(board, name),
        `Could not resolve to a Unions::ProjectV2FieldConfiguration with the name ${name}`,
      ),
    fields: ({ nodeId, fields }) => [
      {
        type: "ProjectV2Field",
        id: `${nodeId}_title`,
        databaseId: 1,
        name: "Title",
        dataType: "TITLE",
        isIssueField: false,
      },
      ...fields,
    ],
    items(board, { query, archivedStates, orderBy }: ItemsArguments) {
      const items = board.items
        .filter(({ archived }) => (archivedStates ?? ["NOT_ARCHIVED"]).includes(archived ? "ARCHIVED" : "NOT_ARCHIVED"))
        .filter(parseBoardFilter(query ?? ""));
      return orderBy?.direction === "DESC" ? items.reverse() : items;
    },
    workflows: (board) =>
      boardWorkflows.map((name, index) => ({
        id: `PWF_${board.id}_${index}`,
        number: index + 1,
        name,
        enabled: board.workflows.includes(name),
      })),
  } satisfies Fields<Board>,
  ProjectV2SingleSelectField: {
    ...entityFields,
    ...createIdentityFields<BoardField>("name", "issueField"),
    isIssueField: ({ issueField }) => issueField !== null,
    dataType: () => "SINGLE_SELECT",
    options: ({ columns }, { names }: { names?: string[] }) =>
      columns.filter(({ name }) => names?.includes(name) ?? true),
  } satisfies Fields<BoardField>,
  ProjectV2Item: {
    ...entityFields,
    ...createIdentityFields<Item>("creator", "updatedAt"),
    project: ({ board }) => board,
    isArchived: ({ archived }) => archived,
    type: (item, _, { caller }) => (isRedacted(item, caller) ? "REDACTED" : itemTypes[item.content.type]),
    content: (item, _, { caller }) => (isRedacted(item, caller) ? null : item.content),
    fieldValueByName: (item, { name }: { name: string }) => toFieldValue(item, findField(item.board, name)),
    fieldValues: (item) =>
      [
        { type: "ProjectV2ItemFieldTextValue", text: item.content.title },
        ...item.board.fields.map((field) => toFieldValue(item, field)),
      ].filter(Boolean),
  } satisfies Fields<Item>,
  DraftIssue: { ...entityFields, ...createIdentityFields<Draft>("title", "body", "creator") },
};
