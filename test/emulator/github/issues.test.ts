import { expect, test } from "vitest";
import { APP, createFixture } from "./fixture.ts";

const createIssueQuery = (fields: string) =>
  `{ repository(owner: "acme", name: "app") { issue(number: 1) { ${fields} } } }`;

test("an edited comment keeps its author, and shows its editor and every revision", async () => {
  const { rest, graphql, maintainer, clock } = createFixture();
  const card = maintainer.createIssue({ title: "Card" });
  const { body: posted } = await rest(`POST ${APP}/issues/1/comments`, { body: "first" });
  await clock.sleep(1000);
  for (const comment of card.comments) maintainer.editComment(comment, "second");

  const { data } = await graphql(
    createIssueQuery(`comments(first: 1) { nodes { databaseId fullDatabaseId author { __typename login } editor { login }
      userContentEdits(first: 5) { nodes { diff editor { login } } } } }`),
  );
  expect(posted).toMatchObject({ user: { login: "shipboard[bot]" }, created_at: expect.stringMatching(/:\d\dZ$/) });
  expect(data.repository.issue.comments.nodes[0]).toEqual({
    databaseId: posted.id,
    fullDatabaseId: String(posted.id),
    author: { __typename: "Bot", login: "shipboard" },
    editor: { login: "maintainer" },
    userContentEdits: {
      nodes: [
        { diff: "second", editor: { login: "maintainer" } },
        { diff: "first", editor: { login: "shipboard" } },
      ],
    },
  });
});

test("a body over the limit is rejected", async () => {
  const { rest, maintainer } = createFixture();
  maintainer.createIssue({ title: "Card" });

  expect((await rest(`POST ${APP}/issues/1/comments`, { body: "é".repeat(65_536) })).status).toBe(201);
  expect(await rest(`POST ${APP}/issues/1/comments`, { body: "x".repeat(65_537) })).toMatchObject({
    status: 422,
    body: { errors: [{ message: "Body is too long (maximum is 65536 characters)" }] },
  });
});

test("lists are paginated with Link headers, and the feed lists the latest edit first", async () => {
  const { rest, maintainer, clock } = createFixture();
  const card = maintainer.createIssue({ title: "Card" });
  const oldest = maintainer.comment(card, "oldest");
  for (let index = 0; index < 130; index++) maintainer.comment(card, `comment ${index}`);
  await clock.sleep(1000);
  maintainer.editComment(oldest, "edited");

  const page = await rest(`GET ${APP}/issues/1/comments?per_page=500`);
  const next = await rest(`GET ${page.headers.get("link")?.match(/<([^>]+)>; rel="next"/)?.[1]}`);
  expect([page.body.length, next.body.length]).toEqual([100, 31]);
  expect((await rest(`GET ${APP}/issues/comments?sort=updated&direction=desc`)).body[0].body).toBe("edited");
});

test("adding a reaction is idempotent, and the status code shows whether it is new", async () => {
  const { rest, graphql, maintainer } = createFixture();
  const { id } = maintainer.comment(maintainer.createIssue({ title: "Card" }), "/agent go");
  const addReaction = async () =>
    (await rest(`POST ${APP}/issues/comments/${id}/reactions`, { content: "eyes" })).status;

  expect([await addReaction(), await addReaction()]).toEqual([201, 200]);
  const { data } = await graphql(
    createIssueQuery("comments(last: 1) { nodes { reactionGroups { content viewerHasReacted } } }"),
  );
  expect(data.repository.issue.comments.nodes[0].reactionGroups).toContainEqual({
    content: "EYES",
    viewerHasReacted: true,
  });
});

test("the timeline records who labelled, renamed and closed; a reader's labels are dropped", async () => {
  const { github, graphql, maintainer } = createFixture();
  const card = github.as("stranger").createIssue({ title: "Old", labels: ["approved"] });
  maintainer.label(card, "bug");
  github.as("stranger").edit(card, { title: "New" });
  maintainer.close(card, "not_planned");

  const { data } = await graphql(
    createIssueQuery(`timelineItems(last: 9, itemTypes: [LABELED_EVENT, RENAMED_TITLE_EVENT, CLOSED_EVENT]) { nodes {
      ... on LabeledEvent { label { name } } ... on RenamedTitleEvent { actor { login } } ... on ClosedEvent { stateReason } } }`),
  );
  expect(data.repository.issue.timelineItems.nodes).toEqual([
    { label: { name: "bug" } },
    { actor: { login: "stranger" } },
    { stateReason: "NOT_PLANNED" },
  ]);
});

test("dependencies and sub-issues take an issue's id, not its number", async () => {
  const { rest, graphql, maintainer } = createFixture();
  const milestone = maintainer.createMilestone({ title: "One", description: "/agent spec" });
  maintainer.createIssue({ title: "Parent", milestone });
  const { id } = maintainer.createIssue({ title: "Child" });

  expect((await rest(`POST ${APP}/issues/1/dependencies/blocked_by`, { issue_id: 2 })).status).toBe(404);
  await rest(`POST ${APP}/issues/1/dependencies/blocked_by`, { issue_id: id });
  await rest(`POST ${APP}/issues/1/sub_issues`, { sub_issue_id: id });
  const { data } = await graphql(
    createIssueQuery("blockedBy(first: 5) { nodes { number } } subIssues { totalCount } milestone { title }"),
  );
  expect(data.repository.issue).toEqual({
    blockedBy: { nodes: [{ number: 2 }] },
    subIssues: { totalCount: 1 },
    milestone: { title: "One" },
  });
});

test("a private image is reached only through its short-lived link in bodyHTML", async () => {
  const { github, graphql, rest, maintainer, clock } = createFixture();
  const url = maintainer.attach(Uint8Array.of(1, 2, 3));
  maintainer.createIssue({ title: "Card", body: `![screen](${url})` });

  const link = (await graphql(createIssueQuery("bodyHTML"))).data.repository.issue.bodyHTML.match(/src="([^"]+)"/)[1];
  const { body } = await rest(`GET ${APP}/issues/1`, undefined, { accept: "application/vnd.github.html+json" });
  expect(body.body_html).toContain(link);
  expect((await github.app.request(url)).status).toBe(404);
  expect(await (await github.app.request(link)).bytes()).toEqual(Uint8Array.of(1, 2, 3));
  await clock.sleep(300_000);
  expect((await github.app.request(link)).status).toBe(404);
});
