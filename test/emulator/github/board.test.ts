import { expect, test, vi } from "vitest";
import { createFixture } from "./fixture.ts";

const createBoardQuery = (fields: string) => `{ organization(login: "acme") { projectV2(number: 1) { ${fields} } } }`;
const MOVES = `{ repository(owner: "acme", name: "app") { issue(number: 1) {
  timelineItems(last: 9, itemTypes: [PROJECT_V2_ITEM_STATUS_CHANGED_EVENT]) {
    nodes { ... on ProjectV2ItemStatusChangedEvent { actor { login } previousStatus status wasAutomated } } } } } }`;

test.each([
  ["", ["Finished work 1", "Ready", "Waiting", "Idea"]],
  ["is:issue is:open repo:acme/app -status:Done", ["Ready", "Waiting"]],
  ['-status:Done,"Awaiting approval"', ["Ready", "Idea"]],
  ['-is:pr status:"To*Do",Await*', ["Ready", "Waiting"]],
  ["no:status", ["Idea"]],
  ["updated:>2020-01-01T00:00:00Z", []],
])("the filter %j gives %j, in position order", async (query, titles) => {
  const { graphql, maintainer } = createFixture({ doneCards: 1 });
  maintainer.addToBoard(maintainer.createIssue({ title: "Ready" }), "To-Do");
  maintainer.addToBoard(maintainer.createIssue({ title: "Waiting" }), "Awaiting approval");
  maintainer.createDraft({ title: "Idea" });

  const { data } = await graphql(
    createBoardQuery(
      `items(first: 9, query: ${JSON.stringify(query)}) { nodes { content { ... on Issue { title } ... on DraftIssue { title } } } }`,
    ),
  );
  expect(data.organization.projectV2.items.nodes).toEqual(titles.map((title) => ({ content: { title } })));
});

test("a move is recorded with its actor, changes the REST list, and starts no workflow", async () => {
  const { github, graphql, rest, maintainer, events } = createFixture();
  const item = maintainer.addToBoard(maintainer.createIssue({ title: "Card" }), "To-Do");
  const { field, nodeId } = github.board;
  const getEtag = async () => (await rest(`GET /orgs/acme/projectsV2/1/items?fields=${field.id}`)).headers.get("etag");
  const before = await getEtag();

  await graphql(
    "mutation($input: UpdateProjectV2ItemFieldValueInput!) { updateProjectV2ItemFieldValue(input: $input) { clientMutationId } }",
    {
      input: {
        projectId: nodeId,
        itemId: item.nodeId,
        fieldId: field.nodeId,
        value: { singleSelectOptionId: field.columns[3]?.id },
      },
    },
  );

  expect((await graphql(MOVES)).data.repository.issue.timelineItems.nodes).toEqual([
    { actor: { login: "maintainer" }, previousStatus: "", status: "To-Do", wasAutomated: false },
    { actor: { login: "shipboard" }, previousStatus: "To-Do", status: "Planning", wasAutomated: false },
  ]);
  expect(await getEtag()).not.toBe(before);
  expect(events.at(-1)).toMatchObject({ name: "projects_v2_item", item, triggersWorkflows: false });
});

test("with moveEvents off, a move creates no timeline event", async () => {
  const { graphql, maintainer } = createFixture({ board: { moveEvents: false } });
  const item = maintainer.addToBoard(maintainer.createIssue({ title: "Card" }), "To-Do");

  expect((await graphql(MOVES)).data.repository.issue.timelineItems.nodes).toEqual([]);
  expect(item.path).toEqual(["To-Do"]);
});

test("a converted draft stays in its column, and its author is the converting user", async () => {
  const { github, graphql } = createFixture();
  const { nodeId } = github.as("stranger").createDraft({ title: "Idea" }, "Bug");

  const { data } =
    await graphql(`mutation { convertProjectV2DraftIssueItemToIssue(input: { itemId: "${nodeId}", repositoryId: "${github.repo.nodeId}" }) {
    item { content { ... on Issue { author { login } } } fieldValueByName(name: "Status") { ... on ProjectV2ItemFieldSingleSelectValue { name } } } } }`);
  expect(data.convertProjectV2DraftIssueItemToIssue.item).toEqual({
    content: { author: { login: "shipboard" } },
    fieldValueByName: { name: "Bug" },
  });
});

