import { expect, test, vi } from "vitest";
import { Column } from "../../src/domain/columns.ts";
import { addItem, createBoard, moveItem } from "../../src/emulator/github/model/boards.ts";
import { createFixture, matchSetupError, runWithFakeTimers } from "./fixture.ts";

test("listItems returns this repository's open issues and all drafts, in order, for one point per page", async () => {
  const { github, maintainer, createCard, createPull, openBoard, root } = createFixture({ doneCards: 300 });
  const other = github.as(
    "maintainer",
    github.addRepo("acme/other", { gitDir: `${root}/other.git`, files: { a: "" } }),
  );
  createCard("First", "To-Do");
  maintainer.createDraft({ title: "Idea" }, "Bug");
  createCard("No status");
  createCard("Not handed over", "Draft");
  createCard("Open, but done", "Done");
  maintainer.close(createCard("Closed", "To-Do"));
  maintainer.addToBoard(createPull().pull, "To-Do");
  other.addToBoard(other.createIssue({ title: "Foreign" }), "To-Do");
  const board = await openBoard();
  const before = github.counters.graphqlPoints;

  expect((await board.listItems()).map(({ kind, title, column }) => [kind, title, column])).toEqual([
    ["issue", "First", "To-Do"],
    ["draft", "Idea", "Bug"],
    ["issue", "No status", null],
  ]);
  expect(github.counters.graphqlPoints - before).toBe(1);

  for (let index = 0; index < 120; index++) createCard(`Card ${index}`, "To-Do");
  expect(await board.listItems()).toHaveLength(123);
  expect(github.counters.graphqlPoints - before).toBe(3);
});

