// What the fixer is told about a failed deploy. The notifications reuse this wording.
import type { FailedStage } from "../../domain/reasons/deployment.ts";
import type { DeployFailure } from "../../domain/repository-state.ts";
import { formatCode } from "../../text/escape.ts";
import { formatShortSha } from "../../util/values.ts";
import type { NewFinding } from "../card/updates.ts";

export const STAGE_NAMES: Readonly<Record<FailedStage, string>> = {
  gate: "the gate",
  deploy: "the deploy command",
  smoke: "the smoke test",
  watch: "the watch",
  run: "the deploy run",
};

export const MISSING_LOG = "The run was cancelled or died after it had begun to deploy, and left no log.";

/** Returns a paragraph with its trailing blank line, or an empty string if there are no `commits`. */
export function formatUserCommits({ commits, commitCount }: Pick<DeployFailure, "commits" | "commitCount">): string {
  if (commits.length === 0) return "";
  const items = commits.map(
    ({ sha, author, subject }) => `- ${formatShortSha(sha)} by ${formatCode(author)}: ${formatCode(subject)}`,
  );
  if (commitCount > commits.length) items.push(`- and ${commitCount - commits.length} more`);
  return `These commits, which belong to no card, shipped along and may be the cause:\n\n${items.join("\n")}\n\n`;
}

export function createDeployFinding(failure: DeployFailure): NewFinding {
  const { stage, cards, log } = failure;
  const origin = STAGE_NAMES[stage] + (cards.length > 1 ? `, for cards ${cards.join(", ")} together` : "");
  return { source: "deploy", origin, text: formatUserCommits(failure) + log };
}