test("a column sent again without its id loses its cards", async () => {
  const { github, graphql, maintainer } = createFixture({ board: { columns: ["Kept", "Lost"] } });
  const items = ["Kept", "Lost"].map((title) => maintainer.createDraft({ title }, title));
  const {
    nodeId: fieldId,
    columns: [kept, lost],
  } = github.board.field;

  await graphql(
    "mutation($input: UpdateProjectV2FieldInput!) { updateProjectV2Field(input: $input) { clientMutationId } }",
    {
      input: { fieldId, singleSelectOptions: [kept, { ...lost, id: undefined }] },
    },
  );
  expect(items.map(({ status }) => status?.column.name)).toEqual(["Kept", undefined]);
});

test("a built-in workflow moves a closed card to Done, marked as automated", async () => {
  const { graphql, maintainer } = createFixture({ board: { workflows: ["Item closed"] } });
  const card = maintainer.createIssue({ title: "Card" });
  const item = maintainer.addToBoard(card, "To-Do");
  maintainer.close(card);

  await vi.waitFor(() => expect(item.path).toEqual(["To-Do", "Done"]));
  expect((await graphql(MOVES)).data.repository.issue.timelineItems.nodes[1].wasAutomated).toBe(true);
});

test("cursors reach every card, and each connection on a page of 100 costs a point", async () => {
  const { github, graphql } = createFixture({ doneCards: 130 });
  const readPage = async (after: string | null) => {
    const { data } = await graphql(
      `${createBoardQuery(
        `items(first: 100, after: ${JSON.stringify(after)}) { pageInfo { hasNextPage endCursor } nodes { content { ...Card } } }`,
      )}fragment Card on Issue { labels(first: 5) { totalCount } comments(last: 5) { totalCount } }`,
    );
    return data.organization.projectV2.items;
  };

  const rest = await readPage((await readPage(null)).pageInfo.endCursor);
  expect([rest.nodes.length, rest.pageInfo.hasNextPage]).toEqual([30, false]);
  expect(github.counters).toMatchObject({ graphqlCalls: 2, graphqlPoints: 4, rest: 0 });
});

test.each([
  ["EXCESSIVE_PAGINATION", "items(first: 101) { totalCount }"],
  ["MISSING_PAGINATION_BOUNDARIES", "items { nodes { id } }"],
  [
    "MAX_NODE_LIMIT_EXCEEDED",
    "items(first: 100) { nodes { content { ... on Issue { comments(first: 100) { nodes { reactions(first: 100) { totalCount } } } } } } }",
  ],
])("a query that exceeds the limits fails with %s", async (type, fields) => {
  expect((await createFixture().graphql(createBoardQuery(fields))).errors).toMatchObject([{ type }]);
});

test("an unsupported field or argument is recorded as an emulator fault, and an unknown one is a GraphQL error", async () => {
  const { github, graphql } = createFixture();

  expect((await graphql(createBoardQuery("nonsense"))).errors[0].message).toContain("nonsense");
  await graphql(createBoardQuery("readme"));
  await graphql(createBoardQuery("workflows(first: 1, orderBy: { field: NAME, direction: ASC }) { totalCount }"));
  expect(github.faults.splice(0)).toEqual([
    expect.stringContaining("does not model ProjectV2.readme"),
    expect.stringContaining("does not model ProjectV2.workflows(orderBy:)"),
  ]);
});

test("one missing node does not hide the others", async () => {
  const { graphql, maintainer } = createFixture();
  const { nodeId } = maintainer.createDraft({ title: "Idea" });

  expect(await graphql(`{ nodes(ids: ["gone", "${nodeId}"]) { id } }`)).toMatchObject({
    data: { nodes: [null, { id: nodeId }] },
    errors: [{ type: "NOT_FOUND", path: ["nodes", 0] }],
  });
});
