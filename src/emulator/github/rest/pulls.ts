import { Hono } from "hono";
import { z } from "zod";
import { type ApiEnv, getPage, getRepo, parseBody, REPO } from "../http/context.ts";
import { toCommitJson, toFileJson } from "../json/git.ts";
import { toPullJson, toReviewCommentJson, toReviewJson, toSimplePullJson } from "../json/pulls.ts";
import type { ResponseBody } from "../json/repository.ts";
import { ApiError } from "../model/errors.ts";
import { listPulls, updateIssue } from "../model/issues.ts";
import { mergePull, updateBranch } from "../model/merging.ts";
import { listPullChanges, listPullCommits, openPull, scheduleMergeability, setBase, setOpen } from "../model/pulls.ts";
import { listReviewComments, replyToThread, submitReview } from "../model/reviews.ts";
import { getMergeState } from "../model/rules.ts";
import { applyListParameters, createStateFilter, findById, getPull } from "./lookup.ts";

const PULL = `${REPO}/pulls/:number{[0-9]+}`;
const text = z.string().optional();
const NewPull = z.object({
  title: z.string(),
  head: z.string(),
  base: z.string(),
  body: text,
  draft: z.boolean().optional(),
});
const PullChange = z.object({ title: text, body: text, base: text, state: z.enum(["open", "closed"]).optional() });
const Merge = z.object({
  sha: text,
  merge_method: z.enum(["merge", "squash", "rebase"]).default("merge"),
  commit_title: text,
  commit_message: text,
});
const NewReview = z.object({
  event: z.enum(["APPROVE", "REQUEST_CHANGES", "COMMENT"]),
  body: text,
  commit_id: text,
  comments: z.array(z.object({ path: z.string(), line: z.int(), body: z.string() })).optional(),
});
const reviewStates = { APPROVE: "APPROVED", REQUEST_CHANGES: "CHANGES_REQUESTED", COMMENT: "COMMENTED" } as const;

export const pullRoutes = new Hono<ApiEnv>()
  .get(`${REPO}/pulls`, (c) => {
    const repo = getRepo(c, "pull_requests", "read");
    const { head, base, sort = "created" } = c.req.query();
    // A `head` without its `owner:` is ignored, and then every pull request is listed.
    const pulls = listPulls(repo)
      .filter(createStateFilter(c))
      .filter(({ pull }) => !head?.includes(":") || head === `${repo.owner.login}:${pull.head}`)
      .filter(({ pull }) => !base || base === pull.base);
    return c.json(getPage(c, applyListParameters(c, pulls, sort === "created" ? "desc" : "asc")).map(toSimplePullJson));
  })
  .post(`${REPO}/pulls`, async (c) =>
    c.json(
      toPullJson(openPull(getRepo(c, "pull_requests", "write", "read"), c.var.caller, await parseBody(c, NewPull))),
      201,
    ),
  )
  .get(`${REPO}/pulls/comments`, (c) => {
    const all = listPulls(getRepo(c, "pull_requests", "read")).flatMap(listReviewComments);
    return c.json(getPage(c, applyListParameters(c, all, "asc")).map(toReviewCommentJson));
  })
  .get(PULL, (c) => {
    const issue = getPull(c, "pull_requests", "read");
    const reply = { ...toPullJson(issue), mergeable_state: getMergeState(issue).toLowerCase() };
    scheduleMergeability(issue);
    return c.json(reply satisfies ResponseBody<"pull-request">);
  })
  .patch(PULL, async (c) => {
    const issue = getPull(c, "pull_requests", "write", "read");
    const { title, body, base, state } = await parseBody(c, PullChange);
    updateIssue(issue, c.var.caller, { title, body });
    if (base) setBase(issue, c.var.caller, base);
    if (state) setOpen(issue, c.var.caller, state === "open");
    return c.json(toPullJson(issue));
  })
  .get(`${PULL}/merge`, (c) => {
    if (!getPull(c, "pull_requests", "read").pull.merged) throw new ApiError(404, "Not Found");
    return c.body(null, 204);
  })
  .put(`${PULL}/merge`, async (c) => {
    const {
      sha: pinned,
      merge_method: method,
      commit_title: title,
      commit_message: message,
    } = await parseBody(c, Merge);
    const sha = mergePull(getPull(c, "contents", "write"), c.var.caller, { sha: pinned, method, title, message });
    return c.json({
      sha,
      merged: true,
      message: "Pull Request successfully merged",
    } satisfies ResponseBody<"pull-request-merge-result">);
  })
  .put(`${PULL}/update-branch`, async (c) => {
    const { expected_head_sha } = await parseBody(c, z.object({ expected_head_sha: text }));
    updateBranch(getPull(c, "pull_requests", "write"), c.var.caller, expected_head_sha);
    return c.json({ message: "Updating pull request branch." }, 202);
  })
  .get(`${PULL}/files`, (c) => c.json(getPage(c, listPullChanges(getPull(c, "pull_requests", "read"))).map(toFileJson)))
  .get(`${PULL}/commits`, (c) => {
    const issue = getPull(c, "pull_requests", "read");
    return c.json(getPage(c, listPullCommits(issue).slice(0, 250)).map((sha) => toCommitJson(issue.repo, sha)));
  })
  .get(`${PULL}/reviews`, (c) => c.json(getPage(c, getPull(c, "pull_requests", "read").pull.reviews).map(toReviewJson)))
  .post(`${PULL}/reviews`, async (c) => {
    const { event, commit_id, ...rest } = await parseBody(c, NewReview);
    const input = { ...rest, state: reviewStates[event], sha: commit_id };
    return c.json(toReviewJson(submitReview(getPull(c, "pull_requests", "write", "read"), c.var.caller, input)));
  })
  .get(`${PULL}/comments`, (c) =>
    c.json(
      getPage(c, applyListParameters(c, listReviewComments(getPull(c, "pull_requests", "read")), "asc")).map(
        toReviewCommentJson,
      ),
    ),
  )
  .post(`${PULL}/comments/:id/replies`, async (c) => {
    const { body } = await parseBody(c, z.object({ body: z.string().min(1) }));
    // Only a thread's first comment takes replies.
    const firstComments = getPull(c, "pull_requests", "write", "read").pull.threads.flatMap(({ comments }) =>
      comments.slice(0, 1),
    );
    return c.json(
      toReviewCommentJson(replyToThread(findById(firstComments, c.req.param("id")).thread, c.var.caller, body)),
      201,
    );
  });
