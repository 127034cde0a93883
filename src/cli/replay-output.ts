import prettyMs from "pretty-ms";
import { type CardResult, summarizeResults } from "../rehearsal/replay/results.ts";
import { truncate } from "../text/characters.ts";
import { formatUsd } from "../text/format.ts";
import { SECOND } from "../util/values.ts";
import { formatColumns } from "./layout.ts";
import { withIndent } from "./terminal.ts";

const MAX_LISTED_PATHS = 10;

const skipLabels = { protected: "protected", submodule: "submodule pin", lfs: "LFS file" } as const;

function formatDetails({ commit, outcome, reason, skippedPaths, usedApprovedLabel }: CardResult): string[] {
  const paths = skippedPaths.slice(0, MAX_LISTED_PATHS).map(({ path, reason }) => `${path} (${skipLabels[reason]})`);
  if (skippedPaths.length > paths.length) paths.push(`and ${skippedPaths.length - paths.length} more`);
  const lines = [
    reason,
    paths.length > 0 && `Skipped: ${paths.join(", ")}`,
    usedApprovedLabel && "It needed the `approved` label.",
  ].filter(Boolean);
  return lines.length > 0 ? ["", `${commit.slice(0, 7)} ${outcome}`, withIndent(lines.join("\n"), 2)] : [];
}

/** Returns a row for each card, the reasons and the totals. Only a live replay shows dollars. */
export function formatResults(cards: readonly CardResult[], isLive: boolean): string {
  const formatUsage = ({ agentRuns, usd, seconds }: Pick<CardResult, "agentRuns" | "usd" | "seconds">) => [
    String(agentRuns),
    ...(isLive ? [formatUsd(usd)] : []),
    prettyMs(seconds * SECOND, { colonNotation: true }),
  ];
  const totals = summarizeResults(cards);
  const table = formatColumns([
    ["Commit", "Result", "Agent runs", ...(isLive ? ["Cost"] : []), "Time", "Subject"],
    ...cards.map((card) => [card.commit.slice(0, 7), card.outcome, ...formatUsage(card), truncate(card.subject, 60)]),
    ["Total", "", ...formatUsage(totals), ""],
  ]);
  const counts = Object.entries(totals.outcomes).map(([outcome, count]) => `${count} ${outcome}`);
  return [...table, ...cards.flatMap(formatDetails), "", counts.join(", ")].join("\n");
}
