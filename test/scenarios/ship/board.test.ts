import { describe, expect, test } from "vitest";
import { type Issue, type Item, requireFound } from "../../../src/emulator/github/index.ts";
import { addItem, archiveItem, findColumn, moveItem } from "../../../src/emulator/github/model/boards.ts";
import { createIssue } from "../../../src/emulator/github/model/issues.ts";
import { MemoryGit } from "../../simulation/git/objects.ts";
import { createSimulator } from "../../support/simulator.ts";

const findIssue = ({ content }: Item): Issue => requireFound(content.type === "Issue" ? content : null);

test("a user's board works with a personal token, and columns match however they are spelt or mapped", async () => {
  const columns = ["Ideas", "TODO", "bug", "planning", "In progress", "VERIFYING", "Fixing", "awaiting-approval"];
  const simulator = createSimulator({
    token: "pat",
    board: { owner: "user", columns: [...columns, "Approved", "Merging", "Deploying", "Blocked", "Shipped"] },
    config: { columns: { Draft: "Ideas", Building: "In progress", Done: "Shipped" } },
  });
  const card = simulator.addCard({ column: "TODO" });
  await simulator.runUntilIdle();
  await simulator.approve(card);
  expect(simulator.getColumnHistory(card).join()).toBe(
    "TODO,planning,In progress,VERIFYING,awaiting-approval,Merging,Shipped",
  );
});

test("other repositories' cards, pull requests, and closed, archived or unhanded issues are left alone", async () => {
  const simulator = createSimulator();
  const { board } = simulator.github;
  const { caller } = simulator.maintainer;
  const foreign = createIssue(simulator.github.addRepo("acme/other", { git: new MemoryGit() }), caller, {
    title: "Theirs",
  });
  moveItem(addItem(board, caller, foreign), caller, requireFound(findColumn(board, "To-Do")));
  const closed = simulator.addCard();
  simulator.maintainer.close(closed);
  const archived = simulator.addCard();
  archiveItem(requireFound(archived.items[0]), caller, true);
  simulator.maintainer.push({ "a.js": "a\n" }, { branch: "mine" });
  const pull = simulator.maintainer.openPull({ head: "mine", title: "Mine" });
  simulator.maintainer.addToBoard(pull, "To-Do");
  const idea = simulator.addCard({ column: "Draft" });
  const byHand = simulator.addCard({ column: "Building" });
  const draft = simulator.maintainer.createDraft({ title: "Some day" }, "Draft");
  await simulator.runUntilIdle();

  for (const issue of [foreign, closed, archived, pull, idea, byHand]) expect(issue.comments).toEqual([]);
  expect(draft.content.type).toBe("DraftIssue");
  expect(simulator.listWrites("move")).toEqual([]);
  expect(simulator.listRuns("card")).toEqual([]);
});

test("a card behind a hundred others is found, and so is a command behind a hundred comments", async () => {
  const simulator = createSimulator();
  for (let count = 0; count < 105; count++) simulator.maintainer.createDraft({ title: "Some day" }, "Blocked");
  const card = simulator.addCard();
  await simulator.runUntilIdle();
  for (let count = 0; count < 105; count++) simulator.stranger.comment(card, "Me too.");
  await simulator.approve(card);
  expect(simulator.getColumn(card)).toBe("Done");
});

describe("a draft item that is handed over", () => {
  test.for([
    ["app", true],
    ["pat", true],
    ["pat", false],
  ] as const)("becomes an issue, and waits for a go (%s, move records: %s)", async ([token, moveEvents]) => {
    const simulator = createSimulator({ token, board: { moveEvents } });
    const item = simulator.maintainer.createDraft({ title: "Greet", body: "Say hello." }, "To-Do");
    await simulator.runUntilIdle();
    const card = findIssue(item);
    expect(simulator.getColumn(card)).toBe("Blocked");
    expect(simulator.listComments(card)).toEqual([expect.stringMatching(/draft item.*`\/agent go`/)]);
    expect(simulator.listRuns("card")).toEqual([]);

    simulator.maintainer.comment(card, "/agent go");
    await simulator.runUntilIdle({ tick: false });
    expect(simulator.getColumn(card)).toBe("Awaiting approval");
    expect(simulator.listOrders(card)[0]?.body).toMatchObject({ trustLevel: "adopted", text: "Say hello." });
  });

  test("starts at once where movers are trusted", async () => {
    const simulator = createSimulator({ config: { "unknown-mover": "trust" } });
    const item = simulator.maintainer.createDraft({ title: "Greet" }, "Bug");
    await simulator.runUntilIdle();
    expect(simulator.getColumn(item)).toBe("Awaiting approval");
  });

  test("does not pass for the token owner's own after a crash", async () => {
    const simulator = createSimulator({ token: "pat" });
    const item = simulator.stranger.createDraft({ title: "Greet" }, "To-Do");
    simulator.injectCrash({ after: /convertDraft/ });
    await simulator.runUntilIdle();
    await simulator.runUntilIdle();
    expect(simulator.logText).toContain("The runner is gone.");
    expect(simulator.getColumn(item)).toBe("Blocked");
  });
});
