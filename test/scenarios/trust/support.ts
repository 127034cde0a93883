import type { Issue } from "../../../src/emulator/github/index.ts";
import type { Simulator } from "../../support/simulator.ts";

export const getLastComment = (simulator: Simulator, card: Issue): string => simulator.listComments(card).at(-1) ?? "";

export const countSteps = (simulator: Simulator, card: Issue, step: string): number =>
  simulator.listSteps(card).filter((taken) => taken === step).length;

export const getBranch = (simulator: Simulator, card: Issue): string => simulator.getPull(card).pull.head;

/** All of the card's own text that the latest agent was given. */
export function getAgentText(simulator: Simulator, card: Issue): string {
  const { title, body, thread } = simulator.listOrders(card).at(-1) ?? {};
  return JSON.stringify([title, body, thread]);
}
