// An agent's limits: what it is told, and the reserve for its last turn.
import prettyMs from "pretty-ms";
import { MINUTE } from "../../util/values.ts";

export type Allowance = { turns: number; usd: number; timeoutMs: number };

export type ExceededLimit = { kind: "capped"; cap: "turns" | "spend" } | { kind: "timed-out" };

/** More than one, because a CLI asks the model again for an answer that does not match the schema. */
export const MAX_LAST_TURN_REQUESTS = 3;
const RESERVED_SHARE = 0.1;
const RESERVED_TIME = { share: 0.2, maxMs: 3 * MINUTE };

/** Returns the part of `remaining` that the agent may use before its last turn. */
export const subtractReserve = (remaining: Allowance, total: Allowance): Allowance => ({
  turns: remaining.turns - Math.min(MAX_LAST_TURN_REQUESTS, Math.ceil((total.turns - 1) * RESERVED_SHARE)),
  usd: remaining.usd - total.usd * RESERVED_SHARE,
  timeoutMs: remaining.timeoutMs - Math.min(RESERVED_TIME.maxMs, Math.floor(total.timeoutMs * RESERVED_TIME.share)),
});

export function findExceededLimit({ turns, usd, timeoutMs }: Allowance): ExceededLimit | null {
  if (turns <= 0) return { kind: "capped", cap: "turns" };
  if (usd <= 0) return { kind: "capped", cap: "spend" };
  return timeoutMs <= 0 ? { kind: "timed-out" } : null;
}

const formatDuration = (milliseconds: number) => prettyMs(milliseconds, { verbose: true, unitCount: 2 });

export const formatLimits = ({ turns, usd, timeoutMs }: Allowance, commandTimeoutMs: number): string =>
  `Your limits for this task: $${usd.toFixed(2)} of model usage, ${formatDuration(timeoutMs)} and ${turns} turns. ` +
  (commandTimeoutMs < timeoutMs ? `One command may take ${formatDuration(commandTimeoutMs)}. ` : "") +
  "Near a limit you are interrupted, and can only answer.";

export function formatLastTurnNotice(limit: ExceededLimit): string {
  const resource = limit.kind === "timed-out" ? "time" : limit.cap === "spend" ? "money" : "turns";
  return (
    `You are almost out of ${resource}, so this is your last turn. Run nothing more, and give your structured answer ` +
    "now. State in it what is unfinished or unchecked, and claim nothing that you have not confirmed."
  );
}
