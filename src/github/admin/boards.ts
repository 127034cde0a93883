import { z } from "zod";
import type { Config } from "../../domain/config.ts";
import type { ApiContext } from "../api/context.ts";
import { createPageSchema, defineConnection, PAGE_INFO } from "../api/graphql.ts";
import { BOARD_FIELDS, LinkedFields } from "../board/layout.ts";

const BoardColumn = z.object({ id: z.string(), name: z.string(), color: z.string(), description: z.string() });
/** A column without `id` is to be created. */
export type BoardColumn = Omit<z.infer<typeof BoardColumn>, "id"> & { id?: string };

const DESIGN = `id title url closed viewerCanUpdate
  field(name: "Status") { ... on ProjectV2SingleSelectField { id options { id name color description } } }
  workflows(first: 100) { nodes { id name enabled } }
  ${BOARD_FIELDS}`;

const Design = z
  .object({
    id: z.string(),
    title: z.string(),
    url: z.string(),
    closed: z.boolean(),
    viewerCanUpdate: z.boolean(),
    field: z
      .union([z.object({ id: z.string(), options: z.array(BoardColumn) }), z.strictObject({}).transform(() => null)])
      .nullable(),
    fields: LinkedFields,
    workflows: z.object({ nodes: z.array(z.object({ id: z.string(), name: z.string(), enabled: z.boolean() })) }),
  })
  .transform(({ field, fields, workflows, ...rest }) => ({
    ...rest,
    status: field,
    issueFields: fields,
    automations: workflows.nodes.filter(({ enabled }) => enabled),
  }));
/** The current configuration of a board, which may be incomplete. */
export type BoardDesign = z.infer<typeof Design>;

export type Owner = Pick<Config["board"], "ownerKind" | "owner">;

const ListedBoard = z.object({ title: z.string(), url: z.string(), closed: z.boolean() });

const itemColumns = defineConnection({
  on: "ProjectV2",
  field: "items",
  filter: 'query: "-is:closed -is:pr"',
  select: 'status: fieldValueByName(name: "Status") { ... on ProjectV2ItemFieldSingleSelectValue { name } }',
  node: z.object({ status: z.object({ name: z.string() }).nullable() }).nullable(),
});

const CREATE = `mutation createBoard($owner: ID!, $repository: ID!, $title: String!) {
  created: createProjectV2(input: { ownerId: $owner, repositoryId: $repository, title: $title }) {
    projectV2 { ${DESIGN} }
  }
}`;
const ADD_VIEW = `mutation addView($board: ID!, $name: String!) {
  createProjectV2View(input: { projectId: $board, name: $name, layout: BOARD_LAYOUT }) { clientMutationId }
}`;
const SET_COLUMNS = `mutation setColumns($field: ID!, $options: [ProjectV2SingleSelectFieldOptionInput!]) {
  updateProjectV2Field(input: { fieldId: $field, singleSelectOptions: $options }) { clientMutationId }
}`;
const REMOVE_AUTOMATION = `mutation removeAutomation($id: ID!) {
  deleteProjectV2Workflow(input: { workflowId: $id }) { clientMutationId }
}`;

export function createBoardAdminApi({ pipeline: { graphql } }: ApiContext) {
  return {
    /** Returns null if the board does not exist or the token cannot read it. */
    async getBoardDesign({ ownerKind, owner, number }: Config["board"]): Promise<BoardDesign | null> {
      const query = `query boardDesign($owner: String!, $number: Int!) {
        owner: ${ownerKind}(login: $owner) { projectV2(number: $number) { ${DESIGN} } }
      }`;
      const ResponseSchema = z.object({ owner: z.object({ projectV2: Design.nullable() }).nullable() });
      return (await graphql(query, { owner, number }, ResponseSchema, () => true)).owner?.projectV2 ?? null;
    },

    async listOpenBoards({ ownerKind, owner }: Owner): Promise<z.infer<typeof ListedBoard>[]> {
      const query = `query boards($owner: String!, $after: String) {
        owner: ${ownerKind}(login: $owner) {
          projectsV2(first: 100, after: $after) { ${PAGE_INFO} nodes { title url closed } }
        }
      }`;
      const ResponseSchema = z.object({ owner: z.object({ projectsV2: createPageSchema(ListedBoard.nullable()) }) });
      const boards = [];
      let after: string | null = null;
      do {
        const page: z.infer<typeof ResponseSchema> = await graphql(query, { owner, after }, ResponseSchema);
        boards.push(...page.owner.projectsV2.nodes.filter((board) => board !== null));
        after = page.owner.projectsV2.next;
      } while (after !== null && boards.length < 2_000);
      return boards.filter(({ closed }) => !closed);
    },

    /** The column of each open card that has one. */
    listItemColumns: async (board: string): Promise<string[]> =>
      (await itemColumns.listAll(graphql, board)).flatMap((item) => item?.status?.name ?? []),

    /** Takes node ids. The board is linked to the repository, and has GitHub's default columns and automations. */
    async createBoard(board: { owner: string; repository: string; title: string }): Promise<BoardDesign> {
      return (await graphql(CREATE, board, z.object({ created: z.object({ projectV2: Design }) }))).created.projectV2;
    },

    addBoardView: async (board: string, name: string) => void (await graphql(ADD_VIEW, { board, name }, z.unknown())),

    /** Replaces all options. The items of a column that is sent without its `id` lose their status. */
    setColumns: async (field: string, options: readonly BoardColumn[]) =>
      void (await graphql(SET_COLUMNS, { field, options }, z.unknown())),

    removeAutomation: async (id: string) => void (await graphql(REMOVE_AUTOMATION, { id }, z.unknown())),
  };
}
