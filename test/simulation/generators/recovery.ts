// After the fault window, the pipeline must go idle, and the remedies that the cards name must finish them all.

import type { Issue } from "../../../src/emulator/github/index.ts";
import { DAY, HOUR, SECOND } from "../../../src/util/values.ts";
import { type EventRecorder, InvariantViolation } from "../invariants/event-recorder.ts";
import type { UserAction } from "../invariants/user-action-record.ts";
import { getColumn, isDeleted } from "../queries.ts";
import { asksToApproveDeleted, getStatusLine, isFinished, listRemedies, waitsForBudget } from "./remedies.ts";
import { type ActionName, performAction } from "./user-actions.ts";

const MAX_REMEDY_ROUND_COUNT = 14;
/** More consecutive CI runs than all the bounded loops of a scenario need together. */
const MAX_CI_RUN_COUNT = 40;

/** An overloaded provider pauses each card for up to an hour. */
export const getRestTimeoutMs = ({ ciModel }: EventRecorder): number =>
  3 * HOUR + MAX_CI_RUN_COUNT * ciModel.durationMs.max;

export const isIdle = ({ simulator, externalResults }: EventRecorder): boolean =>
  !simulator.actions.busy && externalResults.values().every((state) => state !== "pending");

/** Starts a dispatcher as the schedule does, and advances time until nothing runs. */
export async function runUntilIdle(recorder: EventRecorder): Promise<void> {
  const { simulator } = recorder;
  let isExternalCiLast = false;
  const hasEnded = () => {
    if (simulator.actions.busy || !isIdle(recorder)) isExternalCiLast = !simulator.actions.busy;
    return recorder.step() && isIdle(recorder);
  };
  do {
    simulator.actions.tick();
    if (!(await simulator.run(hasEnded, getRestTimeoutMs(recorder))))
      throw new InvariantViolation(
        "5",
        `The pipeline is still at work ${getRestTimeoutMs(recorder) / SECOND} s after the last fault.`,
      );
  } while (isExternalCiLast);
}

function applyRemedy(recorder: EventRecorder, actionName: ActionName, card: Issue): boolean {
  // Each reviewer has to withdraw their own request for changes.
  if (actionName === "approves the pull request") performAction(recorder, "maintainer", actionName, card);
  return performAction(recorder, "colleague", actionName, card, true);
}

export async function finishCards(recorder: EventRecorder): Promise<void> {
  const { cards, simulator, userActions } = recorder;
  const listUnfinished = () => cards.filter((card) => !isFinished(card) && !isDeleted(card));
  // Closing an issue makes a board's built-in workflow move it, and nobody restores the ledger of a card in Done.
  const isStop = ({ column, intent: means }: UserAction) =>
    column !== undefined || means === "stop" || means === "tampering";
  const wasStoppedByUser = (card: Issue) =>
    userActions.some((userAction) => userAction.card === card && isStop(userAction));
  for (let round = 0; listUnfinished().length > 0; round++) {
    // Waits 1 s, because GitHub's timestamps cannot order a remedy and its cause within one second.
    await simulator.run(() => false, SECOND);
    const applied = listUnfinished().flatMap((card) =>
      listRemedies(card, wasStoppedByUser(card)).filter((actionName) => applyRemedy(recorder, actionName, card)),
    );
    for (const deleted of cards.filter(isDeleted))
      if (
        listUnfinished().some((card) => asksToApproveDeleted(card, deleted)) &&
        applyRemedy(recorder, "approves by override", deleted)
      )
        applied.push("approves by override");
    const waitsForNextDay = applied.length === 0 && listUnfinished().some(waitsForBudget);
    if (waitsForNextDay) await simulator.run(() => !recorder.step(), DAY - (simulator.clock.now() % DAY) + 2 * HOUR);
    if ((applied.length === 0 && !waitsForNextDay) || round === MAX_REMEDY_ROUND_COUNT) {
      const lines = listUnfinished().map(
        (card) => `#${card.number} is stuck in ${getColumn(card)}: ${getStatusLine(card)}`,
      );
      throw new InvariantViolation("rest", lines.join(" "));
    }
    await runUntilIdle(recorder);
    recorder.rest();
  }
}
