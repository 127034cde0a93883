import { expect } from "vitest";
import { labels } from "../../../src/domain/names.ts";
import { type Issue, requireFound } from "../../../src/emulator/github/index.ts";
import type { CardScript } from "../../simulation/script.ts";
import type { Simulator } from "../../support/simulator.ts";

export const SPEC = "/agent spec\nTwo players play in two browsers.";
export const TOGETHER = "/agent spec together\nTwo players play in two browsers.";

/** A milestone whose card follows `script` from the moment that the pipeline opens it. */
export async function createMilestone(simulator: Simulator, description: string, script: CardScript = {}) {
  const milestone = simulator.maintainer.createMilestone({ title: "Volleyball", description });
  const listAllIssues = () => [...simulator.repo.issues.values()].filter((issue) => issue.milestone === milestone);
  const findMilestoneCard = () =>
    listAllIssues().find((issue) => issue.labels.some(({ name }) => name === labels.milestone));
  await simulator.runUntil(findMilestoneCard, { tick: false });
  const card = requireFound(findMilestoneCard(), "The milestone has no card.");
  simulator.setScript(card, script);

  const issues = () => listAllIssues().filter((issue) => issue !== card);
  return {
    milestone,
    card,
    issues,
    /** The newest issue with this title. */
    issue: (title: string): Issue =>
      requireFound(
        issues().findLast((issue) => issue.title === title),
        `There is no issue "${title}".`,
      ),
    addByHand: (title: string, column = "Draft"): Issue => {
      const issue = simulator.maintainer.createIssue({ title, body: "By hand.", milestone });
      simulator.maintainer.addToBoard(issue, column);
      return issue;
    },
    editSpec: (text: string) => simulator.maintainer.editMilestone(milestone, { description: text }),
  };
}

/** By default it has "Part 1", and "Part 2", which depends on it. */
export async function createPlannedMilestone(simulator: Simulator, description = SPEC, script: CardScript = {}) {
  const milestone = await createMilestone(simulator, description, script);
  await simulator.runUntilIdle();
  return milestone;
}

export async function startCards(simulator: Simulator, ...cards: Issue[]): Promise<void> {
  for (const card of cards) simulator.maintainer.move(card, "To-Do");
  await simulator.runUntilIdle();
}

export async function postComments(simulator: Simulator, card: Issue, ...comments: string[]): Promise<void> {
  for (const comment of comments) simulator.maintainer.comment(card, comment);
  await simulator.runUntilIdle();
}

export const createNamedIssue = (id: string, ...dependsOn: string[]) => ({ id, title: id, dependsOn });

export const listLabels = (issue: Issue): string[] => issue.labels.map(({ name }) => name);

export const listBlockers = (issue: Issue): string[] => issue.blockedBy.map(({ title }) => title);

export function expectColumn(simulator: Simulator, column: string, ...cards: Issue[]): void {
  expect(cards.map(simulator.getColumn)).toEqual(cards.map(() => column));
}
