import type { CardState } from "../../domain/card-state.ts";
import type { Issue } from "../../domain/resources.ts";
import type { CardSnapshot, Snapshot } from "../../domain/snapshot.ts";
import type { CardDecision } from "../../reconciler/reconcile.ts";
import { renderStateComment } from "../../render/state-comment.ts";
import { type DispatcherContext, logWrite } from "../context.ts";
import { getMoveKey } from "../observe/card.ts";
import type { ReadContext } from "../observe/read-context.ts";
import { saveState } from "../state-store/store.ts";
import { getCardStore } from "../state-store/stores.ts";
import { writeChildren } from "./children.ts";
import { applyEffect } from "./effects.ts";
import { sendOrder } from "./order.ts";
import { flushOutbox } from "./outbox.ts";
import { ensurePull } from "./pull.ts";

async function moveCard(
  dispatcher: DispatcherContext,
  { board }: ReadContext,
  { issue }: CardSnapshot,
  cardState: CardState,
): Promise<boolean> {
  const { column, card } = cardState;
  if (!issue.position || column === null || column === issue.position.column) return false;
  // `moveItem` returns false if a person moved the card first. The next iteration reads that move.
  if (await board.moveItem(issue.position, column)) {
    dispatcher.writeLog.moves.set(card, getMoveKey(cardState));
    logWrite(dispatcher, `#${card}: ${issue.position.column ?? "no status"} → ${column}`);
  }
  return true;
}

/** Waits for all of `writes` before it throws, so that none is in flight when the next iteration reads. */
export async function settleWrites(writes: readonly Promise<boolean>[]): Promise<boolean> {
  const settled = await Promise.allSettled(writes);
  for (const result of settled) if (result.status === "rejected") throw result.reason;
  return settled.some((result) => result.status === "fulfilled" && result.value);
}

/** Saves the state first, because every other write can be repeated from it. Returns true if anything changed. */
export async function applyCard(
  dispatcher: DispatcherContext,
  snapshot: Snapshot,
  readContext: ReadContext,
  { observed, cardState, effects }: CardDecision,
): Promise<boolean> {
  const { issue, pull } = observed;
  const applyEffects = () =>
    settleWrites(effects.map((effect) => applyEffect(dispatcher, snapshot, readContext, issue.number, effect)));
  if (!cardState) return applyEffects();
  await saveState(
    dispatcher,
    getCardStore(dispatcher, cardState.card),
    issue.number,
    cardState,
    renderStateComment(cardState, observed, snapshot),
    readContext,
  );

  const listComments = async () => [...issue.comments, ...(pull?.threads ?? []).flatMap(({ comments }) => comments)];
  // The move comes last, so that the pull request and the comment exist when the card appears in its column.
  const applyVisibleWrites = async () => {
    const isPullChanged = await ensurePull(dispatcher, snapshot, observed, cardState);
    const target = { issue: issue.number, repository: snapshot.repository, listComments };
    const isFlushed = await flushOutbox(dispatcher, cardState.outbox, target);
    return (await moveCard(dispatcher, readContext, observed, cardState)) || isFlushed || isPullChanged;
  };
  const changed = await settleWrites([
    sendOrder(dispatcher, snapshot, observed, cardState),
    applyVisibleWrites(),
    writeChildren(dispatcher, snapshot, readContext.board, observed, cardState),
  ]);
  return (await applyEffects()) || changed || cardState.revision !== observed.storedState?.revision;
}

export function reportNewerState(
  dispatcher: DispatcherContext,
  { repository }: Snapshot,
  { number, comments }: Issue,
): Promise<boolean> {
  const entry = {
    id: `${number}-too-new`,
    write: { kind: "notify", notification: { kind: "state-too-new" } },
  } as const;
  return flushOutbox(dispatcher, [entry], { issue: number, repository, listComments: async () => comments });
}
