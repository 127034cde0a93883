import type { WorkOrder } from "../../../src/domain/order.ts";
import { type Issue, requireFound } from "../../../src/emulator/github/index.ts";
import type { SimulatorOptions } from "../../simulation/simulator-core.ts";
import { createSimulator, MINUTE, type NewCard, SECOND, type Simulator } from "../../support/simulator.ts";

export const cold = { "warm-wait": "0s" };

/** Leaves the test time to act while the step runs. */
export const slow = { durationMs: MINUTE };

/** A card that has gone as far as it goes by itself. */
export async function createSettledCard(script: NewCard = {}, options: SimulatorOptions = {}) {
  const simulator = createSimulator(options);
  const card = simulator.addCard(script);
  await simulator.runUntilIdle();
  return { simulator, card };
}

export async function waitUntilRunning(simulator: Simulator, card: Issue, step: string): Promise<void> {
  await simulator.runUntil(() => simulator.listSteps(card).at(-1) === step);
  await simulator.advanceTime(3 * SECOND);
}

/** No scheduled tick helps: the comment itself must wake the pipeline. */
export async function postCommand(simulator: Simulator, issue: Issue, body: string, by = "maintainer") {
  const comment = simulator.getUser(by).comment(issue, body);
  await simulator.advanceTime(SECOND);
  await simulator.runUntilIdle({ tick: false });
  return comment;
}

export async function runOverride(
  simulator: Simulator,
  ...inputs: Parameters<Simulator["runOverride"]>
): Promise<void> {
  simulator.runOverride(...inputs);
  await simulator.runUntilIdle({ tick: false });
}

export const getLastOrder = (simulator: Simulator, card: Issue, step: string): WorkOrder =>
  requireFound(
    simulator.listOrders(card).findLast((order) => order.step === step),
    `There was no ${step} step.`,
  );

export const countSteps = (simulator: Simulator, card: Issue, step: string): number =>
  simulator.listSteps(card).filter((one) => one === step).length;

export const joinTexts = (list: readonly { text: string }[]): string => list.map(({ text }) => text).join("\n");

export const listReactions = ({ reactions }: { reactions: { content: string }[] }): string[] =>
  reactions.map(({ content }) => content);

export const getDashboard = (simulator: Simulator): string => simulator.getStatus(simulator.controlIssue);

export const getDispatchSummaries = (simulator: Simulator): string =>
  simulator
    .listRuns("dispatch")
    .flatMap(({ jobs }) => jobs.map(({ summary }) => summary))
    .join("\n");
