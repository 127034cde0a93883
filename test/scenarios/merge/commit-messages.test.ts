import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createCardState } from "../../../src/domain/card-state.ts";
import {
  createCommitMessage,
  getMergeSubject,
  removeSkipMarker,
} from "../../../src/reconciler/card/branch/commit-message.ts";
import type { Simulator } from "../../support/simulator.ts";
import { createSimulatorWithCards, expectColumns } from "./support.ts";

const listCommitsSince = (simulator: Simulator, base: string | undefined) =>
  simulator.repo.git
    .listCommitsBetween(base ?? null, simulator.getBranchSha() ?? "")
    .flatMap((sha) => simulator.repo.git.getCommit(sha) ?? []);

const getTipSubject = (simulator: Simulator) =>
  simulator.repo.git.getCommit(simulator.getBranchSha() ?? "")?.message.split("\n")[0];

test("a person's edit of the title is the squash subject, also after a new plan", async () => {
  const [simulator, card] = await createSimulatorWithCards(
    {},
    { plan: [{}, { plan: { subject: "feat: greet twice" } }], fix: [{ report: { outcome: "replan" } }] },
  );
  const pull = simulator.getPull(card);
  simulator.maintainer.edit(pull, { title: "feat(api)!: remove the old greeting" });
  simulator.maintainer.comment(card, "/agent greet twice");
  await simulator.runUntilIdle();
  expect(simulator.listSteps(card).filter((step) => step === "plan")).toHaveLength(2);
  await simulator.approve(card);
  expect(getTipSubject(simulator)).toBe(`feat(api)!: remove the old greeting (#${pull.number})`);
});

test.for([
  ["SHOP-12: bump @acme/ui", "SHOP-12: bump @acme/ui (#7)"],
  ["Add a cart (#7)", "Add a cart (#7)"],
  ["Add a cart [skip ci]", "Add a cart (skip ci) (#7)"],
  ["Add a cart, fixes #3", "Add a cart, fixes issue #3 (#7)"],
])("the title %j gives the subject %j", ([title, expected]) => {
  expect(getMergeSubject(createCardState(3, 0), { title: title ?? "", number: 7 })).toBe(expected);
});

test("removing the skip marker gives the message without it", () => {
  const property = fc.property(fc.string(), fc.nat(), (subject, card) => {
    const marked = createCommitMessage(subject, card, { skipCi: true });
    expect(marked).toContain("[skip ci]");
    expect(removeSkipMarker(marked)).toBe(createCommitMessage(subject, card));
  });
  fc.assert(property, { seed: 1 });
});

test.for([
  { token: "app", method: "merge" },
  { token: "pat", method: "squash" },
] as const)("every commit is signed off by its author, the pipeline's account: %j", async ({ token, method }) => {
  const [simulator, card] = await createSimulatorWithCards(
    { token, mergeMethods: [method], config: { commit: { "sign-off": true, convention: "none" } } },
    { plan: [{ plan: { subject: "SHOP-12: Add a greeting" } }] },
  );
  const base = simulator.maintainer.push({ "other.ts": "1\n" });
  await simulator.approve(card);
  simulator.maintainer.comment(card, "/agent revert");
  await simulator.runUntilIdle();
  expectColumns(simulator, [card], "Draft");

  const { id, login } = simulator.getPull(card).author;
  const commits = listCommitsSince(simulator, base);
  expect(commits[0]?.message).toMatch(/^SHOP-12: Add a greeting/);
  expect(getTipSubject(simulator)).toMatch(/^Revert "SHOP-12: Add a greeting"/);
  for (const { author, message } of commits) {
    expect(author.email).toBe(`${id}+${login}@users.noreply.github.com`);
    expect(message.trimEnd().split("\n").at(-1)).toBe(`Signed-off-by: ${login} <${author.email}>`);
    expect(message).not.toMatch(/^(chore|docs|revert): /);
  }
});

test("by default a commit has no sign-off", async () => {
  const [simulator, card] = await createSimulatorWithCards({}, {});
  expect(simulator.repo.git.getCommit(simulator.getPull(card).pull.headSha)?.message).toMatch(/Refs #\d+\s*$/);
});
