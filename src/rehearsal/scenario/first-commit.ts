import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse, stringify } from "yaml";
import { z } from "zod";
import { configPaths } from "../../config/index.ts";
import { listRequiredWorkflows, WORKFLOWS, workflowFiles } from "../../domain/names.ts";
import { writeTriggers } from "../../workflows/dispatch-template.ts";
import { isReadable, parseWorkflow } from "../../workflows/workflow.ts";
import type { Scenario } from "./scenario.ts";

const CI_FILE = "ci.yml";

type Settings = Record<string, unknown>;

const isMap = (value: unknown): value is Settings => z.record(z.string(), z.unknown()).safeParse(value).success;

/** Merges maps recursively. Any other value in `overrides` replaces the default. */
function mergeSettings(overrides: Settings, defaults: Settings): Settings {
  const mergedEntries = Object.entries(overrides).map(([key, value]) => {
    const below = defaults[key];
    return [key, isMap(value) && isMap(below) ? mergeSettings(value, below) : value];
  });
  return { ...defaults, ...Object.fromEntries(mergedEntries) };
}

/** `own` is the text of the repository's existing config. Its board and wait times are replaced. */
export function createConfig(scenario: Scenario, board: string, own: string | null): Settings {
  const parsed: unknown = parse(own ?? "");
  const { "awake-hours": _, ...kept } = isMap(parsed) ? parsed : {};
  const ci = scenario.ci || scenario.config.ci ? { "start-within": "30s" } : false;
  return mergeSettings(scenario.config, mergeSettings({ board, linger: "2s", "warm-wait": "8s", ci }, kept));
}

/** The keys that the rehearsal reads. The pipeline validates the config, so this schema never fails. */
export const KnownSettings = z.object({
  checks: z.array(z.union([z.string(), z.object({ run: z.string() }).transform(({ run }) => run)])).catch([]),
  columns: z.record(z.string(), z.string()).catch({}),
  deploy: z.unknown().optional().transform(Boolean),
});
export type KnownSettings = z.infer<typeof KnownSettings>;

const createCiWorkflow = (command: string, defaultBranch: string) => ({
  name: "CI",
  on: { pull_request: {}, merge_group: {}, push: { branches: [defaultBranch] } },
  permissions: { contents: "read" },
  jobs: { test: { "runs-on": "ubuntu-latest", steps: [{ uses: "actions/checkout@v6" }, { run: command }] } },
});

/** The scenario's files take precedence, so that it can replace a template with its own workflow. */
export function createInitialFiles(scenario: Scenario, config: Settings, product: string): Record<string, string> {
  const defaultBranch = scenario.github["default-branch"];
  const ci = scenario.ci && stringify(createCiWorkflow(scenario.ci, defaultBranch));
  const ownFiles: Record<string, string> = { ...(ci && { [`${WORKFLOWS}/${CI_FILE}`]: ci }), ...scenario.files };
  const workflows = Object.entries(ownFiles)
    .filter(([path]) => path.startsWith(`${WORKFLOWS}/`))
    .map(([path, text]) => parseWorkflow(path, text))
    .filter(isReadable);
  const columnField = z.string().nullable().catch(null).parse(config["column-field"]);
  const renderTemplate = (file: string) => {
    const text = readFileSync(join(product, "workflows-templates", file), "utf8");
    const triggers = { workflows, defaultBranch, columnField, hasIssueStatuses: scenario.github["issue-statuses"] };
    return file === workflowFiles.dispatch ? writeTriggers(text, triggers) : text;
  };
  const templates = listRequiredWorkflows(Boolean(config.deploy))
    .map((name) => workflowFiles[name])
    .filter((file) => !(`${WORKFLOWS}/${file}` in scenario.files))
    .map((file) => [`${WORKFLOWS}/${file}`, renderTemplate(file)]);
  return {
    ...Object.fromEntries(templates),
    [configPaths[0]]: stringify(config),
    ...ownFiles,
  };
}
