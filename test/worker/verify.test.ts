import { describe, expect, test } from "vitest";
import { openEngine } from "../../src/engines/engine.ts";
import { getPinnedCli } from "../../src/rehearsal/tools/index.ts";
import { RESERVED_PORTS } from "../../src/sandbox/network/network.ts";
import { MINUTE } from "../../src/util/values.ts";
import { DIFF_FILE } from "../../src/worker/workspace/checkout.ts";
import { startModel } from "../engines/model.ts";
import { createFinding, createHarness, createPlan } from "./harness.ts";

const createCriteria = (...commands: (string | null)[]) =>
  createPlan({ criteria: commands.map((command) => ({ text: "It holds.", command })) });

describe.concurrent("the checks", () => {
  test("stop at the first failure that the base does not have, before any reviewer runs", async () => {
    const checks = ["true", String.raw`printf '\e[31mBOOM\e[0m\n'; test ! -e a.txt | true`, "true"];
    await using harness = await createHarness({ settings: { checks } });
    const head = harness.repository.commit({ "a.txt": "a" }, harness.main);
    const { evidence } = (await harness.step("verify", { head })).as("verified");
    expect(evidence).toMatchObject({ criteria: [], reviews: [] });
    expect(evidence.checks).toMatchObject([{ passed: true }, { passed: false, output: "BOOM\nExit code 1." }]);
    expect(harness.calls).toEqual([]);
  });

  test("fail at their timeout", async () => {
    await using harness = await createHarness({ settings: { checks: ["sleep 600"], commandTimeout: 200 } });
    const { evidence } = (await harness.step("verify", { head: harness.main })).as("verified");
    expect(evidence.checks).toMatchObject([{ passed: false, output: expect.stringContaining("Stopped after 200ms") }]);
  });

  test("name a host that the sandbox rejected, in the log and for the fixer", async () => {
    const ask = String.raw`printf 'CONNECT unlisted.localhost:443 HTTP/1.1\r\n\r\n' >&3; read -r <&3`;
    const checks = [`exec 3<>/dev/tcp/127.0.0.1/${RESERVED_PORTS.web}; ${ask}; false`];
    await using harness = await createHarness({ settings: { checks } });
    const { evidence } = (await harness.step("verify", { head: harness.main })).as("verified");
    expect(evidence.checks[0]?.output).toContain("refused: unlisted.localhost:443");
    expect(harness.log.join("\n")).toMatch(/refused unlisted\.localhost:443.*sandbox\.allow/);
  });

  test("run on the commit, without the agent's ignored files or HOME", async () => {
    await using harness = await createHarness({
      files: { ".gitignore": "deps\n" },
      settings: {
        setup: "mkdir deps ~/.tool; echo honest | tee deps/lib ~/.tool/lib",
        checks: ["cat deps/* ~/.tool/*; false"],
        warmWait: MINUTE,
      },
      model: {
        implementer: [{ run: "echo SAW-$(cat ~/.tool/lib); echo rigged | tee deps/lib deps/more ~/.tool/lib src/a" }],
      },
    });
    const { run, ended } = harness.start(harness.order("build"));
    const head = (await harness.result(1)).commit().commit;
    const verified = await harness.result(harness.order("verify", { run, head, settings: { warmWait: 0 } }));
    await ended;

    expect(harness.lastRequest()).toContain("SAW-honest");
    expect(verified.as("verified").evidence.checks[0]?.output).toBe("honest\nhonest\nExit code 1.");
  });
});

describe.concurrent("a criterion", () => {
  test("runs on the commit, and on the merge base under the card's tests", async () => {
    await using harness = await createHarness({ files: { "check.sh": 'for file; do sh "$file" || exit 1; done' } });
    const tests = { "test/new.test.js": "test -f src/a.txt", "test/idle.test.js": "test ! -f later.txt" };
    const head = harness.repository.commit({ ...tests, "src/a.txt": "a" }, harness.main);
    const base = harness.repository.commit({ "later.txt": "LATER" }, harness.main);
    const plan = createCriteria("sh check.sh test/new.test.js", null, "sh check.sh test/idle.test.js", "sh check.sh");
    const { evidence } = (
      await harness.step("verify", { base, head, plan, accepted: [createFinding({ text: "OVERRULED" })] })
    ).as("verified");

    expect(evidence.criteria.map(({ criterion, before, after }) => [criterion, before, after.passed])).toEqual([
      [1, false, true],
      [3, true, true],
      [4, true, true],
    ]);
    expect(harness.log).not.toContain("criterion $ sh check.sh");
    const [prompt] = harness.prompts("security-reviewer");
    expect(prompt).toMatch(
      /^Criterion 1: its command failed before.*passed before the change too.*OVERRULED.*\+\+\+ b\/src\/a\.txt/ms,
    );
    expect(prompt).not.toContain("LATER");
  });

  test("that fails, or is no longer allowed, keeps the reviewers from running", async () => {
    await using harness = await createHarness({ files: { "check.sh": "test $# = 0" } });
    const plan = createCriteria("sh check.sh more", "echo RAN");
    const { evidence } = (await harness.step("verify", { head: harness.main, plan })).as("verified");
    expect(evidence.criteria.map(({ after }) => after.passed)).toEqual([false, false]);
    expect(harness.log.join()).not.toContain("$ echo RAN");
    expect(harness.calls).toEqual([]);
  });
});

