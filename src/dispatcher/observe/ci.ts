import { getBlock, isRemoved } from "../../domain/card-queries.ts";
import type { CardState } from "../../domain/card-state.ts";
import type { CardCi } from "../../domain/ci.ts";
import type { Pull } from "../../domain/resources.ts";
import type { BranchSnapshot, CardSnapshot, OrderSnapshot } from "../../domain/snapshot.ts";
import { getCiBlock } from "../../reconciler/card/branch/ci-block.ts";
import { selectCiChecks } from "../../reconciler/ci/status.ts";
import { getBase } from "../../reconciler/milestone/hierarchy.ts";
import { SECOND, type Sha } from "../../util/values.ts";
import type { DispatcherContext } from "../context.ts";
import { type PullCommit, readPullCi } from "./commit-ci.ts";
import { readExposures } from "./exposures.ts";
import type { ReadContext } from "./read-context.ts";

const MAX_LOG_COUNT = 5;
const MIN_IDLE_TTL_MS = 20 * SECOND;
/** Keeps the reads for waiting cards near 60 requests a minute, whatever their number. */
const IDLE_TTL_PER_CARD_MS = 3 * SECOND;

/** A milestone's branch usually has no CI of its own, and inherits the failures of the default branch that it merges. */
async function readBaseChecks(
  { github }: DispatcherContext,
  { tip, repository }: ReadContext,
  base: PullCommit["base"],
) {
  const checks = selectCiChecks(await github.listChecks(base.tip), base.branch);
  if (checks.length > 0 || base.branch === repository.defaultBranch) return checks;
  return selectCiChecks(await github.listChecks(tip), repository.defaultBranch);
}

async function readCi(
  dispatcher: DispatcherContext,
  readContext: ReadContext,
  cardState: CardState,
  commit: PullCommit,
  isIdle: boolean,
): Promise<CardCi> {
  const { github, cache } = dispatcher;
  const { base, sha, branch } = commit;
  const ci = await readPullCi(dispatcher, readContext, commit);
  const checks = selectCiChecks(ci.checks, branch);
  const failed = checks.filter(({ state }) => state === "failed");
  const isRunning = checks.some(({ state, job }) => state === "pending" && job !== null);
  const needsLogs = cardState.work.ci?.retried && getBlock(cardState) === null;
  const jobIds = needsLogs ? failed.flatMap(({ job }) => job?.id ?? []).slice(0, MAX_LOG_COUNT) : [];
  const [baseChecks, logs, previews] = await Promise.all([
    failed.length > 0 ? readBaseChecks(dispatcher, readContext, base) : [],
    Promise.all(jobIds.map(async (id) => [id, await cache.jobLogs.get(id, () => github.getJobLog(id))] as const)),
    cardState.phase.kind === "merging" || isIdle || (isRunning && !readContext.config.ci?.ignore.length)
      ? []
      : github.listPreviewUrls(sha),
  ]);
  return { ...ci, isIdle, onDefaultBranch: baseChecks, logs: new Map(logs), previews };
}

type CardReads = {
  branch: BranchSnapshot | null;
  order: OrderSnapshot | null;
  /** The head of a pull request whose merge is not in the stored state yet. */
  mergedHead: Sha | null;
  pull: Pull | null;
};

function readWatchedCi(
  dispatcher: DispatcherContext,
  readContext: ReadContext,
  cardState: CardState,
  reads: CardReads,
): Promise<CardCi> | null {
  const { work, phase, order, card } = cardState;
  const isBlocked = getBlock(cardState) !== null;
  const { mergedHead, branch, pull } = reads;
  const isActive =
    !isBlocked &&
    (phase.kind === "awaiting-ci" ||
      phase.kind === "merging" ||
      (order?.step === "verify" && Boolean(reads.order?.result)));
  const isWaitingForPerson = isBlocked ? getCiBlock(cardState) !== null : phase.kind === "awaiting-approval";
  const isIdle =
    mergedHead === null && !isActive && isWaitingForPerson && !isRemoved(cardState) && pull?.state === "open";
  const sha = mergedHead ?? (isActive || isIdle ? branch?.head : undefined);
  if (!sha || work.branch === null) return null;

  const commit = { sha, branch: work.branch, base: getBase(cardState, readContext) };
  const read = () => readCi(dispatcher, readContext, cardState, commit, isIdle);
  if (!isIdle) return dispatcher.cache.cards.readCi(card, sha, readContext.now, read);
  const ttlMs = Math.max(MIN_IDLE_TTL_MS, dispatcher.cache.lastReadCards.length * IDLE_TTL_PER_CARD_MS);
  return dispatcher.cache.ci.idleCards.get(`${sha} ${cardState.revision}`, read, { now: readContext.now, ttlMs });
}

export async function readCardCi(
  dispatcher: DispatcherContext,
  readContext: ReadContext,
  cardState: CardState,
  reads: CardReads,
): Promise<Pick<CardSnapshot, "ci" | "exposures">> {
  const [ci, exposures] = await Promise.all([
    readWatchedCi(dispatcher, readContext, cardState, reads),
    readExposures(dispatcher, readContext, cardState, reads.branch, reads.order),
  ]);
  return { ci, exposures };
}
