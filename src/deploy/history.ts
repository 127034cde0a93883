// Infers from the Deployments which commits production may contain. Every list is newest first.
import type { Deployment } from "../domain/resources.ts";
import type { Sha } from "../util/values.ts";

function listSinceLastGood(deployments: readonly Deployment[]): readonly Deployment[] {
  const goodIndex = deployments.findIndex(({ state }) => state === "good");
  return goodIndex < 0 ? deployments : deployments.slice(0, goodIndex);
}

/** An unsuccessful attempt may have stopped at any point, so any file can still be from its commit. */
export const listPossiblyLiveCommits = (deployments: readonly Deployment[], lastGood: Sha): Sha[] => [
  ...new Set([lastGood, ...listSinceLastGood(deployments).map(({ sha }) => sha)]),
];

/** The unsuccessful deploy of `run`. Null if a later Deployment succeeded, because a rerun can start days later. */
export const findFailedDeploy = (run: number, deployments: readonly Deployment[]): Deployment | null =>
  listSinceLastGood(deployments).find((deployment) => deployment.run === run && deployment.kind === "deploy") ?? null;
