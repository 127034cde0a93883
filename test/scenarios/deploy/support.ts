import { LAST_GOOD_TAG } from "../../../src/domain/deploy-order.ts";
import type { SimulatorOptions } from "../../simulation/simulator-core.ts";
import { failureMarkers, type NewCard, type Simulator } from "../../support/simulator.ts";
import { createCardWithFiles, createSimulatorWithCards } from "../merge/support.ts";

export { createCardWithFiles, createSimulatorWithCards, expectColumns, getCommentText } from "../merge/support.ts";

export const deploy = { command: "./deploy.sh" };
export const beforeDeploy = { config: { approve: "before-deploy" } };
export const broken = createCardWithFiles({ "broken.ts": `${failureMarkers.production}\n` });

/** Like `createSimulatorWithCards`, with `deploy` configured and the tag on the first commit. */
export async function createSimulatorWithDeploy<const Definitions extends readonly NewCard[]>(
  options: SimulatorOptions,
  ...definitions: Definitions
) {
  const all = await createSimulatorWithCards({ ...options, config: { deploy, ...options.config } }, ...definitions);
  all[0].repo.git.setRef(`refs/tags/${LAST_GOOD_TAG}`, getRootCommit(all[0]));
  return all;
}

export function getRootCommit(simulator: Simulator, from = simulator.getBranchSha() ?? ""): string {
  const parent = simulator.repo.git.getCommit(from)?.parents[0];
  return parent ? getRootCommit(simulator, parent) : from;
}

export const getLastGoodTag = (simulator: Simulator) => simulator.repo.git.refs.get(`refs/tags/${LAST_GOOD_TAG}`);

export const listDeploys = (simulator: Simulator): string[] =>
  simulator.releases.map(({ kind, good }) => `${kind} ${good ? "ok" : "failed"}`);

export const isFrozen = (simulator: Simulator): boolean =>
  simulator.controlIssue?.labels.some(({ name }) => name === "shipboard:frozen") ?? false;

export function cancelDeploy(simulator: Simulator): void {
  for (const run of simulator.listRuns("deploy")) if (run.status !== "completed") simulator.actions.cancel(run);
}
