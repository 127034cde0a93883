import { Hono } from "hono";
import { z } from "zod";
import { type ApiContext, type ApiEnv, getPage, getRepo, parseBody, REPO } from "../http/context.ts";
import { toCheckRunJson, toStatusJson } from "../json/checks.ts";
import type { ResponseBody } from "../json/repository.ts";
import {
  createCheckRun,
  createStatus,
  listLatestCheckRuns,
  listLatestStatuses,
  updateCheckRun,
} from "../model/checks.ts";
import { ApiError } from "../model/errors.ts";
import { findById, getCommit, StatusDescription } from "./lookup.ts";

const CheckRunChange = z.object({
  status: z.enum(["queued", "in_progress", "completed"]).optional(),
  conclusion: z
    .enum(["success", "failure", "neutral", "cancelled", "skipped", "timed_out", "action_required"])
    .optional(),
  details_url: z.string().optional(),
  output: z
    .object({
      title: z.string(),
      summary: z.string().max(65_535),
      text: z.string().max(65_535).nullable().default(null),
    })
    .optional(),
});
const NewStatus = z.object({
  state: z.enum(["success", "pending", "failure", "error"]),
  context: z.string().default("default"),
  description: StatusDescription.nullish(),
  target_url: z.string().nullish(),
});

function getRepoForApp(c: ApiContext) {
  if (c.var.caller.kind === "pat") throw new ApiError(403, "You must authenticate via a GitHub App.");
  return getRepo(c, "checks", "write");
}

export const checkRoutes = new Hono<ApiEnv>()
  .get(`${REPO}/commits/:ref/check-runs`, (c) => {
    const repo = getRepo(c, "checks", "read");
    const sha = getCommit(c, repo);
    const { filter, check_name, status } = c.req.query();
    const runs = (filter === "all" ? repo.checkRuns.filter((run) => run.sha === sha) : listLatestCheckRuns(repo, sha))
      .filter((run) => (!check_name || run.name === check_name) && (!status || run.status === status))
      .sort((one, other) => other.id - one.id);
    return c.json({ total_count: runs.length, check_runs: getPage(c, runs).map(toCheckRunJson) });
  })
  .get(`${REPO}/check-runs/:id`, (c) =>
    c.json(toCheckRunJson(findById(getRepo(c, "checks", "read").checkRuns, c.req.param("id")))),
  )
  .post(`${REPO}/check-runs`, async (c) => {
    const repo = getRepoForApp(c);
    const input = await parseBody(c, CheckRunChange.extend({ name: z.string(), head_sha: z.string() }));
    const { account } = c.var.caller;
    const sha = input.head_sha;
    if (repo.git.getCommit(sha)?.sha !== sha) throw new ApiError(422, `No commit found for SHA: ${sha}`);
    const suite = repo.checkRuns.find((run) => run.sha === sha && `${run.app}[bot]` === account.login)?.suiteId;
    const run = { ...input, sha, suiteId: suite ?? repo.db.nextId(), detailsUrl: input.details_url };
    return c.json(toCheckRunJson(createCheckRun(repo, run, c.var.caller)), 201);
  })
  .patch(`${REPO}/check-runs/:id`, async (c) => {
    const run = findById(getRepoForApp(c).checkRuns, c.req.param("id"));
    const input = await parseBody(c, CheckRunChange);
    updateCheckRun(run, { ...input, detailsUrl: input.details_url }, c.var.caller);
    return c.json(toCheckRunJson(run));
  })
  .get(`${REPO}/commits/:ref/status`, (c) => {
    const repo = getRepo(c, "statuses", "read");
    const sha = getCommit(c, repo);
    const statuses = listLatestStatuses(repo, sha);
    const failed = statuses.some(({ state }) => state === "failure" || state === "error");
    // A commit with no statuses at all reads as pending.
    const pending = statuses.length === 0 || statuses.some(({ state }) => state === "pending");
    return c.json({
      sha,
      state: failed ? "failure" : pending ? "pending" : "success",
      total_count: statuses.length,
      statuses: getPage(c, statuses).map(toStatusJson),
    } satisfies ResponseBody<"combined-commit-status">);
  })
  .get(`${REPO}/commits/:ref/statuses`, (c) => {
    const repo = getRepo(c, "statuses", "read");
    const sha = getCommit(c, repo);
    return c.json(getPage(c, repo.statuses.filter((status) => status.sha === sha).reverse()).map(toStatusJson));
  })
  .post(`${REPO}/statuses/:ref`, async (c) => {
    const repo = getRepo(c, "statuses", "write");
    const input = await parseBody(c, NewStatus);
    const status = createStatus(repo, c.var.caller, { ...input, sha: getCommit(c, repo), targetUrl: input.target_url });
    return c.json(toStatusJson(status), 201);
  });
