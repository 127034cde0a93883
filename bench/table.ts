import { readFileSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus, totalmem } from "node:os";
import { join } from "node:path";
import { gfmToMarkdown } from "mdast-util-gfm";
import { toMarkdown } from "mdast-util-to-markdown";
import { claude } from "../src/engines/claude/cli.ts";
import type { Result } from "./row.ts";

const PAGE_PATH = join(import.meta.dirname, "..", "docs", "performance.md");

function renderTable(rows: string[][]): string {
  const createCell = (value: string) => ({ type: "tableCell" as const, children: [{ type: "text" as const, value }] });
  const children = rows.map((row) => ({ type: "tableRow" as const, children: row.map(createCell) }));
  return toMarkdown({ type: "table", children }, { extensions: [gfmToMarkdown()] });
}

/** `load` is the machine's load average before the run. */
export function renderResults(results: readonly Result[], load: number): string {
  const rows = results.map(({ description, value, baseline, ratio, target, met }) => [
    ...[description, value, baseline, ratio?.toFixed(2) ?? "", target, met ? "yes" : "NO"],
  ]);
  const machine =
    `Measured on ${new Date().toISOString().slice(0, 10)} with ${availableParallelism()} cores of ${cpus()[0]?.model}, ` +
    `${Math.round(totalmem() / 2 ** 30)} GiB, Linux, Node.js ${process.versions.node} and Claude Code ` +
    `${claude.release.version}. The load average before the run was ${load.toFixed(1)}.`;
  return [
    renderTable([["What", "Shipboard", "Baseline", "Ratio", "Target", "Met"], ...rows]),
    `${results.map(({ name, detail }) => `- \`${name}\`: ${detail}`).join("\n")}\n`,
    machine,
  ].join("\n");
}

/** Replaces the text between the two markers of `part` in docs/performance.md. */
export function writePart(part: string, markdown: string): void {
  const between = new RegExp(`(?<=<!-- ${part} -->\n).*?(?=<!-- /${part} -->)`, "s");
  const page = readFileSync(PAGE_PATH, "utf8");
  if (!between.test(page))
    throw new Error(`${PAGE_PATH} is missing the markers <!-- ${part} --> and <!-- /${part} -->.`);
  writeFileSync(
    PAGE_PATH,
    page.replace(between, () => `\n${markdown}\n\n`),
  );
}
