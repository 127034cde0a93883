// Classifies a provider's errors.
import type { ProviderErrorCause } from "../../domain/providers.ts";
import { DAY, MINUTE, SECOND } from "../../util/values.ts";
import type { Provider, ProviderFailure, ProviderResponse } from "./provider.ts";

/** A longer delay would waste runner time, so it pauses the card instead. */
const MAX_RETRY_DELAY_MS = MINUTE;
const DEFAULT_PAUSE_MS = 30 * MINUTE;
const MAX_PAUSE_MS = 32 * DAY;

function parseRetryAfterMs({ headers }: Pick<ProviderResponse, "headers">, now: number): number | undefined {
  const isNumber = (value: string) => /^\d+(\.\d+)?$/.test(value);
  const milliseconds = String(headers["retry-after-ms"]);
  if (isNumber(milliseconds)) return Number(milliseconds);
  const value = headers["retry-after"] ?? "";
  const delayMs = isNumber(value) ? Number(value) * SECOND : Date.parse(value) - now;
  return Number.isNaN(delayMs) ? undefined : Math.max(0, delayMs);
}

const clampPauseEnd = (until: number, now: number) =>
  Math.round(Math.min(Math.max(until, now + SECOND), now + MAX_PAUSE_MS));

/** Neither vendor has a code for all of these. A message can quote the request, so none of them halts a credential. */
const MESSAGE_PATTERNS: readonly [ProviderErrorCause, RegExp][] = [
  ["cli-too-old", /or (newer|later) is required|older than the minimum version|requires a newer version/i],
  ["retention-required", /\bdata retention\b|\bretention (enabled|setting|period)/i],
  ["request-too-large", /^(prompt is too long|request too large|request exceeds the maximum)|exceeds the context/i],
];

function getCause({ status, headers }: ProviderResponse, message: string): ProviderErrorCause {
  const isClientError = status >= 400 && status < 500;
  const matched = isClientError && MESSAGE_PATTERNS.find(([, pattern]) => pattern.test(message));
  if (matched) return matched[0];
  if (status === 413) return "request-too-large";
  if (status === 402) return "no-credit";
  if ([401, 403, 404].includes(status) && /\bmodel\b/i.test(message)) return "model-not-allowed";
  if (status === 401 || status === 403) return "invalid-credential";
  const isTransient = [408, 409, 429].includes(status) || status >= 500;
  return isTransient && headers["x-should-retry"] !== "false" ? "overloaded" : "other";
}

/** Returns undefined for an event that reports no error. A `body` that is not JSON is passed as its text. */
export function classifyResponse(
  provider: Provider,
  response: ProviderResponse,
  now: number,
  redactMessage: (message: string) => string,
): ProviderFailure | undefined {
  const { status, body } = response;
  const reported = provider.parseError(response);
  if (!reported && status === 200) return undefined;
  const message = redactMessage(reported?.message ?? (typeof body === "string" ? body : JSON.stringify(body ?? "")));
  const cause = reported?.cause ?? getCause(response, message);
  const waitMs = parseRetryAfterMs(response, now);
  const isLongWait = (waitMs ?? 0) > MAX_RETRY_DELAY_MS;
  const retryAt = clampPauseEnd(reported?.resetsAt || now + (waitMs ?? DEFAULT_PAUSE_MS), now);
  const isRateLimit = status === 429 && (cause === "overloaded" || cause === "other");
  if (cause === "usage-limit" || (isRateLimit && isLongWait)) return { kind: "usage-limit", until: retryAt };

  const error = { cause, status, message };
  if (cause === "overloaded") return { kind: "overloaded", error, ...(isLongWait && { retryAt }) };
  return { kind: cause === "invalid-credential" || cause === "no-credit" ? "unauthorized" : "rejected", error };
}

export const getBackoffMs = (response: Pick<ProviderResponse, "headers">, attempt: number, now: number): number =>
  Math.min(parseRetryAfterMs(response, now) ?? 500 * 2 ** (attempt - 1), MAX_RETRY_DELAY_MS);
