// The checks of a commit, with those that are expected of it.

import type { CommitCi } from "../../domain/ci.ts";
import type { Check } from "../../domain/resources.ts";
import { hasRun } from "../../reconciler/ci/status.ts";
import type { Sha } from "../../util/values.ts";
import {
  type AnalysisContext,
  type ExpectedRuns,
  findBranchRuns,
  findPullRuns,
} from "../../workflows/expected-runs.ts";
import { CARD_BRANCH } from "../../workflows/exposure.ts";
import type { DispatcherContext } from "../context.ts";
import { readTree } from "./branch.ts";
import type { ReadContext } from "./read-context.ts";
import { getRepositoryContext, readWorkflows } from "./workflows.ts";

export type PullCommit = { sha: Sha; branch: string; base: { branch: string; tip: Sha } };

const NO_RUNS: ExpectedRuns = { runs: [], wholeDiffWorkflows: [], isPathFiltered: false };

const getAnalysisContext = (readContext: ReadContext): AnalysisContext => ({
  repository: getRepositoryContext(readContext),
  ignore: readContext.config.ci?.ignore ?? [],
});

async function listCommitPaths(dispatcher: DispatcherContext, sha: Sha): Promise<string[]> {
  const { tree, parents } = await dispatcher.mirror.readCommit(sha);
  return parents[0] ? dispatcher.mirror.listChangedPaths(await readTree(dispatcher, parents[0]), tree) : [];
}

async function computePullRuns(
  dispatcher: DispatcherContext,
  context: AnalysisContext,
  { sha, branch, base }: PullCommit,
) {
  const { mirror } = dispatcher;
  const [tree, fork] = await Promise.all([readTree(dispatcher, sha), mirror.findMergeBase(sha, base.tip)]);
  const mergedTree = fork === null || fork === base.tip ? tree : (await mirror.merge(sha, base.tip)).tree;
  const [headWorkflows, mergedWorkflows, pullPaths, commitPaths] = await Promise.all([
    readWorkflows(dispatcher, tree),
    readWorkflows(dispatcher, mergedTree),
    readTree(dispatcher, fork ?? base.tip).then((forkTree) => mirror.listChangedPaths(forkTree, tree)),
    listCommitPaths(dispatcher, sha),
  ]);
  const head = { branch, baseBranch: base.branch, headWorkflows, mergedWorkflows, pullPaths, commitPaths };
  return findPullRuns(head, context);
}

/** Asks which workflows are disabled only if an expected one has no run. */
async function removeDisabledWorkflows(
  dispatcher: DispatcherContext,
  expected: ExpectedRuns,
  checks: readonly Check[],
): Promise<ExpectedRuns> {
  const { runs, wholeDiffWorkflows } = expected;
  const isComplete =
    runs.every((run) => hasRun(checks, run)) &&
    wholeDiffWorkflows.every((workflow) => hasRun(checks, { workflow, event: "push" }));
  if (isComplete) return expected;
  const disabled = await dispatcher.cache.ci.disabledWorkflows.get(
    "",
    () => dispatcher.github.listDisabledWorkflows(),
    { now: dispatcher.clock.now() },
  );
  return {
    ...expected,
    runs: runs.filter(({ workflow }) => !disabled.includes(workflow)),
    wholeDiffWorkflows: wholeDiffWorkflows.filter((workflow) => !disabled.includes(workflow)),
  };
}

async function readRuns(
  dispatcher: DispatcherContext,
  readContext: ReadContext,
  sha: Sha,
  key: object,
  compute: (context: AnalysisContext) => Promise<ExpectedRuns>,
) {
  if (readContext.config.ci === null) return { checks: [], expected: NO_RUNS };
  const context = getAnalysisContext(readContext);
  const [checks, expected] = await Promise.all([
    dispatcher.github.listChecks(sha),
    dispatcher.cache.ci.expectedRuns.get(JSON.stringify([key, context]), () => compute(context), {
      now: readContext.now,
    }),
  ]);
  return { checks, expected: await removeDisabledWorkflows(dispatcher, expected, checks) };
}

/** For the head of a card's or a batch's pull request. */
export async function readPullCi(
  dispatcher: DispatcherContext,
  readContext: ReadContext,
  commit: PullCommit,
): Promise<CommitCi> {
  const { sha, branch } = commit;
  // A milestone's branch is too new to have a history of its own.
  const { defaultBranch } = readContext.repository;
  const [{ checks, expected }, externalChecks] = await Promise.all([
    readRuns(dispatcher, readContext, sha, commit, (context) => computePullRuns(dispatcher, context, commit)),
    readContext.config.ci
      ? dispatcher.cache.ci.recentExternalChecks.get(
          defaultBranch,
          () => dispatcher.github.listRecentExternalChecks(defaultBranch),
          { now: readContext.now },
        )
      : [],
  ]);
  return { sha, branch, isTip: true, checks, expected: { ...expected, externalChecks } };
}

/** For a commit of the default branch. */
export async function readBranchCi(
  dispatcher: DispatcherContext,
  readContext: ReadContext,
  sha: Sha,
): Promise<CommitCi> {
  const branch = readContext.repository.defaultBranch;
  const { checks, expected } = await readRuns(dispatcher, readContext, sha, { sha }, async (context) => {
    const [workflows, paths] = await Promise.all([
      readWorkflows(dispatcher, await readTree(dispatcher, sha)),
      listCommitPaths(dispatcher, sha),
    ]);
    return findBranchRuns(workflows, { branch, cardBranch: CARD_BRANCH, paths }, context);
  });
  return { sha, branch, isTip: sha === readContext.tip, checks, expected: { ...expected, externalChecks: [] } };
}
