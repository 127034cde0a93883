// Which of the users' stops the dispatcher has seen. GitHub has no conditional merge, so only those can bind it.
import type { Issue } from "../../../src/emulator/github/index.ts";
import type { Call } from "../calls.ts";
import { getColumn, isDeleted, listLedgerComments } from "../queries.ts";
import type { UserAction } from "./user-action-record.ts";

type Observation = {
  run: number;
  at: number;
  /** The run went on to write the card's ledger, so the stop binds even after the user undoes it. */
  isStored: boolean;
};

function isStillVisible({ card, column, name }: UserAction): boolean {
  if (column !== undefined) return getColumn(card) === column;
  return name === "closes the issue" ? card.state === "closed" : name !== "deletes the issue" || isDeleted(card);
}

export class Withdrawals {
  readonly #observations = new Map<UserAction, Observation | null>();

  add(userAction: UserAction): void {
    this.#observations.set(userAction, null);
  }

  recordRead(cardNumber: number, run: number, now: number): void {
    for (const [userAction, observation] of this.#observations) {
      if (userAction.card.number !== cardNumber || observation?.isStored) continue;
      this.#observations.set(
        userAction,
        isStillVisible(userAction) ? { run, at: observation?.at ?? now, isStored: false } : null,
      );
    }
  }

  recordWrite({ write, text, run }: Call): void {
    if (write !== "ledger") return;
    for (const [{ card }, observation] of this.#observations)
      if (observation?.run === run && text.endsWith(`/${listLedgerComments(card)[0]?.id}`)) observation.isStored = true;
  }

  /** Returns the stops of `card` that a dispatcher had read by `seenBy`, oldest first. */
  listSeen(card: Issue, seenBy = Number.POSITIVE_INFINITY): UserAction[] {
    return [...this.#observations].flatMap(([userAction, observation]) =>
      userAction.card === card && observation && observation.at <= seenBy ? userAction : [],
    );
  }
}
