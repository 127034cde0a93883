import pLimit from "p-limit";
import type { Snapshot } from "../../domain/snapshot.ts";
import type { Decision } from "../../reconciler/reconcile.ts";
import type { DispatcherContext } from "../context.ts";
import type { ReadContext } from "../observe/read-context.ts";
import { REPOSITORY_KEY } from "../retry-tracker.ts";
import { applyCard, reportNewerState, settleWrites } from "./card.ts";
import { collectGarbage } from "./garbage-collection.ts";
import { applyRepository } from "./repository.ts";

const MAX_CONCURRENT_CARDS = 4;

/** Returns true if anything changed or failed, in which case the next iteration starts at once. */
export async function applyDecision(
  dispatcher: DispatcherContext,
  snapshot: Snapshot,
  readContext: ReadContext,
  decision: Decision,
): Promise<boolean> {
  const { cache, retries } = dispatcher;
  const runTrackedWrite = async (card: number, write: () => Promise<boolean>) => {
    try {
      const isChanged = await write();
      retries.clearFailures(card);
      if (isChanged) cache.cards.evict(card);
      return isChanged;
    } catch (error) {
      cache.cards.evict(card);
      retries.recordFailure(card, error);
      return true;
    }
  };

  for (const issue of snapshot.tooNew)
    await runTrackedWrite(issue.number, () => reportNewerState(dispatcher, snapshot, issue));
  const limit = pLimit(MAX_CONCURRENT_CARDS);
  const hasCardChanged = await settleWrites(
    decision.cards.map((card) =>
      limit(() =>
        runTrackedWrite(card.observed.issue.number, () => applyCard(dispatcher, snapshot, readContext, card)),
      ),
    ),
  );
  // The repository's state depends on the cards': it must not mark an override as processed that no card has stored.
  const areCardsStored = decision.cards.every(
    ({ cardState }) => !cardState || cache.cardStates.get(cardState.card)?.state.revision === cardState.revision,
  );
  const hasReadFailed =
    (snapshot.storedState.batch !== null && snapshot.batch === null) ||
    (snapshot.config.deploy !== null && snapshot.deploy === null);
  const writeRepository = () =>
    runTrackedWrite(REPOSITORY_KEY, () =>
      applyRepository(dispatcher, snapshot, readContext, decision, !hasCardChanged),
    );
  let hasRepositoryChanged = false;
  // A successful write must not reset the count of a read that keeps failing.
  if (areCardsStored && hasReadFailed)
    hasRepositoryChanged = await retries.preserveFailure(REPOSITORY_KEY, writeRepository);
  else if (areCardsStored && !retries.isBackingOff(REPOSITORY_KEY)) hasRepositoryChanged = await writeRepository();
  // Until the repository's state tracks a card, only that card's artifacts bring it into an iteration.
  if ((cache.repositoryStates.get(0)?.state.revision ?? 0) === decision.repositoryState.revision)
    collectGarbage(dispatcher, readContext.artifacts);
  return hasCardChanged || hasRepositoryChanged;
}
