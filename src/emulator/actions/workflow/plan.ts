import { findCallError } from "./inputs.ts";
import { assertWithin, type Grants, resolveGrants } from "./permissions.ts";
import {
  type CacheMode,
  type CallingJob,
  InvalidWorkflow,
  parseWorkflow,
  type StepsJob,
  type Trigger,
  type Workflow,
} from "./schema.ts";

/** A workflow with every workflow that it calls, all read and checked before any job starts. */
export interface Plan {
  workflow: Workflow;
  source: Source;
  jobs: Record<string, PlannedSteps | PlannedCall>;
}

export interface PlannedSteps {
  kind: "steps";
  definition: StepsJob;
  grants: Grants;
  cacheModes: readonly (CacheMode | undefined)[];
}

export interface PlannedCall {
  kind: "call";
  definition: CallingJob;
  trigger: Trigger;
  plan: Plan;
}

export interface Source {
  repository: string;
  path: string;
  ref: string;
}

export type ReadSource = (source: Source) => Promise<string | undefined>;

interface Caller {
  grants: Grants;
  cacheModes: readonly (CacheMode | undefined)[];
  depth: number;
}

const MAX_CALL_DEPTH = 10;

function resolveCalledSource(uses: string, from: Source): Source {
  if (/^[.$]\//.test(uses)) return { ...from, path: uses.slice(2) };
  const [, repository, path, ref] = /^([^/]+\/[^/]+)\/(.+)@(.+)$/.exec(uses) ?? [];
  if (!repository || !path || !ref) throw new InvalidWorkflow(`Invalid workflow reference "${uses}".`);
  return { repository, path, ref };
}

export async function planWorkflow(
  workflow: Workflow,
  source: Source,
  read: ReadSource,
  defaultGrants: Grants,
  caller?: Caller,
): Promise<Plan> {
  const jobs: Plan["jobs"] = {};
  for (const [id, definition] of Object.entries(workflow.jobs)) {
    const grants = resolveGrants(definition.permissions ?? workflow.permissions, caller?.grants ?? defaultGrants);
    if (caller) assertWithin(id, grants, caller.grants);
    const cacheModes = [...(caller?.cacheModes ?? []), definition["cache-mode"] ?? workflow["cache-mode"]];
    const unsupported = ["strategy", "container", "services"].find((key) => key in definition);
    if (unsupported)
      throw new InvalidWorkflow(`A rehearsal cannot run the job '${id}': remove its \`${unsupported}\`.`);
    if (!("uses" in definition)) {
      jobs[id] = { kind: "steps", definition, grants, cacheModes };
      continue;
    }

    const createCallError = (reason: string) =>
      new InvalidWorkflow(`Error calling workflow '${definition.uses}'. ${reason}`);
    const depth = (caller?.depth ?? 1) + 1;
    if (depth > MAX_CALL_DEPTH) throw createCallError(`Workflows nest at most ${MAX_CALL_DEPTH} deep.`);
    const calledFrom = resolveCalledSource(definition.uses, source);
    const text = /^\.github\/workflows\/[^/]+$/.test(calledFrom.path) ? await read(calledFrom) : undefined;
    if (text === undefined) throw createCallError("The workflow was not found.");
    const called = parseWorkflow(calledFrom.path, text);
    const trigger = called.on.workflow_call;
    if (!trigger) throw createCallError("It is not reusable, as it is missing an `on.workflow_call` trigger.");
    const rejection = findCallError(trigger, definition);
    if (rejection) throw createCallError(rejection);
    const plan = await planWorkflow(called, calledFrom, read, defaultGrants, { grants, cacheModes, depth });
    jobs[id] = { kind: "call", definition, trigger, plan };
  }
  return { workflow, source, jobs };
}
