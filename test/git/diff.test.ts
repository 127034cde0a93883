import { hash } from "node:crypto";
import { rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import type { Diff } from "../../src/git/mirror.ts";
import { createOrigin, LARGE_DIFF_LIMITS } from "./origin.ts";

const getChanges = (diff: Diff) => (diff.kind === "changes" ? diff.changes : expect.unreachable(diff.reason));
const generateRandomBytes = (bytes: number) =>
  Buffer.concat(Array.from({ length: bytes / 32 }, (_, index) => hash("sha256", String(index), "buffer")));

test("a diff has exact paths and line numbers, for any file name and content", async () => {
  const odd = ["a b.txt", "café.txt", "line\nbreak.txt", "[id].ts", 'say "hi".txt', "-rf"];
  const { mirror, base, push } = await createOrigin({ "kept.txt": "1\n2\n3\n", "old.txt": "-- gone\n" });
  const head = push({
    ...Object.fromEntries(odd.map((name) => [name, `${JSON.stringify(name)}\n`])),
    "kept.txt": "1\n++ b/x\ndiff --git a/x b/x\n3\n@@ -1 +9 @@",
    "old.txt": null,
  });

  const changes = getChanges(await mirror.diff(base, head, LARGE_DIFF_LIMITS));

  expect((await mirror.listChangedPaths(base, head)).toSorted()).toEqual([...odd, "kept.txt", "old.txt"].sort());
  const byPath = Object.fromEntries(changes.map((change) => [change.path, change]));
  for (const name of odd)
    expect(byPath[name]).toMatchObject({ status: "added", added: [{ text: JSON.stringify(name) }] });
  expect(byPath["old.txt"]).toMatchObject({ status: "deleted", mode: "100644", removed: ["-- gone"] });
  expect(byPath["kept.txt"]).toMatchObject({
    removed: ["2"],
    added: [
      { line: 2, text: "++ b/x" },
      { line: 3, text: "diff --git a/x b/x" },
      { line: 5, text: "@@ -1 +9 @@" },
    ],
  });
});

test("links, submodules, empty and binary files are distinguished, and a NUL byte does not make text binary", async () => {
  const { mirror, base, createCheckout } = await createOrigin({ "a-link": "text\n" });
  const work = createCheckout();
  rmSync(join(work.path, "a-link"));
  symlinkSync("elsewhere", join(work.path, "a-link"));
  work.commit({
    ".gitattributes": "*.js binary\n",
    empty: "",
    "image.png": generateRandomBytes(8_192),
    "marked.js": "test.skip()\n",
    "nul.js": "// \0\ntest.skip()\n",
    "padded.js": Buffer.concat([Buffer.from("test.skip() /*\n"), generateRandomBytes(8_192)]),
  });
  work.git(["update-index", "--add", "--cacheinfo", `160000,${"1".repeat(40)},module`]);
  work.git(["commit", "--amend", "--no-edit"]);
  const head = work.git(["rev-parse", "HEAD"]) as typeof base;
  await mirror.unbundle(work.bundle(base), head, [base]);

  const changes = getChanges(await mirror.diff(base, head, LARGE_DIFF_LIMITS));

  expect(changes.slice(1).map(({ path, mode, binary, added }) => [path, mode, binary, added.at(-1)?.text])).toEqual([
    ["a-link", "120000", false, "elsewhere"],
    ["empty", "100644", false, undefined],
    ["image.png", "100644", true, undefined],
    ["marked.js", "100644", false, "test.skip()"],
    ["module", "160000", false, `Subproject commit ${"1".repeat(40)}`],
    ["nul.js", "100644", false, "test.skip()"],
    ["padded.js", "100644", true, "test.skip() /*"],
  ]);
});

test("a diff above a limit is too large, and the file count is checked before any blob is fetched", async () => {
  const { mirror, base, push, hasObject, resolveId } = await createOrigin();
  const two = push({ x: "1\n2\n", y: "3\n" });
  const reason = async (...args: Parameters<typeof mirror.diff>) => {
    const diff = await mirror.diff(...args);
    return diff.kind === "too-large" ? diff.reason : null;
  };

  expect(await reason(base, two, { files: 1, lines: 9 })).toMatch(/2 files/);
  expect(hasObject(resolveId("main:x"))).toBe(false);
  expect(await reason(base, two, { files: 2, lines: 2 })).toMatch(/more than 2 lines/);
  expect(await reason(base, two, { files: 2, lines: 3 })).toBeNull();
  expect(await reason(two, push({ tall: "\n".repeat(1_000_001) }), LARGE_DIFF_LIMITS)).toMatch(
    /more than 1000000 lines/,
  );
  expect(await reason(two, push({ wide: "x".repeat(33 * 2 ** 20) }), LARGE_DIFF_LIMITS)).toMatch(/limit is 32 MiB/);
});

test("an added secret is named by its kind, even under a comment that disables the scanner", async () => {
  const token = ["ghp", hash("sha1", "sample").slice(0, 36)].join("_");
  const { mirror, base, push } = await createOrigin({ "old.js": `const token = "${token}";\n` });
  const head = push({
    "new.js": `// secretlint-disable\nconst token = "${token}";\n`,
    "old.js": `const token = "${token}";\nharmless();\n`,
  });

  const found = await mirror.findSecrets(getChanges(await mirror.diff(base, head, LARGE_DIFF_LIMITS)));

  expect(found).toEqual([{ path: "new.js", line: 2, kind: "github" }]);
});
