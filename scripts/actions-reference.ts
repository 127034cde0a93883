// Writes the tables of docs/actions.md. Run it after changing an action or a reusable workflow.
import { globSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parse } from "yaml";

const root = join(import.meta.dirname, "..");
const generated = /(?<=<!-- written by scripts\/actions-reference\.ts -->\n).*(?=<!-- end of what it writes -->)/s;
export const PAGE_PATH = "docs/actions.md";

type Declared = Record<string, { description: string; required?: boolean; default?: unknown }>;
type Job = { permissions?: Record<string, string> };

const readText = (path: string) => readFileSync(join(root, path), "utf8");
const listFiles = (pattern: string) => globSync(pattern, { cwd: root }).toSorted();

function renderTable(kind: string, declared: Declared = {}): string[] {
  const hasDefaults = kind === "Input";
  const rows = Object.entries(declared).map(([name, { description, required, default: value = "" }]) => {
    const otherwise = required ? "required" : value === "" ? "" : `\`${value}\``;
    return [`\`${name}\``, ...(hasDefaults ? [otherwise] : []), description];
  });
  const head = [kind, ...(hasDefaults ? ["Default"] : []), "Meaning"];
  const lines = [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  return rows.length > 0 ? [lines.join("\n")] : [];
}

function renderWorkflowSection(path: string): string[] {
  const { on, jobs } = parse(readText(path));
  if (!on.workflow_call) return [];
  const needed = Object.values<Job>(jobs).flatMap(({ permissions = {} }) => Object.entries(permissions));
  // "write" sorts after "read", so it takes precedence.
  const grants = Object.entries(Object.fromEntries(needed.toSorted(([, a], [, b]) => a.localeCompare(b))));
  const listed = grants.map(([scope, level]) => `\`${scope}: ${level}\``).toSorted();
  return [
    `### \`${path}\``,
    `The calling job must grant ${listed.join(", ")}.`,
    ...renderTable("Input", on.workflow_call.inputs),
    ...renderTable("Secret", on.workflow_call.secrets),
  ];
}

function renderActionBlocks(path: string): string[] {
  const { description, inputs, outputs } = parse(readText(path));
  return [description, ...renderTable("Input", inputs), ...renderTable("Output", outputs)];
}

/** Returns the expected content of docs/actions.md. */
export function renderActionsReference(): string {
  const blocks = [
    "## Reusable workflows",
    ...listFiles(".github/workflows/*.yml").flatMap(renderWorkflowSection),
    "## Composite actions",
    ...listFiles("actions/*/action.yml").flatMap((path) => [`### \`${dirname(path)}\``, ...renderActionBlocks(path)]),
    "## The root action",
    ...renderActionBlocks("action.yml"),
  ];
  return readText(PAGE_PATH).replace(generated, () => `\n${blocks.join("\n\n")}\n\n`);
}

if (import.meta.main) writeFileSync(join(root, PAGE_PATH), renderActionsReference());
