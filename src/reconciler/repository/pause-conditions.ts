// Why agents, merges or deploys are paused in the whole repository.
import { isIntakeColumn } from "../../domain/columns.ts";
import type { PauseReason } from "../../domain/reasons/repository.ts";
import type { BoardItem } from "../../domain/resources.ts";
import type { Snapshot } from "../../domain/snapshot.ts";
import { getUtcDay, MINUTE } from "../../util/values.ts";
import { isStopCard, isStopIssue } from "../card/initial-state.ts";
import type { RepositoryContext } from "./transitions.ts";
import { getDailySpend } from "./usage-accounting.ts";

type PauseContext = Pick<RepositoryContext, "snapshot" | "repositoryState">;

/** Covers the gate, the commands and the dispatcher, for one deploy and one rollback. */
const DEPLOY_RESERVE_MINUTES = 60;

/** An item whose issue could not be read counts, because continuing is the greater risk. */
function isStopItem(item: BoardItem, snapshot: Snapshot): boolean {
  if (!isStopCard(item.title)) return false;
  const issue = item.kind === "issue" && snapshot.cards.find(({ issue }) => issue.number === item.number)?.issue;
  return !issue || issue.title !== item.title || isStopIssue(issue, snapshot);
}

/** Interprets the value of the variable `PIPELINE_PAUSED`. */
export const isPausedValue = (text: string): boolean => !/^(|0|false|no|off)$/i.test(text);

function listPauseReasons({ snapshot, repositoryState: { pausedBy } }: PauseContext): PauseReason[] {
  const stopItem = snapshot.items.find((item) => isIntakeColumn(item.column) && isStopItem(item, snapshot));
  const reasons: (PauseReason | null)[] = [
    stopItem ? { kind: "stop-card", card: stopItem.kind === "issue" ? stopItem.number : null } : null,
    snapshot.paused ? { kind: "pause-variable" } : null,
    pausedBy === null ? null : { kind: "pause-override", actor: pausedBy },
  ];
  return reasons.filter((reason) => reason !== null);
}

/** The kill switch. It pauses merges and deploys too; only a rollback continues. */
export const getPauseReason = (context: PauseContext): PauseReason | null => listPauseReasons(context)[0] ?? null;

// The dispatcher stays awake during the watch, so each of its minutes is billed twice.
const getReservedMinutes = ({ config: { deploy } }: Snapshot): number =>
  deploy ? DEPLOY_RESERVE_MINUTES + Math.ceil((2 * deploy.watch.over) / MINUTE) : 0;

export function isShortOfMinutes({ snapshot, repositoryState }: PauseContext): boolean {
  const { monthlyMinutes } = snapshot.config.limits;
  return monthlyMinutes !== null && repositoryState.minutes.used + getReservedMinutes(snapshot) >= monthlyMinutes;
}

/** Returns every reason why no agent may start. */
export function listAgentPauseReasons(context: PauseContext): PauseReason[] {
  const { snapshot, repositoryState } = context;
  const { breaker, dailyUsd } = snapshot.config.limits;
  const reasons: (PauseReason | null)[] = [
    ...listPauseReasons(context),
    repositoryState.isCircuitBreakerOpen ? { kind: "circuit-breaker", maxFailedCount: breaker } : null,
    getDailySpend(repositoryState, getUtcDay(snapshot.now)) >= dailyUsd ? { kind: "daily-budget", dailyUsd } : null,
    isShortOfMinutes(context) ? { kind: "monthly-minutes", reservedMinutes: getReservedMinutes(snapshot) } : null,
  ];
  return reasons.filter((reason) => reason !== null);
}
