import { z } from "zod";
import type { Config } from "../../domain/config.ts";
import type { ApiContext } from "../api/context.ts";
import { readIssueFields } from "../board/issue-fields.ts";
import type { BoardColumn, Owner } from "./boards.ts";
import type { Grant } from "./grant.ts";

const STATUSES = `query issueStatuses($owner: String!, $name: String!) {
  repository(owner: $owner, name: $name) { planningStatuses(first: 100) { nodes { name } } }
}`;
const Statuses = z.object({
  repository: z.object({ planningStatuses: z.object({ nodes: z.array(z.object({ name: z.string() })) }).nullable() }),
});

const IS_OWNER = `query organizationRole($owner: String!) { organization(login: $owner) { viewerCanAdminister } }`;
const IsOwner = z.object({ organization: z.object({ viewerCanAdminister: z.boolean() }) });
const VIEWER = "query viewer { viewer { login } }";
const Viewer = z.object({ viewer: z.object({ login: z.string() }) });

/** A public board shows only fields with the visibility `ALL`. */
const CREATE = `mutation createIssueField($owner: ID!, $name: String!, $options: [IssueFieldSingleSelectOptionInput!]) {
  created: createIssueField(input: {
    ownerId: $owner, name: $name, description: "The card's column in Shipboard", dataType: SINGLE_SELECT,
    visibility: ALL, options: $options
  }) { issueField { ... on Node { id } } }
}`;
const Created = z.object({ created: z.object({ issueField: z.object({ id: z.string() }) }) });

const LINK = `mutation addIssueField($board: ID!, $field: ID!) {
  linked: createProjectV2IssueField(input: { projectId: $board, issueFieldId: $field }) {
    projectV2Field { ... on ProjectV2FieldCommon { databaseId } }
  }
}`;
const Linked = z.object({ linked: z.object({ projectV2Field: z.object({ databaseId: z.int() }) }) });

export function createIssueFieldAdminApi(context: ApiContext, getGrant: () => Promise<Grant>) {
  const { pipeline, owner, name } = context;
  const { graphql } = pipeline;

  /** Empty outside the preview of issue statuses. */
  async function listIssueStatuses(): Promise<string[]> {
    const { repository } = await graphql(STATUSES, { owner, name }, Statuses);
    return repository.planningStatuses?.nodes.map((status) => status.name) ?? [];
  }

  return {
    listIssueFields: () => readIssueFields(context),
    listIssueStatuses,
    hasIssueStatuses: async () => (await listIssueStatuses()).length > 0,

    async canCreateIssueFields({ ownerKind, owner: login }: Owner): Promise<boolean> {
      if (ownerKind === "user")
        return (await graphql(VIEWER, {}, Viewer)).viewer.login.toLowerCase() === login.toLowerCase();
      const grant = await getGrant();
      // GitHub does not report the permissions of a fine-grained token.
      if (grant.kind === "classic" && !grant.scopes.includes("admin:org")) return false;
      return (await graphql(IS_OWNER, { owner: login }, IsOwner)).organization.viewerCanAdminister;
    },

    /** `ownerId` and the result are node ids. */
    async createIssueField(ownerId: string, fieldName: string, columns: readonly BoardColumn[]): Promise<string> {
      const options = columns.map((column, index) => ({ ...column, priority: index + 1 }));
      return (await graphql(CREATE, { owner: ownerId, name: fieldName, options }, Created)).created.issueField.id;
    },

    /** Takes node ids, and returns the board's numeric id for the field. */
    addIssueFieldToBoard: async (board: string, field: string): Promise<number> =>
      (await graphql(LINK, { board, field }, Linked)).linked.projectV2Field.databaseId,

    /** Uses REST, because GraphQL cannot choose a view's column field. */
    async addFieldView(board: Config["board"], viewName: string, field: number): Promise<void> {
      const view = {
        project_number: board.number,
        name: viewName,
        layout: "board" as const,
        vertical_group_by: [field],
      };
      await (board.ownerKind === "user"
        ? pipeline.writeOnce(
            "POST /users/{user_id}/projectsV2/{project_number}/views",
            { user_id: board.owner, ...view },
            z.unknown(),
          )
        : pipeline.writeOnce(
            "POST /orgs/{org}/projectsV2/{project_number}/views",
            { org: board.owner, ...view },
            z.unknown(),
          ));
    },
  };
}
