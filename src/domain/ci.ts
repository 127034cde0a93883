import type { Sha } from "../util/values.ts";
import type { Check } from "./resources.ts";

/** The `Exposure.name` of a job that receives every secret. `ci.allowed-secrets` cannot allow it. */
export const ALL_SECRETS = "*";

/** A credential or runner that a job gives to a branch's code. */
export type Exposure = {
  /** As written in `ci.allowed-secrets`: a secret's name, `GITHUB_TOKEN`, `id-token` or `self-hosted`. */
  name: string;
  /** The file name. */
  workflow: string;
  job: string;
  event: string;
  /** `branch`: a push starts the job. `merge`: the merge does. `unholdable`: its event ignores `[skip ci]`. */
  stage: "branch" | "merge" | "unholdable";
};

/** A workflow run that GitHub creates for a commit. */
export type ExpectedRun = {
  /** The file name. */
  workflow: string;
  event: "push" | "pull_request";
  /** False if only `ready_for_review` starts it. */
  runsOnPush: boolean;
  runsOnReady: boolean;
  /** The workflow reads the pull request's `draft` flag. */
  dependsOnDraft: boolean;
  /** For a default-branch commit: the pull request's CI runs all of the same jobs and steps. */
  isCoveredByPull: boolean;
};

export type ExpectedChecks = {
  runs: readonly ExpectedRun[];
  /** A path filter excludes a workflow that would otherwise be expected. */
  isPathFiltered: boolean;
  /**
   * `push` workflows whose path filter matches the branch's whole diff, and that no `pull_request` run replaces.
   * GitHub applies that filter to each push alone, so the head commit may not start them.
   */
  wholeDiffWorkflows: readonly string[];
  /** Names of checks from outside Actions. */
  externalChecks: readonly string[];
};

export type CommitCi = {
  sha: Sha;
  branch: string;
  /** False if `branch` has moved on, so that a concurrency group may have cancelled this commit's runs. */
  isTip: boolean;
  /** Includes other branches' and other events' runs; `selectCiChecks` removes those. */
  checks: readonly Check[];
  expected: ExpectedChecks;
};

export type CardCi = CommitCi & {
  /** The checks of the base's tip. Read only if a check has failed. */
  onDefaultBranch: readonly Check[];
  /** By job id. */
  logs: ReadonlyMap<number, string>;
  previews: readonly string[];
  /** The card waits for a person, so its checks are not polled. */
  isIdle: boolean;
};

/** `allowedNames` is `ci.allowed-secrets`. Secret names are case-insensitive on GitHub. */
export function removeAllowedExposures(exposures: readonly Exposure[], allowedNames: readonly string[]): Exposure[] {
  const allowed = new Set(allowedNames.map((name) => name.toUpperCase()));
  return exposures.filter(({ name }) => name === ALL_SECRETS || !allowed.has(name.toUpperCase()));
}
