import { getAuthorAssociation, getCommentUrl, getIssueUrl } from "../json/issues.ts";
import { getWebUrl } from "../json/repository.ts";
import { canUseBoard, createForbiddenError } from "../model/access.ts";
import { renderBodyHtml } from "../model/attachments.ts";
import { reactionNames } from "../model/editable-text.ts";
import { listLinkedIssues, listPulls } from "../model/issues.ts";
import { listBlockedIssues, listSubIssues } from "../model/links.ts";
import type {
  Board,
  Caller,
  Comment,
  EditableText,
  Issue,
  IssueField,
  IssueStatus,
  Label,
  Milestone,
  Reaction,
  Revision,
  TimelineEvent,
} from "../model/state.ts";
import { requireProjectScope } from "./boards.ts";
import { toIssueFieldValue } from "./issue-field-value.ts";
import { createCommitNode, filterIssues, getGraphqlState } from "./repository.ts";
import {
  createIdentityFields,
  entityFields,
  type Fields,
  type Order,
  type Request,
  type Resolvers,
  sortByOrder,
} from "./resolver.ts";

type Group = { content: string; reactions: Reaction[] };

const toGraphqlReaction = (content: string) => reactionNames[content as keyof typeof reactionNames];
const toUpperSnakeCase = (type: string) => type.replace(/(?<=[a-z\d])(?=[A-Z])/g, "_").toUpperCase();
/** When returned from a resolver, it yields null and an entry in `errors`. */
const getBoardAccessError = (caller: Caller) => createForbiddenError(caller, "organization_projects=read");
const countOpen = (issues: readonly Issue[]) => issues.filter(({ state }) => state === "open").length;

export const writingFields: Fields<EditableText & (Issue | Omit<Comment, "type">)> = {
  ...(entityFields as Fields<unknown>),
  ...createIdentityFields<EditableText>("author", "body", "updatedAt"),
  bodyHTML: ({ body }, _, { db }) => renderBodyHtml(db, body),
  repository: (writing) => ("issue" in writing ? writing.issue : writing).repo,
  authorAssociation: (writing) =>
    getAuthorAssociation(("issue" in writing ? writing.issue : writing).repo, writing.author),
  viewerDidAuthor: ({ author }, _, { caller }) => author === caller.account,
  editor: ({ revisions }) => revisions.at(-1)?.editor,
  lastEditedAt: ({ revisions }) => revisions.at(-1)?.createdAt,
  includesCreatedEdit: ({ revisions }) => revisions.length > 0,
  userContentEdits: ({ revisions }) => revisions.toReversed(),
  reactions: ({ reactions }, { content }: { content?: string }) =>
    reactions.filter((reaction) => !content || toGraphqlReaction(reaction.content) === content),
  reactionGroups: ({ reactions }): Group[] =>
    Object.entries(reactionNames).map(([name, content]) => ({
      content,
      reactions: reactions.filter((reaction) => reaction.content === name),
    })),
};

/** The fields that issues and pull requests share. */
export const issueFields: Fields<Issue> = {
  ...writingFields,
  ...createIdentityFields<Issue>("number", "title", "closedAt", "labels", "milestone"),
  url: getIssueUrl,
  state: getGraphqlState,
  closed: ({ state }) => state === "closed",
  locked: () => false,
  assignees: () => [],
  comments: ({ comments }, { orderBy }: { orderBy?: Order }) => sortByOrder(comments, orderBy),
  timelineItems: (issue, { itemTypes, since }: { itemTypes?: string[]; since?: string }) =>
    [...issue.timeline, ...issue.comments]
      .filter(({ type }) => itemTypes?.includes(toUpperSnakeCase(type)) ?? true)
      .filter(({ createdAt }) => !since || Date.parse(createdAt) >= Date.parse(since))
      .sort((one, other) => one.id - other.id),
  projectItems({ items, repo }, { includeArchived }: { includeArchived: boolean }, { caller }) {
    requireProjectScope(caller, "read");
    return items
      .filter(({ archived }) => includeArchived || !archived)
      .filter(({ board }) => board.owner === repo.owner || board.isListedOnForeignIssues)
      .map((item) => (canUseBoard(caller, item.board, "read") ? item : getBoardAccessError(caller)));
  },
};

const issue: Fields<Issue> = {
  ...issueFields,
  ...createIdentityFields<Issue>("blockedBy", "parent", "status"),
  issueFieldValues: ({ fieldValues }) => [...fieldValues].map(toIssueFieldValue),
  stateReason: ({ stateReason }) => stateReason?.toUpperCase(),
  blocking: listBlockedIssues,
  subIssues: listSubIssues,
  issueDependenciesSummary: (subject) => ({
    blockedBy: countOpen(subject.blockedBy),
    totalBlockedBy: subject.blockedBy.length,
    blocking: countOpen(listBlockedIssues(subject)),
    totalBlocking: listBlockedIssues(subject).length,
  }),
  closedByPullRequestsReferences: (subject, { includeClosedPrs }: { includeClosedPrs: boolean }) =>
    listPulls(subject.repo).filter(
      (each) => listLinkedIssues(each).includes(subject) && (includeClosedPrs || getGraphqlState(each) !== "CLOSED"),
    ),
};

