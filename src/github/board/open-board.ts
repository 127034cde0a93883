import { z } from "zod";
import { SetupError } from "../../util/errors.ts";
import type { ApiContext } from "../api/context.ts";
import { ResourceNumber } from "../api/responses.ts";
import { readSettings } from "../repo/repository.ts";
import type { Board, BoardConfig } from "./board.ts";
import { createCardReader } from "./cards.ts";
import { createFieldStore } from "./field-store.ts";
import { readBoardFingerprint } from "./items.ts";
import { readLayout } from "./layout.ts";
import { createStatusStore } from "./status-store.ts";

const CONVERT = `mutation convertDraft($item: ID!, $repository: ID!) {
  converted: convertProjectV2DraftIssueItemToIssue(input: { itemId: $item, repositoryId: $repository }) {
    item { content { ... on Issue { number } } }
  }
}`;
const Converted = z.object({ converted: z.object({ item: z.object({ content: ResourceNumber }) }) });

const ADD = `mutation addIssue($project: ID!, $issue: ID!) {
  addProjectV2ItemById(input: { projectId: $project, contentId: $issue }) { clientMutationId }
}`;
const IssueId = z.object({ node_id: z.string() }).transform(({ node_id }) => node_id);

const ITEM_LINK = `query itemLink($item: ID!) {
  node(id: $item) { ... on ProjectV2Item { content { ... on Issue { projectItems(first: 100) { nodes { id } } } } } }
}`;
const IssueItems = z.object({ projectItems: z.object({ nodes: z.array(z.object({ id: z.string() }).nullable()) }) });
const ItemLink = z.object({ node: z.object({ content: IssueItems.nullable() }).nullable() });

/** `Issue.projectItems` may omit the items of another owner's board, and every card would then count as removed. */
async function assertItemIsLinked({ pipeline, owner }: ApiContext, { board }: BoardConfig, item: string) {
  const { node } = await pipeline.graphql(ITEM_LINK, { item }, ItemLink, (path) => path.length === 1);
  if (!node?.content || node.content.projectItems.nodes.some((linked) => linked?.id === item)) return;
  throw new SetupError(
    `${board.url} belongs to ${board.owner}, and GitHub does not list its cards on the issues of ${owner}, so their ` +
      `columns cannot be read. Use a board of ${owner}, and set \`board\` in .github/shipboard.yml to it.`,
  );
}

export async function openBoard(context: ApiContext, config: BoardConfig): Promise<Board> {
  const { graphql } = context.pipeline;
  const layout = await readLayout(context, config);
  const store = (config.columnField === null ? createStatusStore : createFieldStore)(context, layout);
  let isLinkVerified = !layout.hasOtherOwner;
  return {
    readCards: createCardReader(context, layout, store),
    getFingerprint: () => readBoardFingerprint(context, config.board, layout),

    async listItems() {
      const items = await store.listItems();
      const sample = items.find(({ kind }) => kind === "issue");
      if (sample && !isLinkVerified) {
        await assertItemIsLinked(context, config, sample.item);
        isLinkVerified = true;
      }
      return items;
    },

    async moveItem({ item, column, movedAt }, to) {
      const current = await store.readItem(item);
      if (!current || current.position.column !== column || current.position.movedAt !== movedAt) return false;
      await current.move(to);
      return true;
    },

    async addIssue(number) {
      const issue = await context.pipeline.get(
        "GET /repos/{owner}/{repo}/issues/{issue_number}",
        { issue_number: number },
        IssueId,
      );
      await store.prepareAddition?.(issue);
      await graphql(ADD, { project: layout.id, issue }, z.unknown());
    },

    async convertDraft(item) {
      const repository = (await readSettings(context)).node_id;
      return (await graphql(CONVERT, { item, repository }, Converted)).converted.item.content;
    },
  };
}
