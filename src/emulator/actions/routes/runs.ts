import { Hono } from "hono";
import { type ApiContext, type ApiEnv, getPage, getRepo, REPO, requireFound, toTimestamp } from "../../github/index.ts";
import { type Job, listLatestJobs, type Run } from "../run.ts";
import type { Actions } from "../service.ts";
import { isNamed } from "../workflow-files.ts";
import { toJobJson, toRunJson } from "./json.ts";

const MAX_FILTERED_COUNT = 1000;

/** Evaluates GitHub's date search syntax. A date without a time covers the whole day. */
function matchesDateQuery(query: string, ms: number): boolean {
  const compareToBound = (bound: string) => {
    const created = toTimestamp(ms);
    return Date.parse(bound.includes("T") ? created : created.slice(0, 10)) - Date.parse(bound);
  };
  const [from, to] = query.split("..");
  if (from && to) return (from === "*" || compareToBound(from) >= 0) && (to === "*" || compareToBound(to) <= 0);
  const [, operator = "", bound = ""] = /^([<>]=?)?(.*)$/.exec(query) ?? [];
  const jobRequest = compareToBound(bound);
  if (jobRequest === 0) return operator !== "<" && operator !== ">";
  return (jobRequest > 0 && operator.startsWith(">")) || (jobRequest < 0 && operator.startsWith("<"));
}

const filters: Record<string, (run: Run, value: string) => boolean> = {
  actor: (run, login) => run.caller.account.login === login,
  branch: (run, branch) => run.headBranch === branch,
  check_suite_id: (run, id) => String(run.suiteId) === id,
  created: (run, query) => matchesDateQuery(query, run.createdAt),
  event: (run, event) => run.event === event,
  head_sha: (run, sha) => run.headSha === sha,
  status: (run, status) => run.status === status || run.conclusion === status,
};

function listRuns(c: ApiContext, runs: readonly Run[]) {
  const activeFilters = Object.entries(filters).flatMap(([name, passes]) => {
    const value = c.req.query(name);
    return value ? [(run: Run) => passes(run, value)] : [];
  });
  const matching = runs.filter((run) => activeFilters.every((passes) => passes(run))).reverse();
  const reachable = activeFilters.length > 0 ? matching.slice(0, MAX_FILTERED_COUNT) : matching;
  return c.json({ total_count: matching.length, workflow_runs: getPage(c, reachable).map(toRunJson) });
}

const listJobs = (c: ApiContext, jobs: readonly Job[]) =>
  c.json({ total_count: jobs.length, jobs: getPage(c, jobs).map(toJobJson) });

function getRuns(c: ApiContext, actions: Actions, level: "read" | "write" = "read"): Run[] {
  const repo = getRepo(c, "actions", level);
  return actions.runs.filter((run) => run.repo === repo);
}

export const getRun = (c: ApiContext, actions: Actions, level: "read" | "write" = "read"): Run =>
  requireFound(getRuns(c, actions, level).find(({ id }) => String(id) === c.req.param("run")));

export function createRunRoutes(actions: Actions): Hono<ApiEnv> {
  const routes = new Hono<ApiEnv>();
  const RUN = `${REPO}/actions/runs/:run`;
  const getJob = (c: ApiContext) =>
    requireFound(
      getRuns(c, actions)
        .flatMap((run) => run.jobs)
        .find(({ id }) => String(id) === c.req.param("job")),
    );

  routes.get(`${REPO}/actions/runs`, (c) => listRuns(c, getRuns(c, actions)));

  routes.get(`${REPO}/actions/workflows/:workflow/runs`, (c) => {
    const name = c.req.param("workflow");
    const runs = getRuns(c, actions).filter(({ workflowId, path }) => isNamed(workflowId, path, name));
    requireFound(
      runs[0] ??
        actions.files.listOnDefaultBranch(getRepo(c, "actions", "read")).find((it) => isNamed(it.id, it.path, name)),
    );
    return listRuns(c, runs);
  });

  routes.get(RUN, (c) => c.json(toRunJson(getRun(c, actions))));

  routes.get(`${RUN}/jobs`, (c) => {
    const run = getRun(c, actions);
    return listJobs(c, c.req.query("filter") === "all" ? run.jobs : listLatestJobs(run));
  });

  routes.get(`${RUN}/attempts/:attempt/jobs`, (c) =>
    listJobs(
      c,
      getRun(c, actions).jobs.filter(({ attempt }) => String(attempt) === c.req.param("attempt")),
    ),
  );

  routes.post(`${RUN}/cancel`, (c) => {
    actions.cancel(getRun(c, actions, "write"));
    return c.json({}, 202);
  });

  routes.post(`${RUN}/force-cancel`, (c) => {
    actions.cancel(getRun(c, actions, "write"), { force: true });
    return c.json({}, 202);
  });

  routes.post(`${RUN}/rerun-failed-jobs`, (c) => {
    actions.rerunFailedJobs(getRun(c, actions, "write"), c.var.caller);
    return c.json({}, 201);
  });

  routes.get(`${REPO}/actions/jobs/:job`, (c) => c.json(toJobJson(getJob(c))));

  routes.get(`${REPO}/actions/jobs/:job/logs`, (c) => {
    const job = getJob(c);
    // A job's log is available only after it has completed. The log starts with a byte-order mark.
    const log = requireFound(job.status === "completed" && job.startedAt !== null ? `\uFEFF${job.log}` : null);
    return c.redirect(actions.blobs.createDownloadUrl({ bytes: Buffer.from(log), type: "text/plain" }), 302);
  });

  return routes;
}
