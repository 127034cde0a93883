import { existsSync } from "node:fs";
import { symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { assert, describe, expect, test } from "vitest";
import { openMirror } from "../../src/git/open-mirror.ts";
import { readBundle } from "../../src/worker/workspace/commit-work.ts";
import { createHarness, createPlan } from "./harness.ts";
import { openWorkspace } from "./open-workspace.ts";

describe.concurrent("the work", () => {
  test("is the working tree in one commit, whatever was done to the checkout's git", async () => {
    const run = `
      echo a > 'src/é [1].txt' && git add -A && git commit -qm mine && git checkout -qb other && git status
      echo b > src/hidden.txt && mkdir -p .git/info .git/hooks && echo src/hidden.txt > .git/info/exclude
      git update-index --assume-unchanged src/greet.txt && printf 'ONE\\ntwo\\nthree\\n' > src/greet.txt
      git config filter.x.clean 'echo filtered' && echo '*.txt filter=x' > .git/info/attributes
      chmod +x check.sh; ln -s /etc/hostname src/link; rm old/file; rmdir old; echo file > old; echo x > ignored.log
      git init -q src/nested; echo broken > .git/HEAD`;
    await using harness = await createHarness({ files: { "old/file": "x", ".gitignore": "*.log" } });
    await using session = await openWorkspace(
      harness.directory,
      { url: pathToFileURL(harness.repository.directory).href },
      harness.main,
    );
    const checkout = await session.checkOut();
    const output = await session.run(checkout, run);
    const made = await session.commit(checkout, ["src/", "old", "old/file", "check.sh"]);
    assert(made);
    const work = harness.repository.receive(made.bundle, made.commit);

    expect(output).toContain("On branch other");
    expect(work.parents).toEqual([harness.main]);
    expect(work.changes).toEqual([
      ...["M check.sh", "A old", "D old/file", "M src/greet.txt", "A src/hidden.txt", "A src/link", "A src/é [1].txt"],
    ]);
    expect(work.read("src/greet.txt")).toBe("ONE\ntwo\nthree");
    expect(work.read("src/link")).toBe("/etc/hostname");
  });

  test("is null when nothing changed, and no checkout is left behind", async () => {
    await using harness = await createHarness();
    const { ended, directory } = harness.start(harness.order("build"));
    await ended;
    expect(await harness.result(1)).toMatchObject({ outcome: { kind: "built" }, work: null });
    expect([existsSync(join(directory, "checkout-1")), existsSync(join(directory, "checkout-1/work"))]).toEqual([
      true,
      false,
    ]);
  });

  test("is never read through a link", async () => {
    await using harness = await createHarness();
    await writeFile(join(harness.directory, "private"), "private");
    await symlink(join(harness.directory, "private"), join(harness.directory, "work.bundle"));
    await expect(readBundle(join(harness.directory, "work.bundle"))).rejects.toThrow("ELOOP");
  });

  test("excludes the output of setup and prepare", async () => {
    await using harness = await createHarness({
      files: { "package-lock.json": "old\n", "schema.sql": "old\n", "notes.txt": "old\n" },
      settings: {
        setup: "mkdir src/deps && echo x > src/deps/one",
        prepare: "echo x > src/test.db; for f in package-lock.json schema.sql notes.txt; do echo new > $f; done",
        generated: ["schema.sql"],
      },
      model: { implementer: [{ run: "echo y | tee src/a.txt src/deps/two src/test.db notes.txt" }] },
    });
    expect((await harness.step("build")).commit().changes).toEqual(["M notes.txt", "M schema.sql", "A src/a.txt"]);
  });
});

describe.concurrent("a merge", () => {
  test("shows the agent the conflicts, and keeps people's commits, however far back the fork is", async () => {
    const run = "cat src/greet.txt; echo both > src/greet.txt";
    await using harness = await createHarness({ model: { implementer: [{ run }] } });
    const head = harness.repository.commit({ "src/greet.txt": "card\n", "by-hand.txt": "mine" }, harness.main);
    let base = harness.repository.commit({ "src/greet.txt": "main\n", "other.txt": "theirs" }, harness.main);
    for (let count = 0; count < 10; count++) base = harness.repository.commit({});
    const result = await harness.step("build", { trusted: base, base, head, merge: true });
    assert(result.work && result.files["work.bundle"]);
    // The dispatcher must accept what a shallow copy bundled.
    const url = pathToFileURL(harness.repository.directory).href;
    const mirror = openMirror({ directory: join(harness.directory, "mirror"), url, token: async () => "token" });
    await mirror.unbundle(result.files["work.bundle"], result.work, [head, base]);
    const work = result.commit();

    expect(harness.prompts("implementer")[0]).toMatch(/Resolve the conflicts.*\n.*\nsrc\/greet\.txt\n/);
    expect(harness.lastRequest()).toContain("<<<<<<<");
    expect(work.parents).toEqual([head, base]);
    expect(["src/greet.txt", "by-hand.txt", "other.txt"].map(work.read)).toEqual(["both", "mine", "theirs"]);
  });

  test("that was interrupted is continued", async () => {
    const implementer = [{ run: "echo both > notes.txt", error: "unauthorized" as const }, {}];
    await using harness = await createHarness({ files: { "notes.txt": "old\n" }, model: { implementer } });
    const head = harness.repository.commit({ "notes.txt": "card\n" }, harness.main);
    const base = harness.repository.commit({ "notes.txt": "main\n", "other.txt": "theirs" }, harness.main);
    const first = await harness.step("build", { base, head, merge: true });
    const work = (await harness.step("build", { base, head, merge: true, unpushedWork: first.kept })).commit();

    expect(first.outcome).toMatchObject({ kind: "refused", credential: "ANTHROPIC_API_KEY" });
    expect(["notes.txt", "other.txt"].map(work.read)).toEqual(["both", "theirs"]);
    expect(harness.prompts("implementer")[1]).not.toMatch(/dropped|Resolve/);
  });
});

describe.concurrent("unpushed work", () => {
  test("survives a usage limit and a moved head, as far as the plan allows it", async () => {
    const run = "sed -i s/one/ONE/ src/greet.txt; echo x | tee stray.txt src/AGENTS.md yarn.lock";
    await using harness = await createHarness({ model: { implementer: [{ run, error: "usage-limit" }, {}] } });
    const limited = await harness.step("build", { agent: { credential: "CLAUDE_CODE_OAUTH_TOKEN" } });
    const head = harness.repository.commit({ "src/greet.txt": "one\ntwo\nTHREE\n" }, harness.main);
    const work = (await harness.step("build", { head, unpushedWork: limited.kept, plan: createPlan() })).commit();

    expect(limited).toMatchObject({ outcome: { kind: "limited" }, sessions: [{ role: "implementer" }] });
    expect(work.parents).toEqual([head]);
    expect(work.changes).toEqual(["M src/greet.txt", "A yarn.lock"]);
    expect(work.read("src/greet.txt")).toBe("ONE\ntwo\nTHREE");
    expect(harness.prompts("implementer")[1]).toMatch(/dropped.*\n.*\nstray\.txt\nsrc\/AGENTS\.md\n/);
  });

  test.each(["gone", "damaged"])("that is %s is redone", async (fate) => {
    await using harness = await createHarness({ model: { implementer: [{ run: "echo x > src/a.txt" }, {}] } });
    const first = await harness.step("build");
    if (fate === "gone") delete first.files["data.json"];
    else first.files["work.bundle"] = first.files["work.bundle"]?.subarray(0, -30) ?? new Uint8Array();
    expect(await harness.step("build", { unpushedWork: first.kept })).toMatchObject({
      outcome: { kind: "built" },
      work: null,
    });
    expect(harness.prompts("implementer")[1]).toContain("is lost");
  });
});
