// What a card run is given for the card's active order.
import { getMilestone } from "../../domain/card-queries.ts";
import type { ActiveOrder, CardState } from "../../domain/card-state.ts";
import { FORMAT_VERSION } from "../../domain/format-version.ts";
import type { TextBlock, WorkOrder } from "../../domain/order.ts";
import type { CardSnapshot, Snapshot } from "../../domain/snapshot.ts";
import { listSharedPaths } from "../../gates/changelog-files.ts";
import { truncate } from "../../text/escape.ts";
import { extractVisibleLine, extractVisibleText, listImageUrls } from "../../text/extract-visible-text.ts";
import { parsePlannedId } from "../milestone/issue-text.ts";
import type { CardContent } from "./input/card-content.ts";
import type { TextSource } from "./input/card-text.ts";
import { getReviewContext } from "./results/finding-history.ts";
import { hasUsedQuestionRounds } from "./results/question-rounds.ts";

const MAX_IMAGE_COUNT = 10;
const MAX_ISSUE_TEXT_LENGTH = 4_000;
const NO_MORE_QUESTIONS = "This step has had its last round of questions. Decide whatever is still open, and say so.";

/** `content` with the images that were downloaded for it. An image's `id` is that of its `TextSource`. */
export type OrderContent = { content: CardContent; images: readonly { id: number; name: string }[] };

/** The newest images of `content`. Those in an outsider's comment are untrusted, and are omitted. */
export const listTrustedImages = ({ body, thread }: CardContent): { id: number; url: string }[] =>
  [body, ...thread]
    .filter(({ trustLevel }) => trustLevel === "maintainer" || trustLevel === "adopted")
    .flatMap(({ id, text }) => listImageUrls(text).map((url) => ({ id, url })))
    .slice(-MAX_IMAGE_COUNT);

const toTextBlock = (source: TextSource, images: OrderContent["images"]): TextBlock => ({
  ...source,
  text: extractVisibleText(source.text),
  images: images.filter(({ id }) => id === source.id).map(({ name }) => name),
});

function listOrderIssues(
  { issue: own, milestone, storedState }: CardSnapshot,
  snapshot: Snapshot,
): WorkOrder["issues"] {
  const children = (storedState && getMilestone(storedState)?.children) ?? [];
  const withdrawnCards = children.filter(({ withdrawn }) => withdrawn).map(({ card }) => card);
  return (milestone?.issues ?? [])
    .filter(({ number, open }) => number !== own.number && (open || !withdrawnCards.includes(number)))
    .map((issue) => {
      const id = parsePlannedId(issue, snapshot.identity);
      const isStarted = snapshot.cards.some((card) => card.issue.number === issue.number && card.storedState !== null);
      // Anyone with the triage role can put an outsider's issue in a milestone, and nobody has handed that text over.
      const isTrusted = id !== null || snapshot.writers.has(issue.author);
      const [title, text] = isTrusted
        ? [extractVisibleLine(issue.title), truncate(extractVisibleText(issue.body), MAX_ISSUE_TEXT_LENGTH)]
        : [`Issue ${issue.number}`, ""];
      return { id, title, text, state: !issue.open ? "closed" : isStarted ? "started" : "draft" };
    });
}

export function createWorkOrder(
  snapshot: Snapshot,
  observed: CardSnapshot,
  cardState: CardState,
  order: ActiveOrder,
  { content, images }: OrderContent,
): WorkOrder {
  const { number, step, trusted, base, head, merge, agents, budgetUsd, warm, run } = order;
  const { card, phase, work, spec, plan } = cardState;
  const { milestone } = content;
  const reason = phase.kind === "step" ? phase.reason : null;
  const mayAsk = !hasUsedQuestionRounds(cardState, step);
  return {
    version: FORMAT_VERSION,
    card,
    number,
    step,
    trusted,
    defaultBranch: snapshot.repository.defaultBranch,
    budgetUsd,
    base,
    head,
    merge,
    agents: [...agents],
    run: warm ? run : null,
    unpushedWork: work.unpushedWork,
    title: extractVisibleLine(content.title),
    body: toTextBlock(content.body, images),
    thread: content.thread.map((source) => toTextBlock(source, images)),
    milestone: milestone && {
      title: extractVisibleLine(milestone.title),
      spec: toTextBlock(milestone.body, []),
      thread: milestone.thread.map((source) => toTextBlock(source, [])),
    },
    issues: step === "split" ? listOrderIssues(observed, snapshot) : [],
    spec,
    plan,
    findings: cardState.findings.filter(({ source }) => source !== "base-check"),
    review: getReviewContext(cardState, order),
    accepted: cardState.accepted.map(({ finding }) => finding),
    reason: mayAsk ? reason : [reason, NO_MORE_QUESTIONS].filter(Boolean).join("\n"),
    settings: {
      ...snapshot.config.work,
      generated: listSharedPaths(snapshot.config.work),
      ...(!mayAsk && { questions: 0 }),
    },
  };
}
