// The commits of the default branch that matter for a deploy, beside the cards' own merges.

import { type Commit, getSubject, listFirstParents } from "../../domain/history.ts";
import type { RepositoryState } from "../../domain/repository-state.ts";
import type { DeployCi, DeploySnapshot } from "../../domain/snapshot.ts";
import { findCardOfCommit } from "../../reconciler/card/branch/commit-message.ts";
import { isGreen } from "../../reconciler/ci/status.ts";
import { listReleasable, type PendingMerge } from "../../reconciler/deployment/pending-merges.ts";
import { getDeployCiStatus } from "../../reconciler/deployment/select-commit.ts";
import { getErrorMessage } from "../../util/errors.ts";
import type { Sha } from "../../util/values.ts";
import type { DispatcherContext } from "../context.ts";
import { createDeployCiReader } from "./deploy-ci.ts";
import type { ReadContext } from "./read-context.ts";

const MAX_CANDIDATES = 20;

/** The index in `chain` of the newest commit that contains no part of `merge`; -1 if there is none. */
async function findIndexBefore(
  { mirror }: DispatcherContext,
  chain: readonly Commit[],
  merge: PendingMerge,
): Promise<number> {
  const commit = chain.find(({ sha }) => sha === merge.sha);
  const parent = commit?.parents[0];
  if (!commit || !parent) return -1;
  // After a rebase merge, the parent can be another commit of the same pull request.
  const isSingleCommit = commit.parents.length > 1 || getSubject(commit).endsWith(`(#${merge.pull})`);
  const bound = isSingleCommit ? parent : await mirror.findMergeBase(parent, merge.head);
  return chain.findIndex(({ sha }) => sha === bound);
}

async function listCandidates(
  dispatcher: DispatcherContext,
  { tip }: ReadContext,
  { redeploy }: RepositoryState,
  floor: Sha | null,
  firstHeld: PendingMerge | undefined,
): Promise<DeploySnapshot["candidates"]> {
  if (floor === tip) return [];
  if (floor === null) return firstHeld ? [] : [{ sha: tip, predatesRedeploy: tip === redeploy?.tip }];
  const chain = listFirstParents(await dispatcher.github.listCommits(floor, tip), tip);
  const startIndex = firstHeld ? await findIndexBefore(dispatcher, chain, firstHeld) : 0;
  if (startIndex === -1) return [];
  const requestIndex = chain.findIndex(({ sha }) => sha === redeploy?.tip);
  return chain
    .map(({ sha }, index) => ({ sha, predatesRedeploy: requestIndex !== -1 && index >= requestIndex }))
    .slice(startIndex, startIndex + MAX_CANDIDATES);
}

/** Reads the CI of the newest releasable merge and, only if the rules can need them, of the commits after it. */
export async function readCandidates(
  dispatcher: DispatcherContext,
  readContext: ReadContext,
  repositoryState: RepositoryState,
  merges: readonly PendingMerge[],
  live: Sha | null,
): Promise<Pick<DeploySnapshot, "candidates" | "checks">> {
  const checks = new Map<Sha, DeployCi>();
  const readCi = createDeployCiReader(dispatcher, readContext, live);
  const readStatus = async (sha: Sha, isTreeTested = false) => {
    if (readContext.config.ci) checks.set(sha, await readCi(sha));
    return getDeployCiStatus(checks.get(sha), readContext, { isTreeTested });
  };
  const releasable = listReleasable(merges);
  const newest = releasable.at(-1);
  const status = newest && (await readStatus(newest.sha, newest.tested));
  if (!repositoryState.redeploy && (!status || isGreen(status))) return { candidates: [], checks };

  const listed = await listCandidates(
    dispatcher,
    readContext,
    repositoryState,
    newest?.sha ?? live,
    merges[releasable.length],
  );
  const candidates = [];
  for (const candidate of !repositoryState.redeploy && status?.kind === "pending" ? listed.slice(0, 1) : listed) {
    candidates.push(candidate);
    if (isGreen(await readStatus(candidate.sha))) break;
  }
  // A rerun waits for the tip's CI, even where the tip may not ship.
  if (status?.kind === "failed" && !checks.has(readContext.tip)) await readStatus(readContext.tip);
  return { candidates, checks };
}

/** The commits of `live..failed` that belong to no card, newest first. */
export async function readUserCommits(
  { github, log }: DispatcherContext,
  { identity }: ReadContext,
  live: Sha,
  failed: Sha,
  merges: readonly PendingMerge[],
): Promise<Commit[]> {
  // They only add to a comment, so a failure to list them must not delay the freeze or the rollback.
  const commits = await github.listCommits(live, failed).catch((error) => {
    log.warning(`The commits of ${live}..${failed} could not be listed: ${getErrorMessage(error)}`);
    return [];
  });
  const cardMerges = new Set(merges.filter(({ sha, head }) => sha !== head).map(({ sha }) => sha));
  return listFirstParents(commits, failed).filter(
    (commit) => !cardMerges.has(commit.sha) && findCardOfCommit(commit, identity) === null,
  );
}
