import { join } from "node:path";
import { pathToFileURL } from "node:url";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { formatNestedGuidance, formatRootGuidance, MAX_ROOT_LENGTH } from "../../src/worker/guidance/format.ts";
import { loadGuidance } from "../../src/worker/guidance/load.ts";
import { decodeText, listImportCandidates, parseFrontmatter } from "../../src/worker/guidance/parse.ts";
import { BareRepository } from "../../src/worker/workspace/bare-repository.ts";
import { createDirectory } from "../sandbox/support.ts";
import { createHarness, createPlan } from "./harness.ts";
import { openWorkspace } from "./open-workspace.ts";
import { Repository, type Tree } from "./repository.ts";

function createOrigin(files: Tree) {
  const directory = createDirectory({});
  const origin = new Repository(join(directory, "origin"));
  return { directory, origin, commit: origin.commit(files), remote: { url: pathToFileURL(origin.directory).href } };
}

async function readGuidance(files: Tree) {
  const { directory, commit, remote } = createOrigin(files);
  const repository = new BareRepository(join(directory, "copy.git"), remote, process.env);
  await repository.history.ensureCommits([commit], 1);
  return loadGuidance(repository, commit);
}

const listMarkers = (text: string | null) => text?.match(/\bM\d+\b/g) ?? [];
const createSkill = (name: string, description: string) => `---\nname: ${name}\ndescription: ${description}\n---\nM0`;

describe("root guides", () => {
  test.each<[string, Tree, string[]]>([
    ["that differ", { "AGENTS.md": "M1", "CLAUDE.md": "M2", ".claude/CLAUDE.md": "M3" }, ["M3", "M1", "M2"]],
    ["that are copies", { "AGENTS.md": "M1\nx\n", "CLAUDE.md": "\uFEFFM1\r\nx" }, ["M1"]],
    ["with a symlink", { "AGENTS.md": { link: "CLAUDE.md" }, "CLAUDE.md": "M1" }, ["M1"]],
    ["with a mere import", { "AGENTS.md": "M1", "CLAUDE.md": "@AGENTS.md\n" }, ["M1"]],
    ["with an override", { "AGENTS.md": "M1", "AGENTS.override.md": "M2", "CLAUDE.local.md": "M3" }, ["M2"]],
    [
      "with an import cycle",
      { "CLAUDE.md": "M1 @d/a.md.", "d/a.md": "M2 (@../CLAUDE.md) **@b**", "d/b": "M3" },
      ["M1", "M2", "M3"],
    ],
    ["with imports in code", { "CLAUDE.md": "M1 `@a` x@a\n```\n@a\n```\n<!-- @a -->", a: "M2" }, ["M1"]],
    [
      "with imports outside",
      { "CLAUDE.md": "M1 @/a @../a @~/a @link @loop", a: "M2", link: { link: "/a" }, loop: { link: "loop" } },
      ["M1"],
    ],
    [
      "with an import behind a link",
      { "CLAUDE.md": { link: "d/g.md" }, "d/g.md": "M1 @my\\ a.md#b", "d/my a.md": "M2" },
      ["M1", "M2"],
    ],
    ["with linked rules", { ".claude/rules": { link: "../rules" }, "rules/a/b.md": "M1" }, ["M1"]],
  ])("%s are each included once", async (_, files, expected) => {
    expect(listMarkers(formatRootGuidance(await readGuidance(files)))).toEqual(expected);
  });

  test("add nothing to the prompt if they are empty or dangling", async () => {
    expect(formatRootGuidance(await readGuidance({ "AGENTS.md": "\n", "CLAUDE.md": { link: "none" } }))).toBeNull();
  });

  test("have their imports followed to a depth of 5", async () => {
    const chain = Array.from({ length: 7 }, (_, index) => [`${index + 1}`, `M${index + 1} @${index + 2}`]);
    const guidance = await readGuidance({ "CLAUDE.md": "@1", ...Object.fromEntries(chain) });
    expect(listMarkers(formatRootGuidance(guidance))).toEqual(["M1", "M2", "M3", "M4", "M5"]);
  });

  test("come before their imports, and name the files that exceed a limit", async () => {
    const files = { "AGENTS.md": "M1 @long @huge", "CLAUDE.md": "M2", long: "x".repeat(1e6), huge: "y".repeat(6e6) };
    const guidance = await readGuidance(files);
    const text = formatRootGuidance(guidance);
    expect(listMarkers(text)).toEqual(["M1", "M2"]);
    expect(text?.length).toBeLessThan(MAX_ROOT_LENGTH + 1_000);
    expect(text).toMatch(/truncated.*\n- \/shipboard\/guidance\/long\n- huge in the checkout$/);
    expect(guidance.omittedPaths).toEqual(["huge"]);
  });
});

