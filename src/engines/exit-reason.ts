import type { ProviderErrorCause } from "../domain/providers.ts";
import type { ProxyReport } from "../sandbox/key-proxy/key-proxy.ts";
import type { ProcessResult } from "../sandbox/types.ts";
import type { CliEvent } from "./adapter.ts";
import type { ExitReason } from "./types.ts";

export type FinalEvent = Extract<CliEvent, { kind: "answer" | "no-answer" | "failure" }>;

export interface RunObservations {
  report: Pick<ProxyReport, "stopReason" | "turns" | "lastError">;
  processResult: Pick<ProcessResult, "exitReason" | "code" | "stderr">;
  finalEvent: FinalEvent | undefined;
  isCancelled: boolean;
  isIdle: boolean;
  isResumed: boolean;
}

/** The content of a resumed session can cause these. */
const SESSION_ERROR_CAUSES: readonly ProviderErrorCause[] = ["request-too-large", "not-allowlisted", "other"];

/** A shell reports a process killed by signal N with this exit code plus N. */
const SIGNAL_EXIT_CODE_BASE = 128;

const getTail = (text: string) => text.trim().slice(-2_000);

/** Limits and credential errors are taken only from `report`, because the agent can forge the CLI's output. */
export function getExitReason({
  report,
  processResult,
  finalEvent,
  isCancelled: cancelled,
  isIdle: silent,
  isResumed: resumed,
}: RunObservations): ExitReason {
  const hasExited = processResult.exitReason === "exited";
  if (cancelled && !hasExited) return { kind: "cancelled" };
  const answered =
    finalEvent?.kind === "answer" &&
    processResult.code === 0 &&
    ({ kind: "answered", answer: finalEvent.answer } as const);
  // A background command can exhaust the budget while the CLI's last request succeeds.
  if (answered && report.stopReason?.kind === "budget-exhausted") return answered;
  // Sandboxed code can edit a session file, so only a request without a session proves that the credential is invalid.
  if (resumed && report.turns === 0 && report.stopReason?.kind === "unauthorized") return { kind: "cannot-resume" };
  if (report.stopReason) return report.stopReason;
  if (processResult.exitReason === "timed-out") return { kind: "timed-out" };
  if (silent && !hasExited) return { kind: "idle" };
  if (answered) return answered;
  // Codex emits commentary during a run, so the last event of a killed process is not its answer.
  if (processResult.code > SIGNAL_EXIT_CODE_BASE) {
    return { kind: "crashed", detail: `The agent's CLI was killed. ${getTail(processResult.stderr)}`.trim() };
  }
  const { lastError } = report;
  const isSessionError = !lastError || SESSION_ERROR_CAUSES.includes(lastError.error.cause);
  if (resumed && report.turns === 0 && isSessionError) return { kind: "cannot-resume" };
  // "no-answer" means that the CLI's request succeeded, so any other error belongs to a request by one of its commands.
  if (lastError && (finalEvent?.kind !== "no-answer" || lastError.error.cause === "safety-refusal")) return lastError;
  if (finalEvent?.kind === "no-answer") return { kind: "no-answer", detail: getTail(finalEvent.detail) };
  if (processResult.code === 0 && report.turns > 0 && finalEvent?.kind !== "failure") {
    return { kind: "no-answer", detail: "The agent exited without output." };
  }
  const errorOutput = finalEvent?.kind === "failure" ? finalEvent.detail : processResult.stderr;
  return {
    kind: "crashed",
    detail: `The agent's CLI exited with code ${processResult.code}. ${getTail(errorOutput)}`.trim(),
  };
}
