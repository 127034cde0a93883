import { spawnSync } from "node:child_process";
import { cpSync, mkdtempDisposableSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { root } from "./shipped.ts";

const gh = `#!/bin/sh
case "$*" in
  *ci.yml*) echo "$PASSED" ;;
  *matching-refs/tags/v1.*) echo "$RELEASED" ;;
  *matching-refs*) echo "$MAJOR" ;;
  *) echo "$*" >> writes ;;
esac
`;

/** Runs the release script with a fake `gh` that responds from `state`, and returns the write calls. */
function runRelease(version: string, state: Record<string, string>) {
  using directory = mkdtempDisposableSync(join(tmpdir(), "shipboard-release-"));
  const resolvePath = (path: string) => join(directory.path, path);
  cpSync(join(root, ".ci/release"), resolvePath(".ci/release"));
  writeFileSync(resolvePath("package.json"), JSON.stringify({ version }));
  writeFileSync(resolvePath("gh"), gh, { mode: 0o755 });
  writeFileSync(resolvePath("writes"), "");
  const PATH = [directory.path, dirname(process.execPath), "/usr/bin", "/bin"].join(":");
  const env = { PATH, GITHUB_REPOSITORY: "acme/fork", GITHUB_SHA: "new", PASSED: "1", ...state };
  const { status } = spawnSync(resolvePath(".ci/release"), { env });
  return { status, writes: readFileSync(resolvePath("writes"), "utf8").split("\n").filter(Boolean) };
}

const created = expect.stringContaining("release create v1.2.0 --repo acme/fork --target new");
const moved = "api --silent --method PATCH repos/acme/fork/git/refs/tags/v1 -f sha=new";

test.each([
  ["makes the first major tag", "1.2.0", {}, 0, [created, expect.stringContaining("ref=refs/tags/v1 -f sha=new")]],
  ["moves the major tag", "1.2.0", { MAJOR: "old" }, 0, [created, moved]],
  ["that was cut short is finished", "1.2.0", { MAJOR: "old", RELEASED: "new" }, 0, [moved]],
  ["candidate leaves the major tag", "1.2.0-rc.1", { MAJOR: "old" }, 0, [expect.stringContaining("--prerelease")]],
  ["never moves", "1.2.0", { RELEASED: "old" }, 1, []],
  ["needs green CI", "1.2.0", { PASSED: "0" }, 1, []],
])("a release %s", (_, version, state, status, writes) => {
  expect(runRelease(version, state)).toEqual({ status, writes });
});