test("nested guides, rules and skills apply only to the planned paths", async () => {
  const guidance = await readGuidance({
    "AGENTS.md": "M1",
    "src/AGENTS.md": "M2 @../AGENTS.md",
    "src/CLAUDE.md": "@AGENTS.md",
    "src/api/CLAUDE.md": "M3",
    "src2/AGENTS.md": "M4",
    "src2/.claude/skills/a/SKILL.md": createSkill("a", "M5"),
    ".claude/rules/sql.md": "---\npaths:\n  - db/**/*.{sql,rb}\n---\nM6",
    ".claude/rules/css.md": "---\npaths: *.css, *.{scss,less}\n---\nM7",
    "node_modules/a/AGENTS.md": "M8",
  });
  const listNested = (...paths: string[]) => listMarkers(formatNestedGuidance(guidance, paths));

  expect(listMarkers(formatRootGuidance(guidance))).toEqual(["M1"]);
  expect(formatRootGuidance(guidance)).toMatch(/- src\/AGENTS.md\n- src2\/AGENTS.md\n- src\/api\/CLAUDE.md$/);
  expect(formatNestedGuidance(guidance, ["README.md", "node_modules/a/b"])).toBeNull();
  expect(listNested("src/a.ts")).toEqual(["M2"]);
  expect(listNested("src/api/new/a.ts", "src/b.ts")).toEqual(["M2", "M3"]);
  expect(listNested("src/")).toEqual(["M7", "M2", "M3"]);
  expect(listNested("src2/a.less", "db/1.sql")).toEqual(["M7", "M6", "M4", "M5"]);
});

test("skills are listed once by description, through symlinks and with invalid YAML", async () => {
  const guidance = await readGuidance({
    ".agents/skills/a/SKILL.md": createSkill("a", "M1 Use when: tests fail"),
    ".agents/skills/a/AGENTS.md": "M0",
    ".agents/skills/b": { link: "../../skills/b" },
    "skills/b/SKILL.md": createSkill("b", ">\n  M2\n  folded"),
    ".agents/skills/group/c/SKILL.md": "M3 has no frontmatter\n\nM0",
    ".agents/skills/deploy/SKILL.md": createSkill("deploy", "M0\ndisable-model-invocation: true"),
    ".claude/skills": { link: "../.agents/skills" },
    ".codex/skills/a/SKILL.md": createSkill("a", "M1 as a copy"),
  });
  expect(formatRootGuidance(guidance)?.split("\n").slice(1)).toEqual([
    "- a (/shipboard/guidance/.agents/skills/a/SKILL.md): M1 Use when: tests fail",
    "- b (/shipboard/guidance/.agents/skills/b/SKILL.md): M2 folded",
    "- c (/shipboard/guidance/.agents/skills/group/c/SKILL.md): M3 has no frontmatter",
  ]);
});

test("the sandbox has the default branch's skills, read-only", async () => {
  const skill = ".claude/skills/a";
  const { directory, origin, commit, remote } = createOrigin({ [`${skill}/SKILL.md`]: "M1\n", [`${skill}/x/y`]: "M2" });
  const head = origin.commit({ [`${skill}/SKILL.md`]: "FORGED" }, commit);
  await using workspace = await openWorkspace(directory, remote, commit, { head });
  const script = `cd /shipboard/guidance/${skill}; ! touch SKILL.md && cat SKILL.md x/y`;
  expect(await workspace.run(await workspace.checkOut(), script)).toBe("M1\nM2");
});

test("the implementer gets the nested guide and the command server, and a reviewer only the guide", async () => {
  const mcpServers = [{ kind: "command", name: "docs", command: "exit 3" }] as const;
  await using harness = await createHarness({ files: { "src/AGENTS.md": "M1" }, settings: { mcpServers } });
  const head = harness.repository.commit({ "src/greet.txt": "new\n", "src/AGENTS.md": "M2" }, harness.main);
  const message = expect.stringContaining("AGENTS.md:\n\nM1");

  await harness.step("build", { plan: createPlan() });
  expect(harness.calls[0]).toMatchObject({ mcpServers, message });
  expect(harness.log.join("\n")).toContain("implementer: The command of the MCP server docs exited with code 3");

  await harness.step("verify", { plan: createPlan(), head });
  expect(harness.calls.at(-1)).toMatchObject({ mcpServers: [], message });
});

test("decodes UTF-16, and ignores a binary file", () => {
  expect(decodeText(Buffer.from("\uFEFFé\r\nb", "utf16le"))).toBe("é\nb");
  expect(decodeText(Buffer.from([0x89, 0x50, 0]))).toBe("");
});

test("any text parses, and no import is absolute", async () => {
  const fragments = ["---\n", "\n---\n", "name: ", "paths: ", "*a", "&a ", "[", "@", "/", "~", " ", "\n", "`", "a"];
  const texts = fc.array(fc.constantFrom(...fragments), { maxLength: 20 }).map((parts) => parts.join(""));
  await fc.assert(
    fc.property(texts, (text) => {
      expect(text).toContain(parseFrontmatter(text).body);
      expect(listImportCandidates(text).filter((path) => /^[/~]/.test(path))).toEqual([]);
    }),
    { seed: 1, numRuns: 300 },
  );
});
