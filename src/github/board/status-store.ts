// The column as the value of the board's own field Status.
import { z } from "zod";
import type { BoardPosition } from "../../domain/resources.ts";
import { MINUTE, SECOND } from "../../util/values.ts";
import type { ApiContext } from "../api/context.ts";
import { Timestamp } from "../api/responses.ts";
import { type ColumnStore, ITEM, ItemNode } from "./column-store.ts";
import { ACTOR, KnownActor } from "./comments.ts";
import { listItems } from "./items.ts";
import type { Layout } from "./layout.ts";

const ISSUE_SELECTION = `issueStatus: status { name category { key } }
  moves: timelineItems(last: 100, itemTypes: [
    PROJECT_V2_ITEM_STATUS_CHANGED_EVENT, ASSIGNED_EVENT, REOPENED_EVENT, CLOSED_EVENT, CONNECTED_EVENT, CROSS_REFERENCED_EVENT
  ]) {
    nodes {
      __typename
      ... on ProjectV2ItemStatusChangedEvent { actor ${ACTOR} createdAt status wasAutomated project { id } }
      ... on AssignedEvent { createdAt }
      ... on ReopenedEvent { createdAt }
      ... on ClosedEvent { createdAt }
      ... on ConnectedEvent { createdAt }
      ... on CrossReferencedEvent { createdAt willCloseTarget }
    }
  }`;

const MoveEvent = z.object({
  __typename: z.literal("ProjectV2ItemStatusChangedEvent"),
  actor: KnownActor.nullable(),
  createdAt: Timestamp,
  status: z.string().nullable(),
  wasAutomated: z.boolean(),
  project: z.object({ id: z.string() }).nullable(),
});
const OtherEvent = z.object({
  __typename: z.enum(["AssignedEvent", "ReopenedEvent", "ClosedEvent", "ConnectedEvent", "CrossReferencedEvent"]),
  createdAt: Timestamp,
  willCloseTarget: z.boolean().default(true),
});
const IssueNode = z.object({
  issueStatus: z.object({ name: z.string(), category: z.object({ key: z.string() }) }).nullable(),
  moves: z.object({ nodes: z.array(z.discriminatedUnion("__typename", [MoveEvent, OtherEvent]).nullable()) }),
});
type TimelineEvent = z.infer<typeof MoveEvent> | z.infer<typeof OtherEvent>;

const isMove = (event: TimelineEvent): event is z.infer<typeof MoveEvent> =>
  event.__typename === "ProjectV2ItemStatusChangedEvent";

/** By event: the categories of the issue statuses that GitHub sets because of it. */
const STATUS_CATEGORIES: Record<z.infer<typeof OtherEvent>["__typename"], readonly string[]> = {
  AssignedEvent: ["planned"],
  ReopenedEvent: ["backlog"],
  ClosedEvent: ["completed", "not_planned", "duplicate"],
  ConnectedEvent: ["started"],
  CrossReferencedEvent: ["started"],
};

/** How long after its cause the sync may move a card. */
const MAX_SYNC_DELAY_MS = MINUTE;
const MAX_EVENT_SKEW_MS = 2 * SECOND;

/** Issue-status sync ignores case, extra spaces and emoji. Unlike `normalizeColumnName`, it keeps hyphens. */
export const normalizeStatusName = (name: string): string =>
  name
    .replace(/\p{Extended_Pictographic}|\p{Emoji_Modifier}|\u200d|\ufe0f/gu, "")
    .replace(/\s+/g, " ")
    .trim()
    .toLowerCase();

/** The event of a synced move may name the person who caused it, so `wasAutomated` alone does not identify it. */
function detectStatusSync(
  { issueStatus }: z.infer<typeof IssueNode>,
  events: readonly TimelineEvent[],
  { status, createdAt: addedAt }: ItemNode,
): BoardPosition["statusSync"] {
  if (!issueStatus || !status?.name || normalizeStatusName(issueStatus.name) !== normalizeStatusName(status.name))
    return undefined;
  const category = issueStatus.category.key.toLowerCase();
  const causeIndex = events.findLastIndex(
    (event) =>
      !isMove(event) &&
      event.willCloseTarget &&
      STATUS_CATEGORIES[event.__typename].includes(category) &&
      event.createdAt <= status.updatedAt + MAX_EVENT_SKEW_MS,
  );
  const cause = events[causeIndex];
  if (!cause) return "possible";
  // The sync also applies an earlier status when the issue is added to the board.
  const isRecent = status.updatedAt - Math.max(cause.createdAt, addedAt) <= MAX_SYNC_DELAY_MS;
  const isFirstMove = events.slice(causeIndex).filter(isMove).length <= 1;
  return isRecent && isFirstMove ? "confirmed" : "possible";
}

const READ_ITEM = `query item($item: ID!) { node(id: $item) { ... on ProjectV2Item { ${ITEM} } } }`;
const MOVE = `mutation move($project: ID!, $item: ID!, $field: ID!, $option: String!) {
  updateProjectV2ItemFieldValue(
    input: { projectId: $project, itemId: $item, fieldId: $field, value: { singleSelectOptionId: $option } }
  ) { clientMutationId }
}`;

export function createStatusStore(context: ApiContext, layout: Layout): ColumnStore {
  const { graphql } = context.pipeline;
  const toPosition = ({ id, status }: ItemNode): BoardPosition => ({
    item: id,
    column: layout.findColumn(status?.name),
    movedAt: status?.updatedAt ?? 0,
  });
  return {
    issueSelection: ISSUE_SELECTION,
    connectionCount: 1,
    listItems: () => listItems(context, layout),

    parsePlacement(node, item) {
      const issue = IssueNode.parse(node);
      const events = issue.moves.nodes
        .filter((event) => event !== null)
        .filter((event) => !isMove(event) || event.project?.id === layout.id);
      const statusSync = item && !layout.hasOtherOwner ? detectStatusSync(issue, events, item) : undefined;
      const position = item ? { ...toPosition(item), ...(statusSync && { statusSync }) } : null;
      const moves = events.filter(isMove).map(({ actor, createdAt, status, wasAutomated }, index, all) => {
        const isSynced = statusSync === "confirmed" && index === all.length - 1 && status === item?.status?.name;
        return { by: actor, at: createdAt, to: layout.findColumn(status), automated: wasAutomated || isSynced };
      });
      return { position, moves };
    },

    async readItem(item) {
      const ResponseSchema = z.object({ node: ItemNode.nullable() });
      const { node } = await graphql(READ_ITEM, { item }, ResponseSchema, (path) => path.length === 1);
      if (!node || node.isArchived) return null;
      const ids = { project: layout.id, item, field: layout.field.id };
      return {
        position: toPosition(node),
        move: (to) => graphql(MOVE, { ...ids, option: layout.options[to].id }, z.unknown()),
      };
    },
  };
}
