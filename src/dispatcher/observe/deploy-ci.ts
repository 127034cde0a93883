import { listFirstParents } from "../../domain/history.ts";
import type { Check } from "../../domain/resources.ts";
import type { DeployCi } from "../../domain/snapshot.ts";
import { selectCiChecks } from "../../reconciler/ci/status.ts";
import { memoize } from "../../util/cache.ts";
import type { Sha } from "../../util/values.ts";
import type { DispatcherContext } from "../context.ts";
import { readBranchCi } from "./commit-ci.ts";
import type { ReadContext } from "./read-context.ts";

const MAX_EARLIER_COMMITS = 20;

/**
 * Returns a reader of default-branch CI for one iteration. Where path filters skip a workflow, its latest run since `live`
 * counts; otherwise a change to the docs would make the red commit before it deployable.
 */
export function createDeployCiReader(
  dispatcher: DispatcherContext,
  readContext: ReadContext,
  live: Sha | null,
): (sha: Sha) => Promise<DeployCi> {
  const readCommitCi = memoize(100, (sha: Sha) => readBranchCi(dispatcher, readContext, sha));
  return async (sha) => {
    const ci = await readCommitCi(sha);
    if (!ci.expected.isPathFiltered || live === null) return { ...ci, inherited: [] };
    const listJobs = (checks: readonly Check[]) => selectCiChecks(checks, ci.branch).filter(({ job }) => job !== null);
    const coveredWorkflows = new Set([
      ...ci.expected.runs.map(({ workflow }) => workflow),
      ...listJobs(ci.checks).map(({ job }) => job?.workflow),
    ]);
    const inherited: Check[] = [];
    const chain = listFirstParents(await dispatcher.github.listCommits(live, sha), sha);
    for (const commit of chain.slice(1, 1 + MAX_EARLIER_COMMITS)) {
      const earlier = await readCommitCi(commit.sha);
      const jobs = listJobs(earlier.checks).filter(({ job }) => !coveredWorkflows.has(job?.workflow));
      inherited.push(...jobs);
      for (const { job } of jobs) coveredWorkflows.add(job?.workflow);
      if (!earlier.expected.isPathFiltered) break;
    }
    return { ...ci, inherited };
  };
}
