// Writes that are stored before they are sent, so that a crash neither loses nor repeats one.
import type { Sha, Time } from "../util/values.ts";
import type { Notification } from "./reasons/index.ts";

export type OutboxWrite = Readonly<
  | { kind: "notify"; notification: Notification }
  | { kind: "reply"; pull: number; thread: number; notification: Notification }
  | { kind: "react"; comment: number; inReview: boolean; taken: boolean }
  | { kind: "set-open"; open: boolean }
  | { kind: "set-label"; label: string; present: boolean }
  | { kind: "close-milestone"; milestone: number }
  | { kind: "retitle"; pull: number; title: string }
  | { kind: "close-pull"; pull: number }
  | { kind: "dequeue"; pull: number }
  | { kind: "delete-branch"; branch: string; at: Sha }
  | { kind: "cancel-run"; run: number }
  | { kind: "rerun"; run: number; sha: Sha; attempt: number }
>;

export type OutboxEntry = Readonly<{ id: string; write: OutboxWrite }>;

/** What the state of a card and of the repository have in common. */
export type VersionedState = Readonly<{
  revision: number;
  /** The comment that shows it, so that it is found even after an edit has removed its marker. */
  commentId: number | null;
  outbox: readonly OutboxEntry[];
  /** The keys of notifications that must be sent only once. */
  sentNotificationKeys: readonly string[];
}>;

const MAX_NOTIFICATION_KEY_COUNT = 50;

export const createVersionedState = (): VersionedState => ({
  revision: 0,
  commentId: null,
  outbox: [],
  sentNotificationKeys: [],
});

/** `now` keeps the id apart from those of a state that was lost. The repository's state has no `card`. */
export const getNextOutboxId = (
  { card = 0, revision, outbox }: VersionedState & { card?: number },
  now: Time,
): string => `${card}-${now.toString(36)}-${revision}-${outbox.length}`;

export const wasNotified = ({ sentNotificationKeys }: VersionedState, key: string): boolean =>
  sentNotificationKeys.includes(key);

export const appendNotificationKey = ({ sentNotificationKeys }: VersionedState, key: string): readonly string[] =>
  [...sentNotificationKeys, key].slice(-MAX_NOTIFICATION_KEY_COUNT);
