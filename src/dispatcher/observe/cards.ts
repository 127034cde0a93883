// Selects and reads the cards of one iteration. A card that fails does not affect the others.

import pLimit from "p-limit";
import { getBlock, getMilestone, getParentBranch } from "../../domain/card-queries.ts";
import type { CardState } from "../../domain/card-state.ts";
import { isIntakeColumn } from "../../domain/columns.ts";
import { artifactNames, findActiveCard } from "../../domain/names.ts";
import type { RepositoryState } from "../../domain/repository-state.ts";
import type { Issue } from "../../domain/resources.ts";
import type { CardSnapshot, OverrideSnapshot } from "../../domain/snapshot.ts";
import { isSettled } from "../../reconciler/deployment/removed-cards.ts";
import type { DispatcherContext } from "../context.ts";

import { loadState } from "../state-store/store.ts";
import { getCardStore } from "../state-store/stores.ts";
import { readBaseChange } from "./base-change.ts";
import { createEmptyCardSnapshot, findPullNumber, readCard, readOrphanedWork } from "./card.ts";
import type { CardRead } from "./card-cache.ts";
import { readCommandTimes } from "./commands.ts";
import { type Milestones, readMilestone, readMilestones } from "./milestones.ts";
import type { ReadContext } from "./read-context.ts";
import { readRemovedCard } from "./removed-card.ts";

async function observeCard(
  dispatcher: DispatcherContext,
  readContext: ReadContext,
  read: CardRead,
  tooNew: Issue[],
): Promise<CardSnapshot | null> {
  const { issue } = read;
  const found = await loadState(dispatcher, getCardStore(dispatcher, issue.number), {
    ...readContext,
    comments: issue.comments,
  });
  if (found.kind === "newer") {
    tooNew.push(issue);
    return null;
  }
  if (found.kind !== "read")
    return {
      ...createEmptyCardSnapshot(dispatcher, issue, null),
      lost: await readOrphanedWork(dispatcher, readContext, issue, found.kind === "lost"),
    };
  const cardState = found.state;
  const persistentError = dispatcher.retries.getPersistentError(issue.number);
  if (persistentError !== null && getBlock(cardState) === null)
    return { ...createEmptyCardSnapshot(dispatcher, issue, cardState), persistentError };

  const pull = await findPullNumber(dispatcher, cardState);
  if (pull !== (read.pull?.number ?? null))
    await dispatcher.cache.cards.refetch(readContext.board, [{ issue: issue.number, pull }], readContext.now);
  const latest = dispatcher.cache.cards.get(issue.number);
  return readCard(dispatcher, readContext, latest?.issue ?? issue, cardState, latest?.pull ?? null);
}

async function addMilestone(
  dispatcher: DispatcherContext,
  readContext: ReadContext,
  observed: CardSnapshot | null,
  { milestoneCards }: Milestones,
) {
  const card = observed?.issue.number ?? 0;
  const stored = observed?.storedState && getMilestone(observed.storedState);
  const number = stored?.number ?? milestoneCards.entries().find(([, milestoneCard]) => milestoneCard === card)?.[0];
  return observed && number !== undefined
    ? { ...observed, milestone: await readMilestone(dispatcher, readContext, card, number) }
    : observed;
}

async function addBaseChange(
  dispatcher: DispatcherContext,
  readContext: ReadContext,
  repositoryState: RepositoryState,
  observed: CardSnapshot | null,
) {
  const tip = observed?.branch?.update?.parents[1];
  const round = observed && repositoryState.queueRounds[observed.issue.number];
  if (!observed?.branch || !tip || !round || round.fork === observed.branch.fork) return observed;
  return { ...observed, baseChange: await readBaseChange(dispatcher, readContext, observed.branch.fork, tip) };
}

/** Returns the cached state of an unread card, unless its pull request may have merged since. */
function findCompleteState({ cache }: DispatcherContext, card: number): CardState | null {
  const cardState = cache.cardStates.get(card)?.state;
  if (!cardState) return null;
  const { pull, head } = cardState.work;
  if (cardState.merges.some((merge) => merge.pull === pull) || (pull === null && head === null)) return cardState;
  const read = cache.cards.get(card)?.pull;
  return read?.merge === null && (pull === null || read.number === pull) ? cardState : null;
}

/** The cards that a state refers to: its milestone's card, or the drafts that it has handed over. */
function listRelatedCards({ storedState }: CardSnapshot): readonly number[] {
  if (!storedState) return [];
  const parent = storedState.phase.kind === "done" ? null : getParentBranch(storedState);
  return parent ? [parent.card] : (getMilestone(storedState)?.handed ?? []);
}

