// Replies to commands that change nothing. They need no model and no stored state.
import { getCardStatus } from "../../../domain/card-queries.ts";
import type { Effect } from "../../../domain/effects.ts";
import { MARKER } from "../../../domain/names.ts";
import type { OutboxEntry } from "../../../domain/outbox.ts";
import type { Notification } from "../../../domain/reasons/index.ts";
import type { CardSnapshot, Snapshot } from "../../../domain/snapshot.ts";
import { isWriter } from "../../permissions.ts";
import { type CommandEvent, listPendingEvents } from "./events.ts";

function findReplyNotification(
  { command, by: actor }: CommandEvent,
  { storedState, issue }: CardSnapshot,
): Notification | null {
  if (command.kind === "help") return { kind: "help-reply", actor };
  if (command.kind === "malformed") return { kind: "command-malformed", actor, error: command.error };
  if (command.kind !== "status") return null;
  const card = storedState && {
    column: storedState.column,
    spentUsd: storedState.spent.usd,
    pull: storedState.work.pull,
    status: getCardStatus(storedState, issue.open),
  };
  return { kind: "status-reply", actor, card };
}

/** The entry's id derives from the command, so the reply is posted once even if the card gets a state in between. */
export function findReply(event: CommandEvent, observed: CardSnapshot, snapshot: Snapshot): OutboxEntry | null {
  const notification = isWriter(snapshot, event.by) ? findReplyNotification(event, observed) : null;
  return notification && { id: `reply-${event.key}`, write: { kind: "notify", notification } };
}

/** For an issue that has no stored state. */
export function listPendingReplies(observed: CardSnapshot, snapshot: Snapshot): Effect[] {
  const processedEvents = { since: snapshot.storedState.commentCursor, keys: [] };
  const isPosted = (id: string) =>
    snapshot.completedOutboxIds.has(id) ||
    observed.issue.comments.some(({ body }) => body.startsWith(`${MARKER}:note ${id} `));
  const outbox = listPendingEvents(observed, snapshot, { processedEvents })
    .flatMap((event) => (event.kind === "command" && findReply(event, observed, snapshot)) || [])
    .filter(({ id }) => !isPosted(id));
  return outbox.length > 0 ? [{ kind: "reply", outbox }] : [];
}
