// The repository's spend and runner minutes. Counting is idempotent.
import type { CardState } from "../../domain/card-state.ts";
import type { RepositoryState } from "../../domain/repository-state.ts";
import { DAY, getUtcDay } from "../../util/values.ts";
import { type RepositoryContext, type RepositoryTransition, updateRepository } from "./transitions.ts";

const RETAINED_DAY_COUNT = 30;
const RETAINED_RUN_COUNT = 400;

export const getDailySpend = ({ spend }: Pick<RepositoryState, "spend">, day: string): number =>
  Object.values(spend[day] ?? {}).reduce((sum, usd) => sum + usd, 0);

export const countSpend =
  (cardStates: readonly CardState[]): RepositoryTransition =>
  ({ snapshot, repositoryState }) => {
    const yesterday = getUtcDay(snapshot.now - DAY);
    const spend: Record<string, Record<string, number>> = structuredClone(repositoryState.spend);
    for (const { card, spent } of cardStates) {
      if (spent.day < yesterday) continue;
      const usdByCard = spend[spent.day] ?? {};
      usdByCard[card] = Math.max(usdByCard[card] ?? 0, spent.usdThatDay);
      spend[spent.day] = usdByCard;
    }
    const days = Object.keys(spend).toSorted().slice(-RETAINED_DAY_COUNT);
    return updateRepository({
      spend: Object.fromEntries(
        days.map((day) => [day, day < yesterday ? { 0: getDailySpend({ spend }, day) } : (spend[day] ?? {})]),
      ),
    });
  };

export const countCardSpend = ({ cards, skippedCards }: RepositoryContext): RepositoryTransition =>
  countSpend([...cards, ...skippedCards].map(({ cardState }) => cardState));

export function countMinutes({
  snapshot,
  repositoryState: { minutes: stored },
}: RepositoryContext): RepositoryTransition {
  if (snapshot.config.limits.monthlyMinutes === null) return null;
  const month = getUtcDay(snapshot.now).slice(0, 7);
  const endedRuns = snapshot.uncounted.filter(({ minutes }) => minutes !== null);
  const used = endedRuns
    .filter(({ at }) => getUtcDay(at).startsWith(month))
    .reduce((sum, { minutes }) => sum + (minutes ?? 0), stored.month === month ? stored.used : 0);
  // A long run can drop off the list of runs before it ends, so its id is stored.
  const open = snapshot.uncounted
    .filter(({ minutes }) => minutes === null)
    .map(({ run }) => run)
    .toSorted((a, b) => a - b);
  // The list of runs can lag, so the newest are stored by id, and only the older ones by an upper bound.
  const runs = [...stored.runs, ...endedRuns.map(({ run }) => run)];
  const until = Math.max(stored.until, ...runs.slice(0, -RETAINED_RUN_COUNT));
  return updateRepository({ minutes: { month, used, until, runs: runs.slice(-RETAINED_RUN_COUNT), open } });
}
