import { z } from "zod";
import { type WorkflowName, workflowFiles } from "../../domain/names.ts";
import type { Repository, Run } from "../../domain/resources.ts";
import { memoize } from "../../util/cache.ts";
import { SetupError } from "../../util/errors.ts";
import { MINUTE, Sha } from "../../util/values.ts";
import type { ApiContext } from "../api/context.ts";
import { hasStatus, ignoreNotFound, recoverFromStatus } from "../api/errors.ts";
import { createCommitsApi } from "../repo/commits.ts";
import { findWorkflowByPath, WorkflowRun, WorkflowRuns } from "./workflow-run.ts";

export type RunsApi = {
  /** All unfinished runs and the most recent finished ones, newest first. The list may be stale. */
  listRuns(workflow: WorkflowName): Promise<Run[]>;
  /** Returns null if it was deleted, or is not a run of a pipeline workflow from the default branch. */
  getRun(id: number): Promise<Run | null>;
  /** Starts it on the default branch, and returns the run's id. */
  dispatchWorkflow(workflow: WorkflowName, inputs: Record<string, string>): Promise<number>;
  cancelRun(id: number): Promise<void>;
};

const WORKFLOW = "/repos/{owner}/{repo}/actions/workflows/{workflow_id}";
const RUN = "/repos/{owner}/{repo}/actions/runs/{run_id}";

const RECENT_RUN_COUNT = 50;
const UNFINISHED_STATUSES = ["requested", "pending", "waiting", "queued", "in_progress"] as const;

const RunWithCommit = WorkflowRun.extend({ head_sha: Sha });
const Dispatched = z.object({ workflow_run_id: z.int() });

/** Returns null unless `run` used a pipeline workflow of the default branch. A fork's branch can have the same name. */
function toPipelineRun(run: WorkflowRun, repository: Repository): Run | null {
  const workflow = findWorkflowByPath(run.path);
  const isFromDefaultBranch = run.head_branch === repository.defaultBranch && run.head_repository?.id === repository.id;
  if (!workflow || !isFromDefaultBranch || run.event.startsWith("pull_request")) return null;
  return {
    id: run.id,
    workflow,
    title: run.display_title,
    event: run.event,
    actor: run.triggering_actor?.login ?? run.actor,
    attempt: run.run_attempt,
    state: run.status === "completed" ? "ended" : run.status === "in_progress" ? "running" : "queued",
    conclusion: run.conclusion,
    createdAt: run.created_at,
    updatedAt: run.updated_at,
  };
}

const createWorkflowErrorHandler = (workflow: WorkflowName) => (error: unknown) => {
  const file = `.github/workflows/${workflowFiles[workflow]}`;
  if (hasStatus(error, 404)) {
    throw new SetupError(`The default branch has no ${file}. Copy it from Shipboard's workflows-templates directory.`);
  }
  if (hasStatus(error, 422)) {
    throw new SetupError(
      `GitHub will not start ${file} (${error.message}). ` +
        "Enable it on the Actions tab, and compare it with Shipboard's template.",
    );
  }
  throw error;
};

export function createRunsApi(context: ApiContext): RunsApi {
  const { pipeline } = context;
  const { resolveRef, containsCommit } = createCommitsApi(context);
  const readRun = (run_id: number) => pipeline.get(`GET ${RUN}`, { run_id }, RunWithCommit).catch(ignoreNotFound);

  /** Finds runs beyond the first page. `status` takes one value, so this sends several requests, and is cached. */
  const listUnfinishedRunIds = memoize(
    500,
    async (workflow_id: string, _oldestListedId: number) => {
      const lists = UNFINISHED_STATUSES.map((status) =>
        pipeline.listAll(`GET ${WORKFLOW}/runs`, { workflow_id, status }, WorkflowRuns),
      );
      return new Set((await Promise.all(lists)).flat().map(({ id }) => id));
    },
    MINUTE,
  );

  /** A run keeps its branch's old name. After a rename, `branch` resolves to nothing and `sha` is still merged. */
  const wasOnDefaultBranch = memoize(
    500,
    async (branch: string, sha: Sha) => {
      if (branch === "") return false;
      const { defaultBranch } = await context.getRepository();
      const [head, tag, tip] = await Promise.all(
        [`heads/${branch}`, `tags/${branch}`, `heads/${defaultBranch}`].map(resolveRef),
      );
      return head === null && tag === null && !!tip && containsCommit(tip, sha);
    },
    MINUTE,
  );

  return {
    async listRuns(workflow) {
      const repository = await context.getRepository();
      const workflow_id = workflowFiles[workflow];
      const parameters = { workflow_id, branch: repository.defaultBranch, per_page: RECENT_RUN_COUNT };
      const newest = await pipeline
        .get(`GET ${WORKFLOW}/runs`, parameters, WorkflowRuns)
        .catch(createWorkflowErrorHandler(workflow));
      const oldest = newest[RECENT_RUN_COUNT - 1];
      const olderIds = oldest
        ? (await listUnfinishedRunIds(workflow_id, oldest.id)).difference(new Set(newest.map(({ id }) => id)))
        : [];
      return [...newest, ...(await Promise.all([...olderIds].map(readRun)))]
        .flatMap((run) => (run && toPipelineRun(run, repository)) ?? [])
        .sort((a, b) => b.id - a.id);
    },

    async getRun(id) {
      const [run, repository] = await Promise.all([readRun(id), context.getRepository()]);
      if (!run) return null;
      const current = toPipelineRun(run, repository);
      if (current) return current;
      const renamed = toPipelineRun({ ...run, head_branch: repository.defaultBranch }, repository);
      return renamed && (await wasOnDefaultBranch(run.head_branch ?? "", run.head_sha)) ? renamed : null;
    },

    async dispatchWorkflow(workflow, inputs) {
      const ref = (await context.getRepository()).defaultBranch;
      const parameters = { workflow_id: workflowFiles[workflow], ref, inputs, return_run_details: true };
      const request = pipeline.writeOnce(`POST ${WORKFLOW}/dispatches`, parameters, Dispatched);
      return (await request.catch(createWorkflowErrorHandler(workflow))).workflow_run_id;
    },

    // 409: the run has already finished.
    cancelRun: (run_id) =>
      pipeline.writeIdempotent(`POST ${RUN}/cancel`, { run_id }).catch(recoverFromStatus([404, 409], undefined)),
  };
}
