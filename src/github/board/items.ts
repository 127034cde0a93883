import { z } from "zod";
import { Column } from "../../domain/columns.ts";
import type { Config } from "../../domain/config.ts";
import type { BoardItem } from "../../domain/resources.ts";
import { computeDigest } from "../../util/digest.ts";
import type { ApiContext } from "../api/context.ts";
import { defineConnection, type Page } from "../api/graphql.ts";
import { Timestamp } from "../api/responses.ts";
import { PAGE_SIZE } from "../api/rest.ts";
import type { Layout } from "./layout.ts";

export const isActiveColumn = (column: Column | null): boolean =>
  column !== null && column !== "Draft" && column !== "Done";

const Content = z.discriminatedUnion("__typename", [
  z.object({
    __typename: z.literal("Issue"),
    number: z.int(),
    title: z.string(),
    state: z.string(),
    updatedAt: Timestamp,
    repository: z.object({ nameWithOwner: z.string() }),
  }),
  z.object({ __typename: z.literal("DraftIssue"), title: z.string() }),
  z.object({ __typename: z.literal("PullRequest") }),
]);

const Value = z.object({
  name: z.string().nullish(),
  updatedAt: Timestamp.default(0),
  issueFieldValue: z.object({ name: z.string() }).nullish(),
});

// An item has no content if the token cannot read its repository.
const ListedItem = z
  .object({ id: z.string(), isArchived: z.boolean(), value: Value.nullable(), content: Content.nullable() })
  .nullable();

export const items = defineConnection({
  on: "ProjectV2",
  field: "items",
  filter: "query: $filter",
  variables: "$filter: String! $field: String!",
  select: `id isArchived
  value: fieldValueByName(name: $field) {
    ... on ProjectV2ItemFieldSingleSelectValue { name updatedAt }
    ... on ProjectV2ItemIssueFieldValue { issueFieldValue { ... on IssueFieldSingleSelectValue { name } } }
  }
  content {
    __typename
    ... on Issue { number title state updatedAt repository { nameWithOwner } }
    ... on DraftIssue { title }
  }`,
  node: ListedItem,
});

/** GitHub documents no limit for a filter's length, and answers a filter that it rejects with an empty list. */
const MAX_FILTER_LENGTH = 256;

/** Returns null for a field name that a filter cannot express. */
const getQualifier = ({ field }: Layout): string | null =>
  /^[\w -]+$/.test(field.name) ? field.name.toLowerCase().replaceAll(" ", "-") : null;

/**
 * The filter only excludes, so a name that it cannot express costs extra pages but hides no card. It has no `repo:`
 * qualifier, which would hide drafts.
 */
function buildItemsFilter(layout: Layout): string {
  const qualifier = getQualifier(layout);
  const filter = "-is:closed -is:pr";
  if (qualifier === null) return filter;
  const terms = layout.optionNames
    .filter((name) => !isActiveColumn(layout.findColumn(name)) && !/["\\*,]/.test(name))
    .map((name) => `-${qualifier}:"${name}"`);
  return [`-no:${qualifier}`, ...terms].reduce(
    (joined, term) => (joined.length + term.length < MAX_FILTER_LENGTH ? `${joined} ${term}` : joined),
    filter,
  );
}

export const getItemsVariables = (layout: Layout) => ({ filter: buildItemsFilter(layout), field: layout.field.name });

/** Also fetches the first page, unless `firstPage` is given. */
export async function listItems(
  { pipeline, owner, name }: ApiContext,
  layout: Layout,
  firstPage?: Page<z.infer<typeof ListedItem>>,
): Promise<BoardItem[]> {
  const listed = await items.listAll(pipeline.graphql, layout.id, firstPage, getItemsVariables(layout));
  // An item that is moved during pagination can appear on two pages.
  const distinct = new Map(listed.filter((item) => item !== null).map((item) => [item.id, item]));
  return [...distinct.values()].flatMap(({ id, isArchived, value, content }): BoardItem[] => {
    const column = layout.findColumn(value?.issueFieldValue?.name ?? value?.name);
    const position = { item: id, column, movedAt: value?.updatedAt ?? 0 };
    if (isArchived || !isActiveColumn(column)) return [];
    if (content?.__typename === "DraftIssue") return [{ ...position, kind: "draft", title: content.title }];
    if (content?.__typename !== "Issue" || content.state !== "OPEN") return [];
    if (content.repository.nameWithOwner.toLowerCase() !== `${owner}/${name}`.toLowerCase()) return [];
    return [{ ...position, kind: "issue", number: content.number, title: content.title, updatedAt: content.updatedAt }];
  });
}

const FirstPage = z
  .array(z.object({ id: z.int(), updated_at: z.string(), fields: z.unknown() }))
  .transform(computeDigest);

/** Covers the first 100 items in the pipeline's active columns. Items in other columns, or in none, do not count. */
export function readBoardFingerprint(
  { pipeline }: ApiContext,
  board: Config["board"],
  layout: Layout,
): Promise<string> {
  const activeColumns = Column.options.filter(isActiveColumn);
  // Octokit sends a `+` in `q` as a space, so it becomes a wildcard, like a quote.
  const names = activeColumns.map((column) => `"${layout.options[column].name.replace(/["+]/g, "*")}"`);
  const qualifier = getQualifier(layout);
  const q = `-is:closed -is:pr${qualifier === null ? "" : ` ${qualifier}:${names.join(",")}`}`;
  const query = { project_number: board.number, q, fields: String(layout.field.databaseId), per_page: PAGE_SIZE };
  return board.ownerKind === "user"
    ? pipeline.get(
        "GET /users/{username}/projectsV2/{project_number}/items",
        { username: board.owner, ...query },
        FirstPage,
      )
    : pipeline.get("GET /orgs/{org}/projectsV2/{project_number}/items", { org: board.owner, ...query }, FirstPage);
}
