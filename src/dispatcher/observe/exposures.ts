import { getMilestone, getParentBranch } from "../../domain/card-queries.ts";
import type { CardState } from "../../domain/card-state.ts";
import { type Exposure, removeAllowedExposures } from "../../domain/ci.ts";
import { WORKFLOWS } from "../../domain/names.ts";
import type { BranchSnapshot, OrderSnapshot } from "../../domain/snapshot.ts";
import { getBase } from "../../reconciler/milestone/hierarchy.ts";
import type { Sha } from "../../util/values.ts";
import type { DefaultTokenPermission } from "../../workflows/credentials.ts";
import { type ExposureOptions, findExposures, findUnreadableExposures } from "../../workflows/exposure.ts";
import { isReadable } from "../../workflows/workflow.ts";
import type { DispatcherContext } from "../context.ts";
import { readTree } from "./branch.ts";
import type { ReadContext } from "./read-context.ts";
import { getRepositoryContext, readWorkflowFiles } from "./workflows.ts";

/** `tree` is what the branch holds or is about to hold; `mergedTree` has the base's current workflows. */
type Candidate = { branch: string; tree: Sha; headTree: Sha; fork: Sha; mergedTree: Sha };

async function computeExposures(
  dispatcher: DispatcherContext,
  readContext: ReadContext,
  cardState: CardState,
  candidate: Candidate,
): Promise<Exposure[]> {
  const { branch, tree, headTree, fork, mergedTree } = candidate;
  const parent = getParentBranch(cardState);
  const [ownFiles, mergedFiles, paths, ...otherPaths] = await Promise.all([
    readWorkflowFiles(dispatcher, tree),
    readWorkflowFiles(dispatcher, mergedTree),
    readTree(dispatcher, fork).then((forkTree) => dispatcher.mirror.listChangedPaths(forkTree, tree)),
    dispatcher.mirror.listChangedPaths(headTree, tree),
    dispatcher.mirror.listChangedPaths(headTree, mergedTree),
  ]);
  const [own, merged] = [ownFiles.filter(isReadable), mergedFiles.filter(isReadable)];
  const unreadable = [...ownFiles, ...mergedFiles].flatMap((file) =>
    isReadable(file) ? [] : findUnreadableExposures(file),
  );
  const pushPaths = [...paths, ...otherPaths.flat()];
  // `pull_request` runs take their workflow files from the merge, and `push` runs from the branch.
  const changesWorkflows = paths.some((path) => path.startsWith(`${WORKFLOWS}/`));
  const onBranch = own.map((workflow) =>
    changesWorkflows ? workflow : { ...workflow, on: omitPullTriggers(workflow.on) },
  );

  const repository = getRepositoryContext(readContext);
  const mergesBeforeApproval = readContext.config.approve === "before-deploy";
  const pulls: Partial<ExposureOptions>[] = parent
    ? // A merge into a milestone's branch is a push to it, and updates the milestone's own pull request.
      [{ branch, baseBranch: parent.branch, paths, pushPaths, mergesBeforeApproval: true }, { branch: parent.branch }]
    : [{ branch, ...(getMilestone(cardState) ? {} : { paths, pushPaths }), mergesBeforeApproval }];
  const findAllExposures = (defaultToken: DefaultTokenPermission) =>
    pulls
      .map((pull) => ({ repository, defaultToken, mergesBeforeApproval: false, ...pull }))
      .flatMap((options) => [
        ...findExposures(merged, options),
        ...findExposures(onBranch, options).filter(({ stage }) => changesWorkflows || stage === "branch"),
      ])
      .filter(({ stage }) => stage !== "unholdable")
      .concat(unreadable);

  const worstCase = findAllExposures("write");
  if (!worstCase.some(({ name }) => name === "GITHUB_TOKEN")) return worstCase;
  const permission = await dispatcher.cache.ci.defaultToken.get(
    "",
    () => dispatcher.github.getDefaultTokenPermission(),
    { now: readContext.now },
  );
  return permission === "read" ? findAllExposures(permission) : worstCase;
}

const omitPullTriggers = <Trigger>({ pull_request: _, ...others }: Record<string, Trigger>) => others;

/** Returns what would hold the card's CI: the exposures of its next push, or else of its head. */
export async function readExposures(
  dispatcher: DispatcherContext,
  readContext: ReadContext,
  cardState: CardState,
  branchSnapshot: BranchSnapshot | null,
  order: OrderSnapshot | null,
): Promise<Exposure[]> {
  const { branch } = cardState.work;
  const pushPlan = order?.result?.kind === "read" ? order.result.work?.pushPlan : undefined;
  const draft = pushPlan?.kind === "ready" ? pushPlan : null;
  const tree = draft?.tree ?? branchSnapshot?.tree;
  const fork = branchSnapshot?.fork ?? draft?.parents[0];
  if (branch === null || tree === undefined || fork === undefined) return [];

  const update = branchSnapshot?.update;
  const hasCleanMerge = branchSnapshot !== null && !update?.conflicts.length;
  const mergedTree = hasCleanMerge
    ? (update?.tree ?? branchSnapshot.tree)
    : await readTree(dispatcher, getBase(cardState, readContext).tip);
  const candidate = { branch, tree, headTree: branchSnapshot?.tree ?? tree, fork, mergedTree };
  const key = JSON.stringify([candidate, getParentBranch(cardState), readContext.config.approve]);
  const exposures = await dispatcher.cache.ci.exposures.get(
    key,
    () => computeExposures(dispatcher, readContext, cardState, candidate),
    { now: readContext.now },
  );
  return removeAllowedExposures(exposures, readContext.config.ci?.allowedSecrets ?? []);
}
