import { assert, describe, expect, test } from "vitest";
import type { Issue } from "../../../src/domain/resources.ts";
import { getMoveActor } from "../../../src/reconciler/card/input/move-actor.ts";
import { createSimulator, MINUTE } from "../../support/simulator.ts";
import { getLastComment } from "./support.ts";

const BOT = "helper[bot]";

describe("intake", () => {
  test.for(["app", "pat"] as const)(
    "by an outsider blocks the card until a maintainer's /agent go (%s)",
    async (token) => {
      const simulator = createSimulator({ token });
      const card = simulator.addCard({ author: "stranger", mover: "stranger" });
      await simulator.runUntilIdle();
      expect(simulator.getColumn(card)).toBe("Blocked");
      expect(getLastComment(simulator, card)).toContain("`stranger` has no write access");

      simulator.stranger.comment(card, "/agent go");
      simulator.stranger.move(card, "Building");
      simulator.maintainer.comment(card, "/agent resume");
      await simulator.runUntilIdle();
      expect(simulator.getColumn(card)).toBe("Blocked");
      expect(simulator.listRuns("card")).toEqual([]);

      simulator.maintainer.comment(card, "/agent go");
      await simulator.runUntilIdle();
      expect(simulator.getColumn(card)).toBe("Awaiting approval");
    },
  );

  test("needs a move actor with write access who is among the commanders, whoever wrote the card", async () => {
    const simulator = createSimulator({
      roles: { junior: "write" },
      config: { commanders: ["Maintainer", "stranger"] },
    });
    simulator.github.board.writers.add("junior");
    const cards = ["stranger", "junior", "maintainer"].map((mover) => simulator.addCard({ mover }));
    await simulator.runUntilIdle();
    expect(cards.map(simulator.getColumn)).toEqual(["Blocked", "Blocked", "Awaiting approval"]);
  });

  test("by an unknown actor counts only if maintainers wrote all of the card", async () => {
    const simulator = createSimulator({ board: { moveEvents: false }, roles: { former: "write" } });
    const own = simulator.addCard();
    const outsiderCard = simulator.addCard({ author: "stranger" });
    // A user whose write access has been revoked since.
    const edited = [{ body: "Theirs." }, { title: "Theirs" }].map((edit) => {
      const card = simulator.addCard();
      simulator.getUser("former").edit(card, edit);
      return card;
    });
    simulator.repo.roles.delete("former");
    await simulator.runUntilIdle();
    expect(simulator.getColumn(own)).toBe("Awaiting approval");
    expect([outsiderCard, ...edited].map(simulator.getColumn)).toEqual(["Blocked", "Blocked", "Blocked"]);
  });

  test("by the board's own workflow never starts an outsider's card, even with `unknown-mover: trust`", async () => {
    const simulator = createSimulator({
      board: { workflows: ["Item added to project"] },
      config: { "unknown-mover": "trust" },
    });
    const card = simulator.addCard({ author: "stranger", column: null });
    simulator.stranger.addToBoard(card);
    await simulator.runUntilIdle();
    expect(simulator.getColumnHistory(card)).toEqual(["To-Do", "Blocked"]);
  });

  test("is not attributed to the actor of an older status-change event", async () => {
    const simulator = createSimulator();
    const card = simulator.addCard({ author: "stranger" });
    simulator.github.board.moveEvents = false;
    simulator.stranger.move(card, "Draft");
    await simulator.advanceTime(MINUTE);
    simulator.stranger.move(card, "To-Do");
    await simulator.runUntilIdle();
    expect(simulator.getColumn(card)).toBe("Blocked");
  });

  test("is not attributed by a status-change event that was already used, however recent", () => {
    const moves = [{ to: "To-Do", at: 1_000, by: "maintainer", automated: false }];
    const movedAt = (time: number) => ({ position: { column: "To-Do", movedAt: time }, moves }) as unknown as Issue;
    const first = getMoveActor(movedAt(1_000), null);
    assert(first.kind === "person");
    expect(getMoveActor(movedAt(2_000), first.eventKey)).toEqual({ kind: "unknown" });
  });
});

