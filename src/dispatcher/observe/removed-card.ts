import type { RepositoryState } from "../../domain/repository-state.ts";
import type { Issue } from "../../domain/resources.ts";
import type { CardSnapshot } from "../../domain/snapshot.ts";
import { isSettled } from "../../reconciler/deployment/removed-cards.ts";
import type { DispatcherContext } from "../context.ts";
import { ensureControlIssue } from "../control-issue.ts";
import { getBackupPrefix, loadState } from "../state-store/store.ts";
import { getCardStore } from "../state-store/stores.ts";
import { createEmptyCardSnapshot, findPullNumber } from "./card.ts";
import { readOrder } from "./order.ts";
import type { ReadContext } from "./read-context.ts";

const createPlaceholderIssue = (number: number): Issue => ({
  number,
  open: false,
  author: "ghost",
  createdAt: 0,
  title: "",
  body: "",
  revisions: [],
  renames: [],
  labels: [],
  position: null,
  moves: [],
  comments: [],
  milestone: null,
  blockedBy: [],
  closers: [],
});

/**
 * Reads the order and the pull request of a card whose issue number no longer resolves, from its state's backup.
 * Null if it has no backup, or if the control ledger has settled it.
 */
export async function readRemovedCard(
  dispatcher: DispatcherContext,
  readContext: ReadContext,
  repositoryState: RepositoryState,
  card: number,
): Promise<CardSnapshot | null> {
  const entry = repositoryState.removedCards.find((removed) => removed.card === card);
  if (entry && isSettled(entry)) return null;
  const readBackup = (listed: ReadContext["artifacts"]) =>
    loadState(dispatcher, getCardStore(dispatcher, card), { ...readContext, artifacts: listed, comments: [] });
  let found = await readBackup(readContext.artifacts);
  // `readContext.artifacts` has only the newest artifacts.
  if (found.kind !== "read" && (entry || repositoryState.trackedCards.includes(card)))
    found = await readBackup(await dispatcher.artifacts.list({ prefix: getBackupPrefix(card) }));
  if (found.kind !== "read") return null;

  const cardState = found.state;
  const pull = await findPullNumber(dispatcher, cardState);
  const head = readContext.branches.get(cardState.work.branch ?? "") ?? null;
  const [order, reads] = await Promise.all([
    cardState.order && readOrder(dispatcher, readContext, cardState, cardState.order, head),
    // The board reads a pull request only together with an issue that exists.
    pull === null ? [] : readContext.board.readCards([{ issue: await ensureControlIssue(dispatcher), pull }]),
  ]);
  return {
    ...createEmptyCardSnapshot(dispatcher, createPlaceholderIssue(card), cardState),
    order,
    pull: reads[0]?.pull ?? null,
  };
}
