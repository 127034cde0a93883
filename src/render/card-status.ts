// A card's status, as its ledger, the dashboard and `shipboard status` show it.
import { getCardStatus } from "../domain/card-queries.ts";
import type { CardState } from "../domain/card-state.ts";
import { type BlockCategory, getReasonCategory } from "../domain/reasons/index.ts";
import { joinParagraphs } from "./markdown.ts";
import { formatInline } from "./plan.ts";
import { renderBlockReason, renderCardStatus } from "./reasons/index.ts";
import type { RenderContext } from "./reasons/renderers.ts";

const MAX_REASON_LENGTH = 6_000;
/** Sixty rows of the dashboard share one comment, whose length GitHub limits. */
const MAX_SUMMARY_LENGTH = 140;

const BLOCK_HEADLINES: Record<BlockCategory, string> = {
  untrusted: "Waits for someone with write access to read the card and comment `/agent go`.",
  question: "Waits for an answer: `/agent <your answer>`, or `/agent go` for the defaults.",
  failed: "Waits for a person.",
  "needs-person": "Waits for a person.",
  "rejected-credential": "Waits for a working key with credit.",
};

/** `blockReason` is Markdown, and is null unless the card is blocked. `commentUrl` is null until it has been posted. */
export type StatusText = { headline: string; blockReason: string | null; commentUrl: string | null };

export function getStatusText(cardState: CardState, isIssueOpen: boolean, repository: RenderContext): StatusText {
  const status = getCardStatus(cardState, isIssueOpen);
  if (status.kind !== "blocked")
    return { headline: renderCardStatus(status, repository), blockReason: null, commentUrl: null };
  const { reason, commentId } = status;
  return {
    headline: BLOCK_HEADLINES[getReasonCategory(reason)],
    blockReason: renderBlockReason(reason, repository),
    commentUrl: commentId === null ? null : `${repository.url}/issues/${cardState.card}#issuecomment-${commentId}`,
  };
}

const formatCommentLink = (commentUrl: string | null): string =>
  commentUrl === null ? "" : ` [See the comment](${commentUrl}).`;

/** Removes the markers of block quotes, which mean nothing once the lines are joined. */
export const removeQuoteMarkers = (markdown: string): string => markdown.replace(/^> ?/gm, "");

/** One line, for a table's cell. */
export function renderStatusLine({ headline, blockReason, commentUrl }: StatusText): string {
  if (blockReason === null) return headline;
  return `${headline} ${formatInline(removeQuoteMarkers(blockReason), MAX_SUMMARY_LENGTH)}${formatCommentLink(commentUrl)}`;
}

/** A reason above `MAX_REASON_LENGTH` is reduced to one line, because a cut could leave a code block open. */
export const renderStatusSection = ({ headline, blockReason, commentUrl }: StatusText): string =>
  joinParagraphs(
    headline + formatCommentLink(commentUrl),
    blockReason &&
      (blockReason.length <= MAX_REASON_LENGTH ? blockReason : formatInline(removeQuoteMarkers(blockReason))),
  );
