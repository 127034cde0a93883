// What the CI rules return to the phase that calls them.
import type { WaitReason } from "../../../domain/reasons/index.ts";
import type { RunWait } from "../../../domain/run-wait.ts";
import type { CardContext } from "../context.ts";
import { applyTransition, type RuleResult, type Transition } from "../transitions.ts";
import { markInFlight, waitFor } from "../updates.ts";

/**
 * `held`: CI must not run before the approval. `inherited`: only checks that also fail on the default branch have failed.
 * `handled`: the transition sends the card to the fixer or blocks it.
 */
export type CiOutcome = "green" | "held" | "waiting" | "inherited" | "handled";
export type CiResult = RuleResult<CiOutcome>;

export const waitForCi = (reason: WaitReason, transition: Transition = null): CiResult => ({
  result: "waiting",
  transition: [transition, waitFor(reason), markInFlight()],
});

/** With no run to wait for, as for an external check, the dispatcher polls. */
export const awaitRuns = (wait: RunWait): Transition =>
  wait.runIds.length > 0 ? { kind: "await-runs", wait } : markInFlight();

export const waitForCiRuns = (reason: WaitReason, wait: RunWait): CiResult => ({
  result: "waiting",
  transition: [waitFor(reason), awaitRuns(wait)],
});

/** Evaluates `rule` on the context that `transition` produces, and returns its outcome with both transitions. */
export function evaluateAfter(
  context: CardContext,
  transition: Transition,
  rule: (next: CardContext) => CiResult,
): CiResult {
  const next = rule(applyTransition(context, transition));
  return { result: next.result, transition: [transition, next.transition] };
}
