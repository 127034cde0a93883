// Every retry of a step is counted against a limit, so every loop ends.
import { isInStep } from "../../../domain/card-queries.ts";
import { truncateQuote } from "../../../domain/reasons/excerpts.ts";
import type { StepName } from "../../../domain/step-names.ts";
import { truncate } from "../../../text/characters.ts";
import type { CardContext } from "../context.ts";
import { blockCard, enterPhase, enterStep, type Transition } from "../transitions.ts";
import { updateAttempts, updateBranch } from "../updates.ts";
import { setLastStepOutcome } from "./history.ts";

const MAX_REPLAN_COUNT = 2;

/** Retries `step` once, unless `isPermanent`. The agent of the retry is given `reason`. */
export function failAttempt(
  { cardState }: CardContext,
  step: StepName,
  reason: string,
  isPermanent = false,
): Transition {
  if (!isInStep(cardState, step)) return null;
  const failures = cardState.attempts.failures + 1;
  const message = truncateQuote(reason);
  return [
    updateAttempts({ failures }),
    enterStep(step, `The last attempt failed: ${message}`),
    isPermanent || failures > 1 ? blockCard({ kind: "step-failed", step, isPermanent, message }) : null,
  ];
}

export function requestNewPlan({ cardState }: CardContext, reason: string, step: StepName = "plan"): Transition {
  const replans = cardState.attempts.replans + 1;
  return [
    setLastStepOutcome({ kind: "needs-plan" }),
    enterStep(step, truncate(reason, 20_000)),
    // With nothing pushed, the card releases its file locks and acquires those of its new plan like any other card.
    cardState.work.head === null ? updateBranch({ building: false }) : null,
    updateAttempts({ replans }),
    replans > MAX_REPLAN_COUNT
      ? blockCard({ kind: "replans-exhausted", replanCount: MAX_REPLAN_COUNT, message: truncateQuote(reason) })
      : null,
  ];
}

export const blockAsUnneeded = (step: StepName, reason: string): Transition => [
  setLastStepOutcome({ kind: "not-needed" }),
  enterStep(step, "You said that no change is needed. A person read that, and asks you to go on."),
  blockCard({ kind: "no-change-needed", message: truncateQuote(reason) }),
];

/** Sets the `reason` of the current step, unless it has one. */
export const setDefaultStepReason =
  (reason: string): Transition =>
  ({ cardState: { phase } }) =>
    phase.kind === "step" && phase.reason === null ? enterPhase({ ...phase, reason }) : null;
