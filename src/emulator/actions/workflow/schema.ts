import { LRUCache } from "lru-cache";
import { parse } from "yaml";
import { z } from "zod";

const Scalar = z.union([z.string(), z.number(), z.boolean()]);
const Text = Scalar.transform(String);
const List = z.union([z.string().transform((one) => [one]), z.array(z.string())]);

const Permissions = z.union([
  z.enum(["read-all", "write-all"]),
  z.record(z.string(), z.enum(["none", "read", "write"])),
]);
export type Permissions = z.infer<typeof Permissions>;

export const CacheMode = z.enum(["none", "read", "write-only", "write"]);
export type CacheMode = z.infer<typeof CacheMode>;

const Concurrency = z.preprocess(
  (value) => (typeof value === "string" ? { group: value } : value),
  z
    .strictObject({
      group: Text,
      "cancel-in-progress": z.union([z.boolean(), z.string()]).default(false),
      queue: z.enum(["single", "max"]).default("single"),
    })
    .refine((it) => !(it.queue === "max" && it["cancel-in-progress"] === true), {
      error: "queue: max cannot be combined with cancel-in-progress: true",
    }),
);
export type Concurrency = z.infer<typeof Concurrency>;

const Input = z.object({
  type: z.enum(["string", "boolean", "number", "choice", "environment"]).default("string"),
  required: z.boolean().default(false),
  default: Scalar.optional(),
  options: z.array(Text).optional(),
});
export type Input = z.infer<typeof Input>;

const withEmptyDefault = <T extends z.ZodType>(schema: T) => z.preprocess((value) => value ?? {}, schema);

const Trigger = z.object({
  types: List.optional(),
  branches: List.optional(),
  "branches-ignore": List.optional(),
  tags: List.optional(),
  "tags-ignore": List.optional(),
  paths: List.optional(),
  "paths-ignore": List.optional(),
  workflows: List.optional(),
  inputs: z.record(z.string(), withEmptyDefault(Input)).default({}),
  secrets: z.record(z.string(), withEmptyDefault(z.object({ required: z.boolean().default(false) }))).default({}),
  outputs: z.record(z.string(), z.object({ value: z.string() })).default({}),
  crons: z.array(z.object({ cron: z.string() })).default([]),
});
export type Trigger = z.infer<typeof Trigger>;

const Triggers = z.preprocess(
  (on) =>
    typeof on === "string" || Array.isArray(on) ? Object.fromEntries([on].flat().map((name) => [name, {}])) : on,
  z.record(
    z.string(),
    z.preprocess((value) => (Array.isArray(value) ? { crons: value } : (value ?? {})), Trigger),
  ),
);

const Step = z.looseObject({
  id: z.string().optional(),
  name: Text.optional(),
  if: Text.optional(),
  shell: z.string().optional(),
});

const shared = {
  name: Text.optional(),
  permissions: Permissions.optional(),
  concurrency: Concurrency.optional(),
  "cache-mode": CacheMode.optional(),
};
const stepSettings = {
  env: z.record(z.string(), Text).optional(),
  defaults: z.object({ run: z.looseObject({ shell: z.string().optional() }) }).optional(),
};
const anyJob = { ...shared, needs: List.default([]), if: Text.optional(), strategy: z.unknown().optional() };

const CallingJob = z.strictObject({
  ...anyJob,
  uses: z.string(),
  with: z.record(z.string(), Scalar).default({}),
  secrets: z.union([z.literal("inherit"), z.record(z.string(), z.string())]).default({}),
});
export type CallingJob = z.infer<typeof CallingJob>;

const StepsJob = z.strictObject({
  ...anyJob,
  ...stepSettings,
  "runs-on": List,
  "timeout-minutes": z.union([z.number(), z.string()]).default(360),
  "continue-on-error": z.union([z.boolean(), z.string()]).default(false),
  environment: z
    .preprocess(
      (value) => (typeof value === "string" ? { name: value } : value),
      z.object({ name: z.string(), deployment: z.boolean().default(true) }),
    )
    .optional(),
  outputs: z.record(z.string(), Text).default({}),
  container: z.unknown().optional(),
  services: z.unknown().optional(),
  steps: z.array(Step).min(1),
});
export type StepsJob = z.infer<typeof StepsJob>;

const Workflow = z.strictObject({
  ...shared,
  ...stepSettings,
  description: z.string().optional(),
  "run-name": z.string().optional(),
  on: Triggers,
  jobs: z.record(z.string(), z.union([StepsJob, CallingJob])),
});
export type Workflow = z.infer<typeof Workflow>;

/** An error in a workflow file. GitHub reports it as a startup failure. */
export class InvalidWorkflow extends Error {
  override name = "InvalidWorkflow";
}

/** Lists the transitive `needs` of the job `id`. */
export function listAncestors(workflow: Workflow, id: string, trail: readonly string[] = []): string[] {
  const job = workflow.jobs[id];
  if (!job) throw new InvalidWorkflow(`Job '${trail.at(-1)}' depends on unknown job '${id}'.`);
  if (trail.includes(id)) throw new InvalidWorkflow(`Job '${id}' depends on itself.`);
  return [...new Set(job.needs.flatMap((need) => [need, ...listAncestors(workflow, need, [...trail, id])]))];
}

// Most commits have the same workflow files.
const parsed = new LRUCache<string, Workflow>({ max: 200, memoMethod: (text) => Workflow.parse(parse(text)) });

export function parseWorkflow(path: string, text: string): Workflow {
  try {
    const workflow = parsed.memo(text);
    for (const id of Object.keys(workflow.jobs)) listAncestors(workflow, id);
    return workflow;
  } catch (error) {
    const reason = error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message;
    throw new InvalidWorkflow(`Invalid workflow file ${path}: ${reason}`);
  }
}
