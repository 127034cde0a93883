import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { generateReferenceFiles } from "../../scripts/reference.ts";
import { parseConfig } from "../../src/config/index.ts";
import { defaultProtected } from "../../src/gates/files.ts";

const readCommitted = (path: string) => readFileSync(join(import.meta.dirname, "../..", path), "utf8");
const page = readCommitted("docs/configuration.md");

/** The formatter pads table columns. */
const stripPadding = (markdown: string) => markdown.replace(/ *-{3,} */g, "---").replace(/\s+/g, " ");

test("the reference and the JSON schema are up to date; `npm run reference` regenerates them", () => {
  const fresh = generateReferenceFiles();
  expect(stripPadding(page)).toBe(stripPadding(fresh["docs/configuration.md"] ?? ""));
  expect(JSON.parse(readCommitted("shipboard.schema.json"))).toEqual(JSON.parse(fresh["shipboard.schema.json"] ?? ""));
});

test("the page describes every key and names every protected default", () => {
  expect(page).not.toContain("| undefined");
  for (const pattern of defaultProtected) expect(page).toContain(`\`${pattern}\``);
});

test("every example on the page is a valid config", () => {
  const examples = page.match(/(?<=```yaml\n).*?(?=```)/gs) ?? [];
  expect(examples.map((example) => parseConfig(example, "example").board.number)).toEqual([7, 7, 7, 7]);
});
