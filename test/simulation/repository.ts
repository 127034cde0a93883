// The files of a simulated repository: the shipped workflows, a CI and a config.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { LRUCache } from "lru-cache";
import { type WorkflowName, workflowFiles } from "../../src/domain/names.ts";

export const CONFIG_FILE = ".github/shipboard.yml";

const shippedFiles = new LRUCache<string, string>({
  max: 20,
  memoMethod: (path) => readFileSync(join(import.meta.dirname, "../..", path), "utf8"),
});
export const readShippedFile = (path: string): string => shippedFiles.memo(path);

const buildCiWorkflow = (checks: readonly string[], branch: string) => ({
  name: "CI",
  on: { pull_request: {}, merge_group: {}, push: { branches: [branch] } },
  jobs: Object.fromEntries(checks.map((name) => [name, { "runs-on": "ubuntu-latest", steps: [{ run: "test" }] }])),
});

/** JSON is YAML too. */
export function buildInitialFiles(config: Record<string, unknown>, checks: readonly string[], branch: string) {
  const names: WorkflowName[] = ["dispatch", "card", "relay", ...(config.deploy ? (["deploy"] as const) : [])];
  const templates = names
    .map((name) => workflowFiles[name])
    .map((file) => [`.github/workflows/${file}`, readShippedFile(`workflows-templates/${file}`)] as const);
  return {
    ...Object.fromEntries(templates),
    ...(checks.length > 0 && { ".github/workflows/ci.yml": JSON.stringify(buildCiWorkflow(checks, branch)) }),
    [CONFIG_FILE]: JSON.stringify(config),
  };
}
