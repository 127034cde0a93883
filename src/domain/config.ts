import type { CredentialName, EngineName, ProfileName } from "./agents.ts";
import type { Column } from "./columns.ts";
import type { WorkSettings } from "./order.ts";
import type { CommitConvention, Effort } from "./settings.ts";
import type { PipelineName, RoleName } from "./step-names.ts";

export type MergeMethod = "squash" | "merge" | "rebase";

export type DeployConfig = {
  /** Null where the deploy workflow has steps of its own. */
  command: string | null;
  smoke: string | null;
  health: string | null;
  url: string | null;
  watch: { checks: number; over: number };
};

/** `.github/shipboard.yml` with every default filled in. Durations are milliseconds. */
export type Config = {
  board: { url: string; ownerKind: "organization" | "user"; owner: string; number: number };
  /** Our name: the board's name. */
  columns: Record<Column, string>;
  /** The name of the issue field that holds the column. Null: the board's Status holds it. */
  columnField: string | null;
  approve: "before-merge" | "before-deploy";
  pipeline: PipelineName;
  /** Reviewers that the repository adds. The prompt of each is `.github/shipboard/prompts/<name>.md`. */
  reviewers: readonly RoleName[];
  unknownMover: "check" | "trust";
  /** Lower-case logins. Null: everyone with write access. */
  commanders: readonly string[] | null;
  approvers: readonly string[] | null;
  linger: number;
  /** Minutes after midnight; days count from Sunday, which is 0. */
  awakeHours: { from: number; to: number; days: readonly number[]; timeZone: string } | null;
  work: WorkSettings;
  profiles: Record<ProfileName, { engine: EngineName; model: string | null; effort: Effort | null }>;
  /** Every built-in role and added reviewer. A null engine, model or effort leaves the choice to the profile. */
  roles: Record<
    RoleName,
    {
      engine: EngineName | null;
      model: string | null;
      effort: Effort | null;
      turns: number;
      timeout: number;
      usd: number;
    }
  >;
  /** In the order in which they are tried. Never empty. */
  credentials: Record<EngineName, readonly CredentialName[]>;
  limits: {
    parallel: number;
    fixAttempts: number;
    dailyUsd: number;
    cardTokens: number;
    milestoneTokens: number;
    breaker: number;
    holdFiles: number;
    monthlyMinutes: number | null;
    diffLines: number;
    diffFiles: number;
  };
  /** Null: the repository has no CI. */
  ci: {
    ignore: readonly string[];
    startWithin: number;
    finishWithin: number;
    allowedSecrets: readonly string[];
  } | null;
  commit: { signOff: boolean; convention: CommitConvention };
  migrationPaths: readonly string[];
  deploy: DeployConfig | null;
};
