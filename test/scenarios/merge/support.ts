import { expect } from "vitest";
import { createStatus, type Issue, type Rule } from "../../../src/emulator/github/index.ts";
import type { SimulatorOptions } from "../../simulation/simulator-core.ts";
import { createSimulator, type NewCard, type Simulator } from "../../support/simulator.ts";

type Cards<Definitions> = { [Index in keyof Definitions]: Issue };

/** Returns a simulator whose cards have advanced until they need user input, followed by those cards. */
export async function createSimulatorWithCards<const Definitions extends readonly NewCard[]>(
  options: SimulatorOptions,
  ...definitions: Definitions
) {
  const simulator = createSimulator({ ...options, config: { limits: { parallel: 8 }, ...options.config } });
  const cards = definitions.map((card, index) => simulator.addCard({ title: `Part ${index + 1}`, ...card }));
  await simulator.runUntilIdle();
  return [simulator, ...cards] as [Simulator, ...Cards<Definitions>];
}

export const createCardWithFiles = (files: Record<string, string | null>): NewCard => ({ build: [{ files }] });

export const getCommentText = (simulator: Simulator, issue: Issue | undefined): string =>
  simulator.listComments(issue).join("\n\n");

export const listBatchPulls = (simulator: Simulator) =>
  simulator.listPulls().filter(({ pull }) => pull.head.includes("/batch-"));

export const countPullCiRuns = (simulator: Simulator): number =>
  simulator.listRuns("ci").filter(({ event }) => event === "pull_request").length;

/** Returns the cards on the default branch, in merge order. */
export function listMergedCards(simulator: Simulator): number[] {
  const cards: number[] = [];
  for (
    let commit = simulator.repo.git.getCommit(simulator.getBranchSha() ?? "");
    commit;
    commit = simulator.repo.git.getCommit(commit.parents[0] ?? "")
  ) {
    const card = /Refs #(\d+)/.exec(commit.message)?.[1];
    if (card) cards.unshift(Number(card));
  }
  return cards;
}

export function expectColumns(simulator: Simulator, cards: readonly Issue[], ...columns: string[]): void {
  expect(cards.map(simulator.getColumn)).toEqual(columns.length === 1 ? cards.map(() => columns[0]) : columns);
}

/** Creates a commit status, as CI outside Actions does. */
export function reportStatus(
  simulator: Simulator,
  sha: string,
  context: string,
  state: "pending" | "success" | "failure",
): void {
  createStatus(simulator.repo, simulator.maintainer.caller, {
    sha,
    context,
    state,
    description: `${context} says ${state}`,
  });
}

export const createRequiredCheckRule = (context: string, upToDate = false): Rule => ({
  type: "required_status_checks",
  parameters: { required_status_checks: [{ context }], strict_required_status_checks_policy: upToDate },
});
