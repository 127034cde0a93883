// On a large board, one cause can change the `waitReason` of hundreds of cards. Writing them all at once would exhaust
// GitHub's write limits and delay the active cards, so those writes are spread over time, in the board's order.
import { isDeepStrictEqual } from "node:util";
import { HOUR, MINUTE, type Time } from "../../util/values.ts";
import type { CardContext } from "../card/context.ts";
import type { RepositoryContext } from "../repository/transitions.ts";

/** Well within GitHub's limits of 80 new comments a minute and 500 an hour. */
const MAX_WRITES_PER_MINUTE = 20;
const MAX_NEW_STATES_PER_HOUR = 250;

/** Skipping such a write loses nothing, because the next iteration computes the same state. */
function hasOnlyNewWaitReason({ cardState, observed, effects }: CardContext): boolean {
  const { storedState } = observed;
  if (cardState.order !== null || cardState.outbox.length > 0 || effects.length > 0) return false;
  if (storedState === null)
    return (
      cardState.phase.kind === "step" &&
      cardState.column === observed.issue.position?.column &&
      cardState.processedEvents.keys.length === 0 &&
      observed.lost === null
    );
  return (
    !isDeepStrictEqual(cardState.waitReason, storedState.waitReason) &&
    isDeepStrictEqual({ ...cardState, waitReason: storedState.waitReason }, storedState)
  );
}

/** Returns the `cards` whose state is not written in this iteration, and the time `until` which that is so. */
export function selectDeferredWrites({ cards, snapshot }: RepositoryContext): {
  cards: ReadonlySet<number>;
  until: Time | null;
} {
  const { now } = snapshot;
  const storedStates = snapshot.cards.flatMap(({ storedState }) => storedState ?? []);
  const recentWriteTimes = storedStates
    .filter(({ order, changedAt }) => order === null && changedAt > now - MINUTE)
    .map(({ changedAt }) => changedAt);
  const newStateCount = storedStates.filter(
    ({ revision, changedAt }) => revision === 1 && changedAt > now - HOUR,
  ).length;
  const deferrable = cards.filter(hasOnlyNewWaitReason);
  const overHourlyLimit = new Set(
    deferrable
      .filter(({ observed }) => observed.storedState === null)
      .slice(Math.max(0, MAX_NEW_STATES_PER_HOUR - newStateCount)),
  );
  const overMinuteLimit = deferrable
    .filter((context) => !overHourlyLimit.has(context))
    .slice(Math.max(0, MAX_WRITES_PER_MINUTE - recentWriteTimes.length));
  return {
    cards: new Set([...overHourlyLimit, ...overMinuteLimit].map(({ cardState }) => cardState.card)),
    until: overMinuteLimit.length > 0 ? Math.min(now, ...recentWriteTimes) + MINUTE : null,
  };
}
