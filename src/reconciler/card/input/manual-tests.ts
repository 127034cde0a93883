import { getParentBranch, isReverting } from "../../../domain/card-queries.ts";
import type { Login } from "../../../domain/resources.ts";
import { pipelines } from "../../../steps/registry.ts";
import { truncate } from "../../../text/characters.ts";
import { type Time, truncateToSecond } from "../../../util/values.ts";
import type { CardContext } from "../context.ts";
import { type Transition, updateState } from "../transitions.ts";
import { updateBranch } from "../updates.ts";
import { acceptInput, type InputResult, rejectInput } from "./input-result.ts";

const MAX_RESULT_COUNT = 20;
const MAX_FAILURE_LENGTH = 1_000;

/** Returns the manual tests that must pass before an approval counts, and have not for the current work. */
export function listPendingManualTests({ cardState, snapshot }: CardContext): readonly string[] {
  const isRequired =
    pipelines[snapshot.config.pipeline].requiresManualTests && !getParentBranch(cardState) && !isReverting(cardState);
  return isRequired && !cardState.work.hasPassedManualTests ? (cardState.plan?.manualTests ?? []) : [];
}

/** `failure` describes what failed, and is null for a pass. */
export function recordManualResult(
  { cardState }: CardContext,
  by: Login,
  at: Time,
  failure: string | null,
): Transition {
  const result = { by, at, failed: failure && truncate(failure, MAX_FAILURE_LENGTH) };
  return [
    updateState({ manualResults: [...cardState.manualResults, result].slice(-MAX_RESULT_COUNT) }),
    updateBranch({ hasPassedManualTests: failure === null }),
  ];
}

export function handlePassedManualTests(context: CardContext, by: Login, at: Time): InputResult {
  const { phase } = context.cardState;
  const isCurrent = phase.kind === "awaiting-approval" && at >= truncateToSecond(phase.since);
  return isCurrent
    ? acceptInput(recordManualResult(context, by, at, null))
    : rejectInput({ kind: "manual-test-too-early" });
}
