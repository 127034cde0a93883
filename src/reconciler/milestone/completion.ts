// What follows once all of a milestone's cards have merged: its own pull request, or nothing.
import type { Plan } from "../../domain/answers.ts";
import { getParentBranch } from "../../domain/card-queries.ts";
import type { CardState } from "../../domain/card-state.ts";
import type { ListedIssue } from "../../domain/resources.ts";
import { truncate } from "../../text/characters.ts";
import { sanitizeInline } from "../../text/escape.ts";
import { getUtcDay, type Time } from "../../util/values.ts";
import type { CardContext } from "../card/context.ts";
import {
  completeCard,
  enqueueWrite,
  enterPhase,
  enterStep,
  type Transition,
  updateState,
} from "../card/transitions.ts";
import { updateBranch, updateMilestone } from "../card/updates.ts";
import type { MilestoneContext } from "./milestone-context.ts";

/** Returns the plan by which the milestone's own pull request is verified and fixed. */
export function createMilestonePlan(cardState: CardState, { resource, childStates }: MilestoneContext): Plan {
  const plans = childStates
    .filter((child) => getParentBranch(child)?.card === cardState.card && child.phase.kind === "merged-to-milestone")
    .flatMap(({ card, plan }) => (plan ? [{ card, plan }] : []));
  const title = truncate(resource.title.replace(/\s+/g, " "), 60);
  return {
    goal:
      plans.length > 0 ? `${title}, as its cards have built it.` : `Record that the milestone "${title}" is closed.`,
    steps: plans.slice(0, 200).map(({ card, plan }) => `Card ${card}: ${truncate(plan.goal, 300)}`),
    files: [...new Set(plans.flatMap(({ plan }) => plan.files))].slice(0, 300),
    criteria: [{ text: "The cards work together.", command: null }],
    manualTests: plans.flatMap(({ card, plan }) =>
      plan.manualTests.map((test) => truncate(`Card ${card}: ${test}`, 1_900)),
    ),
    risk: "low",
    migrations: false,
    records: [],
    profile: "strong",
    subject: plans.length > 0 ? `feat: ${title}` : `docs: close the milestone ${title}`,
  };
}

/** Returns the text that is committed to the progress record. */
function createProgressEntry({ resource, issues, childStates }: MilestoneContext, now: Time): string {
  const isDone = ({ number, open }: ListedIssue) =>
    !open || childStates.some(({ card, phase }) => card === number && phase.kind === "merged-to-milestone");
  const formatIssues = (listed: readonly ListedIssue[]) =>
    listed.map(({ number, title }) => `- ${sanitizeInline(title)} (#${number})`).join("\n");
  const unfinished = formatIssues(issues.filter((issue) => !isDone(issue)));
  const sections = [
    `## ${getUtcDay(now)}: ${sanitizeInline(resource.title)}`,
    formatIssues(issues.filter(isDone)),
    unfinished && `Carried forward:\n\n${unfinished}`,
  ];
  return `${sections.filter(Boolean).join("\n\n")}\n`;
}

export function completeMilestone(
  { cardState, observed, snapshot }: CardContext,
  milestone: MilestoneContext,
): Transition {
  const { branch } = observed;
  if (branch?.update) return null;
  const { state, issues, childStates } = milestone;
  const needsEntry = state.entry === "" && observed.milestone?.keepsProgress && issues.length > 0;
  const entry = needsEntry ? createProgressEntry(milestone, snapshot.now) : state.entry;
  const markComplete = updateMilestone({ complete: true, entry });

  const hasChanges = branch !== null && (branch.diff.kind !== "changes" || branch.diff.changes.length > 0);
  if (hasChanges) {
    // A finding that a person accepted on a child stays accepted.
    const acceptedByKey = new Map(
      [cardState, ...childStates]
        .flatMap(({ accepted }) => accepted)
        .map((item) => [`${item.finding.file} ${item.finding.text}`, item]),
    );
    return [markComplete, updateState({ accepted: [...acceptedByKey.values()] }), enterStep("verify")];
  }
  const { branch: branchName, head } = cardState.work;
  // The branch will contain only `entry`, which no agent wrote, so it needs no review.
  if (entry !== "" && head !== null)
    return [markComplete, updateBranch({ verified: head }), enterPhase({ kind: "awaiting-ci" })];
  return [
    markComplete,
    branchName !== null && head !== null ? enqueueWrite({ kind: "delete-branch", branch: branchName, at: head }) : null,
    completeCard(),
  ];
}
