import { z } from "zod";
import type { Issue } from "../../domain/resources.ts";
import { SECOND } from "../../util/values.ts";
import { defineConnection, type Graphql } from "../api/graphql.ts";
import { Timestamp } from "../api/responses.ts";
import { type ColumnStore, ITEM, ItemNode } from "./column-store.ts";
import { ACTOR, Actor, defineCommentsConnection } from "./comments.ts";
import type { Layout } from "./layout.ts";

const Named = z.object({ name: z.string() });
const Project = z.object({ id: z.string() });
const Event = z.object({ actor: Actor, createdAt: Timestamp });

const comments = defineCommentsConnection("Issue");
const labels = defineConnection({ on: "Issue", field: "labels", select: "name", node: Named });

const projectItems = defineConnection({
  on: "Issue",
  field: "projectItems",
  select: `${ITEM} project { id }`,
  node: ItemNode.extend({ project: Project }).nullable(),
});

const history = defineConnection({
  on: "Issue",
  field: "timelineItems",
  filter: "itemTypes: [LABELED_EVENT, UNLABELED_EVENT, RENAMED_TITLE_EVENT]",
  select: `__typename
    ... on LabeledEvent { actor ${ACTOR} createdAt label { name } }
    ... on UnlabeledEvent { actor ${ACTOR} createdAt label { name } }
    ... on RenamedTitleEvent { actor ${ACTOR} createdAt previousTitle currentTitle }`,
  node: z.discriminatedUnion("__typename", [
    Event.extend({ __typename: z.enum(["LabeledEvent", "UnlabeledEvent"]), label: Named }),
    Event.extend({ __typename: z.literal("RenamedTitleEvent"), previousTitle: z.string(), currentTitle: z.string() }),
  ]),
});

const closers = defineConnection({
  on: "Issue",
  field: "closedByPullRequestsReferences",
  select: `number state url author ${ACTOR}`,
  node: z.object({ number: z.int(), state: z.string(), url: z.string(), author: Actor }).nullable(),
});

const Repository = z.object({ id: z.string() });

const blockers = defineConnection({
  on: "Issue",
  field: "blockedBy",
  select: "number state url repository { id }",
  node: z.object({ number: z.int(), state: z.string(), url: z.string(), repository: Repository }).nullable(),
});

const edits = defineConnection({
  on: "Issue",
  field: "userContentEdits",
  // Despite its name, `diff` is the whole text.
  select: `editor ${ACTOR} editedAt deletedAt diff`,
  node: z.object({ editor: Actor, editedAt: Timestamp, deletedAt: Timestamp.nullable(), diff: z.string().nullable() }),
});

export const ISSUE = `id number state author ${ACTOR} createdAt title body
  editor ${ACTOR} lastEditedAt includesCreatedEdit
  repository { id } milestone { number } ${blockers.selection}
  ${comments.selection} ${labels.selection} ${projectItems.selection} ${history.selection} ${closers.selection}`;

/** Keeps unknown keys, which are those of `ColumnStore.issueSelection`. */
export const IssueNode = z.looseObject({
  id: z.string(),
  number: z.int(),
  state: z.string(),
  author: Actor,
  createdAt: Timestamp,
  title: z.string(),
  body: z.string(),
  editor: Actor,
  lastEditedAt: Timestamp.nullable(),
  includesCreatedEdit: z.boolean(),
  repository: Repository,
  milestone: z.object({ number: z.int() }).nullable(),
  blockedBy: blockers.pageSchema,
  comments: comments.pageSchema,
  labels: labels.pageSchema,
  projectItems: projectItems.pageSchema,
  timelineItems: history.pageSchema,
  closedByPullRequestsReferences: closers.pageSchema,
});
export type IssueNode = z.infer<typeof IssueNode>;

/** Omits edits after `until`, which are not in the body that was read. The two timestamps can differ by a second. */
export async function readRevisions(graphql: Graphql, issue: string, until: number): Promise<Issue["revisions"]> {
  const newestFirst = await edits.listAll(graphql, issue);
  const revisions = newestFirst
    .toReversed()
    .map(({ editor, editedAt, deletedAt, diff }) => ({
      by: editor,
      at: editedAt,
      text: deletedAt === null ? (diff ?? "") : null,
    }))
    .sort((a, b) => a.at - b.at);
  return revisions.filter(({ at }) => at <= until + SECOND);
}

/** Adds the first and the latest revision if GitHub omitted them, so that no edit is attributed to the author or missed. */
export function completeRevisions(node: IssueNode, listed: Issue["revisions"]): Issue["revisions"] {
  const { author, createdAt, editor, lastEditedAt, body } = node;
  if (lastEditedAt === null) return listed;
  const hasStart = node.includesCreatedEdit && listed.length > 0;
  const revisions = hasStart ? listed : [{ by: author, at: createdAt, text: null }, ...listed];
  const hasEnd = revisions.slice(1).some(({ by, at }) => by === editor && at >= lastEditedAt - SECOND);
  return hasEnd ? revisions : [...revisions, { by: editor, at: lastEditedAt, text: body }];
}

export async function completeIssue(
  graphql: Graphql,
  layout: Layout,
  store: ColumnStore,
  node: IssueNode,
): Promise<Omit<Issue, "revisions">> {
  const [thread, labelNodes, items, events, pulls, blockerNodes] = await Promise.all([
    comments.listAll(graphql, node.id, node.comments),
    labels.listAll(graphql, node.id, node.labels),
    projectItems.listAll(graphql, node.id, node.projectItems),
    history.listAll(graphql, node.id, node.timelineItems),
    closers.listAll(graphql, node.id, node.closedByPullRequestsReferences),
    blockers.listAll(graphql, node.id, node.blockedBy),
  ]);
  const item = items.find((candidate) => candidate?.project.id === layout.id && !candidate.isArchived);
  // A `LabeledEvent` before the last removal does not identify who set the current label.
  const findLabeledEvent = (name: string) => {
    const last = events.findLast((event) => "label" in event && event.label.name === name);
    return last?.__typename === "LabeledEvent" ? { by: last.actor, at: last.createdAt } : null;
  };
  return {
    number: node.number,
    open: node.state === "OPEN",
    author: node.author,
    createdAt: node.createdAt,
    title: node.title,
    body: node.body,
    renames: events
      .filter((event) => event.__typename === "RenamedTitleEvent")
      .map((event) => ({ by: event.actor, at: event.createdAt, from: event.previousTitle, to: event.currentTitle })),
    labels: labelNodes.map(({ name }) => ({ name, set: findLabeledEvent(name) })),
    ...store.parsePlacement(node, item ?? undefined),
    comments: thread,
    milestone: node.milestone?.number ?? null,
    blockedBy: blockerNodes
      .filter((blocker) => blocker !== null)
      .map(({ number, state, url, repository }) => ({
        number: repository.id === node.repository.id ? number : null,
        open: state === "OPEN",
        url,
      })),
    closers: pulls.flatMap((pull) =>
      pull?.state === "OPEN" ? { number: pull.number, author: pull.author, url: pull.url } : [],
    ),
  };
}
