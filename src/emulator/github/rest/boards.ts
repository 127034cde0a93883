import { Hono } from "hono";
import { z } from "zod";
import { type ApiContext, type ApiEnv, createPageLink, getPageSize, parseBody } from "../http/context.ts";
import { toIssueJson } from "../json/issues.ts";
import { type ResponseBody, toUserJson } from "../json/repository.ts";
import { canSee, requireBoardAccess } from "../model/access.ts";
import { parseBoardFilter } from "../model/board-filter.ts";
import { listBoards, moveItem } from "../model/boards.ts";
import { ApiError, requireFound } from "../model/errors.ts";
import { setColumnField } from "../model/issue-fields.ts";
import type { Board, Column, Item, Level } from "../model/state.ts";
import { findById } from "./lookup.ts";

const TITLE_FIELD = 1;
const ItemChange = z.object({ fields: z.array(z.object({ id: z.int(), value: z.string().nullable() })) });
const NewView = z.object({
  name: z.string(),
  layout: z.enum(["table", "board", "roadmap"]),
  vertical_group_by: z.array(z.int()).max(1).default([]),
});

function getBoard(c: ApiContext, level: Level): Board {
  const { db, caller } = c.var;
  const owner = db.accounts.get(c.req.param("login")?.toLowerCase() ?? "");
  const isMatch = owner && c.req.path.startsWith(owner.type === "Organization" ? "/orgs/" : "/users/");
  const board = requireFound(isMatch ? listBoards(db, owner)[Number(c.req.param("number")) - 1] : null);
  requireBoardAccess(caller, board, level);
  return board;
}

const toRichText = (raw: string) => ({ raw, html: raw });
const toOptionJson = ({ id, name, color, description }: Column) => ({
  id,
  color,
  name: toRichText(name),
  description: toRichText(description),
});

/** Returns only the title field, unless the `fields` parameter names others. */
function toItemJson(c: ApiContext, item: Item) {
  const { content, board, status } = item;
  const requested = (c.req.queries("fields[]") ?? c.req.query("fields")?.split(",") ?? [TITLE_FIELD]).map(Number);
  const fields = [
    { id: TITLE_FIELD, name: "Title", data_type: "title", value: toRichText(content.title) },
    {
      id: board.field.id,
      name: board.field.name,
      data_type: "single_select",
      value: status && toOptionJson(status.column),
    },
  ];
  const draft = content.type === "DraftIssue";
  const visible = draft || canSee(c.var.caller, content.repo);
  return {
    id: item.id,
    node_id: item.nodeId,
    content_type: content.type,
    content: draft
      ? { node_id: content.nodeId, title: content.title, body: content.body }
      : visible
        ? toIssueJson(content)
        : null,
    creator: toUserJson(board.db, item.creator),
    created_at: item.createdAt,
    updated_at: item.updatedAt,
    archived_at: item.archived ? item.updatedAt : null,
    fields: fields.filter(({ id }) => visible && requested.includes(id)),
  } satisfies ResponseBody<"projects-v2-item-with-content">;
}

const routes = new Hono<ApiEnv>()
  .get("/", (c) => {
    const { db, id, nodeId, number, title, owner, createdAt, updatedAt } = getBoard(c, "read");
    const times = { created_at: createdAt, updated_at: updatedAt };
    return c.json({
      id,
      node_id: nodeId,
      number,
      title,
      owner: toUserJson(db, owner),
      ...times,
    } satisfies ResponseBody<"projects-v2">);
  })
  .get("/fields", (c) => {
    const { fields } = getBoard(c, "read");
    return c.json([
      { id: TITLE_FIELD, name: "Title", data_type: "title" },
      ...fields.map(({ id, nodeId, name, columns }) => ({
        id,
        node_id: nodeId,
        name,
        data_type: "single_select" as const,
        options: columns.map(toOptionJson),
      })),
    ] satisfies ResponseBody<"projects-v2-field">[]);
  })
  .post("/views", async (c) => {
    const board = getBoard(c, "write");
    const {
      name,
      layout,
      vertical_group_by: [fieldId],
    } = await parseBody(c, NewView);
    const field = board.fields.find(({ id }) => id === fieldId);
    if (fieldId !== undefined && !field) throw new ApiError(422, "The field does not exist in the project");
    if (layout === "board" && field?.issueField) setColumnField(board, field);
    return c.json({ id: board.db.nextId(), name, layout }, 201);
  })
  .get("/items", (c) => {
    const items = getBoard(c, "read")
      .items.filter(({ archived }) => !archived)
      .filter(parseBoardFilter(c.req.query("q") ?? ""));
    const start = Number(c.req.query("after") ?? 0);
    const end = start + getPageSize(c);
    if (end < items.length) c.header("link", createPageLink(c, "next", "after", end));
    return c.json(items.slice(start, end).map((item) => toItemJson(c, item)));
  })
  .get("/items/:id", (c) => c.json(toItemJson(c, findById(getBoard(c, "read").items, c.req.param("id")))))
  .patch("/items/:id", async (c) => {
    const { field, items } = getBoard(c, "write");
    const item = findById(items, c.req.param("id"));
    for (const { id, value } of (await parseBody(c, ItemChange)).fields) {
      const column = value === null ? null : field.columns.find((each) => each.id === value);
      if (id !== field.id || column === undefined) throw new ApiError(422, "The field or its value is not valid");
      moveItem(item, c.var.caller, column);
    }
    return c.json(toItemJson(c, item));
  });

export const boardRoutes = new Hono<ApiEnv>()
  .route("/orgs/:login/projectsV2/:number", routes)
  .route("/users/:login/projectsV2/:number", routes);
