import { MARKER } from "../../domain/names.ts";
import type { OutboxEntry, OutboxWrite } from "../../domain/outbox.ts";
import { getReasonCategory, type Notification } from "../../domain/reasons/index.ts";
import { ACTIONS_BOT, type Comment, type Repository } from "../../domain/resources.ts";
import { PushRejectedError } from "../../git/mirror.ts";
import { GraphqlError, hasStatus } from "../../github/api/errors.ts";
import { QUESTION_MARKER } from "../../reconciler/card/input/card-text.ts";
import { renderNotification } from "../../render/reasons/index.ts";
import { truncateLines } from "../../text/escape.ts";
import { getErrorMessage, SetupError } from "../../util/errors.ts";
import { type DispatcherContext, logWrite } from "../context.ts";

const MAX_COMMENT_LENGTH = 60_000;
const NOTE_MARKER = `${MARKER}:note`;

/** `listComments` returns the existing comments, because an earlier attempt may have succeeded. */
export type OutboxTarget = { issue: number; repository: Repository; listComments(): Promise<readonly Comment[]> };

/** `id` goes into the comment's marker. Agents are shown the comments that have `isQuestion`. */
type PendingComment = { id: string; text: string; isQuestion: boolean };

/** `description` is for the log. */
type WriteResult = { description?: string; commentId?: number };

function isQuestion(notification: Notification): boolean {
  if (notification.kind === "imported") return notification.isQuestion;
  return notification.kind === "card-blocked" && getReasonCategory(notification.reason) === "question";
}

async function ensureComment<Sent>(
  { id, text, isQuestion }: PendingComment,
  target: OutboxTarget,
  send: (body: string) => Promise<Sent>,
): Promise<number | Sent> {
  const marker = `${isQuestion ? QUESTION_MARKER : NOTE_MARKER} ${id} -->`;
  const existing = (await target.listComments()).find(
    ({ author, body }) => author === ACTIONS_BOT && body.startsWith(marker),
  );
  return existing?.id ?? send(`${marker}\n${truncateLines(text, MAX_COMMENT_LENGTH)}`);
}

async function ensureIssueComment(
  { github }: DispatcherContext,
  comment: PendingComment,
  target: OutboxTarget,
): Promise<WriteResult> {
  const commentId = await ensureComment(comment, target, (body) =>
    github.createComment(target.issue, body, "notifier"),
  );
  return { description: "commented", commentId };
}

async function executeWrite(
  dispatcher: DispatcherContext,
  id: string,
  write: OutboxWrite,
  target: OutboxTarget,
): Promise<WriteResult> {
  const { github, mirror } = dispatcher;
  const { issue, repository } = target;
  switch (write.kind) {
    case "notify": {
      const text = renderNotification(write.notification, repository);
      return ensureIssueComment(dispatcher, { id, text, isQuestion: isQuestion(write.notification) }, target);
    }
    case "reply": {
      const comment = { id, text: renderNotification(write.notification, repository), isQuestion: false };
      await ensureComment(comment, target, (body) => github.replyInThread(write.pull, write.thread, body));
      return { description: "replied in a review thread" };
    }
    case "react":
      await github.addReaction({ id: write.comment, inReview: write.inReview }, write.taken ? "eyes" : "confused");
      return {};
    case "set-open":
      await github.setIssueOpen(issue, write.open);
      return { description: write.open ? "reopened" : "closed" };
    case "set-label":
      await github.setLabel(issue, write.label, write.present);
      return { description: `${write.present ? "set" : "removed"} the label ${write.label}` };
    case "close-milestone":
      await github.closeMilestone(write.milestone);
      return { description: "closed its milestone" };
    case "retitle":
      await github.updatePull(write.pull, { title: write.title });
      return {};
    case "close-pull":
      await github.updatePull(write.pull, { open: false });
      return { description: `closed pull request ${write.pull}` };
    case "dequeue":
      await github.dequeuePull(write.pull);
      return { description: `took pull request ${write.pull} out of the merge queue` };
    case "delete-branch": {
      const isDeleted = await mirror.push(`refs/heads/${write.branch}`, write.at, null);
      return isDeleted ? { description: `deleted ${write.branch}` } : {};
    }
    case "cancel-run":
      await github.cancelRun(write.run);
      return { description: `cancelled run ${write.run}` };
    case "rerun": {
      const jobs = (await github.listChecks(write.sha)).filter(({ job }) => job?.run === write.run);
      const isLatestAttempt =
        jobs.length > 0 && jobs.every(({ job, state }) => state !== "pending" && (job?.attempt ?? 0) <= write.attempt);
      if (isLatestAttempt) await github.rerunFailedJobs(write.run);
      return { description: `ran the failed jobs of run ${write.run} again` };
    }
  }
}

const isRejection = (error: unknown): boolean =>
  error instanceof SetupError ||
  error instanceof PushRejectedError ||
  (error instanceof GraphqlError && error.errors.every(({ type }) => type !== undefined)) ||
  hasStatus(error, 400, 403, 404, 405, 409, 410, 422);

/** Records `id` as completed. A write that GitHub keeps rejecting is dropped, so that it does not block later ones. */
async function completeWrite(
  dispatcher: DispatcherContext,
  { id, kind, issue }: { id: string; kind: OutboxWrite["kind"]; issue: number },
  execute: () => Promise<WriteResult>,
): Promise<void> {
  const { completedOutboxIds } = dispatcher.writeLog;
  try {
    const { description, commentId = null } = await execute();
    if (description) logWrite(dispatcher, `#${issue}: ${description}`);
    completedOutboxIds.set(id, commentId);
  } catch (error) {
    // An outage is retried without limit, because it must not lose an alarm or a cancellation.
    if (!isRejection(error) || dispatcher.retries.recordOutboxRejection(id)) throw error;
    dispatcher.log.warning(
      `#${issue}: dropped the write "${kind}", which GitHub keeps rejecting: ${getErrorMessage(error)}`,
    );
    completedOutboxIds.set(id, null);
  }
}

/** Sends the entries of `outbox` in order. Returns true if any was still pending. */
export async function flushOutbox(
  dispatcher: DispatcherContext,
  outbox: readonly OutboxEntry[],
  target: OutboxTarget,
): Promise<boolean> {
  const pending = outbox.filter(({ id }) => !dispatcher.writeLog.completedOutboxIds.has(id));
  for (const { id, write } of pending)
    await completeWrite(dispatcher, { id, kind: write.kind, issue: target.issue }, () =>
      executeWrite(dispatcher, id, write, target),
    );
  return pending.length > 0;
}

/** Posts a comment that no outbox holds, with the guarantees of one that does. `comment.id` must be deterministic. */
export async function postCommentOnce(
  dispatcher: DispatcherContext,
  comment: PendingComment,
  target: OutboxTarget,
): Promise<void> {
  if (dispatcher.writeLog.completedOutboxIds.has(comment.id)) return;
  await completeWrite(dispatcher, { id: comment.id, kind: "notify", issue: target.issue }, () =>
    ensureIssueComment(dispatcher, comment, target),
  );
}
