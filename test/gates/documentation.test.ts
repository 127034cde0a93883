import { expect, test } from "vitest";
import { isDocumentation, isReviewOptional } from "../../src/gates/documentation.ts";

const createFile = (path, mode = "100644") => ({ path, mode });

test.for(["README.md", "docs/api/index.RST", "guide/setup.adoc", ".changeset/red-fox.md", "docs/user-agent.md"])(
  "%s is documentation",
  (path) => expect(isDocumentation(createFile(path))).toBe(true),
);

test.for([
  ...["page.mdx", "requirements.txt", "docs/conf.py", "README.md.js", "web/AGENTS.md", "claude.local.md", "GEMINI.md"],
  ...["tools/deploy/SKILL.md", "src/prompts/support.md", "src/system-prompt.md", "web/style.instructions.md"],
  ...[".github/shipboard/prompts/fixer.md", ".cursor/rules/style.md", "plugin/agents/reviewer.md"],
])("%s is not documentation", (path) => expect(isDocumentation(createFile(path))).toBe(false));

test.for([
  ["120000", false],
  ["100755", false],
  [null, true],
])("a document with the mode %s counts: %s", ([mode, expected]) => {
  expect(isDocumentation(createFile("README.md", mode))).toBe(expected);
});

test("only the security review is optional, and only if every file is documentation", () => {
  const documents = [createFile("README.md")];
  expect(isReviewOptional("security-reviewer", documents)).toBe(true);
  expect(isReviewOptional("bug-reviewer", documents)).toBe(false);
  expect(isReviewOptional("security-reviewer", [...documents, createFile("a.js", null)])).toBe(false);
  expect(isReviewOptional("security-reviewer", [])).toBe(false);
});
