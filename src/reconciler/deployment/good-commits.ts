// The commits that production has run, according to the pipeline's Deployments. `deployments` is always newest first.
import type { Deployment } from "../../domain/resources.ts";
import type { Sha } from "../../util/values.ts";

/** The target of a rollback after a failure. `tagSha` counts only until a first Deployment has succeeded. */
export const getLastGoodSha = (deployments: readonly Deployment[], tagSha: Sha | null): Sha | null =>
  deployments.find(({ state }) => state === "good")?.sha ?? tagSha;

/** Returns the good commit that was live before the current one, skipping those that have been rolled back since. */
export function getPreviousGoodSha(deployments: readonly Deployment[]): Sha | null {
  let history: Sha[] = [];
  for (const { kind, sha, state } of deployments.toReversed()) {
    if (state !== "good") continue;
    // A rollback to a commit that is not in `history` went behind all that are.
    if (kind === "rollback") history = history.slice(0, history.indexOf(sha) + 1);
    history = [...history.filter((earlier) => earlier !== sha), sha];
  }
  return history.at(-2) ?? null;
}
