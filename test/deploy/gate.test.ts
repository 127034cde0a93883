import { expect, test } from "vitest";
import { runGate } from "../../src/deploy/gate/gate.ts";
import { parseGateToken } from "../../src/deploy/gate-token.ts";
import { LAST_GOOD_TAG } from "../../src/domain/deploy-order.ts";
import { artifactNames } from "../../src/domain/names.ts";
import { createConfigFiles, createProduction } from "./production.ts";

const createManualInputs = (sha: string, force = "false") => ({ sha, order: "", force });
const files = createConfigFiles({ command: "true" }, { ci: { ignore: ["coverage"] } });

test("only the dispatcher's own artifact is an order", async () => {
  await using fixture = await createProduction();
  const sha = await fixture.commit(files);
  const order = Buffer.from(JSON.stringify({ version: 1, number: 4, kind: "deploy", sha, endsFreeze: false }));
  fixture.records.runs.set(1, { workflow: "dispatch" }).set(2, { workflow: "card" });
  fixture.startRun("shipboard[bot]");
  const invokeGate = () => runGate(fixture.createContext("gate"), { sha, order: "4", force: "false" });

  for (const run of [2, 3]) fixture.uploadArtifact(artifactNames.deployOrder(4), { "data.json": order }, run);
  await expect(invokeGate()).rejects.toThrow("nor a fresh order");
  expect(fixture.readResult("gate")).toMatchObject({
    stage: "gate",
    text: expect.stringContaining("nor a fresh order"),
  });

  fixture.uploadArtifact(artifactNames.deployOrder(4), { "data.json": order }, 1);
  fixture.uploadArtifact(artifactNames.deployOrder(4), { "data.json": Buffer.from("another run's") }, 2);
  const outputs = await invokeGate();
  expect(outputs).toMatchObject({ sha, kind: "deploy", "last-good": "none" });
  expect(parseGateToken(outputs.ticket, 1)).toEqual({ kind: "deploy", sha });
});

test("the gate checks a commit's ancestry, its CI and the freeze", async () => {
  await using fixture = await createProduction();
  const [old, live, next] = [await fixture.commit(files), await fixture.commit({}), await fixture.commit({})];
  await fixture.git(["tag", LAST_GOOD_TAG, live]);
  const unmergedSha = (await fixture.git(["commit-tree", "-p", next, "-m", "Aside", `${next}^{tree}`])).text;
  fixture.startRun();
  const invokeGate = (sha: string) => runGate(fixture.createContext("gate"), createManualInputs(sha));

  await expect(invokeGate(unmergedSha)).rejects.toThrow("is not on trunk");
  await expect(invokeGate(old)).rejects.toThrow("is older");
  fixture.records.checks.push(
    { name: "coverage", state: "failed", job: null },
    { name: "slow", state: "pending", job: null },
  );
  expect(await invokeGate(next)).toMatchObject({ kind: "deploy", "last-good": live });
  fixture.records.frozen = true;
  await expect(invokeGate(next)).rejects.toThrow("frozen");
  fixture.records.checks.push({ name: "test", state: "failed", job: null });
  await expect(invokeGate(next)).rejects.toThrow(/CI is red on \w+: test\./);
});

test("a broken config stops a deploy, but no rollback", async () => {
  await using fixture = await createProduction();
  const good = await fixture.commit(files);
  await fixture.git(["tag", LAST_GOOD_TAG, good]);
  const broken = await fixture.commit({ ".github/shipboard.yml": "board: [" });
  fixture.startRun();

  await expect(runGate(fixture.createContext("gate"), createManualInputs(broken))).rejects.toThrow("shipboard.yml");
  expect(await runGate(fixture.createContext("gate"), createManualInputs(good, "true"))).toMatchObject({
    kind: "rollback",
  });
});

test("a short commit id, and a run that is not the default branch's, are rejected with the remedy", async () => {
  await using fixture = await createProduction();
  const sha = await fixture.commit(files);

  await expect(runGate(fixture.createContext("gate"), createManualInputs(sha.slice(0, 7)))).rejects.toThrow(
    "40 lower-case hex digits",
  );
  await expect(runGate(fixture.createContext("gate"), createManualInputs(sha))).rejects.toThrow(
    "only from the default branch",
  );
});