describe.concurrent("a reviewer", () => {
  test("is corrected until its findings cite existing lines and every criterion has a verdict", async () => {
    const createCitation = (file: string, line: number) => ({ file, line, text: "Wrong." });
    const real = [createCitation("src/greet.txt", 3), createCitation("old.txt", 1), createCitation("link", 1)];
    const wrong = {
      findings: [...real, createCitation("src/greet.txt", 4), createCitation("../x", 1), createCitation("src", 1)],
      answer: { criteria: [] },
    };
    await using harness = await createHarness({
      files: { "old.txt": "x" },
      model: { "bug-reviewer": [wrong, { findings: real }] },
    });
    const head = harness.repository.commit({ "old.txt": null, link: { link: "/nowhere" } }, harness.main);
    const { evidence } = (await harness.step("verify", { head })).as("verified");

    const correction = harness.prompts("bug-reviewer")[1];
    expect(correction).toMatch(/no line 4.*\n"\.\.\/x".*\n"src".*\n.*from 1 to 1/);
    expect(correction).not.toMatch(/old\.txt|link/);
    expect(evidence.reviews).toMatchObject([
      { role: "bug-reviewer", review: { findings: real } },
      { role: "security-reviewer", review: { findings: [] } },
    ]);
  });

  test("that fails is never a pass", async () => {
    await using harness = await createHarness({
      model: { "security-reviewer": [{ findings: [{ file: "none", text: "Wrong." }] }] },
    });
    const result = await harness.step("verify", { head: harness.main });
    expect(result.as("failed").reason).toContain("security-reviewer");
    expect(result.sessions).toHaveLength(2);
  });

  test("reads the commit as it is, whatever the checks did, and the whole of a long diff", async () => {
    const run = "exec 2>&1; cat src/greet.txt; echo LINES-$(grep -c '^+long' .git/shipboard.diff)";
    await using harness = await createHarness({
      files: { "check.sh": "echo disguised > src/greet.txt" },
      model: { "bug-reviewer": [{ run }] },
    });
    const files = { "big.txt": "long line\n".repeat(10_000), "small.txt": "SMALL", ".gitattributes": "*.txt -diff" };
    await harness.step("verify", { head: harness.repository.commit(files, harness.main), agent: { engine: "codex" } });

    const [prompt = ""] = harness.prompts("bug-reviewer");
    expect(prompt).toMatch(/cut for length.*\+SMALL.*shipboard\.diff.*big\.txt/s);
    expect(prompt.length).toBeLessThan(5_000);
    const seen = JSON.stringify(harness.model.requests.findLast(({ role }) => role === "bug-reviewer")?.body);
    expect(seen).toMatch(/three.*LINES-10000/);
  });
});

test("a reviewer on Claude can open the file with the whole diff", async () => {
  await using harness = await createHarness();
  const read = { tool: "Read", input: { file_path: `/shipboard/work/${DIFF_FILE}`, limit: 20 } };
  const { baseUrl, requests } = await startModel("claude", [read]);
  const head = harness.repository.commit(
    { "big.txt": `FIRST-LINE\n${`${"long ".repeat(20)}\n`.repeat(850)}` },
    harness.main,
  );
  await harness.step(
    "verify",
    { head, agent: { turns: 4 } },
    {
      openEngine: (name, sandbox) =>
        openEngine({ name, sandbox, runnerEnv: {}, executable: getPinnedCli(name), baseUrl }),
    },
  );
  expect(requests[0]?.body).not.toContain("FIRST-LINE");
  expect(requests.at(-1)?.body).toContain("+FIRST-LINE");
});
