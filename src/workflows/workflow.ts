// The schema of the workflow fields that the analysis reads.
import { basename } from "node:path/posix";
import { parse } from "yaml";
import { z } from "zod";
import { workflowFiles } from "../domain/names.ts";
import { getErrorMessage } from "../util/errors.ts";

const Names = z.union([z.array(z.coerce.string()), z.coerce.string().transform((name) => [name])]);
/** A key without a value is null in YAML, and means the same as an absent one. */
const toOptional = <Schema extends z.ZodType>(schema: Schema) =>
  z.preprocess((value) => value ?? undefined, schema.optional()).optional();

const Trigger = z.object({
  types: toOptional(Names),
  workflows: toOptional(Names),
  branches: toOptional(Names),
  "branches-ignore": toOptional(Names),
  tags: toOptional(Names),
  "tags-ignore": toOptional(Names),
  paths: toOptional(Names),
  "paths-ignore": toOptional(Names),
  inputs: toOptional(z.record(z.string(), z.object({ default: z.unknown().optional() }).catch({}))),
});
export type Trigger = z.infer<typeof Trigger>;

const Triggers = z.preprocess(
  (on) =>
    typeof on === "string" || Array.isArray(on) ? Object.fromEntries([on].flat().map((name) => [name, {}])) : on,
  // An event with no value, and the list under `schedule`, filter nothing.
  z.record(z.string(), Trigger.catch({})),
);
const Permissions = toOptional(z.union([z.string(), z.record(z.string(), z.string())]));
export type Permissions = z.infer<typeof Permissions>;

const Step = z.looseObject({
  if: toOptional(z.coerce.string()),
  uses: toOptional(z.string()),
  run: toOptional(z.coerce.string()),
  with: z.record(z.string(), z.unknown()).nullish(),
});
export type Step = z.infer<typeof Step>;

const Job = Step.extend({
  needs: toOptional(Names),
  permissions: Permissions,
  environment: toOptional(z.union([z.object({ name: z.string() }).transform(({ name }) => name), z.coerce.string()])),
  steps: z.array(Step).default([]),
});
export type Job = z.infer<typeof Job>;

const Document = z.looseObject({
  name: toOptional(z.coerce.string()),
  "run-name": toOptional(z.coerce.string()),
  on: Triggers,
  permissions: Permissions,
  jobs: z.record(z.string(), Job),
});

export type Workflow = z.infer<typeof Document> & { file: string };
export type UnreadableWorkflow = { file: string; problem: string; text: string };

export const isWorkflowFile = (path: string): boolean => /\.ya?ml$/.test(path);

export function parseWorkflow(path: string, text: string): Workflow | UnreadableWorkflow {
  const file = basename(path);
  try {
    const parsed = Document.safeParse(parse(text, { logLevel: "error", maxAliasCount: 10_000 }));
    return parsed.success ? { ...parsed.data, file } : { file, text, problem: z.prettifyError(parsed.error) };
  } catch (error) {
    return { file, text, problem: getErrorMessage(error) };
  }
}

export const isReadable = (workflow: Workflow | UnreadableWorkflow): workflow is Workflow => "jobs" in workflow;

export const isShipboardWorkflow = ({ file }: { file: string }): boolean =>
  Object.values<string>(workflowFiles).includes(file);
