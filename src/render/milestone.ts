import type { MilestoneState } from "../domain/milestone-state.ts";
import type { CardSnapshot, Snapshot } from "../domain/snapshot.ts";
import { listMilestoneIssues } from "../reconciler/milestone/hierarchy.ts";
import { listDependencies } from "../reconciler/milestone/waits.ts";
import { joinParagraphs } from "./markdown.ts";

const MAX_NODE_COUNT = 60;

/** Mermaid has no escape that holds for every character, so a title keeps only the plain ones. */
const formatNodeLabel = (title: string) =>
  title
    .replace(/[^\p{L}\p{N} .,'-]/gu, " ")
    .slice(0, 40)
    .trim();

export function renderMilestone(
  state: MilestoneState,
  observed: CardSnapshot,
  snapshot: Pick<Snapshot, "cards">,
): string {
  const issues = listMilestoneIssues(observed);
  if (issues.length === 0) return "";
  const findCard = (number: number) => snapshot.cards.find(({ issue }) => issue.number === number);
  const isFinished = ({ number, open }: (typeof issues)[number]) =>
    !open || findCard(number)?.storedState?.phase.kind === "merged-to-milestone";
  const shown = issues.slice(0, MAX_NODE_COUNT);
  const nodes = shown.map((issue) => {
    const label = isFinished(issue) ? "✓" : (findCard(issue.number)?.storedState?.column ?? "Draft");
    return `  n${issue.number}["${issue.number} ${formatNodeLabel(issue.title)}<br>${label}"]`;
  });
  const isShown = (card: number) => shown.some(({ number }) => number === card);
  const edges = shown.flatMap(({ number, body }) => {
    // The links of a draft are not read, so those that the pipeline wrote stand in.
    const links =
      findCard(number)?.issue.blockedBy.flatMap((link) => link.number ?? []) ??
      state.children.find(({ card }) => card === number)?.blockers;
    const blockers = new Set([...(links ?? []), ...listDependencies({ body, blockedBy: [] })]);
    return [...blockers].filter(isShown).map((blocker) => `  n${blocker} --> n${number}`);
  });
  return joinParagraphs(
    `**${issues.filter(isFinished).length} of ${issues.length}** issues are in.`,
    ["```mermaid", "flowchart LR", ...nodes, ...edges.slice(0, 300), "```"].join("\n"),
  );
}
