import { canAccessBoards, createForbiddenError, requirePermission } from "../model/access.ts";
import { boardWorkflows } from "../model/board-workflows.ts";
import {
  addDraft,
  addItem,
  archiveItem,
  convertDraft,
  createBoard,
  moveItem,
  removeItem,
  replaceColumns,
  setIssueFieldValue,
  setItemPosition,
} from "../model/boards.ts";
import { addComment } from "../model/comments.ts";
import { ApiError, requireFound } from "../model/errors.ts";
import { addFieldToBoard, createIssueField, requireFieldAdministration } from "../model/issue-fields.ts";
import { requireIssuePermission } from "../model/issues.ts";
import { addBlockedBy, addSubIssue } from "../model/links.ts";
import { dequeueEntry, enqueuePull, findQueueEntry } from "../model/merge-queue.ts";
import { setDraft } from "../model/pulls.ts";
import { replyToThread } from "../model/reviews.ts";
import type { Account, Board, BoardField, Issue, IssueField, Item, Pull, Repo, ReviewThread } from "../model/state.ts";
import { openBoard, requireProjectScope } from "./boards.ts";
import { type Fields, getEntity, type Request } from "./resolver.ts";

type OnItem = { projectId: string; itemId: string };

type NewIssueField = {
  ownerId: string;
  name: string;
  dataType: string;
  options?: { name: string; color: string; description?: string; priority: number }[];
};

const defineMutation =
  <Input>(change: (input: Input, request: Request) => object) =>
  (_: unknown, { input }: { input: Input & { clientMutationId?: string } }, request: Request) => ({
    clientMutationId: input.clientMutationId,
    ...change(input, request),
  });

const getBoard = (id: string, { db, caller }: Request) =>
  openBoard(caller, getEntity<Board>(db, id, "ProjectV2"), "write");
const getIssue = (id: string, { db }: Request) => getEntity<Issue>(db, id, "Issue", "PullRequest");
const getIssueField = (id: string, { db }: Request) => getEntity<IssueField>(db, id, "IssueFieldSingleSelect");
const getPull = (id: string, { db }: Request) => getEntity<Pull>(db, id, "PullRequest");
const getThread = (id: string, { db }: Request) => getEntity<ReviewThread>(db, id, "PullRequestReviewThread");

function getItem({ projectId, itemId }: OnItem, request: Request): Item {
  const item = getEntity<Item>(request.db, itemId, "ProjectV2Item");
  if (item.board !== getBoard(projectId, request)) throw new ApiError(422, "The item does not exist in the project");
  return item;
}

function setStatus(input: OnItem & { fieldId: string }, optionId: string | null, request: Request) {
  const item = getItem(input, request);
  const { field } = item.board;
  if (input.fieldId !== field.nodeId) throw new ApiError(404, "The field does not exist in the project");
  if (field.issueField) throw new ApiError(422, "The value of an issue field must be set on the issue");
  if (item.archived) throw new ApiError(422, "The item is archived and cannot be updated");
  const column = optionId === null ? null : field.columns.find(({ id }) => id === optionId);
  if (column === undefined) throw new ApiError(422, "The single select option Id does not belong to the field");
  moveItem(item, request.caller, column);
  return { projectV2Item: item };
}

const defineArchiveMutation = (archived: boolean) =>
  defineMutation((input: OnItem, request) => {
    const item = getItem(input, request);
    archiveItem(item, request.caller, archived);
    return { item };
  });

const defineDraftMutation = (draft: boolean) =>
  defineMutation((input: { pullRequestId: string }, request) => {
    const pullRequest = getPull(input.pullRequestId, request);
    // An App needs this permission too, although no code changes.
    requirePermission(request.caller, pullRequest.repo, "contents", "write");
    setDraft(pullRequest, request.caller, draft);
    return { pullRequest };
  });

