import { MAX_ISSUE_COUNT } from "../../domain/answers.ts";
import type {
  AuditGap,
  MilestoneBlockReason,
  MilestoneNotification,
  MilestoneWaitReason,
} from "../../domain/reasons/milestone.ts";
import { formatCode, sanitizeInline } from "../../text/escape.ts";
import { formatCardList, formatCount, formatMention } from "../../text/format.ts";
import type { Renderers } from "./renderers.ts";

export const milestoneWaitReasonRenderers: Renderers<MilestoneWaitReason> = {
  "milestone-empty": () => "an issue to be added to the milestone, or the milestone to be closed",
  "milestone-children": ({ startedCards, isTogether, hasDrafts }) =>
    [
      startedCards.length > 0 &&
        `${formatCardList(startedCards)} to be ${isTogether ? "merged into its branch" : "done"}`,
      hasDrafts &&
        "its drafts to be handed over: move them to To-Do one by one, or move this card there for all of them",
    ]
      .filter(Boolean)
      .join(", and for "),
  "milestone-issue-writes": () => "its issues to be written",
  "milestone-branch-update": () => "its branch to be up to date",
  "milestone-branch-restore": () => "its branch to be restored",
  "parent-unread": ({ parent }) => `its milestone's card #${parent} to be read`,
  "parent-blocked": ({ parent }) => `its milestone #${parent}, which is blocked`,
  "parent-tokens": ({ parent }) => `more tokens for its milestone #${parent} (\`limits.milestone-tokens\`)`,
  "parent-issue-writes": ({ parent }) => `the issues of its milestone #${parent} to be written`,
  "parent-branch-update": ({ parent }) => `the branch of its milestone #${parent} to be up to date`,
  "parent-release": ({ parent }) => `its milestone #${parent} to ship`,
  dependencies: ({ cards, urls }) =>
    `${[formatCardList(cards), ...urls].filter(Boolean).join(", ")}, which it depends on, to be merged or closed`,
  "dependency-cycle": () => "a circle of dependencies to be broken",
};

export const milestoneBlockReasonRenderers: Renderers<MilestoneBlockReason> = {
  "milestone-deleted": () => "The milestone was deleted. Close this card; its issues go on by themselves.",
  "milestone-branch-deleted": () =>
    "The milestone's branch was deleted, with all that its cards had merged. Comment `/agent resume` to restore it, or close this card to drop the milestone's pull request.",
  "milestone-tokens-exhausted": ({ tokenCount, maxTokenCount }) =>
    `This milestone has used ${formatCount(tokenCount)} tokens, and its budget is ${formatCount(maxTokenCount)} (\`limits.milestone-tokens\`). Its cards wait. Comment \`/agent resume\` to give it as many again.`,
  "dependency-cycle": ({ cycle }) =>
    `These cards depend on each other in a circle: ${cycle.map((card) => `#${card}`).join(" → ")}. Remove one of the dependencies, then comment \`/agent resume\`.`,
};

const renderGap = ({ role, area, text }: AuditGap): string => `- ${role}, ${formatCode(area)}: ${sanitizeInline(text)}`;

export const milestoneNotificationRenderers: Renderers<MilestoneNotification> = {
  "spec-planned": ({ owner, cards, withdrawnCards, isStarted }) =>
    [
      `${formatMention(owner)}The spec is planned as ${formatCardList(cards)}.`,
      withdrawnCards.length > 0 && `Withdrawn: ${formatCardList(withdrawnCards)}.`,
      !isStarted && "Hand the drafts over one by one, or all at once by moving this card to To-Do.",
    ]
      .filter(Boolean)
      .join(" "),
  "audit-finished": ({ owner, passCount, findings, omittedFindingCount, abortedPasses, gaps, omittedGapCount }) => {
    const gapItems = [
      ...abortedPasses.map((gap) => renderGap({ ...gap, text: `the whole pass was cut short. ${gap.text}` })),
      omittedFindingCount > 0 &&
        `- ${omittedFindingCount} further findings got no issue: an audit writes at most ${MAX_ISSUE_COUNT}.`,
      ...gaps.map(renderGap),
      omittedGapCount > 0 && `- …and ${omittedGapCount} more`,
    ];
    const summary = findings.length > 0 ? "faults at these lines. Each becomes a draft issue:" : "nothing.";
    return [
      `${formatMention(owner)}The audit made ${passCount} passes, and found ${summary}`,
      findings.map(({ location, text }) => `- ${formatCode(location)} ${sanitizeInline(text)}`).join("\n"),
      "### Not reviewed",
      gapItems.filter(Boolean).join("\n") || "The reviewers named nothing that they left out.",
    ]
      .filter(Boolean)
      .join("\n\n");
  },
};
