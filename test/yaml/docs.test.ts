import { existsSync, globSync } from "node:fs";
import { dirname, join } from "node:path";
import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { PAGE_PATH, renderActionsReference } from "../../scripts/actions-reference.ts";
import { parseConfig } from "../../src/config/index.ts";
import { parseScenario } from "../../src/rehearsal/scenario/scenario.ts";
import { listWorkflowErrors } from "./parser.ts";
import { readText, root } from "./shipped.ts";

const pages = globSync(["*.md", "docs/**/*.md"], { cwd: root });
const tokenizePage = (page: string) => new MarkdownIt().parse(readText(page), {});

const examples = pages.flatMap((page) =>
  tokenizePage(page)
    .filter(({ type, info }) => type === "fence" && /^ya?ml\b/.test(info))
    .map(({ content, map }) => ({ location: `${page}:${(map?.[0] ?? 0) + 1}`, content })),
);

const minimalConfig = { board: "https://github.com/orgs/acme/projects/7", checks: ["npm test"] };
const minimalJob = { "runs-on": "ubuntu-latest", steps: [{ run: "true" }] };

/** An example may be a fragment. Its keys determine how it is completed, and the default is a config. */
async function checkExample(content: string): Promise<void> {
  const value = parse(content);
  const hasAnyKey = (...keys: string[]) => keys.some((key) => key in value);
  const asWorkflow = async (part: object) =>
    expect(
      await listWorkflowErrors(stringify({ on: "workflow_dispatch", jobs: { job: minimalJob }, ...part })),
    ).toEqual([]);

  if (Array.isArray(value) && value.every((step) => "uses" in step || "run" in step)) {
    await asWorkflow({ jobs: { job: { ...minimalJob, steps: value } } });
  } else if (Array.isArray(value) || hasAnyKey("story", "files", "github", "config", "repo")) {
    const scenario = Array.isArray(value) ? { story: value } : { story: [], ...value };
    parseConfig(
      stringify({ ...minimalConfig, ...parseScenario(stringify(scenario), "the example").config }),
      "its config",
    );
  } else if (hasAnyKey("on", "jobs")) await asWorkflow(value);
  else if (hasAnyKey("steps", "services", "runs-on")) await asWorkflow({ jobs: { job: { ...minimalJob, ...value } } });
  else if (hasAnyKey("secrets", "with")) {
    await asWorkflow({ jobs: { job: { uses: "acme/tools/.github/workflows/called.yml@v1", ...value } } });
  } else parseConfig(stringify({ ...minimalConfig, ...value }), "the example");
}

test.each(examples)("the YAML at $location is accepted by its parser", ({ content }) => checkExample(content));

test.each(["limits: { paralel: 2 }", "on: pusch", "- run: x\n  wiht: y", "story: [{ cart: {} }]", "a: [b"])(
  "an error such as %j is detected",
  (content) => expect(checkExample(content)).rejects.toThrow(),
);

test(`${PAGE_PATH} is what \`npm run reference\` writes`, () => {
  expect(readText(PAGE_PATH)).toBe(renderActionsReference());
});

const listAnchors = (page: string) =>
  tokenizePage(page)
    .filter((_, at, all) => all[at - 1]?.type === "heading_open")
    .map(({ content }) =>
      content
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );

test.each(pages)("every link in %s leads to a file and a heading that exist", (page) => {
  const broken = tokenizePage(page)
    .flatMap(({ children }) => children ?? [])
    .flatMap((token) => token.attrGet("href") ?? token.attrGet("src") ?? [])
    .map(String)
    .filter((link) => {
      if (URL.canParse(link)) return false;
      const [path, anchor] = link.split("#");
      const target = path ? join(dirname(page), path) : page;
      return !existsSync(join(root, target)) || (anchor !== undefined && !listAnchors(target).includes(anchor));
    });
  expect(broken).toEqual([]);
});