describe("an approval does not count", () => {
  test("from an outsider, whose move is reverted with the reason", async () => {
    const simulator = createSimulator();
    const card = simulator.addCard();
    await simulator.runUntilIdle();
    simulator.stranger.move(card, "Approved");
    await simulator.runUntilIdle();
    expect(simulator.getColumn(card)).toBe("Awaiting approval");
    expect(getLastComment(simulator, card)).toContain("`stranger` has no write access");

    for (const where of [card, card, simulator.getPull(card)]) simulator.stranger.comment(where, "/agent approve");
    simulator.stranger.review(simulator.getPull(card), { state: "APPROVED" });
    await simulator.runUntilIdle();
    expect(simulator.listWrites("merge")).toEqual([]);
    expect(simulator.listComments(card)).toHaveLength(3);
  });

  test("from a writer who is not among the approvers", async () => {
    const simulator = createSimulator({ roles: { junior: "write" }, config: { approvers: ["maintainer"] } });
    simulator.github.board.writers.add("junior");
    const [commented, moved] = [simulator.addCard(), simulator.addCard()];
    const cardWithFindings = simulator.addCard({ verify: () => ({ findings: [{}] }) });
    await simulator.runUntilIdle();
    simulator.getUser("junior").comment(commented, "/agent approve");
    simulator.getUser("junior").move(moved, "Approved");
    simulator.getUser("junior").comment(cardWithFindings, "/agent accept 2 It is fine.");
    await simulator.runUntilIdle();
    expect(simulator.listWrites("merge")).toEqual([]);
    for (const card of [commented, moved, cardWithFindings])
      expect(getLastComment(simulator, card)).toContain("`approvers`");
  });

  test("from a bot, even with write access", async () => {
    const simulator = createSimulator({ roles: { [BOT]: "write" } });
    simulator.github.board.writers.add(BOT);
    const card = simulator.addCard();
    await simulator.runUntilIdle();
    simulator.getUser(BOT).comment(card, "/agent approve");
    simulator.getUser(BOT).move(card, "Approved");
    await simulator.runUntilIdle();
    expect(simulator.getColumn(card)).toBe("Awaiting approval");
  });

  test("when someone else wrote it into an approver's comment", async () => {
    const simulator = createSimulator({ roles: { junior: "write" }, config: { approvers: ["maintainer"] } });
    const card = simulator.addCard();
    await simulator.runUntilIdle();
    simulator.getUser("junior").editComment(simulator.maintainer.comment(card, "I will look."), "/agent approve");
    await simulator.runUntilIdle();
    expect(simulator.listWrites("merge")).toEqual([]);
  });

  test.for([
    ["check", "Awaiting approval"],
    ["trust", "Done"],
  ])("from an unknown actor, unless `unknown-mover` trusts it: %s", async ([setting, column]) => {
    const simulator = createSimulator({ board: { moveEvents: false }, config: { "unknown-mover": setting } });
    const card = simulator.addCard();
    await simulator.runUntilIdle();
    simulator.maintainer.move(card, "Approved");
    await simulator.runUntilIdle();
    expect(simulator.getColumn(card)).toBe(column);
    expect(getLastComment(simulator, card).includes("no record of who moved")).toBe(setting === "check");
  });
});

test("an outsider's commands and change requests start nothing", async () => {
  const simulator = createSimulator();
  const card = simulator.addCard();
  const idle = simulator.addCard({ author: "stranger", column: null });
  await simulator.runUntilIdle();
  for (const command of ["cancel", "revert", "Add a door."]) simulator.stranger.comment(card, `/agent ${command}`);
  simulator.stranger.review(simulator.getPull(card), { state: "CHANGES_REQUESTED", body: "Add a door." });
  simulator.stranger.move(card, "Fixing");
  simulator.stranger.comment(idle, "/agent go");
  await simulator.runUntilIdle();

  expect(simulator.getColumn(card)).toBe("Awaiting approval");
  expect(simulator.claimedOrders).toHaveLength(3);
  expect(idle.comments).toHaveLength(1);
});

test("an outsider cannot pause the pipeline with an issue titled STOP", async () => {
  const simulator = createSimulator({ board: { workflows: ["Item added to project"] } });
  const stopIssue = simulator.addCard({ author: "stranger", title: "STOP", column: null });
  simulator.stranger.addToBoard(stopIssue);
  const renamed = simulator.addCard({ author: "stranger" });
  simulator.stranger.edit(renamed, { title: "STOP" });
  await simulator.runUntilIdle();
  expect([stopIssue, renamed].map(simulator.getColumn)).toEqual(["Blocked", "Awaiting approval"]);
});