export async function readCards(
  dispatcher: DispatcherContext,
  readContext: ReadContext,
  repositoryState: RepositoryState,
  overrides: Promise<readonly OverrideSnapshot[]>,
) {
  const { cache, writeLog, eventIssue } = dispatcher;
  // The board's list can lag behind the event.
  const eventCards = eventIssue === undefined ? [] : [eventIssue];

  const toCardQuery = (issue: number) => {
    const work = cache.cardStates.get(issue)?.state.work;
    return { issue, pull: work?.pull ?? writeLog.openedPulls.get(work?.branch ?? "") ?? null };
  };

  // Most iterations read the same cards as the previous one, so this read runs in parallel with the lists.
  const [items, commandTimes, overridden, milestones] = await Promise.all([
    readContext.board.listItems(),
    readCommandTimes(dispatcher, repositoryState),
    overrides,
    readMilestones(dispatcher, readContext),
    cache.cards.refetch(
      readContext.board,
      cache.cards
        .beginIteration(
          [...new Set([...repositoryState.trackedCards, ...cache.lastReadCards, ...eventCards])],
          readContext.now,
        )
        .map(toCardQuery),
      readContext.now,
    ),
  ]);
  const listed = new Map(items.flatMap((item) => (item.kind === "issue" ? [[item.number, item]] : [])));
  const names = new Set(readContext.artifacts.map(({ name }) => name));
  const getFingerprint = (card: number) => {
    const { order, work } = cache.cardStates.get(card)?.state ?? {};
    const hasResult = order && names.has(artifactNames.result(card, order.number));
    return JSON.stringify([
      listed.get(card),
      commandTimes.get(card),
      hasResult,
      readContext.branches.get(work?.branch ?? ""),
    ]);
  };
  const cards: CardSnapshot[] = [];
  const unread: number[] = [];
  const tooNew: Issue[] = [];
  const removedCards: CardSnapshot[] = [];
  const seen = new Set([cache.controlIssue]);
  let requested = [
    ...listed.keys(),
    ...eventCards,
    ...repositoryState.trackedCards,
    ...repositoryState.removedCards.filter((removed) => !isSettled(removed)).map(({ card }) => card),
    // A job can crash before `trackedCards` has a card with an order, and that card can leave the board's list.
    ...[...names].flatMap((name) => findActiveCard(name) ?? []),
    ...commandTimes.keys(),
    ...milestones.milestoneCards.values(),
    ...overridden.flatMap(({ card }) => card ?? []),
    ...(repositoryState.dryRun ? [repositoryState.dryRun.cardState.card] : []),
  ];
  while (requested.length > 0) {
    const round = [...new Set(requested)].filter((card) => !seen.has(card));
    for (const card of round) seen.add(card);
    await cache.cards.read(readContext.board, round.map(toCardQuery), readContext.now, getFingerprint);
    const snapshots = await pLimit(8).map(round, async (card) => {
      const cardRead = cache.cards.get(card);
      const read = async () => {
        if (!cardRead) {
          const removed = await readRemovedCard(dispatcher, readContext, repositoryState, card);
          if (removed) removedCards.push(removed);
          return [];
        }
        const withBaseChange = await addBaseChange(
          dispatcher,
          readContext,
          repositoryState,
          await observeCard(dispatcher, readContext, cardRead, tooNew),
        );
        const observed = await addMilestone(dispatcher, readContext, withBaseChange, milestones);
        return observed && [observed];
      };
      const found = dispatcher.retries.isBackingOff(card)
        ? null
        : await read().catch((error) => dispatcher.retries.recordFailure(card, error));
      if (!found) unread.push(card);
      return found || [];
    });
    cards.push(...snapshots.flat());
    requested = snapshots.flat().flatMap(listRelatedCards);
  }

  // From any other column, the card either has a state and is tracked, or is not in the pipeline.
  if (eventIssue !== undefined && !isIntakeColumn(cache.cards.get(eventIssue)?.issue.position?.column ?? null))
    dispatcher.eventIssue = undefined;
  cache.lastReadCards = [...cards.map(({ issue }) => issue.number), ...unread];
  dispatcher.retries.pruneFailures(cache.lastReadCards);
  const unreadStates = unread
    .filter((card) => !tooNew.some(({ number }) => number === card))
    .flatMap((card) => findCompleteState(dispatcher, card) ?? []);
  const lastCommandAt = Math.max(0, ...[...commandTimes.values()].flat());
  removedCards.sort((a, b) => a.issue.number - b.issue.number);
  return { items, cards, unread, unreadStates, removedCards, tooNew, lastCommandAt, ...milestones };
}