export const mutations: Fields<unknown> = {
  createProjectV2: defineMutation(
    (input: { ownerId: string; title: string; repositoryId?: string }, { db, caller }) => {
      if (input.repositoryId)
        requirePermission(caller, getEntity<Repo>(db, input.repositoryId, "Repository"), "contents", "read");
      const owner = getEntity<Account>(db, input.ownerId, "User", "Organization");
      requireProjectScope(caller, "write");
      if (!canAccessBoards(caller, owner, "write") || (owner.type === "User" && owner !== caller.account)) {
        throw createForbiddenError(caller, "organization_projects=write");
      }
      const projectV2 = createBoard(db, caller, owner, input.title, ["Todo", "In Progress", "Done"]);
      projectV2.workflows = [...boardWorkflows];
      return { projectV2 };
    },
  ),
  // Views affect only the UI, so they are not stored.
  createProjectV2View: defineMutation((input: { projectId: string }, request) => {
    getBoard(input.projectId, request);
    return {};
  }),
  deleteProjectV2Workflow: defineMutation(({ workflowId }: { workflowId: string }, { db, caller }) => {
    const [, id, index] = workflowId.split("_").map(Number);
    const board = openBoard(caller, requireFound(db.boards.find((each) => each.id === id)), "write");
    board.workflows = board.workflows.filter((name) => name !== boardWorkflows[index ?? -1]);
    return { deletedWorkflowId: workflowId };
  }),
  updateProjectV2Field: defineMutation(
    (input: { fieldId: string; singleSelectOptions?: Parameters<typeof replaceColumns>[2] }, { db, caller }) => {
      const field = getEntity<BoardField>(db, input.fieldId, "ProjectV2SingleSelectField");
      const board = openBoard(caller, requireFound(db.boards.find(({ fields }) => fields.includes(field))), "write");
      if (field.issueField) throw new ApiError(422, "An issue field cannot be changed in a project");
      if (input.singleSelectOptions) replaceColumns(board, field, input.singleSelectOptions);
      return { projectV2Field: field };
    },
  ),
  createIssueField: defineMutation((input: NewIssueField, { db, caller }) => {
    if (input.dataType !== "SINGLE_SELECT")
      throw new Error(`The local GitHub does not model ${input.dataType} fields.`);
    const owner = getEntity<Account>(db, input.ownerId, "User", "Organization");
    requireFieldAdministration(caller, owner);
    const options = (input.options ?? [])
      .toSorted((one, other) => one.priority - other.priority)
      .map(({ name, color, description = "" }) => ({ name, color, description }));
    return { issueField: createIssueField(db, owner, input.name, options) };
  }),
  createProjectV2IssueField: defineMutation((input: { projectId: string; issueFieldId: string }, request) => ({
    projectV2Field: addFieldToBoard(getBoard(input.projectId, request), getIssueField(input.issueFieldId, request)),
  })),
  setIssueFieldValue: defineMutation(
    (input: { issueId: string; issueFields: { fieldId: string; singleSelectOptionId?: string }[] }, request) => {
      const issue = getIssue(input.issueId, request);
      for (const { fieldId, singleSelectOptionId } of input.issueFields) {
        const field = getIssueField(fieldId, request);
        const option = field.options.find(({ id }) => id === singleSelectOptionId);
        if (!option) throw new ApiError(422, "The option does not belong to the issue field");
        setIssueFieldValue(issue, request.caller, field, option);
      }
      return { issue };
    },
  ),
  deleteIssueFieldValue: defineMutation((input: { issueId: string; fieldId: string }, request) => {
    const issue = getIssue(input.issueId, request);
    setIssueFieldValue(issue, request.caller, getIssueField(input.fieldId, request), null);
    return { issue, success: true };
  }),
  addProjectV2ItemById: defineMutation((input: { projectId: string; contentId: string }, request) => {
    const issue = getIssue(input.contentId, request);
    requireIssuePermission(request.caller, issue, "read");
    return { item: addItem(getBoard(input.projectId, request), request.caller, issue) };
  }),
  addProjectV2DraftIssue: defineMutation((input: { projectId: string; title: string; body?: string }, request) => ({
    projectItem: addDraft(getBoard(input.projectId, request), request.caller, input.title, input.body ?? ""),
  })),
  convertProjectV2DraftIssueItemToIssue: defineMutation(
    (input: { itemId: string; repositoryId: string }, { db, caller }) => {
      const item = getEntity<Item>(db, input.itemId, "ProjectV2Item");
      const repo = getEntity<Repo>(db, input.repositoryId, "Repository");
      openBoard(caller, item.board, "write");
      requirePermission(caller, repo, "issues", "write", "read");
      convertDraft(item, caller, repo);
      return { item };
    },
  ),
  updateProjectV2ItemFieldValue: defineMutation(
    (input: OnItem & { fieldId: string; value: { singleSelectOptionId?: string } }, request) =>
      setStatus(input, input.value.singleSelectOptionId ?? "", request),
  ),
  clearProjectV2ItemFieldValue: defineMutation((input: OnItem & { fieldId: string }, request) =>
    setStatus(input, null, request),
  ),
  updateProjectV2ItemPosition: defineMutation((input: OnItem & { afterId?: string }, request) => {
    const after = input.afterId ? getItem({ ...input, itemId: input.afterId }, request) : null;
    setItemPosition(getItem(input, request), request.caller, after);
    return {};
  }),
  archiveProjectV2Item: defineArchiveMutation(true),
  unarchiveProjectV2Item: defineArchiveMutation(false),
  deleteProjectV2Item: defineMutation((input: OnItem, request) => {
    removeItem(getItem(input, request), request.caller);
    return { deletedItemId: input.itemId };
  }),
  addComment: defineMutation((input: { subjectId: string; body: string }, request) => {
    const subject = getIssue(input.subjectId, request);
    requireIssuePermission(request.caller, subject, "write", "read");
    return { subject, commentEdge: { node: addComment(subject, request.caller, input.body) } };
  }),
  addBlockedBy: defineMutation((input: { issueId: string; blockingIssueId: string }, request) => {
    const [issue, blockingIssue] = [getIssue(input.issueId, request), getIssue(input.blockingIssueId, request)];
    addBlockedBy(issue, request.caller, blockingIssue);
    return { issue, blockingIssue };
  }),
  addSubIssue: defineMutation((input: { issueId: string; subIssueId: string; replaceParent?: boolean }, request) => {
    const [issue, subIssue] = [getIssue(input.issueId, request), getIssue(input.subIssueId, request)];
    addSubIssue(issue, request.caller, subIssue, input.replaceParent);
    return { issue, subIssue };
  }),
  markPullRequestReadyForReview: defineDraftMutation(false),
  convertPullRequestToDraft: defineDraftMutation(true),
  enqueuePullRequest: defineMutation((input: { pullRequestId: string; expectedHeadOid?: string }, request) => ({
    mergeQueueEntry: enqueuePull(getPull(input.pullRequestId, request), request.caller, input.expectedHeadOid),
  })),
  dequeuePullRequest: defineMutation((input: { id: string }, request) => {
    const issue = getPull(input.id, request);
    requirePermission(request.caller, issue.repo, "contents", "write");
    const mergeQueueEntry = findQueueEntry(issue);
    if (!mergeQueueEntry) throw new ApiError(422, "Pull request is not in the queue");
    dequeueEntry(mergeQueueEntry, "manual");
    return { mergeQueueEntry };
  }),
  addPullRequestReviewThreadReply: defineMutation(
    (input: { pullRequestReviewThreadId: string; body: string }, request) => ({
      comment: replyToThread(getThread(input.pullRequestReviewThreadId, request), request.caller, input.body),
    }),
  ),
  resolveReviewThread: defineMutation((input: { threadId: string }, request) => {
    const thread = getThread(input.threadId, request);
    requirePermission(request.caller, thread.issue.repo, "contents", "write");
    thread.resolved = true;
    return { thread };
  }),
};
