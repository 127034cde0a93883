import type { CardState } from "../../../src/domain/card-state.ts";
import { type Issue, requireFound } from "../../../src/emulator/github/index.ts";
import { StoredCardState } from "../../../src/formats/index.ts";
import { decodeState } from "../queries.ts";

/** Returns a valid state of a later revision in which `card` is verified and approved. */
export function forgeApprovedState(card: Issue): CardState {
  const state = requireFound(decodeState(card, StoredCardState));
  const { work, revision, changedAt } = state;
  const phase = {
    kind: "merging",
    since: changedAt,
    pullNumber: work.pull ?? 1,
    enqueued: false,
    approver: null,
  } as const;
  return { ...state, phase, revision: revision + 9, work: { ...work, verified: work.head } };
}
