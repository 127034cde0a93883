// The credentials of a job. The runner receives all of a job's secrets when the job starts, so a step's `if` hides none.
import { ALL_SECRETS } from "../domain/ci.ts";
import { type KnownValues, listExpressions, listPossibleValues, toCompleteValue } from "./expressions.ts";
import type { JobInstance } from "./jobs.ts";
import type { Permissions } from "./workflow.ts";

/** Null: the setting cannot be read, which counts as `write`. */
export type DefaultTokenPermission = "read" | "write" | null;

const HOSTED_RUNNER_LABEL = /^(ubuntu|windows|macos)-(latest|slim|\d)/i;
const MAX_MATRIX_SIZE = 256;

/** Returns the secrets that the expressions in `value` read, except `GITHUB_TOKEN`. */
export function listReferencedSecrets(value: unknown): string[] {
  const names = listExpressions(value).flatMap((expression) =>
    [...expression.matchAll(/'[^']*'|(?<![\w.-])secrets\b(?:\s*\.\s*([\w-]+)|\s*\[\s*'([^']+)'\s*\])?/gi)]
      .filter(([match]) => !match.startsWith("'"))
      .map(([, property, index]) => (property ?? index ?? ALL_SECRETS).toUpperCase()),
  );
  return [...new Set(names)].filter((name) => name !== "GITHUB_TOKEN");
}

/** Maps the names that a called workflow uses to the repository's secrets that its callers pass. */
function resolveSecrets(names: readonly string[], caller: JobInstance | null): readonly string[] {
  if (caller === null) return names;
  const { secrets } = caller.job;
  if (secrets === "inherit") return resolveSecrets(names, caller.caller);
  const passed = Object.entries(secrets ?? {})
    .filter(([name]) => names.includes(ALL_SECRETS) || names.includes(name.toUpperCase()))
    .flatMap(([, template]) => listReferencedSecrets(template));
  return resolveSecrets(passed, caller.caller);
}

function listSecrets({ job, workflow, caller }: JobInstance): readonly string[] {
  const names = job.secrets === "inherit" ? [ALL_SECRETS] : listReferencedSecrets([job.uses ? {} : workflow.env, job]);
  // An environment's secrets reach a called job without being passed.
  return [...resolveSecrets(names, caller), ...(job.environment ? names : [])];
}

function getPermissions({ job, workflow, caller }: JobInstance): Permissions {
  return job.permissions ?? workflow.permissions ?? (caller ? getPermissions(caller) : undefined);
}

function listTokens(instance: JobInstance, defaultPermission: DefaultTokenPermission): string[] {
  const permissions = getPermissions(instance);
  if (permissions === undefined) return defaultPermission === "read" ? [] : ["GITHUB_TOKEN"];
  if (typeof permissions === "string") return permissions === "read-all" ? [] : ["GITHUB_TOKEN", "id-token"];
  return Object.entries(permissions)
    .filter(([, level]) => level === "write")
    .map(([scope]) => (scope === "id-token" ? scope : "GITHUB_TOKEN"));
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function listMatrixValues({ job }: JobInstance, key: string): unknown[] {
  const matrix = isRecord(job.strategy) ? job.strategy.matrix : undefined;
  const include = isRecord(matrix) ? (matrix.include ?? []) : undefined;
  if (!isRecord(matrix) || !Array.isArray(include)) return [undefined];
  const axis = matrix[key] ?? [null];
  const included = include.map((entry) => (isRecord(entry) ? (entry[key] ?? null) : undefined));
  const values = new Set([...(Array.isArray(axis) ? axis : [undefined]), ...included]);
  return [...values].map((value) => (isRecord(value) ? toCompleteValue(value) : value));
}

function listInputValues({ caller, known }: JobInstance, key: string): unknown[] {
  const template = caller?.job.with?.[key];
  if (!caller || template === undefined) return [isRecord(known.inputs) ? known.inputs[key.toLowerCase()] : null];
  return listContexts(caller, template).flatMap((context) => listPossibleValues(template, context));
}

/** Returns every combination of the matrix values and inputs that `template` reads. A computed value is undefined. */
function listContexts(instance: JobInstance, template: unknown): KnownValues[] {
  const references = new Set(JSON.stringify(template ?? "").match(/\b(matrix|inputs)\.[\w-]+/g));
  let contexts = [instance.known];
  for (const reference of references) {
    const [name = "", key = ""] = reference.split(".");
    const values = name === "matrix" ? listMatrixValues(instance, key) : listInputValues(instance, key);
    contexts = contexts.flatMap((context) =>
      values.map((value) => ({ ...context, [name]: { ...(context[name] as object), [key.toLowerCase()]: value } })),
    );
    if (contexts.length > MAX_MATRIX_SIZE) return [instance.known];
  }
  return contexts;
}

/** A label that cannot be evaluated counts as self-hosted, and so does a runner group. */
function isHostedRunner(runsOn: unknown, known: KnownValues, depth = 0): boolean {
  if (Array.isArray(runsOn)) return runsOn.every((label) => isHostedRunner(label, known, depth));
  if (isRecord(runsOn)) return !("group" in runsOn) && isHostedRunner(runsOn.labels, known, depth);
  if (typeof runsOn !== "string") return runsOn === null;
  if (!runsOn.includes("${{")) return HOSTED_RUNNER_LABEL.test(runsOn);
  // A matrix value can be an expression itself.
  return depth < 2 && listPossibleValues(runsOn, known).every((value) => isHostedRunner(value, known, depth + 1));
}

function canRunSelfHosted(instance: JobInstance): boolean {
  const { job } = instance;
  if (job.uses) return JSON.stringify(job.with ?? {}).includes("self-hosted");
  return listContexts(instance, job["runs-on"]).some((known) => !isHostedRunner(job["runs-on"], known));
}

/** Returns the values of `Exposure.name` for this job. */
export function listCredentials(instance: JobInstance, defaultPermission: DefaultTokenPermission): string[] {
  const runner = canRunSelfHosted(instance) ? ["self-hosted"] : [];
  return [...new Set([...listSecrets(instance), ...listTokens(instance, defaultPermission), ...runner])];
}
