// The repository's requirements. `doctor` checks them, and `init` creates them.

import { type EngineName, ProfileName } from "../domain/agents.ts";
import { Column, normalizeColumnName } from "../domain/columns.ts";
import type { Config } from "../domain/config.ts";
import { labels } from "../domain/names.ts";
import type { BoardDesign } from "../github/admin/boards.ts";
import type { Label } from "../github/admin/settings.ts";
import { normalizeStatusName } from "../github/board/status-store.ts";

export const APP_ID = "SHIPBOARD_APP_CLIENT_ID";
export const APP_KEY = "SHIPBOARD_APP_KEY";
export const CARD_SECRETS = "SHIPBOARD_CARD_SECRETS";
export const TOKEN = "SHIPBOARD_TOKEN";

export const appPermissions = {
  actions: "write",
  checks: "read",
  contents: "write",
  deployments: "write",
  issues: "write",
  organization_projects: "write",
  pull_requests: "write",
  statuses: "read",
  workflows: "write",
} as const;

export const tokenScopes = ["repo", "workflow", "project"] as const;

/** The labels that users set. The pipeline creates the others. */
export const requiredLabels: readonly Label[] = [
  { name: labels.approved, color: "0e8a16", description: "Lets Shipboard build a plan that it found risky" },
  ...ProfileName.options.map((profile) => ({
    name: `profile:${profile}`,
    color: "5319e7",
    description: `Shipboard builds this card on its ${profile} profile`,
  })),
];

export const listMissingLabels = (present: readonly string[]): Label[] =>
  requiredLabels.filter(({ name }) => !present.some((has) => has.toLowerCase() === name));

export const listMissingColumns = (present: readonly { name: string }[], names: Config["columns"]): Column[] =>
  Column.options.filter(
    (column) => !present.some(({ name }) => normalizeColumnName(name) === normalizeColumnName(names[column])),
  );

/** Returns why `board` cannot take its columns from an issue field of `repositoryOwner`, or null if it can. */
export const describeForeignFieldBoard = (board: Config["board"], repositoryOwner: string): string | null =>
  board.owner.toLowerCase() === repositoryOwner.toLowerCase()
    ? null
    : `A board shows issue fields only for its own owner's issues, and ${board.url} does not belong to ${repositoryOwner}.`;

/** Lists the pipeline's columns that issue-status sync can move a card to. Done is harmless: it follows a closed issue. */
export const listSyncedColumns = (
  present: readonly { name: string }[],
  names: Config["columns"],
  statuses: readonly string[],
): string[] =>
  present
    .map(({ name }) => name)
    .filter((name) => statuses.some((status) => normalizeStatusName(status) === normalizeStatusName(name)))
    .filter((name) =>
      Column.options.some(
        (column) => column !== "Done" && normalizeColumnName(names[column]) === normalizeColumnName(name),
      ),
    );

export const describeStatusSync = (columns: readonly string[]): string =>
  `GitHub syncs ${columns.map((name) => `"${name}"`).join(", ")} with the issue status of the same name, unless that is switched off: assigning a person, for one, moves a card to Todo. Shipboard undoes such moves, and accepts a drag to a synced column only if GitHub recorded who made it.`;

export const describeStatusSyncRemedy = (boardUrl: string): string =>
  `Switch issue-status sync off at ${boardUrl}/workflows, or rename the column: "To-Do" does not sync.`;

/** GitHub's built-in board workflows that move a card, each with a description of the conflict. */
const automationConflicts = new Map([
  ["Item added to project", "can hand a card over before anyone has decided to"],
  ["Pull request linked to issue", "moves a card out of the pipeline's columns"],
  ["Item closed", "puts a card in Done that was cancelled, or is not live yet"],
  ["Item reopened", "moves a card that the pipeline has reopened"],
]);

export const listConflictingAutomations = ({ automations }: BoardDesign) =>
  automations.flatMap((automation) => {
    const conflict = automationConflicts.get(automation.name);
    return conflict ? { ...automation, harm: conflict } : [];
  });

/** The engines in use that sign in with a stored key, and not with OIDC. */
export const getKeyEngines = (config: Config): EngineName[] =>
  listEngines(config).filter((engine) => !config.work.providers[engine]);

export const listEngines = ({ profiles, roles }: Config): EngineName[] => [
  ...new Set([...Object.values(profiles), ...Object.values(roles)].flatMap(({ engine }) => engine ?? [])),
];
