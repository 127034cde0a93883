// Selects the text that an agent may see: maintainers' text, and outsiders' text from before `intake.trustedBefore`.

import type { CardState } from "../../../domain/card-state.ts";
import { MARKER } from "../../../domain/names.ts";
import type { TextBlock } from "../../../domain/order.ts";
import { ACTIONS_BOT, type Comment, type Issue, isBot, type Login, type Pull } from "../../../domain/resources.ts";
import type { Time } from "../../../util/values.ts";

export const QUESTION_MARKER = `${MARKER}:question`;

export type TextSource = Omit<TextBlock, "images">;
export type CardText = { title: string; body: TextSource; thread: TextSource[] };
type TrustPredicate = (login: Login) => boolean;

export function isAllBy(issue: Issue, isTrusted: TrustPredicate): boolean {
  return [issue.author, ...issue.revisions.map(({ by }) => by), ...issue.renames.map(({ by }) => by)].every(isTrusted);
}

/** Returns the edits before the first untrusted one. A maintainer's later edit would still contain that text. */
function selectTrustedEdits<Edit extends { by: Login; at: Time }>(
  edits: readonly Edit[],
  trustedBefore: Time,
  isTrusted: TrustPredicate,
) {
  // GitHub's times are whole seconds, so an edit in the second of the hand-over may have come after it.
  const first = edits.findIndex((edit) => edit.at >= trustedBefore && !isTrusted(edit.by));
  return first === -1 ? edits : edits.slice(0, first);
}

function toTextSource(comment: Comment, trustedBefore: Time, isTrusted: TrustPredicate): TextSource | null {
  const source = { id: comment.id, author: comment.author, text: comment.body };
  if (comment.body.startsWith(MARKER)) {
    const asked = comment.author === ACTIONS_BOT && comment.edit === null && comment.body.startsWith(QUESTION_MARKER);
    return asked ? { ...source, trustLevel: "agent" } : null;
  }
  if (isTrusted(comment.author) && isTrusted(comment.edit?.by ?? comment.author))
    return { ...source, trustLevel: "maintainer" };
  const adopted = !isBot(comment.author) && (comment.edit?.at ?? comment.createdAt) < trustedBefore;
  return adopted ? { ...source, trustLevel: "outsider" } : null;
}

/** Null if the revision that was handed over has been deleted. */
export function getCardText(
  issue: Issue,
  pull: Pull | null,
  cardState: CardState,
  isTrusted: TrustPredicate,
): CardText | null {
  const trustedBefore = cardState.intake?.trustedBefore ?? 0;
  const [original, ...edits] = issue.revisions;
  const trustedEdits = selectTrustedEdits(edits, trustedBefore, isTrusted);
  const text = trustedEdits.length === edits.length ? issue.body : (trustedEdits.at(-1) ?? original)?.text;
  if (text === null || text === undefined) return null;

  const renames = selectTrustedEdits(issue.renames, trustedBefore, isTrusted);
  const title = issue.renames[renames.length]?.from ?? issue.title;
  const isMaintainerText =
    !cardState.anonymous && [issue.author, ...[...trustedEdits, ...renames].map(({ by }) => by)].every(isTrusted);
  const comments = [...issue.comments, ...(pull?.comments ?? [])].toSorted((a, b) => a.id - b.id);
  return {
    title,
    body: { id: 0, author: issue.author, trustLevel: isMaintainerText ? "maintainer" : "adopted", text },
    thread: comments.flatMap((comment) => toTextSource(comment, trustedBefore, isTrusted) ?? []),
  };
}
