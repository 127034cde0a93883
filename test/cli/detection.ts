import { stringify } from "yaml";
import { detectProject } from "../../src/cli/init/detect/index.ts";
import { createProject } from "../../src/cli/init/detect/project.ts";
import { isReadable, listCiWorkflows, parseWorkflow } from "../../src/doctor/workflow.ts";

export type Files = Record<string, string>;

export function detectIn(files: Files) {
  const workflows = Object.entries(files)
    .filter(([path]) => path.startsWith(".github/workflows/"))
    .map(([path, text]) => parseWorkflow(path, text))
    .filter(isReadable);
  return detectProject(
    createProject((path) => files[path] ?? null, Object.keys(files), listCiWorkflows(workflows, "main")),
  );
}

/** A string in `steps` is a `run` step. */
export const createJob = (steps: (string | object)[], settings = {}) => ({
  "runs-on": "ubuntu-latest",
  steps: steps.map((step) => (typeof step === "string" ? { run: step } : step)),
  ...settings,
});

export const createCi = (jobs: object): Files => ({
  ".github/workflows/ci.yml": stringify({ on: "pull_request", jobs }),
});
