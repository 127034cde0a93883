import type { JobRequest } from "../runner.ts";
import { rewriteForAct } from "./rewrite.ts";
import { getWrappedShell, type Shims } from "./shims.ts";

export const runnerLabel = "rehearsal";
/** The id prefix of injected steps, which are hidden from the job's step list. */
export const addedStep = "rehearsal-";
const CONTEXTS_EXPRESSION = "fromJSON(vars.REHEARSAL_CONTEXTS)";

// act runs a single job, so contexts from other jobs and from callers are passed in a variable.
const references = new Map([
  ...["needs", "inputs", "github.triggering_actor", "github.workflow_ref", "github.workflow_sha"].map(
    (name) => [name, `${CONTEXTS_EXPRESSION}.${name}`] as const,
  ),
  ["job.workflow_sha", `${CONTEXTS_EXPRESSION}.github.workflow_sha`],
]);

export const listStepIds = (jobRequest: JobRequest): string[] =>
  jobRequest.definition.steps.map((step, index) => step.id ?? `step-${index}`);

/** The files through which the injected steps and the runner communicate. */
export interface ControlFiles {
  outputs: string;
  cancelled: string;
}

/** act can observe a signalled step's exit before its own signal. This step blocks until the cancellation arrives. */
const createCancelBarrier = (index: number, file: string) => ({
  id: `${addedStep}barrier-${index}`,
  if: "success() || failure()",
  shell: "sh",
  "working-directory": ".",
  env: { CANCELLED: file },
  run: '[ ! -e "$CANCELLED" ] || exec sleep 10',
});

/** act does not report job outputs, so a final step writes them to `file`, NUL-terminated. */
function createOutputsStep(outputs: Record<string, string>, file: string) {
  const values = Object.values(outputs);
  if (values.length === 0) return [];
  return {
    id: `${addedStep}outputs`,
    if: "always()",
    shell: "bash",
    "working-directory": ".",
    env: { OUTPUTS: file, ...Object.fromEntries(values.map((value, index) => [`OUTPUT_${index}`, value])) },
    run: `printf '%s\\0' ${values.map((_, index) => `"$OUTPUT_${index}"`).join(" ")} > "$OUTPUTS"`,
  };
}

function createWorkflowFile(jobRequest: JobRequest, controlFiles: ControlFiles, shims: Shims) {
  const { id, definition, workflow, source, contexts } = jobRequest;
  const ids = listStepIds(jobRequest);
  const steps = definition.steps.flatMap((step, index) => {
    const script = "run" in step && {
      shell: getWrappedShell(shims, step.shell ?? definition.defaults?.run.shell ?? workflow.defaults?.run.shell),
      // GitHub gives the runtime token to actions, and not to scripts.
      env: { ACTIONS_RUNTIME_TOKEN: "", ...(step.env as object) },
    };
    return [
      ...(index > 0 ? [createCancelBarrier(index, controlFiles.cancelled)] : []),
      { ...step, ...script, id: ids[index] },
    ];
  });
  const job = {
    "runs-on": runnerLabel,
    env: { ...workflow.env, ...definition.env },
    defaults: definition.defaults,
    steps: [steps, createOutputsStep(definition.outputs, controlFiles.outputs)].flat(),
  };
  return {
    name: contexts.github.workflow,
    on: "push",
    defaults: workflow.defaults,
    jobs: { [id]: rewriteForAct(job, { self: source, references }) },
  };
}

/** Returns the files that make act run this one job, keyed by file name. */
export function createJobFiles(jobRequest: JobRequest, path: string, controlFiles: ControlFiles, shims: Shims) {
  const { github, inputs, needs, vars, secrets } = jobRequest.contexts;
  const { event, sha, ...texts } = github;
  const githubEnv = Object.entries(texts).map(([name, value]) => [`GITHUB_${name.toUpperCase()}`, value]);
  return {
    "workflow.yml": createWorkflowFile(jobRequest, controlFiles, shims),
    "secrets.yml": secrets,
    "vars.yml": { ...vars, REHEARSAL_CONTEXTS: JSON.stringify({ inputs, needs, github: texts }) },
    "env.yml": {
      ...Object.fromEntries(githubEnv),
      SHA_REF: sha,
      PATH: path,
      LANG: "C.UTF-8",
      // Unlike GitHub, act gives steps a terminal, on which programs would use colours and pagers.
      TERM: "dumb",
      PAGER: "cat",
      RUNNER_ENVIRONMENT: "github-hosted",
      ...jobRequest.env,
    },
  };
}
