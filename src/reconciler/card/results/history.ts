import type { ActiveOrder, HistoryRow } from "../../../domain/card-state.ts";
import type { StepResult } from "../../../domain/reasons/step.ts";
import { getUtcDay } from "../../../util/values.ts";
import { type Transition, updateState } from "../transitions.ts";

const MAX_HISTORY_ROW_COUNT = 40;

/** Appends a row to the card's history, and charges its cost to the card. */
export const recordStep =
  ({ step, run }: ActiveOrder, row: Omit<HistoryRow, "step" | "run">): Transition =>
  ({ cardState: { spent, tokens, history }, snapshot }) => {
    const day = getUtcDay(snapshot.now);
    const usdThatDay = (spent.day === day ? spent.usdThatDay : 0) + row.usd;
    return updateState({
      spent: { usd: spent.usd + row.usd, tokens: spent.tokens + row.tokens, day, usdThatDay },
      tokens: tokens + row.tokens,
      history: [...history, { step, run, ...row }].slice(-MAX_HISTORY_ROW_COUNT),
    });
  };

/** Replaces the outcome of the newest row, once its handler has evaluated the result. */
export const setLastStepOutcome =
  (outcome: StepResult): Transition =>
  ({ cardState: { history } }) => {
    const last = history.at(-1);
    return last ? updateState({ history: history.with(-1, { ...last, outcome }) }) : null;
  };
