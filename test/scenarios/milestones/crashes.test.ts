// A card in Draft is on no list that the dispatcher reads, so only stored state can bring it back after a crash.
import { expect, test } from "vitest";
import { createSimulator, DAY, type Simulator } from "../../support/simulator.ts";
import { createPlannedMilestone, SPEC, TOGETHER } from "./support.ts";

/** Crashes a dispatcher after each of the writes in `writeNumbers`, counted from 1 in each job that follows. */
function crashAfterWrites(simulator: Simulator, writeNumbers: number[]): void {
  const pending = [...writeNumbers];
  let writeCount = 0;
  simulator.network.selectFault = ({ job, write }) => {
    if (job !== "dispatch" || write === null || write === "token" || ++writeCount !== pending[0]) return undefined;
    pending.shift();
    writeCount = 0;
    return { kind: "crash", after: true };
  };
}

const CRASH_POINTS = [4, 5, 6, 7].flatMap((first) => [1, 2].map((second) => [first, second]));

test.for(CRASH_POINTS)("a milestone's drafts start after crashes at writes %i and %i", async (writeNumbers) => {
  const simulator = createSimulator({ config: { ci: false, "warm-wait": "0s", linger: "0s" } });
  const { card, issues } = await createPlannedMilestone(simulator, (writeNumbers[0] ?? 0) % 2 ? SPEC : TOGETHER);
  for (const issue of issues()) simulator.setScript(issue, { plan: () => ({ asks: "Which way?", durationMs: 100 }) });
  crashAfterWrites(simulator, writeNumbers);
  simulator.maintainer.move(card, "To-Do");
  for (let tickCount = 0; tickCount < 4; tickCount++) await simulator.runUntilIdle();

  expect(issues().map(simulator.getColumn)).not.toContain("Draft");
});

test.for([1, 2, 3])(
  "`/agent go` in a new repository survives a crash at write %i and a day without a run",
  async (writeNumber) => {
    const simulator = createSimulator();
    const card = simulator.addCard({ column: "Draft", plan: [{ asks: "Which way?" }] });
    await simulator.advanceTime(0);
    simulator.deliver = ({ name, caller }, deliverEvent) =>
      name === "issue_comment" && caller.kind === "web" && deliverEvent();
    for (const run of simulator.actions.runs) if (run.status !== "completed") simulator.actions.cancel(run);
    crashAfterWrites(simulator, [writeNumber]);
    simulator.maintainer.comment(card, "/agent go");
    await simulator.advanceTime(DAY);
    await simulator.runUntilIdle();

    expect(simulator.listSteps(card)).toEqual(["plan"]);
  },
);

test("an `/agent go` from before the first run of the dispatcher starts nothing", async () => {
  const simulator = createSimulator();
  simulator.deliver = () => {};
  const card = simulator.addCard({ column: "Draft" });
  simulator.maintainer.comment(card, "/agent go");
  await simulator.advanceTime(DAY);
  await simulator.runUntilIdle();

  expect([simulator.getColumn(card), simulator.listSteps(card)]).toEqual(["Draft", []]);
});

test("`/agent resume` restores a milestone's deleted branch, with the cards that had merged into it", async () => {
  const simulator = createSimulator();
  const { card, issue } = await createPlannedMilestone(simulator, TOGETHER);
  simulator.maintainer.move(issue("Part 1"), "To-Do");
  await simulator.runUntilIdle();
  const branch = simulator.getPull(issue("Part 1")).pull.base;
  const expectedFiles = simulator.readFiles(branch);
  simulator.maintainer.deleteBranch(branch);
  await simulator.runUntilIdle();
  expect([simulator.getColumn(card), simulator.getBranchSha(branch)]).toEqual(["Blocked", undefined]);
  expect(simulator.listComments(card).at(-1)).toContain("`/agent resume` to restore it");

  simulator.maintainer.comment(card, "/agent resume");
  await simulator.runUntilIdle();
  expect(Object.keys(expectedFiles)).toContain(`src/card-${issue("Part 1").number}.ts`);
  expect(simulator.readFiles(branch)).toEqual(expectedFiles);
  expect(simulator.getColumn(card)).not.toBe("Blocked");
});
