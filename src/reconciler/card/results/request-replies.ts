import type { RequestReply } from "../../../domain/reasons/step.ts";
import { truncate } from "../../../text/characters.ts";
import type { CardContext } from "../context.ts";
import { enqueueWrite, type Transition } from "../transitions.ts";
import { notifyCard } from "../updates.ts";

const MAX_REPLY_LENGTH = 2_000;
const MAX_REPLIES_PER_COMMENT = 20;

/** Posts each reply in its review `thread`. Replies without one share a comment on the card. */
export function replyToRequests(
  { cardState }: CardContext,
  replies: readonly (RequestReply & { thread: number | null })[],
): Transition {
  const { pull } = cardState.work;
  const threadWrites: Transition[] = [];
  const distinctReplies = new Map<string, RequestReply>();
  for (const { thread, status, text } of replies) {
    const reply = { status, text: truncate(text, MAX_REPLY_LENGTH) };
    if (thread === null || pull === null) distinctReplies.set(`${status} ${reply.text.trim()}`, reply);
    else
      threadWrites.push(
        enqueueWrite({ kind: "reply", pull, thread, notification: { kind: "request-replies", replies: [reply] } }),
      );
  }
  const cardReplies = [...distinctReplies.values()].slice(0, MAX_REPLIES_PER_COMMENT);
  return [threadWrites, cardReplies.length > 0 ? notifyCard({ kind: "request-replies", replies: cardReplies }) : null];
}
