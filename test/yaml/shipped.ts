import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";

export const root = join(import.meta.dirname, "..", "..");

export type Declared = Record<string, { required?: boolean; default?: unknown; options?: string[] }>;
export type Step = { id?: string; uses?: string; run?: string; with?: Record<string, unknown> };
export type Job = Step & {
  if?: string;
  steps?: Step[];
  secrets?: Record<string, string>;
  permissions?: Record<string, string>;
};
export type Workflow = {
  name: string;
  "run-name"?: string;
  "cache-mode"?: string;
  permissions: unknown;
  on: Record<string, { inputs?: Declared; secrets?: Declared; workflows?: string[] }>;
  jobs: Record<string, Job>;
};
export type Action = { inputs: Declared; outputs?: Record<string, { value?: string }>; runs: { steps?: Step[] } };

export const templates = globSync("workflows-templates/*.yml", { cwd: root });
export const workflows = [...templates, ...globSync(".github/workflows/*.yml", { cwd: root })];
export const actions = globSync(["action.yml", "actions/*/action.yml"], { cwd: root });

export const readText = (path: string): string => readFileSync(join(root, path), "utf8");
export const readWorkflow = (path: string): Workflow => parse(readText(path));
export const readAction = (path: string): Action => parse(readText(path));
export const readTemplate = (name: string): Workflow => readWorkflow(`workflows-templates/shipboard-${name}.yml`);
export const readReusableWorkflow = (name: string): Workflow => readWorkflow(`.github/workflows/${name}.yml`);

export const listSteps = (path: string): Step[] =>
  actions.includes(path)
    ? (readAction(path).runs.steps ?? [])
    : Object.values(readWorkflow(path).jobs).flatMap((job) => job.steps ?? []);

/** Returns the path in this repository that `uses` references, or null for a third-party action. */
export function resolveOwnPath(uses = ""): string | null {
  const match = /^\$\/(.+)$/.exec(uses) ?? /^_OWNER_\/shipboard(?:\/(.+))?@v1$/.exec(uses);
  return match && (match[1] ?? ".");
}
