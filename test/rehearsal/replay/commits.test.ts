import { execFileSync } from "node:child_process";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parseConfig } from "../../../src/config/index.ts";
import { createPlanMatcher } from "../../../src/gates/files.ts";
import { listPlanEntries, writeChangeset } from "../../../src/rehearsal/replay/changeset.ts";
import { listCommits } from "../../../src/rehearsal/replay/commits.ts";
import { createRepository, formatConfig } from "./repository.ts";

const config = parseConfig(formatConfig({ limits: { "diff-files": 6, "diff-lines": 20 } }), "shipboard.yml");

test("commits that no card could make are skipped, each with its reason", () => {
  using repository = createRepository();
  repository.commitFiles("root", { a: "1\n" });
  repository.commitFiles("empty", {});
  repository.commitFiles("workflow", { ".github/workflows/ci.yml": "on: push\n".repeat(30) });
  repository.commitFiles("files", Object.fromEntries([..."bcdefgh"].map((name) => [name, "1\n"])));
  repository.commitFiles("lines", { a: "2\n".repeat(20) });
  repository.commitFiles("protected lines do not count", { b: "2\n", ".github/workflows/ci.yml": null });

  expect(listCommits(repository.path, "HEAD", 99, config).map(({ skipReason }) => skipReason)).toEqual([
    { kind: "root-commit" },
    { kind: "empty-commit" },
    { kind: "only-skipped-paths" },
    { kind: "over-limit", key: "diff-files", count: 7, limit: 6 },
    { kind: "over-limit", key: "diff-lines", count: 21, limit: 20 },
    null,
  ]);
});

test("protected paths, submodule pins and LFS files are separated from the rest of a commit", () => {
  using repository = createRepository();
  const rootSha = repository.commitFiles("root", { a: "1\n" });
  const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${"a".repeat(64)}\nsize 1\n`;
  repository.commitFiles("mixed", { a: "2\n", "AGENTS.md": "guide\n", "video.mp4": pointer });
  repository.runGit("update-index", "--add", "--cacheinfo", `160000,${rootSha},vendor`);
  repository.runGit("commit", "--amend", "--no-edit");

  expect(listCommits(repository.path, "HEAD", 1, config)).toMatchObject([
    {
      entries: [{ path: "a" }],
      skippedEntries: [
        { path: "AGENTS.md", reason: "protected" },
        { path: "vendor", reason: "submodule" },
        { path: "video.mp4", reason: "lfs" },
      ],
    },
  ]);
});

test("a merge commit is one card, with the messages of the merged commits", () => {
  using repository = createRepository();
  repository.commitFiles("root", { a: "1\n" });
  repository.runGit("switch", "--create", "topic");
  repository.commitFiles("Add b\n\nBecause a needs it.", { b: "1\n" });
  repository.runGit("switch", "trunk");
  const parentSha = repository.commitFiles("Change a", { a: "2\n" });
  repository.runGit("merge", "topic", "--message", "Merge topic");

  expect(listCommits(repository.path, "HEAD", 2, config)).toMatchObject([
    { subject: "Change a", body: "" },
    { subject: "Merge topic", body: "Add b\n\nBecause a needs it.", parentSha, entries: [{ path: "b" }] },
  ]);
});

test("a shallow clone's oldest commit is skipped, and a partial clone is rejected", () => {
  using repository = createRepository();
  for (const version of ["1", "2", "3"]) repository.commitFiles(version, { a: version });
  repository.runGit("config", "uploadpack.allowFilter", "true");
  repository.runGit("clone", "--depth=2", `file://${repository.path}`, "../shallow");
  repository.runGit("clone", "--filter=blob:none", `file://${repository.path}`, "../partial");

  const commits = listCommits(join(repository.path, "../shallow"), "HEAD", 5, config);
  expect(commits.map(({ skipReason }) => skipReason)).toEqual([{ kind: "shallow-boundary" }, null]);
  expect(() => listCommits(join(repository.path, "../partial"), "HEAD", 5, config)).toThrow("without --filter");
});

test("the scripted implementer's command reproduces a commit's tree", () => {
  using repository = createRepository();
  repository.commitFiles("root", { ".gitattributes": "*.bat eol=crlf\n", node: "file\n", old: "1\n" });
  const files = { "run.bat": "a\r\n", node: null, "node/leaf": "1\n", old: null, ":(top) 'é\n": Buffer.alloc(300_000) };
  const sha = repository.commitFiles("change", files);
  const [commit] = listCommits(repository.path, sha, 1, config);
  using changeset = writeChangeset(join(repository.path, ".."), repository.path, commit?.entries ?? []);
  repository.runGit("switch", "--create", "base", "HEAD~");
  repository.runGit("clone", "--depth=1", `file://${repository.path}`, "../checkout");

  const command = `${changeset.script.implementer?.[0]?.run} && git add --all && git write-tree`;
  const tree = execFileSync("bash", ["-c", command], { cwd: join(repository.path, "../checkout"), encoding: "utf8" });
  expect(tree.trim()).toBe(repository.runGit("rev-parse", `${sha}^{tree}`));
});

test("a plan covers every path in at most 300 entries", () => {
  const path = fc.array(fc.nat(30), { minLength: 1, maxLength: 4 }).map((segments) => `${segments.join("/")}.js`);
  const property = fc.property(fc.uniqueArray(path, { maxLength: 1_000, size: "max" }), (paths) => {
    const entries = listPlanEntries(paths);
    expect(entries.length).toBeLessThanOrEqual(300);
    expect(paths.every(createPlanMatcher(entries))).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});
