import { Hono } from "hono";
import { z } from "zod";
import { type ApiContext, type ApiEnv, getPage, getRepo, parseBody, REPO } from "../http/context.ts";
import { toCommentJson, toReactionJson } from "../json/issues.ts";
import { addComment, deleteComment, updateComment } from "../model/comments.ts";
import { addReaction, reactionNames } from "../model/editable-text.ts";
import { listPulls, requireIssuePermission } from "../model/issues.ts";
import { listReviewComments } from "../model/reviews.ts";
import type { Comment, EditableText, Level } from "../model/state.ts";
import { applyListParameters, applyMediaType, findById, getIssue, getRepoForComments } from "./lookup.ts";

const ISSUE = `${REPO}/issues/:number{[0-9]+}`;
const COMMENT = `${REPO}/issues/comments/:id`;
const Text = z.object({ body: z.string() });
const NewReaction = z.object({ content: z.enum(Object.keys(reactionNames)) });

function getComment(c: ApiContext, level: Level): Comment {
  const comment = findById(getRepo(c, "metadata", "read").comments, c.req.param("id"));
  requireIssuePermission(c.var.caller, comment.issue, level, "read");
  return comment;
}

const createReactionRoutes = (getSubject: (c: ApiContext, level: Level) => EditableText) =>
  new Hono<ApiEnv>()
    .get("/", (c) => {
      const requested = c.req.query("content");
      const all = getSubject(c, "read").reactions.filter(({ content }) => !requested || content === requested);
      return c.json(getPage(c, all).map((reaction) => toReactionJson(c.var.db, reaction)));
    })
    .post("/", async (c) => {
      const { db, caller } = c.var;
      const subject = getSubject(c, "write");
      const { reaction, created } = addReaction(db, subject, caller.account, (await parseBody(c, NewReaction)).content);
      return c.json(toReactionJson(db, reaction), created ? 201 : 200);
    });

const getReviewComment = (c: ApiContext, level: Level) =>
  findById(listPulls(getRepo(c, "pull_requests", level, "read")).flatMap(listReviewComments), c.req.param("id"));

export const commentRoutes = new Hono<ApiEnv>()
  .get(`${REPO}/issues/comments`, (c) => {
    const sorted = applyListParameters(c, getRepoForComments(c, "read").comments, "asc");
    // `direction` is ignored without `sort`.
    if (!c.req.query("sort")) sorted.sort((one, other) => one.id - other.id);
    return c.json(getPage(c, sorted).map(toCommentJson));
  })
  .get(`${ISSUE}/comments`, (c) => {
    // An issue's own list is always oldest first.
    const sorted = applyListParameters(c, getIssue(c, "read").comments, "asc").sort((one, other) => one.id - other.id);
    return c.json(getPage(c, sorted).map(toCommentJson));
  })
  .post(`${ISSUE}/comments`, async (c) =>
    c.json(toCommentJson(addComment(getIssue(c, "write", "read"), c.var.caller, (await parseBody(c, Text)).body)), 201),
  )
  .get(COMMENT, (c) => c.json(applyMediaType(c, toCommentJson(getComment(c, "read")))))
  .patch(COMMENT, async (c) => {
    const { body } = await parseBody(c, Text);
    const comment = getComment(c, "write");
    updateComment(comment, c.var.caller, body);
    return c.json(toCommentJson(comment));
  })
  .delete(COMMENT, (c) => {
    deleteComment(getComment(c, "write"), c.var.caller);
    return c.body(null, 204);
  })
  .route(`${COMMENT}/reactions`, createReactionRoutes(getComment))
  .route(
    `${ISSUE}/reactions`,
    createReactionRoutes((c, level) => getIssue(c, level, "read")),
  )
  .route(`${REPO}/pulls/comments/:id/reactions`, createReactionRoutes(getReviewComment));