type EventOf<Type> = TimelineEvent & { type: Type };

const event = { ...entityFields, ...createIdentityFields<TimelineEvent>("actor") };
const labelEvent = { ...event, ...createIdentityFields<EventOf<"LabeledEvent">>("label") };
const boardEvent = {
  ...event,
  project: ({ board }: { board: Board }, _: unknown, { caller }: Request) =>
    canUseBoard(caller, board, "read") ? board : getBoardAccessError(caller),
};

export const issueResolvers: Resolvers = {
  Issue: issue,
  IssueComment: {
    ...writingFields,
    url: getCommentUrl,
    isMinimized: () => false,
    ...createIdentityFields<Comment>("issue"),
  },
  Label: { ...entityFields, ...createIdentityFields<Label>("name", "color", "description") },
  Milestone: {
    ...entityFields,
    ...createIdentityFields<Milestone>("number", "title", "description", "creator", "updatedAt"),
    state: ({ state }) => state.toUpperCase(),
    closed: ({ state }) => state === "closed",
    url: ({ repo, number }) => getWebUrl(repo, `/milestone/${number}`),
    issues: (milestone, filter: object) =>
      filterIssues(
        [...milestone.repo.issues.values()].filter((each) => !each.pull && each.milestone === milestone),
        filter,
      ),
  } satisfies Fields<Milestone>,
  UserContentEdit: {
    ...entityFields,
    ...createIdentityFields<Revision>("editor"),
    editedAt: ({ createdAt }) => createdAt,
    // Despite its name, this is the revision's whole text.
    diff: ({ text }) => text,
    deletedAt: () => null,
  } satisfies Fields<Revision>,
  Reaction: {
    ...entityFields,
    ...createIdentityFields<Reaction>("user"),
    content: ({ content }: Reaction) => toGraphqlReaction(content),
  },
  ReactionGroup: {
    content: ({ content }) => content,
    reactors: ({ reactions }) => reactions.map(({ user }) => user),
    viewerHasReacted: ({ reactions }, _, { caller }) => reactions.some(({ user }) => user === caller.account),
  } satisfies Fields<Group>,
  LabeledEvent: labelEvent,
  UnlabeledEvent: labelEvent,
  RenamedTitleEvent: {
    ...event,
    ...createIdentityFields<EventOf<"RenamedTitleEvent">>("previousTitle", "currentTitle"),
  },
  ClosedEvent: {
    ...event,
    ...createIdentityFields<EventOf<"ClosedEvent">>("closer"),
    stateReason: ({ stateReason }: EventOf<"ClosedEvent">) => stateReason?.toUpperCase(),
  },
  ReopenedEvent: event,
  AssignedEvent: { ...event, ...createIdentityFields<EventOf<"AssignedEvent">>("assignee") },
  CrossReferencedEvent: {
    ...event,
    ...createIdentityFields<EventOf<"CrossReferencedEvent">>("source", "willCloseTarget"),
  },
  IssueFieldAddedEvent: { ...event, ...createIdentityFields<EventOf<"IssueFieldAddedEvent">>("issueField", "value") },
  IssueFieldChangedEvent: {
    ...event,
    ...createIdentityFields<EventOf<"IssueFieldChangedEvent">>("issueField", "previousValue", "newValue"),
  },
  IssueFieldRemovedEvent: { ...event, ...createIdentityFields<EventOf<"IssueFieldRemovedEvent">>("issueField") },
  IssueFieldSingleSelect: { ...entityFields, ...createIdentityFields<IssueField>("name", "options") },
  PlanningStatus: {
    ...entityFields,
    ...createIdentityFields<IssueStatus>("name"),
    category: ({ category }: IssueStatus) => ({ key: category }),
  },
  ReadyForReviewEvent: event,
  ConvertToDraftEvent: event,
  MergedEvent: { ...event, commit: ({ repo, sha }: EventOf<"MergedEvent">) => createCommitNode(repo, sha) },
  RemovedFromMergeQueueEvent: { ...event, ...createIdentityFields<EventOf<"RemovedFromMergeQueueEvent">>("reason") },
  AddedToProjectV2Event: boardEvent,
  ConvertedFromDraftEvent: boardEvent,
  ProjectV2ItemStatusChangedEvent: {
    ...boardEvent,
    ...createIdentityFields<EventOf<"ProjectV2ItemStatusChangedEvent">>("previousStatus", "status", "wasAutomated"),
  },
};