test("column names match regardless of case and hyphens, also on a user's board", async () => {
  const columns = Column.options.map((name) => ({ "To-Do": "todo", Done: "Shipped 🚢" })[name as string] ?? name);
  const { createCard, openBoard, config, client } = createFixture({ board: { owner: "user", columns } });
  createCard("Work", "todo");
  createCard("Old", "Shipped 🚢");

  const mapped = await openBoard({ ...config, columns: { ...config.columns, Done: "Shipped 🚢" } });

  expect(await mapped.listItems()).toMatchObject([{ column: "To-Do" }]);
  expect(await mapped.getFingerprint()).toMatch(/\w+/);
  expect(await client.getIdentity()).toBe("maintainer");
  await expect(openBoard(config)).rejects.toEqual(
    matchSetupError(/no column "Done"; it has Draft, todo.*columns: { Done:/),
  );
});

test("an inaccessible board throws a SetupError with the cause", async () => {
  const { github, connect, connectAsApp, openBoard, config } = createFixture();
  const withoutScope = connect({
    credential: { kind: "token", token: github.tokens.issuePersonalToken("maintainer", ["repo"]) },
  });
  const withBoard = (change: object) => ({ ...config, board: { ...config.board, ...change } });

  await expect(openBoard(withBoard({ number: 9 }))).rejects.toEqual(matchSetupError(/No board was found/));
  await expect(withoutScope.openBoard(config)).rejects.toEqual(matchSetupError(/scopes repo, workflow and project/));
  await expect(connect({ credential: null }).openBoard(config)).rejects.toEqual(
    matchSetupError(/GITHUB_TOKEN cannot reach/),
  );
  await expect(connectAsApp().openBoard(withBoard({ ownerKind: "user" }))).rejects.toEqual(
    matchSetupError(/classic personal token/),
  );
  github.githubApp.permissions = { metadata: "read" };
  await expect(connectAsApp().openBoard(config)).rejects.toEqual(matchSetupError(/App/));
});

test("fourteen cards with their pull requests cost one point, and a deleted card is omitted", async () => {
  const { github, createCard, createPull, openBoard } = createFixture();
  const { pull } = createPull();
  const expected = Array.from({ length: 13 }, () => ({
    issue: createCard("Work", "Building").number,
    pull: pull.number,
  }));
  const board = await openBoard();
  const before = github.counters.graphqlPoints;

  const cards = await board.readCards([{ issue: 999, pull: 998 }, ...expected]);

  expect(cards.map(({ issue }) => issue.number)).toEqual(expected.map(({ issue }) => issue));
  expect(cards[0]?.pull).toMatchObject({ state: "open", baseBranch: "main", merge: null, threads: [] });
  expect(github.counters.graphqlPoints - before).toBe(1);
  expect(await board.readCards([...expected, ...expected])).toHaveLength(26);
  expect(await board.readCards([])).toEqual([]);
});

test.each([
  () => Response.json({ errors: [{ type: "RESOURCE_LIMITS_EXCEEDED", message: "Resource limits exceeded." }] }),
  () => Response.json({ errors: [{ message: "Something went wrong while executing your query." }] }),
  () => Response.json({ message: "We couldn't respond to your request in time." }, { status: 504 }),
])("a cards query that exceeds a resource limit is split (%#)", async (rejection) => {
  const { createCard, createPull, openBoard, network } = createFixture();
  const { pull } = createPull();
  const expected = Array.from({ length: 5 }, () => ({
    issue: createCard("Work", "Building").number,
    pull: pull.number,
  }));
  const board = await openBoard();
  let maxIssueCount = 2;
  network.fault = ({ body }, forward) =>
    body.split("issue(number").length - 1 > maxIssueCount ? rejection() : forward();
  vi.useFakeTimers();

  const cards = await runWithFakeTimers(board.readCards(expected));

  expect(cards.map(({ issue, pull }) => ({ issue: issue.number, pull: pull?.number }))).toEqual(expected);
  maxIssueCount = 0;
  await expect(runWithFakeTimers(board.readCards(expected))).rejects.toThrow();
});

test("readCards returns the actor of each comment, edit, label and move, beyond the first page", async () => {
  const { github, maintainer, createCard, openBoard, client, sent } = createFixture();
  const issue = createCard("Old title", "To-Do");
  const stranger = github.as("stranger");
  for (let index = 1; index <= 128; index++) stranger.comment(issue, `Comment ${index}`);
  for (let index = 1; index <= 101; index++) maintainer.label(issue, `label ${index}`);
  maintainer.editComment(stranger.comment(issue, "Before"), "/agent cancel");
  await client.createComment(issue.number, "Noted", "notifier");
  maintainer.edit(issue, { title: "New title", body: "Second" });
  stranger.move(issue, "Approved");
  const board = await openBoard();
  const readCard = async () => (await board.readCards([{ issue: issue.number, pull: null }]))[0]?.issue;

  const card = await readCard();

  expect(card?.comments).toHaveLength(130);
  expect(card?.comments.slice(-2)).toMatchObject([
    { author: "stranger", body: "/agent cancel", edit: { by: "maintainer" } },
    { author: "github-actions[bot]", edit: null },
  ]);
  expect(card?.labels.at(100)).toMatchObject({ name: "label 101", set: { by: "maintainer" } });
  expect(card).toMatchObject({
    position: { column: "Approved" },
    revisions: [{ text: "First" }, { by: "maintainer", text: "Second" }],
    renames: [{ by: "maintainer", from: "Old title", to: "New title" }],
    moves: [{ to: "To-Do" }, { by: "stranger", to: "Approved", automated: false }],
  });

  await readCard();
  expect(sent.filter(({ body }) => body.includes("userContentEdits"))).toHaveLength(1);
  maintainer.edit(issue, { body: "Third" });
  expect((await readCard())?.revisions.at(-1)?.text).toBe("Third");
});

test("an incomplete edit history never attributes an edit to the author", async () => {
  const { maintainer, createCard, openBoard, network } = createFixture();
  const issue = createCard("Work", "To-Do");
  maintainer.edit(issue, { body: "Second" });
  const listShownItems = async (from: number, to: number) => {
    network.fault = async (_, forward) => {
      const reply = JSON.parse(await (await forward()).text(), (key, value) => {
        if (key === "includesCreatedEdit") return to === 2;
        return key === "page" ? { ...value, nodes: value.nodes.slice(from, to) } : value;
      });
      return Response.json(reply);
    };
    return (await (await openBoard()).readCards([{ issue: issue.number, pull: null }]))[0]?.issue.revisions;
  };

  const edit = { by: "maintainer", text: "Second" };
  expect(await listShownItems(0, 1)).toMatchObject([{ text: null }, edit]);
  expect(await listShownItems(1, 2)).toMatchObject([{ text: "First" }, edit]);
  expect(await listShownItems(0, 0)).toMatchObject([{ text: null }, edit]);
});

test("a pull request includes its reviews, threads and merge", async () => {
  const { github, maintainer, createCard, createPull, openBoard, client } = createFixture({
    roles: { reviewer: "write" },
  });
  const issue = createCard("Work", "Verifying");
  const { pull, sha } = createPull();
  const comments = [{ path: "b.txt", line: 1, body: "Why?" }];
  const review = github.as("reviewer").review(pull, { state: "CHANGES_REQUESTED", body: "No", comments });
  await client.replyInThread(pull.number, pull.pull.threads[0]?.comments[0]?.id ?? 0, "Because");
  maintainer.edit(pull, { body: `Fixes #${issue.number}` });
  const board = await openBoard();
  const readCard = async () => (await board.readCards([{ issue: issue.number, pull: pull.number }]))[0];

  const card = await readCard();

  expect(card?.issue.closers).toMatchObject([{ number: pull.number, author: "maintainer" }]);
  expect(card?.pull?.reviews[0]).toMatchObject({ author: "reviewer", state: "changes-requested", commit: sha });
  expect(card?.pull?.threads).toMatchObject([
    { file: "b.txt", line: 1, resolved: false, comments: [{ review: review.id }, { body: "Because" }] },
  ]);
  const merged = maintainer.merge(pull);
  expect(await readCard()).toMatchObject({
    issue: { closers: [] },
    pull: { state: "merged", merge: { sha: merged, by: "maintainer" } },
  });
});

test("a card that is also on an inaccessible board is read", async () => {
  const { github, maintainer, createCard, connectAsApp, config, network } = createFixture();
  const issue = createCard("Work", "To-Do");
  const own = createBoard(github.repo.db, maintainer.caller, maintainer.caller.account, "Mine", ["Later"]);
  moveItem(addItem(own, maintainer.caller, issue), maintainer.caller, own.field.columns[0] ?? null);
  const board = await connectAsApp().openBoard(config);
  const expected = [{ issue: issue.number, pull: null }];

  expect(await board.readCards(expected)).toMatchObject([
    { issue: { position: { column: "To-Do" }, moves: [{ to: "To-Do" }] } },
  ]);

  network.fault = async (_, forward) => {
    const { data } = JSON.parse(await (await forward()).text(), (key, value) =>
      key === "comments" ? { ...value, nodes: [null] } : value,
    );
    const path = ["issues", `n${issue.number}`, "comments", "nodes", 0];
    return Response.json({ data, errors: [{ type: "FORBIDDEN", message: "Hidden", path }] });
  };
  await expect(board.readCards(expected)).rejects.toThrow(/comments/);
});

test("moveItem moves a card only from the expected position", async () => {
  const { maintainer, createCard, openBoard } = createFixture();
  const [left, taken, removed] = [createCard("a", "To-Do"), createCard("b", "To-Do"), createCard("c", "To-Do")];
  const board = await openBoard();
  const seen = await board.listItems();
  maintainer.move(taken, "Blocked");
  maintainer.removeFromBoard(removed);

  expect(await Promise.all(seen.map((item) => board.moveItem(item, "Planning")))).toEqual([true, false, false]);
  expect([left, taken].map(({ items }) => items[0]?.status?.column.name)).toEqual(["Planning", "Blocked"]);
});

test("a draft becomes an issue of this repository", async () => {
  const { github, maintainer, connectAsApp, config } = createFixture();
  const draft = maintainer.createDraft({ title: "Idea" }, "To-Do");

  const number = await (await connectAsApp().openBoard(config)).convertDraft(draft.nodeId);

  expect(github.repo.issues.get(number)?.title).toBe("Idea");
});

test("the board's fingerprint is one 304 response until a card moves", async () => {
  const { maintainer, createCard, openBoard, sent } = createFixture({ doneCards: 150 });
  const card = createCard("Work", "Awaiting approval");
  const board = await openBoard();
  const before = await board.getFingerprint();
  sent.length = 0;

  expect(await board.getFingerprint()).toBe(before);
  expect(sent.map(({ status }) => status)).toEqual([304]);
  maintainer.move(card, "Approved");
  expect(await board.getFingerprint()).not.toBe(before);
});

test("an issue is added to the board once, and an existing item keeps its column", async () => {
  const { maintainer, createCard, openBoard } = createFixture();
  const issues = [createCard("There", "Building"), maintainer.createIssue({ title: "New" })];
  const board = await openBoard();

  for (const { number } of [...issues, ...issues]) await board.addIssue(number);

  expect((await board.listItems()).map(({ column }) => column)).toEqual(["Building", null]);
});
