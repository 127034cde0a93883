// The results of a replay, as `replay.json` stores them and `--json` prints them.
import type { CardState } from "../../domain/card-state.ts";
import type { ReplayCommit, SkippedEntry, SkipReason } from "./commits.ts";

/**
 * `passed` and `mismatch` occur with the scripted model; `solved`, `unsolved` and `untested` with a live one.
 * `blocked` covers every card that did not merge.
 */
export type Outcome = "passed" | "mismatch" | "solved" | "unsolved" | "untested" | "blocked" | "skipped";

export type CardResult = {
  commit: string;
  subject: string;
  outcome: Outcome;
  /** Plain text. Null if the outcome is `passed` or `solved`. */
  reason: string | null;
  skippedPaths: Pick<SkippedEntry, "path" | "reason">[];
  usedApprovedLabel: boolean;
  agentRuns: number;
  usd: number;
  seconds: number;
};

export function createResult(
  { sha, subject, skippedEntries }: ReplayCommit,
  outcome: Outcome,
  reason: string | null,
): CardResult {
  const skippedPaths = skippedEntries.map(({ path, reason }) => ({ path, reason }));
  const usage = { usedApprovedLabel: false, agentRuns: 0, usd: 0, seconds: 0 };
  return { commit: sha, subject, outcome, reason, skippedPaths, ...usage };
}

export function describeSkipReason(reason: SkipReason): string {
  switch (reason.kind) {
    case "root-commit":
      return "It is the root commit, so there is no parent for a card to start from.";
    case "shallow-boundary":
      return "Its parent is missing from this shallow clone. Run `git fetch --unshallow`.";
    case "empty-commit":
      return "It changes no file.";
    case "only-skipped-paths":
      return "It changes only paths that no card may change.";
    case "over-limit":
      return `It changes ${reason.count} ${reason.key === "diff-files" ? "files" : "lines"}, and limits.${reason.key} is ${reason.limit}.`;
  }
}

export const listFailedChecks = (cardState: CardState | null) =>
  cardState?.work.evidence?.checks.filter(({ passed }) => !passed) ?? [];

/** Describes the failed checks or else the open findings. Returns null if `cardState` has neither. */
export function describeFailures(cardState: CardState | null): string | null {
  const checks = listFailedChecks(cardState).map(
    ({ command, output, failsOnBase }) =>
      `$ ${command}\n${output}${failsOnBase ? "\nThis check fails on the parent commit too." : ""}`,
  );
  const findings = (cardState?.findings ?? []).map(
    ({ origin, file, line, text }) => `${[file ?? origin, line].filter(Boolean).join(":")}: ${text}`,
  );
  return (checks.length > 0 ? checks : findings).join("\n") || null;
}

export function summarizeResults(cards: readonly CardResult[]) {
  const sumField = (field: "agentRuns" | "usd" | "seconds") =>
    Number(cards.reduce((sum, card) => sum + card[field], 0).toFixed(4));
  const groups = Map.groupBy(cards, ({ outcome }) => outcome);
  return {
    outcomes: Object.fromEntries(groups.entries().map(([outcome, group]) => [outcome, group.length])),
    agentRuns: sumField("agentRuns"),
    usd: sumField("usd"),
    seconds: sumField("seconds"),
  };
}
