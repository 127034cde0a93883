// What the repository's own CI runs on Linux for a pull request.
import { parse } from "yaml";
import { z } from "zod";
import { isReadable, type Job, parseWorkflow, type Step, type Workflow } from "../../../doctor/workflow.ts";
import { type FileReader, joinDirectory, listShellCommands, type ShellCommand } from "./shell.ts";

export type CiCommand = ShellCommand & { job: CiJob };

export type CiJob = {
  file: string;
  /** In a container, a job reaches its services by their names, and not at localhost. */
  isInContainer: boolean;
  /** Variables whose values are literals. */
  env: Record<string, string>;
  services: { image: string; env: Record<string, string>; ports: string[] }[];
  /** Each input has one value for each value of the matrix key that it refers to. */
  actions: { uses: string; inputs: Record<string, string[]> }[];
  commands: ShellCommand[];
};

const MAX_CALL_DEPTH = 3;

const Table = z.record(z.string(), z.unknown()).catch({});
const Defaults = z.object({ run: z.object({ "working-directory": z.string() }) });
const Services = z
  .record(z.string(), z.object({ image: z.string(), env: Table, ports: z.array(z.coerce.string()).catch([]) }))
  .catch({});
const ActionStep = z.looseObject({ uses: z.string().optional(), run: z.string().optional(), with: Table });
const CompositeAction = z.object({ runs: z.object({ steps: z.array(ActionStep) }) });

const specialPurpose =
  /(?<![a-z])(release|publish|deploy|preview|bench(es|marks?)?|fuzz|nightly|e2e|codeql|docs?|website|docker|wasm|miri|msrv|android|graalvm|native|copilot|downstream|compat|compatibility|alternative|legacy|alpha|canary)(?![a-z])/i;
const otherSystemOrEvent =
  /(==\s*|(?<!!)(startsWith|contains)\([\w.-]+,\s*)'(windows|macos|push|schedule|release|workflow_dispatch|refs\/)|!=\s*'(linux|ubuntu|pull_request)|(?<![!\w])(failure|cancelled)\(\)|\blabels?\b|event\.inputs/i;

/** A condition with `||` is skipped only if every alternative is. */
const isSkipped = (node: Step): boolean =>
  node["continue-on-error"] === true ||
  String(node.if ?? "")
    .split("||")
    .every((alternative) => otherSystemOrEvent.test(alternative));

const pickLiterals = (table: unknown): Record<string, string> =>
  Object.fromEntries(
    Object.entries(Table.parse(table)).flatMap(([name, value]) =>
      typeof value === "object" || String(value).includes("$") ? [] : [[name, String(value)]],
    ),
  );

const fillEnv = (text: string, env: Record<string, string>): string =>
  text.replace(/\$\{\{\s*env\.(\w+)\s*}}/g, (match, name) => env[name] ?? match);

function expandMatrix(text: string, job: Job): string[] {
  const [expression, key] = /\$\{\{\s*matrix\.([\w-]+)\s*}}/.exec(text) ?? [];
  if (!expression || !key) return [text];
  const matrix = Table.parse(Table.parse(job.strategy).matrix);
  const values = matrix[key] ?? [matrix.include].flat().map((entry) => Table.parse(entry)[key] ?? []);
  return [values].flat(2).map((value) => text.replace(expression, () => String(value)));
}

/** An option that differs between the jobs of a matrix, such as a shard, is not part of the usual command. */
const removeMatrixOptions = (script: string): string =>
  script.replace(/ -[\w.-]+=(\S*?\$\{\{\s*(matrix|strategy)\.[\w-]+\s*}})+(?=\s|$)| \$\{\{[\w\s.-]+\|\| ''\s*}}/g, "");

const getLocalPath = (uses = ""): string | undefined => /^[.$]\/(.+)$/.exec(uses)?.[1];

function expandLocalActions(steps: readonly Step[], read: FileReader, depth = 0): Step[] {
  return steps
    .filter((step) => !isSkipped(step))
    .flatMap((step) => {
      const path = depth < MAX_CALL_DEPTH && getLocalPath(step.uses);
      const text = path && (read(`${path}/action.yml`) ?? read(`${path}/action.yaml`));
      const action = text ? CompositeAction.safeParse(parse(text, { logLevel: "silent" })).data : undefined;
      return action ? expandLocalActions(action.runs.steps, read, depth + 1) : [step];
    });
}

function parseJob(workflow: Workflow, job: Job, read: FileReader): CiJob {
  const env = { ...pickLiterals(workflow.env), ...pickLiterals(job.env) };
  const defaultDirectory = Defaults.safeParse(job.defaults ?? workflow.defaults).data?.run["working-directory"] ?? "";
  const steps = expandLocalActions(job.steps, read);
  return {
    file: workflow.file,
    isInContainer: job.container !== undefined,
    env,
    services: Object.values(Services.parse(job.services)).map((service) => ({
      ...service,
      image: expandMatrix(fillEnv(service.image, env), job).at(-1) ?? "",
      env: pickLiterals(service.env),
    })),
    actions: steps.flatMap(({ uses, with: inputs }) => {
      const entries = Object.entries(inputs ?? {}).map(([name, value]) => [
        name,
        expandMatrix(fillEnv(String(value), env), job),
      ]);
      return uses ? { uses, inputs: Object.fromEntries(entries) } : [];
    }),
    commands: steps.flatMap((step) => {
      const script = step.run ?? (/retry|xvfb/.test(step.uses ?? "") ? (step.with?.command ?? step.with?.run) : "");
      const directory = joinDirectory(String(step["working-directory"] ?? defaultDirectory));
      return listShellCommands(removeMatrixOptions(fillEnv(String(script ?? ""), env)), directory, read).map(
        (each) => ({
          ...each,
          env: pickLiterals({ ...Table.parse(step.env), ...each.env }),
        }),
      );
    }),
  };
}

/** Lists the jobs of `workflows` and of the local workflows that they call, except those with a special purpose. */
export function listCiJobs(workflows: readonly Workflow[], read: FileReader, depth = 0): CiJob[] {
  return workflows.flatMap((workflow) =>
    Object.entries(workflow.jobs).flatMap(([id, job]) => {
      const isOtherSystem = /windows|macos/i.test(`${id} ${JSON.stringify(job["runs-on"])}`);
      // One file often holds both, as in test-and-release.yml.
      const file = /test|ci\b|build/.test(workflow.file) ? "" : workflow.file;
      if (isSkipped(job) || isOtherSystem || specialPurpose.test(`${file} ${id}`)) return [];
      const path = depth < MAX_CALL_DEPTH && getLocalPath(job.uses);
      if (!path) return parseJob(workflow, job, read);
      return listCiJobs([parseWorkflow(path, read(path) ?? "")].filter(isReadable), read, depth + 1);
    }),
  );
}
