// What people ask to be changed, collected as findings for the fixer.
import { isMerged } from "../../../domain/card-queries.ts";
import { createAttempts, createBranchState } from "../../../domain/card-state.ts";
import { MARKER } from "../../../domain/names.ts";
import { wasNotified } from "../../../domain/outbox.ts";
import type { Login, PullReview, ReviewThread } from "../../../domain/resources.ts";
import { isChangeInProgress, pipelines } from "../../../steps/registry.ts";
import { truncate } from "../../../text/characters.ts";
import { extractVisibleText } from "../../../text/extract-visible-text.ts";
import { isWriter } from "../../permissions.ts";
import { type CardContext, isInactive } from "../context.ts";
import { enterStep, leaveQueue, type Transition, updateState } from "../transitions.ts";
import { createFindings, markNotified } from "../updates.ts";
import { hasCommand } from "./events.ts";

const MAX_REQUEST_LENGTH = 66_000;

/** A review thread becomes at most one request. */
export const addChangeRequest =
  (author: Login | null, text: string, thread: ReviewThread | null = null): Transition =>
  ({ cardState }) => {
    const { requests, findings } = cardState;
    const threadId = thread?.comments[0]?.id ?? null;
    if (threadId !== null && [...requests, ...findings].some((earlier) => earlier.thread === threadId)) return null;
    const { result, transition } = createFindings(cardState, [
      {
        source: "person",
        origin: author ?? "a maintainer",
        text: truncate(extractVisibleText(text), MAX_REQUEST_LENGTH),
        ...(thread && { file: thread.file, line: thread.line, thread: threadId }),
      },
    ]);
    return [transition, updateState({ requests: [...requests, ...result] })];
  };

/** Returns what maintainers wrote in `thread`. */
export function getThreadText({ snapshot }: CardContext, thread: ReviewThread): string {
  return thread.comments
    .filter(
      ({ author, edit, body }) =>
        isWriter(snapshot, author) && isWriter(snapshot, edit?.by ?? author) && !body.startsWith(MARKER),
    )
    .map(({ author, body }) => `${author}: ${body}`)
    .join("\n\n");
}

function requestThreads(
  context: CardContext,
  author: Login | null,
  isSelected: (thread: ReviewThread) => boolean,
): Transition {
  return (context.observed.pull?.threads ?? []).map((thread) => {
    const text = getThreadText(context, thread);
    return text !== "" && !thread.resolved && isSelected(thread) ? addChangeRequest(author, text, thread) : null;
  });
}

/** For a review that requests changes. */
export function requestReviewedChanges(context: CardContext, { id, author, body }: PullReview): Transition {
  return [
    updateState({ reviewed: true }),
    body.trim() === "" ? null : addChangeRequest(author, body),
    requestThreads(context, author, (thread) => thread.comments.some((comment) => comment.review === id)),
    ({ cardState }) =>
      cardState.requests.length > 0
        ? null
        : addChangeRequest(author, "Changes were requested; see the latest comments."),
  ];
}

/** For a review that only comments. Its threads count only where a triager can answer instead of changing code. */
export function requestCommentedChanges(context: CardContext, review: PullReview): Transition {
  if (pipelines[context.snapshot.config.pipeline].reviewStep !== "triage") return null;
  const isOpenedByReview = ({ comments: [first] }: ReviewThread) =>
    first?.review === review.id && !hasCommand(first.author, first.body);
  return [
    requestThreads(context, review.author, isOpenedByReview),
    ({ cardState }) =>
      cardState.requests.length > context.cardState.requests.length ? updateState({ reviewed: true }) : null,
  ];
}

/** Reviews that only comment start nothing, so they are included with the next request. */
export function includeCommentReviews(context: CardContext, actor: Login | null): Transition {
  const { observed, snapshot } = context;
  const commentReviews = (observed.pull?.reviews ?? []).filter(
    ({ author, state, body }) =>
      state === "commented" && body.trim() !== "" && !hasCommand(author, body) && isWriter(snapshot, author),
  );
  return [
    commentReviews.map(({ id, author, body }): Transition => {
      const key = `review-${id}`;
      return ({ cardState }) =>
        wasNotified(cardState, key) ? null : [markNotified(key), addChangeRequest(author, body)];
    }),
    requestThreads(context, actor, (thread) => thread.comments.at(-1)?.body.startsWith(MARKER) === false),
  ];
}

/** Between steps, pending requests go to the fixer with fresh attempts. */
export function startRequestedChanges(context: CardContext): Transition {
  const { cardState, snapshot } = context;
  const { requests, order, phase, reviewed } = cardState;
  if (requests.length === 0 || isInactive(context)) return null;
  if (order !== null || isChangeInProgress(phase)) return leaveQueue();
  return [
    leaveQueue(),
    updateState({ attempts: createAttempts(), ...(isMerged(cardState) && { work: createBranchState() }) }),
    enterStep(reviewed ? pipelines[snapshot.config.pipeline].reviewStep : "fix"),
  ];
}
