// The column as the value of a single-select issue field.
import { z } from "zod";
import { isIntakeColumn } from "../../domain/columns.ts";
import type { BoardItem } from "../../domain/resources.ts";
import type { ApiContext } from "../api/context.ts";
import { Timestamp } from "../api/responses.ts";
import { type ColumnStore, ITEM, ItemNode } from "./column-store.ts";
import { ACTOR, KnownActor } from "./comments.ts";
import { getItemsVariables, isActiveColumn, items, listItems } from "./items.ts";
import type { Layout } from "./layout.ts";

const FIELD = "{ ... on IssueFieldSingleSelect { id } }";
/** A field of another type has no `id` in the response. */
const Field = z.object({ id: z.string().optional() }).nullish();

/** An owner has at most 25 fields. */
const VALUES = `updatedAt
  issueFieldValues(first: 100) { nodes { ... on IssueFieldSingleSelectValue { name field ${FIELD} } } }`;
const ValuesNode = z.object({
  updatedAt: Timestamp,
  issueFieldValues: z.object({ nodes: z.array(z.object({ name: z.string().optional(), field: Field }).nullable()) }),
});

const EVENT = `actor ${ACTOR} createdAt issueField ${FIELD}`;
const ISSUE_SELECTION = `${VALUES}
  moves: timelineItems(
    last: 100, itemTypes: [ISSUE_FIELD_ADDED_EVENT, ISSUE_FIELD_CHANGED_EVENT, ISSUE_FIELD_REMOVED_EVENT]
  ) {
    nodes {
      ... on IssueFieldAddedEvent { ${EVENT} value }
      ... on IssueFieldChangedEvent { ${EVENT} newValue }
      ... on IssueFieldRemovedEvent { ${EVENT} }
    }
  }`;
const FieldEvent = z.object({
  actor: KnownActor.nullable(),
  createdAt: Timestamp,
  issueField: Field,
  value: z.string().nullish(),
  newValue: z.string().nullish(),
});
const IssueNode = ValuesNode.extend({ moves: z.object({ nodes: z.array(FieldEvent.nullable()) }) });

const MEMBERSHIP = "projectItems(first: 100, includeArchived: false) { nodes { id project { id } } }";
const MembershipNode = z.object({
  projectItems: z.object({
    nodes: z.array(z.object({ id: z.string(), project: z.object({ id: z.string() }) }).nullable()),
  }),
});

/**
 * The board's list lags, and of several drags only the last one's run may start, because a queued run replaces the
 * pending one. So the same request also reads the most recently updated issues.
 */
const LIST = `query items($project: ID!, $owner: String!, $name: String!, $filter: String!, $field: String!) {
  node(id: $project) { ... on ProjectV2 { ${items.selection} } }
  repository(owner: $owner, name: $name) {
    issues(first: 50, states: [OPEN], orderBy: { field: UPDATED_AT, direction: DESC }) {
      nodes { number title ${VALUES} ${MEMBERSHIP} }
    }
  }
}`;
const RecentIssue = z.object({ number: z.int(), title: z.string(), ...ValuesNode.shape, ...MembershipNode.shape });
const List = z.object({
  node: z.object({ items: items.pageSchema }),
  repository: z.object({ issues: z.object({ nodes: z.array(RecentIssue.nullable()) }) }),
});

const READ_ITEM = `query item($item: ID!) {
  node(id: $item) { ... on ProjectV2Item { ${ITEM} content { ... on Issue { id ${ISSUE_SELECTION} } } } }
}`;
const Item = z.object({ node: ItemNode.extend({ content: z.looseObject({ id: z.string() }).nullable() }).nullable() });

const READ_VALUE = `query fieldValue($issue: ID!) { node(id: $issue) { ... on Issue { ${VALUES} ${MEMBERSHIP} } } }`;
const Value = z.object({ node: ValuesNode.extend(MembershipNode.shape) });

const MOVE = `mutation move($issue: ID!, $field: ID!, $option: ID!) {
  setIssueFieldValue(input: { issueId: $issue, issueFields: [{ fieldId: $field, singleSelectOptionId: $option }] }) {
    clientMutationId
  }
}`;
const CLEAR = `mutation clearField($issue: ID!, $field: ID!) {
  deleteIssueFieldValue(input: { issueId: $issue, fieldId: $field }) { clientMutationId }
}`;

export function createFieldStore(context: ApiContext, layout: Layout): ColumnStore {
  const { pipeline, owner, name } = context;
  const { graphql } = pipeline;
  const field = layout.field.id;
  const findValue = ({ issueFieldValues }: z.infer<typeof ValuesNode>) =>
    issueFieldValues.nodes.find((value) => value?.field?.id === field)?.name;
  const findItem = ({ projectItems }: z.infer<typeof MembershipNode>) =>
    projectItems.nodes.find((item) => item?.project.id === layout.id);

  const parsePlacement: ColumnStore["parsePlacement"] = (node, item) => {
    const issue = IssueNode.parse(node);
    const moves = issue.moves.nodes.flatMap((event) => {
      if (event?.issueField?.id !== field) return [];
      const to = layout.findColumn(event.value ?? event.newValue);
      // The value outlives a removal from the board. Adding the issue again must not repeat an approval, or pass the
      // pipeline's last move off as a person's. A hand-over may precede the addition.
      const isObsolete = item !== undefined && event.createdAt < item.createdAt && !isIntakeColumn(to);
      return { by: isObsolete ? null : event.actor, at: event.createdAt, to, automated: false };
    });
    if (!item) return { position: null, moves };
    const value = findValue(issue);
    const column = layout.findColumn(value);
    const lastMove = moves.at(-1);
    const isRecorded = column === (lastMove?.to ?? null);
    // `updatedAt` cannot be `movedAt`: the pipeline's own comments change it, which would fail every compare-and-swap.
    const movedAt = value === undefined ? 0 : (lastMove?.at ?? 0);
    return {
      position: { item: item.id, column, movedAt, ...(!isRecorded && { unrecordedAt: issue.updatedAt }) },
      moves,
    };
  };

  return {
    issueSelection: ISSUE_SELECTION,
    connectionCount: 2,
    parsePlacement,

    async listItems() {
      const variables = { project: layout.id, owner, name, ...getItemsVariables(layout) };
      const { node, repository } = await graphql(LIST, variables, List);
      const byId = new Map((await listItems(context, layout, node.items)).map((item) => [item.item, item]));
      for (const issue of repository.issues.nodes.toReversed()) {
        const item = issue && findItem(issue)?.id;
        if (!issue || !item) continue;
        const { number, title, updatedAt } = issue;
        const column = layout.findColumn(findValue(issue));
        byId.set(item, { item, column, movedAt: 0, kind: "issue", number, title, updatedAt } satisfies BoardItem);
      }
      return [...byId.values()].filter(({ column }) => isActiveColumn(column));
    },

    async readItem(item) {
      const { node } = await graphql(READ_ITEM, { item }, Item, (path) => path.length === 1);
      if (!node?.content || node.isArchived) return null;
      const { position } = parsePlacement(node.content, node);
      const ids = { issue: node.content.id, field };
      return (
        position && { position, move: (to) => graphql(MOVE, { ...ids, option: layout.options[to].id }, z.unknown()) }
      );
    },

    // A value from before the card's removal would be read as a person's move.
    async prepareAddition(issue) {
      const { node } = await graphql(READ_VALUE, { issue }, Value);
      if (findValue(node) !== undefined && !findItem(node)) await graphql(CLEAR, { issue, field }, z.unknown());
    },
  };
}
