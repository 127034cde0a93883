import { expect, test } from "vitest";
import { createSimulator } from "../../support/simulator.ts";
import {
  createMilestone,
  createNamedIssue,
  createPlannedMilestone,
  expectColumn,
  listBlockers,
  listLabels,
  postComments,
  SPEC,
  startCards,
} from "./support.ts";

const EDITED = `${SPEC} And a net.`;

test.for(["app", "pat"] as const)("an edited spec changes only untouched drafts, with the token %s", async (token) => {
  const simulator = createSimulator({ token });
  const first = ["kept", "started", "edited", "labelled", "dropped", "dropped-started", "dropped-edited"];
  const again = [...first.slice(0, 4), "added"].map((id) => ({
    ...createNamedIssue(id),
    spec: "With a net.",
    profile: "strong" as const,
  }));
  const { card, issue, editSpec, addByHand } = await createPlannedMilestone(simulator, SPEC, {
    split: [{ issues: first.map((id) => createNamedIssue(id)) }, { issues: again }],
  });
  await startCards(simulator, issue("started"), issue("dropped-started"));
  simulator.maintainer.edit(issue("edited"), { body: "My own words." });
  simulator.maintainer.edit(issue("dropped-edited"), { body: `${issue("dropped-edited").body}\nMine.` });
  simulator.maintainer.unlabel(issue("labelled"), "profile:fast");
  simulator.maintainer.label(issue("labelled"), "ui");
  addByHand("mine");
  editSpec(EDITED);
  await simulator.runUntilIdle({ tick: false });

  const rewritten = [...first, "added", "mine"].filter((id) => issue(id).body.includes("With a net."));
  expect(rewritten).toEqual(["kept", "labelled", "added"]);
  expect(listLabels(issue("kept"))).toEqual(["profile:strong"]);
  expect(listLabels(issue("labelled"))).toEqual(["ui"]);
  expect([...first, "mine"].filter((id) => issue(id).state === "closed")).toEqual(["dropped"]);
  expect(issue("dropped").stateReason).toBe("not_planned");
  expect(simulator.listOrders(card)[1]?.issues).toContainEqual(
    expect.objectContaining({ id: "started", state: "started" }),
  );
  expect(simulator.getStatus(card)).toContain("**0 of 8**");
  expect(simulator.listComments(card).at(-1)).toContain(`#${issue("dropped").number}`);
});

test("a withdrawn issue comes back when the spec contains it again, and one that a person closed does not", async () => {
  const simulator = createSimulator();
  const all = [createNamedIssue("a"), createNamedIssue("b"), createNamedIssue("c")];
  const { issue, issues, editSpec } = await createPlannedMilestone(simulator, SPEC, {
    split: [{ issues: all }, { issues: [createNamedIssue("a"), createNamedIssue("c")] }, { issues: all }],
  });
  simulator.maintainer.close(issue("c"), "not_planned");
  editSpec(EDITED);
  await simulator.runUntilIdle();
  editSpec(SPEC);
  await simulator.runUntilIdle();
  expect(
    issues()
      .filter(({ state }) => state === "open")
      .map(({ title }) => title),
  ).toEqual(["a", "b"]);
  expectColumn(simulator, "Draft", issue("b"));
});

test("a dependency can be reversed, and a person's own link stays", async () => {
  const simulator = createSimulator();
  const { card, issue, editSpec } = await createPlannedMilestone(simulator, SPEC, {
    split: [
      { issues: [createNamedIssue("a"), createNamedIssue("b", "a"), createNamedIssue("c")] },
      { issues: [createNamedIssue("a", "b"), createNamedIssue("b"), createNamedIssue("c")] },
    ],
  });
  simulator.maintainer.blockBy(issue("b"), issue("c"));
  editSpec(EDITED);
  await simulator.runUntilIdle();
  expect([issue("a"), issue("b")].map(listBlockers)).toEqual([["b"], ["c"]]);
  expectColumn(simulator, "Draft", card);
});

test("a new plan cannot reverse a dependency of a card that has started", async () => {
  const simulator = createSimulator();
  const { card, issue, editSpec } = await createPlannedMilestone(simulator, SPEC, {
    split: [
      { issues: [createNamedIssue("a"), createNamedIssue("b", "a")] },
      { issues: [createNamedIssue("a", "b"), createNamedIssue("b")] },
    ],
  });
  await startCards(simulator, issue("b"));
  editSpec(EDITED);
  await simulator.runUntilIdle();
  expect([issue("a"), issue("b")].map(listBlockers)).toEqual([[], ["a"]]);
  expectColumn(simulator, "Draft", card);
});

test("an edit in mid-plan is planned too, and a new title or line end is no edit", async () => {
  const simulator = createSimulator();
  const { card, milestone, issues, editSpec } = await createMilestone(simulator, SPEC);
  await simulator.runUntil(() => simulator.claimedOrders.length > 0);
  editSpec(EDITED);
  await simulator.runUntilIdle();
  simulator.maintainer.editMilestone(milestone, { title: "Beach", description: EDITED.replace("\n", "\r\n") });
  await simulator.runUntilIdle();
  expect(simulator.listOrders(card).map(({ body }) => body.text)).toEqual([SPEC, EDITED]);
  expect(issues()).toHaveLength(2);
});

test("an instruction on the milestone's card plans it again", async () => {
  const simulator = createSimulator();
  const { card, issues } = await createPlannedMilestone(simulator, SPEC, { split: [{}, { issues: [{}, {}, {}] }] });
  await postComments(simulator, card, "/agent Split the lobby off.");
  expect(simulator.listOrders(card)[1]?.thread.at(-1)?.text).toContain("lobby");
  expect(issues().map(simulator.getColumn)).toEqual(["Draft", "Draft", "Draft"]);
});

test("a finished milestone can be restarted with a longer spec", async () => {
  const simulator = createSimulator();
  const { card, milestone, issue } = await createPlannedMilestone(simulator, SPEC, {
    split: [{ issues: [{}] }, { issues: [{}, {}] }],
  });
  await startCards(simulator, card);
  await simulator.approve(issue("Part 1"));
  simulator.maintainer.editMilestone(milestone, { description: EDITED, state: "open" });
  simulator.maintainer.reopen(card);
  await startCards(simulator, card);
  expectColumn(simulator, "Draft", issue("Part 2"));
  await startCards(simulator, card);
  await simulator.approve(issue("Part 2"));
  expectColumn(simulator, "Done", card);
});
