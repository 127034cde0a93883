import { isRemoved } from "../../domain/card-queries.ts";
import type { CardState } from "../../domain/card-state.ts";
import { labels } from "../../domain/names.ts";
import type { Issue, Milestone } from "../../domain/resources.ts";
import type { CardSnapshot, MilestoneSnapshot, Snapshot } from "../../domain/snapshot.ts";
import { PROGRESS } from "../../gates/changelog-files.ts";
import { parseMilestoneMode } from "../../reconciler/milestone/directive.ts";
import { listDependencies } from "../../reconciler/milestone/waits.ts";
import type { DispatcherContext } from "../context.ts";
import type { ReadContext } from "./read-context.ts";

export type Milestones = {
  /** By milestone: its card, while that is open. */
  milestoneCards: Map<number, number>;
  withoutCard: Milestone[];
};

export async function readMilestones(
  { github, cache, writeLog }: DispatcherContext,
  { identity, now }: ReadContext,
): Promise<Milestones> {
  const milestones = (await cache.shortLived.milestones.get("", github.listMilestones, { now })).filter(
    (milestone) => parseMilestoneMode(milestone) !== null,
  );
  const labelled =
    milestones.length > 0
      ? (await github.listIssuesByLabel(labels.milestone)).filter(({ author }) => author === identity)
      : [];
  const milestoneCards = new Map<number, number>();
  const withoutCard = milestones.filter(({ number }) => {
    const listed = labelled.find(({ milestone }) => milestone === number);
    const card = listed?.number ?? writeLog.createdIssues.get(`milestone ${number}`);
    if (card !== undefined && listed?.open !== false) milestoneCards.set(number, card);
    return card === undefined;
  });
  return { milestoneCards, withoutCard };
}

export async function readMilestone(
  { github, writeLog }: DispatcherContext,
  { tip }: ReadContext,
  card: number,
  number: number,
): Promise<MilestoneSnapshot> {
  const [resource, issues, progress] = await Promise.all([
    github.getMilestone(number),
    github.listMilestoneIssues(number),
    github.readFile(PROGRESS, tip),
  ]);
  return {
    resource,
    issues,
    keepsProgress: progress !== null,
    written: writeLog.writtenChildren.get(card) ?? null,
  };
}

const MAX_DEPENDENCY_COUNT = 300;

const canStart = (cardState: CardState | null) =>
  cardState === null || (cardState.phase.kind === "step" && cardState.work.branch === null && !isRemoved(cardState));

/** Follows the dependencies of the cards that have not begun to build, as far as they are open. */
export async function readDependencies(
  { board }: ReadContext,
  cards: readonly CardSnapshot[],
): Promise<Snapshot["dependencies"]> {
  const known = new Map<number, Issue>(cards.map(({ issue }) => [issue.number, issue]));
  const found = new Map<number, { open: boolean; needs: readonly number[] }>();
  let next = cards.filter(({ storedState }) => canStart(storedState)).flatMap(({ issue }) => listDependencies(issue));
  while (next.length > 0) {
    const requested = [...new Set(next)].filter((card) => !found.has(card));
    const unknown = requested.filter((card) => !known.has(card));
    if (unknown.length > 0)
      for (const { issue } of await board.readCards(unknown.map((issue) => ({ issue, pull: null }))))
        known.set(issue.number, issue);
    next = requested.flatMap((card) => {
      const issue = known.get(card);
      const needs = issue?.open && found.size < MAX_DEPENDENCY_COUNT ? listDependencies(issue) : [];
      found.set(card, { open: issue?.open ?? false, needs });
      return needs;
    });
  }
  return found;
}
