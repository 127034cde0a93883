// A model provider's usage limit or overload, which costs the card no attempt, and its rejection of a request.
import type { CredentialName } from "../../../domain/agents.ts";
import type { ActiveOrder, CardState } from "../../../domain/card-state.ts";
import type { ProviderErrorCause } from "../../../domain/providers.ts";
import type { OutcomeOf } from "../../../domain/result.ts";
import type { Snapshot } from "../../../domain/snapshot.ts";
import { getRole } from "../../../steps/registry.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../../util/values.ts";
import { selectCredential } from "../../credentials.ts";
import type { CardContext } from "../context.ts";
import { blockCard, emitSignal, enterStep, type Transition } from "../transitions.ts";
import { notifyOnce, updateAttempts } from "../updates.ts";
import { setDefaultStepReason } from "./retries.ts";
import { deleteSessions } from "./sessions.ts";

/** With the delays of `getOverloadDelayMs`, these retries span 49 minutes. */
const MAX_OVERLOAD_RETRIES = 14;
/** The retry that notifies the card of the pause. The earlier ones take less than half a minute. */
const OVERLOAD_NOTICE_RETRY = 4;
const MAX_PAUSE_COUNT = 20;

function findFallbackCredential(
  { config, storedState, now }: Snapshot,
  limited: CredentialName,
): CredentialName | null {
  const candidates = Object.values(config.credentials).find((credentials) => credentials.includes(limited)) ?? [];
  const others = candidates.filter((credential) => credential !== limited);
  const selection = selectCredential(others, storedState, now);
  return selection.kind === "free" ? selection.credential : null;
}

/** Consecutive orders that hit a usage limit share one key, so the card is notified once. */
function getPauseKey({ history, counts }: CardState): string {
  const limitedCount = history.length - 1 - history.findLastIndex(({ outcome }) => outcome.kind !== "limited");
  return `limit-${counts.orders - limitedCount}`;
}

export function pauseForUsageLimit({ cardState, snapshot }: CardContext, outcome: OutcomeOf<"limited">): Transition {
  const { now } = snapshot;
  const { credential } = outcome;
  const until = Math.min(Math.max(outcome.until, now + SECOND), now + 8 * DAY);
  const pauses = cardState.attempts.pauses + 1;
  const pause = [emitSignal({ kind: "limited", at: now, credential, until }), updateAttempts({ pauses })];
  if (pauses > MAX_PAUSE_COUNT)
    return [pause, blockCard({ kind: "usage-limit-pauses-exhausted", pauseCount: MAX_PAUSE_COUNT })];
  const fallback = findFallbackCredential(snapshot, credential);
  return [
    pause,
    setDefaultStepReason("A usage limit interrupted you. Go on from where you were."),
    notifyOnce(getPauseKey(cardState), { kind: "usage-limit-reached", credential, until, fallback }),
  ];
}

const getOverloadDelayMs = (retryCount: number): number => Math.min(2 * SECOND * 3 ** (retryCount - 1), 5 * MINUTE);

export function pauseForOverload(
  { cardState: { attempts, phase }, snapshot: { now } }: CardContext,
  order: ActiveOrder,
  { error: providerError, retryAt = 0 }: OutcomeOf<"overloaded">,
): Transition {
  const error = providerError ?? null;
  const overloads = attempts.overloads + 1;
  if (overloads > MAX_OVERLOAD_RETRIES)
    return [
      updateAttempts({ overloads }),
      blockCard({ kind: "overload-retries-exhausted", overloadCount: overloads, error }),
    ];
  const notBefore = Math.max(now + getOverloadDelayMs(overloads), Math.min(retryAt, now + HOUR));
  return [
    updateAttempts({ overloads }),
    overloads === OVERLOAD_NOTICE_RETRY
      ? notifyOnce(`overload-${order.number}`, { kind: "provider-overloaded", error })
      : null,
    enterStep(order.step, phase.kind === "step" ? phase.reason : null, notBefore),
  ];
}

/** These depend on the conversation or on chance, so one more attempt with a new session can succeed. */
const RETRYABLE_CAUSES: readonly ProviderErrorCause[] = [
  "request-too-large",
  "safety-refusal",
  "not-allowlisted",
  "other",
];

export function handleProviderRejection(
  { cardState }: CardContext,
  { step }: ActiveOrder,
  { role, model, error }: OutcomeOf<"provider-rejected">,
): Transition {
  const block = blockCard({ kind: "provider-rejected", step, role, model, error });
  if (!RETRYABLE_CAUSES.includes(error.cause)) return block;
  const failures = cardState.attempts.failures + 1;
  return [deleteSessions([getRole(role).session]), updateAttempts({ failures }), failures > 1 ? block : null];
}
