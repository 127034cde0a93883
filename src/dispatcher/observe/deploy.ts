import type { CardState, Merge } from "../../domain/card-state.ts";
import { type DeployResult, LAST_GOOD_TAG } from "../../domain/deploy-order.ts";
import { artifactNames, runTitles, workflowFiles } from "../../domain/names.ts";
import type { RepositoryState } from "../../domain/repository-state.ts";
import type { Deployment, Run } from "../../domain/resources.ts";
import type { DeploySnapshot } from "../../domain/snapshot.ts";
import { StoredDeployResult } from "../../formats/index.ts";
import { getLastGoodSha } from "../../reconciler/deployment/good-commits.ts";
import { listMerges, listPendingMerges } from "../../reconciler/deployment/pending-merges.ts";
import type { Sha } from "../../util/values.ts";
import { downloadData, isUploaded } from "../artifacts.ts";
import type { DispatcherContext } from "../context.ts";
import { readCandidates, readUserCommits } from "./deploy-commits.ts";
import { readStartedRun } from "./order.ts";
import type { ReadContext } from "./read-context.ts";
import { readWorkflowAt } from "./wake-triggers.ts";

export type Production = { runs: Run[]; deployments: Deployment[]; tag: Sha | null };

/** Reads runs before Deployments, so that the Deployments of a run that has ended are final. */
export async function readProduction(
  dispatcher: DispatcherContext,
  { deploying, lastProcessedDeploymentId }: RepositoryState,
): Promise<Production> {
  const { github, writeLog } = dispatcher;
  const ordered =
    deploying && (deploying.run ?? writeLog.startedRuns.get(artifactNames.deployOrder(deploying.order.number)));
  const [listed, own, tag] = await Promise.all([
    github.listRuns("deploy"),
    ordered
      ? readStartedRun(dispatcher, ordered, {
          workflow: "deploy",
          title: runTitles.deploy(deploying.order.sha),
          at: deploying.at,
        })
      : null,
    github.resolveRef(`tags/${LAST_GOOD_TAG}`),
  ]);
  const runs = new Map([...listed, ...(own ? [own] : [])].map((run) => [run.id, run]));
  const deployments = await github.listDeployments();
  // The list of runs can lag behind a run that a person started.
  const unlisted = new Set(
    deployments.filter(({ id, run }) => id > lastProcessedDeploymentId && !runs.has(run)).map(({ run }) => run),
  );
  for (const run of await Promise.all([...unlisted].map((id) => github.getRun(id)))) if (run) runs.set(run.id, run);
  return {
    runs: [...runs.values()].toSorted((a, b) => b.id - a.id),
    deployments: unlisted.size > 0 ? await github.listDeployments() : deployments,
    tag,
  };
}

const containsCommit = ({ github, cache }: DispatcherContext, commit: Sha, ancestor: Sha) =>
  cache.ancestry.get(`${commit} ${ancestor}`, () =>
    commit === ancestor ? Promise.resolve(true) : github.containsCommit(commit, ancestor),
  );

async function filterContained(
  dispatcher: DispatcherContext,
  commit: Sha | null | undefined,
  merges: readonly Sha[],
): Promise<Sha[]> {
  const contained = await Promise.all(
    merges.map((merge) => (commit ? containsCommit(dispatcher, commit, merge) : false)),
  );
  return merges.filter((_, index) => contained[index]);
}

/** GitHub's times are whole seconds, so history itself must order the merges of one second. */
async function sortMerges(dispatcher: DispatcherContext, merges: readonly Merge[]): Promise<Sha[]> {
  const ranked = await Promise.all(
    merges.map(async (merge) => {
      const peers = merges.filter((other) => other.at === merge.at && other !== merge).map(({ sha }) => sha);
      return { ...merge, rank: (await filterContained(dispatcher, merge.sha, peers)).length };
    }),
  );
  return ranked.toSorted((a, b) => a.at - b.at || a.rank - b.rank).map(({ sha }) => sha);
}

async function readDeployResults(
  dispatcher: DispatcherContext,
  run: number,
): Promise<readonly [number, DeployResult[]]> {
  const listed = await dispatcher.artifacts.list({ run });
  const requested = (["deploy", "gate"] as const).flatMap(
    (job) => listed.find(({ name }) => name === artifactNames.deployResult(job)) ?? [],
  );
  const results = await Promise.all(
    requested.map((artifact) => downloadData(dispatcher, artifact, StoredDeployResult)),
  );
  return [run, results.filter((result) => result !== null)];
}

async function readUsesEnvironment(dispatcher: DispatcherContext, tip: Sha): Promise<boolean> {
  const workflow = await readWorkflowAt(dispatcher, workflowFiles.deploy, tip);
  return !workflow || Object.values(workflow.jobs).some((job) => job.environment || job.with?.environment);
}

export async function readDeploy(
  dispatcher: DispatcherContext,
  readContext: ReadContext,
  repositoryState: RepositoryState,
  production: Production,
  cardStates: readonly CardState[],
  unreadStates: readonly CardState[],
): Promise<DeploySnapshot> {
  const { runs, deployments, tag } = production;
  const sources = { cardStates, unreadStates, removedCards: repositoryState.removedCards };
  const merges = listMerges(sources);
  const liveCommit = getLastGoodSha(deployments, tag);
  const live = await filterContained(
    dispatcher,
    liveCommit,
    merges.map(({ sha }) => sha),
  );
  const unshipped = await sortMerges(
    dispatcher,
    merges.filter(({ sha }) => !live.includes(sha)),
  );

  const isIdle = runs.every(({ state }) => state === "ended");
  const failures = isIdle
    ? deployments.filter(
        ({ id, kind, state }) =>
          id > repositoryState.lastProcessedDeploymentId && kind === "deploy" && state !== "good",
      )
    : [];
  const ended =
    isIdle && repositoryState.deploying
      ? runs.filter(({ id }) => id > (repositoryState.deploying?.afterRun ?? 0)).map(({ id }) => id)
      : [];
  const [failure] = failures;
  const order = repositoryState.deploying?.order;
  const started = deployments.find(
    ({ id, kind }) => id > repositoryState.lastProcessedDeploymentId && kind === "deploy",
  );
  const [failed, failedCommits, ordered, startedMerges, results, candidates, uploaded, usesEnvironment] =
    await Promise.all([
      filterContained(dispatcher, failure?.sha, unshipped),
      failure && liveCommit ? readUserCommits(dispatcher, readContext, liveCommit, failure.sha, merges) : [],
      filterContained(dispatcher, order?.kind === "deploy" ? order.sha : null, unshipped),
      filterContained(
        dispatcher,
        started?.sha,
        merges.map(({ sha }) => sha),
      ),
      Promise.all(
        [...new Set([...failures.map(({ run }) => run), ...ended])].map((run) => readDeployResults(dispatcher, run)),
      ),
      isIdle
        ? readCandidates(dispatcher, readContext, repositoryState, listPendingMerges(sources, unshipped), liveCommit)
        : { candidates: [], checks: new Map() },
      order !== undefined && isUploaded(dispatcher, readContext.artifacts, artifactNames.deployOrder(order.number)),
      unshipped.length > 0 ? readUsesEnvironment(dispatcher, readContext.tip) : null,
    ]);
  return {
    ...production,
    ...candidates,
    uploaded,
    usesEnvironment,
    unshipped,
    failed,
    failedCommits,
    ordered,
    started: started ? { at: started.at, merges: startedMerges } : null,
    results: new Map(results),
  };
}
