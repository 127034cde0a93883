import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { openSandbox } from "../../src/sandbox/sandbox.ts";
import type { Command } from "../../src/sandbox/types.ts";
import { MINUTE } from "../../src/util/values.ts";
import { createHarness, systemPath, type WorkerHarness } from "./harness.ts";

/** The check fails, so that the result has its output and no reviewer runs. */
const getCheckOutput = async (harness: WorkerHarness, fields: Parameters<WorkerHarness["step"]>[1] = {}) =>
  (await harness.step("verify", { head: harness.main, ...fields })).as("verified").evidence.checks.at(-1)?.output;

const countSetupRuns = (harness: WorkerHarness) => harness.log.filter((line) => line.startsWith("setup $")).length;

describe.concurrent("setup", () => {
  const installing = {
    files: { "package.json": "v1\n", ".gitignore": "deps\n" },
    settings: { setup: "cp package.json deps", checks: ["cat deps src/greet.txt; false"] },
  };

  test("is cached until the default branch changes its dependencies or the command", async () => {
    await using harness = await createHarness(installing);
    await getCheckOutput(harness);
    const edited = harness.repository.commit({ "src/greet.txt": "edited\n" }, harness.main);
    expect(await getCheckOutput(harness, { trusted: edited, base: edited, head: edited })).toMatch(/^v1\nedited/);
    expect(countSetupRuns(harness)).toBe(1);

    const upgraded = harness.repository.commit({ "package.json": "v2\n" }, edited);
    expect(await getCheckOutput(harness, { trusted: upgraded, base: upgraded, head: upgraded })).toMatch(/^v2/);
    expect(await getCheckOutput(harness, { settings: { setup: "echo other > deps" } })).toMatch(/^other/);
    expect(harness.cached.size).toBe(3);
  });

  test("runs again for a card that changes dependencies, and that is never cached", async () => {
    await using harness = await createHarness(installing);
    expect(
      await getCheckOutput(harness, { head: harness.repository.commit({ "package.json": "v2\n" }, harness.main) }),
    ).toMatch(/^v2/);
    expect(await getCheckOutput(harness)).toMatch(/^v1/);
    expect(countSetupRuns(harness)).toBe(2);
  });

  test("has the open network only on the default branch, and the hosts that it used are recorded", async () => {
    await using harness = await createHarness({
      ...installing,
      settings: { ...installing.settings, allow: ["allowed.example"] },
    });
    const sandbox = await openSandbox({ runnerEnv: { PATH: systemPath.join(":") } });
    const offered: unknown[] = [];
    const run = async (command: Command) => {
      const { hosts } = command.network ?? {};
      if (hosts) offered.push(hosts);
      const used = [hosts === "open" ? "registry.example:443" : "card.example:443"];
      return { ...(await sandbox.run(command)), hosts: { used, refused: [] } };
    };
    const head = harness.repository.commit({ "package.json": "v2\n" }, harness.main);
    await harness.step("verify", { head }, { openSandbox: async () => ({ run }) });
    await harness.step("fix", { head }, { openSandbox: async () => ({ run }) });

    const allowed = ["registry.example:443", "allowed.example"];
    // verify: setup for the card, then the failing check twice on the card and twice on the base. fix: setup, the fixer.
    expect(offered).toEqual(["open", ...Array(7).fill(allowed)]);
  });

  test("is not cached by a run in which a card's code has run", async () => {
    await using harness = await createHarness(installing);
    const { run, ended } = harness.start(
      harness.order("verify", { head: harness.main, settings: { warmWait: MINUTE } }),
    );
    const later = harness.repository.commit({ "package.json": "v2\n" }, harness.main);
    const result = await harness.result(harness.order("verify", { run, trusted: later, base: later, head: later }));
    await ended;
    expect(result.as("verified").evidence.checks[0]?.output).toMatch(/^v2/);
    expect(harness.cached.size).toBe(1);
  });

  test("runs when its cached output is damaged", async () => {
    await using harness = await createHarness(installing);
    await getCheckOutput(harness);
    for (const entry of harness.cached.values()) await writeFile(join(entry, "hosts.json"), "{");
    expect(await getCheckOutput(harness)).toMatch(/^v1/);
    expect(countSetupRuns(harness)).toBe(2);
  });

  test("that fails on the default branch fails the step, and caches nothing", async () => {
    await using harness = await createHarness({ settings: { setup: "echo BROKEN; false" } });
    expect((await harness.step("plan")).as("failed").reason).toMatch(/default branch.*BROKEN/s);
    expect([harness.cached.size, harness.calls.length]).toEqual([0, 0]);
  });

  test("cannot expose the runner's files to an agent through a symlink in HOME", async () => {
    await using harness = await createHarness({ model: { implementer: [{ run: "cat ~/door/file ~/.kept/file" }] } });
    const outside = join(harness.directory, "outside");
    await mkdir(outside);
    await writeFile(join(outside, "file"), "PRIVATE");
    await writeFile(
      join(harness.repository.directory, "setup.sh"),
      `ln -s ${outside} ~/door; mkdir ~/.kept; echo SHOWN > ~/.kept/file`,
    );
    const main = harness.repository.commit({});
    await harness.step("build", { trusted: main, base: main, settings: { setup: "sh setup.sh" } });
    expect(harness.lastRequest()).toContain("SHOWN");
    expect(harness.lastRequest()).not.toContain("PRIVATE");
  });
});

describe.concurrent("prepare", () => {
  const settings = { prepare: "sh migrate.sh" };

  test("that the card broke is a failed check, and the fixer is told", async () => {
    await using harness = await createHarness({ files: { "migrate.sh": "true" }, settings });
    const head = harness.repository.commit({ "migrate.sh": "echo BAD-MIGRATION; false" }, harness.main);
    expect(await getCheckOutput(harness, { head })).toContain("BAD-MIGRATION");
    expect((await harness.step("fix", { head })).outcome.kind).toBe("built");
    expect(harness.prompts("fixer")[0]).toContain("BAD-MIGRATION");
  });

  test("that fails on the unchanged base starts no agent", async () => {
    await using harness = await createHarness({ settings });
    expect((await harness.step("plan")).as("failed").reason).toContain("sh migrate.sh");
    expect(harness.calls).toEqual([]);
  });
});
