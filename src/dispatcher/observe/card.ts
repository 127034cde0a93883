import { getBlock, isMerged } from "../../domain/card-queries.ts";
import type { CardState } from "../../domain/card-state.ts";
import { BRANCH_PREFIX } from "../../domain/names.ts";
import type { Issue, Pull } from "../../domain/resources.ts";
import type { CardSnapshot } from "../../domain/snapshot.ts";
import { getBranchName } from "../../reconciler/card/updates.ts";
import { getBase } from "../../reconciler/milestone/hierarchy.ts";
import { steps } from "../../steps/registry.ts";
import type { DispatcherContext } from "../context.ts";
import { readBranch, readRevert, readTree } from "./branch.ts";
import { readCardCi } from "./ci.ts";
import { isWarm, readOrder } from "./order.ts";
import type { ReadContext } from "./read-context.ts";
import { readTicketDocs } from "./ticket-docs.ts";

/** Identifies one requested move of the card. */
export const getMoveKey = ({ from, column }: CardState): string => JSON.stringify([from, column]);

export function createEmptyCardSnapshot(
  dispatcher: DispatcherContext,
  issue: Issue,
  cardState: CardState | null,
): CardSnapshot {
  const moved = cardState !== null && dispatcher.writeLog.moves.get(issue.number) === getMoveKey(cardState);
  return {
    issue,
    storedState: cardState,
    moved,
    lost: null,
    pull: null,
    branch: null,
    order: null,
    warm: false,
    ci: null,
    exposures: [],
    milestone: null,
    ticketDocs: null,
    merged: null,
    revert: null,
    persistentError: null,
  };
}

/** Also finds a pull request that a job opened just before it crashed. */
export async function findPullNumber(
  { github, writeLog }: DispatcherContext,
  { work }: CardState,
): Promise<number | null> {
  if (work.pull !== null || work.branch === null || work.head === null) return work.pull;
  const opened = writeLog.openedPulls.get(work.branch);
  if (opened !== undefined) return opened;
  return (await github.findPull(work.branch))?.number ?? null;
}

/** Finds the branch and pull request of a card without a state. Null if nothing shows that it had a state. */
export async function readOrphanedWork(
  { github }: DispatcherContext,
  readContext: ReadContext,
  issue: Issue,
  damaged: boolean,
): Promise<CardSnapshot["lost"]> {
  const existingBranch = [...readContext.branches.keys()].findLast((name) =>
    name.startsWith(`${BRANCH_PREFIX}${issue.number}-`),
  );
  const column = issue.position?.column ?? null;
  const inPipeline =
    Object.values(steps).some((step) => step.column === column) ||
    ["Awaiting approval", "Approved", "Merging", "Deploying"].includes(column ?? "");
  if (!damaged && !inPipeline) return null;
  const branch = existingBranch ?? getBranchName(issue.number, issue.title, 1);
  const pull = await github.findPull(branch);
  if (existingBranch === undefined && pull === null) return damaged ? { branch: null, pull: null } : null;
  return { branch, pull: pull?.number ?? null };
}

export async function readCard(
  dispatcher: DispatcherContext,
  readContext: ReadContext,
  issue: Issue,
  cardState: CardState,
  found: Pull | null,
): Promise<CardSnapshot> {
  const { work, phase, order } = cardState;
  const base = getBase(cardState, readContext);
  const onBase = { ...readContext, tip: base.tip };
  const reachesBase = found?.state === "open" || (found?.state === "merged" && found.baseBranch === base.branch);
  const pull = work.pull !== null || reachesBase ? found : null;
  if (work.pull !== null && work.branch !== null) dispatcher.writeLog.openedPulls.delete(work.branch);
  const merged = isMerged(cardState);
  const justMerged = !merged && pull?.merge ? { sha: pull.merge.sha, head: pull.head } : null;
  const head = work.branch === null || merged || justMerged ? null : (readContext.branches.get(work.branch) ?? null);

  const [branch, orderSnapshot, warm, trees, ticketDocs, revert] = await Promise.all([
    head && readBranch(dispatcher, onBase, cardState, head),
    order && readOrder(dispatcher, readContext, cardState, order, head),
    isWarm(dispatcher, readContext, cardState),
    justMerged && Promise.all([readTree(dispatcher, justMerged.sha), readTree(dispatcher, justMerged.head)]),
    head && readTicketDocs(dispatcher, readContext, cardState, head),
    cardState.revertRequestedBy !== null
      ? readRevert(dispatcher, readContext, cardState, null)
      : phase.kind === "preparing-revert" && getBlock(cardState) === null
        ? readRevert(dispatcher, readContext, cardState, head)
        : null,
  ]);
  const mergedHead = justMerged?.head ?? null;
  return {
    ...createEmptyCardSnapshot(dispatcher, issue, cardState),
    pull,
    branch,
    order: orderSnapshot,
    warm,
    ticketDocs,
    revert,
    merged: trees && { tree: trees[0], headTree: trees[1] },
    ...(await readCardCi(dispatcher, readContext, cardState, { branch, order: orderSnapshot, pull, mergedHead })),
  };
}
