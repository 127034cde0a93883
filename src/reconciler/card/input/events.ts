// Comments, reviews and overrides, as one list of user events.

import type { CardState } from "../../../domain/card-state.ts";
import { MARKER } from "../../../domain/names.ts";
import { type Comment, isBot, type Login, type PullReview, type ReviewThread } from "../../../domain/resources.ts";
import type { CardSnapshot, OverrideSnapshot, Snapshot } from "../../../domain/snapshot.ts";
import { type Command, parseCommands } from "../../../text/commands.ts";
import type { Time } from "../../../util/values.ts";
import { type Transition, updateState } from "../transitions.ts";

export type UserEvent = { key: string; by: Login; at: Time } & (
  | { kind: "command"; command: Command; comment: Comment | null; thread: ReviewThread | null }
  | { kind: "review"; review: PullReview }
);

export type CommandEvent = Extract<UserEvent, { kind: "command" }>;

const MAX_PROCESSED_KEY_COUNT = 200;

const listCommands = (author: Login, body: string): Command[] =>
  isBot(author) || body.startsWith(MARKER) ? [] : parseCommands(body);

export const hasCommand = (author: Login, body: string): boolean => listCommands(author, body).length > 0;

/** The first command of a comment has the comment's own key. */
const getCommandKey = (commentKey: string, index: number): string =>
  index === 0 ? commentKey : `${commentKey}.${index}`;

function fromComment(comment: Comment, thread: ReviewThread | null): UserEvent[] {
  // Anyone with write access can put words in another's comment.
  if (comment.edit !== null && comment.edit.by !== comment.author) return [];
  const event = { kind: "command", by: comment.author, at: comment.createdAt, comment, thread } as const;
  const key = `${thread ? "t" : "c"}${comment.id}`;
  return listCommands(comment.author, comment.body).map((command, index) => ({
    ...event,
    key: getCommandKey(key, index),
    command,
  }));
}

function fromReview(review: PullReview): UserEvent[] {
  const event = { key: `r${review.id}`, by: review.author, at: review.at };
  if (isBot(review.author) || review.state === "dismissed") return [];
  const commands = review.state === "commented" ? listCommands(review.author, review.body) : [];
  if (commands.length === 0) return [{ ...event, kind: "review", review }];
  return commands.map((command, index) => ({
    ...event,
    kind: "command",
    key: getCommandKey(event.key, index),
    command,
    comment: null,
    thread: null,
  }));
}

function fromOverride({ command: kind, artifact, by, at, dryRun }: OverrideSnapshot): UserEvent[] {
  const forCards = kind === "go" || kind === "approve" || kind === "resume" || kind === "cancel" || kind === "revert";
  if (!forCards || dryRun) return [];
  return [{ kind: "command", key: `o${artifact}`, by, at, command: { kind }, comment: null, thread: null }];
}

/** Returns the events that have not been processed, oldest first. */
export function listPendingEvents(
  { issue, pull }: CardSnapshot,
  snapshot: Snapshot,
  { processedEvents }: Pick<CardState, "processedEvents">,
): UserEvent[] {
  const known = new Set(processedEvents.keys.map(({ key }) => key));
  const comments = [...issue.comments, ...(pull?.comments ?? [])].toSorted((a, b) => a.id - b.id);
  return [
    // Within one second the order is unknown. Reviews go first, so that none undoes a cancel.
    ...(pull?.reviews ?? []).flatMap(fromReview),
    ...comments.flatMap((comment) => fromComment(comment, null)),
    ...(pull?.threads ?? []).flatMap((thread) => thread.comments.flatMap((comment) => fromComment(comment, thread))),
    ...snapshot.overrides.filter(({ card }) => card === issue.number).flatMap(fromOverride),
  ]
    .filter((event) => event.at >= processedEvents.since && !known.has(event.key))
    .toSorted((a, b) => a.at - b.at);
}

export const markProcessed =
  ({ key, at }: UserEvent): Transition =>
  ({ cardState: { processedEvents } }) => {
    const keys = [...processedEvents.keys, { key, at }];
    const evicted = keys.length > MAX_PROCESSED_KEY_COUNT ? keys[0] : undefined;
    const since = evicted ? Math.max(processedEvents.since, evicted.at + 1) : processedEvents.since;
    return updateState({ processedEvents: { since, keys: keys.slice(-MAX_PROCESSED_KEY_COUNT) } });
  };

/** An early approving review waits for its commit to be ready. A cancel or a removal at `withdrawnAt` withdraws it. */
export const discardPendingApprovals =
  (withdrawnAt: Time): Transition =>
  ({ observed, snapshot, cardState }) =>
    listPendingEvents(observed, snapshot, cardState)
      .filter((event) => event.kind === "review" && event.review.state === "approved" && event.at <= withdrawnAt)
      .map(markProcessed);
