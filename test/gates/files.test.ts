import { chmodSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { listConflictMarkerPaths } from "../../src/gates/conflicts.ts";
import {
  defaultProtected,
  findPlanEntryError,
  listProtectedPaths,
  listSharedFiles,
  listUnplannedPaths,
} from "../../src/gates/files.ts";
import { isDependencyFile, listSensitiveChanges } from "../../src/gates/sensitive.ts";
import { createOrigin, LARGE_DIFF_LIMITS } from "../git/origin.ts";
import { createModification } from "./changes.ts";

test.each([
  "",
  "/",
  ".",
  "./",
  "/etc/passwd",
  "C:\\a",
  "~/a",
  "./a",
  "../a",
  "a/../b",
  "a//b",
  "a/.git/config",
  "src/*.js",
  "a\nb",
])("a plan may not list %j", (entry) => {
  expect(findPlanEntryError(entry)).toContain(JSON.stringify(entry));
});

test.each(["src/", "a b/é.js", "app/[...id]/(group)/page.tsx", ".gitignore", "a..b"])("a plan may list %j", (entry) => {
  expect(findPlanEntryError(entry)).toBeNull();
});

test("a plan covers its exact paths and its directories, and is never a pattern", () => {
  const plan = ["app/[id].js", "docs/", "lib", "caf\u00e9.js"];
  const outside = ["app/i.js", "docs", "docs2/a.md", "lib/a.js", "Docs/a.md", "cafe\u0301.js"];
  expect(listUnplannedPaths(["app/[id].js", "docs/a/b.md", "caf\u00e9.js", ...outside], plan, [])).toEqual(outside);
});

test("a change of a file's mode alone needs an entry", async () => {
  const { mirror, base, createCheckout } = await createOrigin({ "run.sh": "true\n" });
  const work = createCheckout();
  chmodSync(join(work.path, "run.sh"), 0o755);
  const head = work.commit({});
  await mirror.unbundle(work.bundle(base), head, [base]);

  const diff = await mirror.diff(base, head, LARGE_DIFF_LIMITS);
  const paths = diff.kind === "changes" ? diff.changes.map(({ path }) => path) : [];
  expect(listUnplannedPaths(paths, ["a.js"], [])).toEqual(["run.sh"]);
});

test("lockfiles and generated paths need no entry", () => {
  const paths = ["web/pnpm-lock.yaml", "gen/.a/b.ts", "x/a.snap", "my-yarn.lock", "general.ts"];
  expect(listUnplannedPaths(paths, [], ["gen/", "**/*.snap"])).toEqual(["my-yarn.lock", "general.ts"]);
});

test("two plans share the narrower entry, but never a lockfile or a generated path", () => {
  const a = ["src/", "a.js", "go.sum", "gen/", "lib/a.js"];
  const b = ["src/x/", "src/b.js", "a.js", "go.sum", "gen/", "gen/a.ts", "lib/b.js"];
  expect(listSharedFiles(a, b, ["gen/**"])).toEqual(["a.js", "src/b.js", "src/x/"]);
});

test("two plans overlap exactly when both cover some path", async () => {
  const paths = ["a/x", "a/b/x", "a/b/y", "ab/x", "x"];
  const plan = fc.subarray([...paths, "a/", "a/b/", "ab/"]);
  await fc.assert(
    fc.property(plan, plan, (a, b) => {
      const inBoth = paths.some((path) => [a, b].every((files) => listUnplannedPaths([path], files, []).length === 0));
      expect(listSharedFiles(a, b, []).length > 0).toBe(inBoth);
      expect(listSharedFiles(a, b, [])).toEqual(listSharedFiles(b, a, []));
    }),
    { seed: 1 },
  );
});

test.each([
  ".github/workflows/ci.yml",
  ".GitHub/a",
  "AGENT\u017f.md",
  ".git\u200chub/a",
  ".github",
  ".github/a\nb.yml",
  "a\nb/CLAUDE.md",
  "docs/CODEOWNERS",
  ".hidden/pkg/agents.md",
  "pkg/.claude",
  "pkg/.codex/config.toml",
  ".mcp.json",
  ".gitmodules",
])("%j is protected by default", (path) => {
  expect(listProtectedPaths([path, "src/github/a.ts", ".github-notes", "MY-CLAUDE.md"], defaultProtected)).toEqual([
    path,
  ]);
});

test("a file or link cannot replace a parent directory of a protected path", () => {
  const paths = ["infra", "infra/live", "infra/live/a.tf", "infra/test.tf", "keys/a.txt", "keys"];
  expect(listProtectedPaths(paths, ["Infra/live/", "keys/**/*.pem"])).toEqual([
    "infra",
    "infra/live",
    "infra/live/a.tf",
    "keys",
  ]);
});

test("changes to the checks, the deploy and the dependencies are listed", () => {
  const commands = {
    checks: ["npm test", "sh './ci/run all.sh' --config=lint.json"],
    deploy: ["./deploy.sh&&make live"],
  };
  const paths = [
    "src/a.js",
    "package.json",
    "ci/run all.sh",
    "lint.json",
    "web/vitest.config.ts",
    "deploy.sh",
    "Makefile",
    "go.sum",
  ];
  expect(listSensitiveChanges(paths, commands).map(({ path, category }) => `${category} ${path}`)).toEqual([
    "checks package.json",
    "dependencies package.json",
    "checks ci/run all.sh",
    "checks lint.json",
    "checks web/vitest.config.ts",
    "deploy deploy.sh",
    "deploy Makefile",
    "dependencies go.sum",
  ]);
});

test("manifests of each language are dependency files", () => {
  const manifests = [
    "a/package.json",
    "requirements-dev.txt",
    "requirements/base.in",
    "go.mod",
    "Cargo.toml",
    "pom.xml",
  ];
  expect([...manifests, "docs/requirements.md", "package.json.md"].filter(isDependencyFile)).toEqual(manifests);
});

test("an added conflict marker is found, but not a heading's underline or a removed marker", () => {
  const changes = [
    createModification("a.js", ["<<<<<<< HEAD"]),
    createModification("b.js", [">>>>>>> 1a2b3c\r"]),
    createModification("c.md", ["Heading", "======="], ["<<<<<<< HEAD"]),
  ];
  expect(listConflictMarkerPaths(changes)).toEqual(["a.js", "b.js"]);
});

test("well-known CI and deploy files are listed although no command references them", () => {
  expect(listSensitiveChanges([".circleci/config.yml", "api/Dockerfile"], { checks: [], deploy: [] })).toEqual([
    { path: ".circleci/config.yml", category: "checks" },
    { path: "api/Dockerfile", category: "deploy" },
  ]);
});
