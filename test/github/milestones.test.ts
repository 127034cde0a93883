import { expect, test } from "vitest";
import { createFixture } from "./fixture.ts";

test("a milestone is read, given sub-issues and closed, all as the App", async () => {
  const { github, connectAsApp, maintainer } = createFixture();
  const { client } = connectAsApp();
  const { number } = maintainer.createMilestone({ title: "Search" });
  const milestone = { number, title: "Search", description: "", open: true, creator: "maintainer" };
  expect(await client.listMilestones()).toEqual([milestone]);

  const parent = await client.createIssue({ title: "Search", body: "", labels: [], milestone: number });
  const child = await client.createIssue({ title: "Index", body: "One", labels: ["fast"], milestone: number, parent });
  await client.createIssue({ title: "Elsewhere", body: "", labels: [] });
  await client.updateIssue(child, { title: "An index" });
  await client.closeIssueAsNotPlanned(child);
  await client.closeMilestone(number);

  const shared = { author: "shipboard[bot]", milestone: number };
  expect(await client.listMilestoneIssues(number)).toEqual([
    { ...shared, number: parent, open: true, dropped: false, title: "Search", body: "", labels: [] },
    { ...shared, number: child, open: false, dropped: true, title: "An index", body: "One", labels: ["fast"] },
  ]);
  const stored = github.repo.issues.get(child);
  expect([stored?.parent?.number, stored?.stateReason]).toEqual([parent, "not_planned"]);
  expect(stored?.timeline.at(-1)?.actor.login).toBe("shipboard[bot]");
  expect(await client.listMilestones()).toEqual([]);
  expect([await client.getMilestone(number), await client.getMilestone(9)]).toEqual([
    { ...milestone, open: false },
    null,
  ]);
});

test("a card includes its milestone and its blockers, and setBlockedBy is idempotent", async () => {
  const { client, openBoard, maintainer, createCard } = createFixture();
  const issue = maintainer.createIssue({ title: "Late", milestone: maintainer.createMilestone({ title: "M" }) }).number;
  const blocker = createCard("Early").number;
  const board = await openBoard();
  const readIssue = async () => (await board.readCards([{ issue, pull: null }]))[0]?.issue;

  for (const _ of [1, 2]) await client.setBlockedBy(issue, blocker, true);
  expect(await readIssue()).toMatchObject({ milestone: 1, blockedBy: [{ number: blocker, open: true }] });
  await client.closeIssueAsNotPlanned(blocker);
  expect((await readIssue())?.blockedBy).toMatchObject([{ open: false }]);
  for (const _ of [1, 2]) await client.setBlockedBy(issue, blocker, false);
  expect((await readIssue())?.blockedBy).toEqual([]);
});

test("the activity fingerprint changes when a milestone's description does", async () => {
  const { client, maintainer } = createFixture();
  const milestone = maintainer.createMilestone({ title: "Search" });
  const before = await client.getActivityFingerprint();
  maintainer.editMilestone(milestone, { description: "/agent spec" });
  expect(await client.getActivityFingerprint()).not.toBe(before);
});
