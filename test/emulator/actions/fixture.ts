import { mkdir, mkdtempDisposable, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { stringify } from "yaml";
import {
  type ActionsOptions,
  createActRunner,
  type JobEnd,
  type JobRequest,
  type Run,
  type Runner,
  startActions,
} from "../../../src/emulator/actions/index.ts";
import { LocalGitHub } from "../../../src/emulator/github/index.ts";
import { ensureTool } from "../../../src/rehearsal/tools/index.ts";

export const createJob = (more: object = {}) => ({ "runs-on": "ubuntu-latest", steps: [{ run: "true" }], ...more });

export const getConclusions = (run: Run) => Object.fromEntries(run.jobs.map((job) => [job.key, job.conclusion]));

interface HeldJob {
  order: JobRequest;
  end(end?: Partial<JobEnd>): void;
}

/** Completes each job immediately, except those whose id starts with `held`, which the test ends or cancels. */
function createScriptedRunner(started: HeldJob[]): Runner {
  return {
    readWorkflow: async () => undefined,
    run: (order, watcher) =>
      new Promise((resolve) => {
        const end = (given?: Partial<JobEnd>) => resolve({ succeeded: true, outputs: {}, ...given });
        started.push({ order, end });
        watcher.cancel.addEventListener("abort", () => end({ succeeded: false }));
        if (!order.id.startsWith("held")) end();
      }),
  };
}

interface Setup extends Omit<ActionsOptions, "runner"> {
  /** Run jobs on act, with these files as the product. */
  product?: Record<string, string | object>;
  node?: string;
}

const asText = (content: string | object) => (typeof content === "string" ? content : stringify(content));

/** A local GitHub whose repository has these workflows, by name. */
export async function createFixture(
  workflows: Record<string, object | string>,
  { product, node, ...options }: Setup = {},
) {
  const stack = new AsyncDisposableStack();
  const { path: directory } = stack.use(await mkdtempDisposable(join(tmpdir(), "actions-")));
  const files = Object.entries(workflows).map(([name, it]) => [`.github/workflows/${name}.yml`, asText(it)]);
  const github = stack.use(new LocalGitHub({ gitDir: join(directory, "repo.git"), files: Object.fromEntries(files) }));

  for (const [path, content] of Object.entries(product ?? {})) {
    await mkdir(dirname(join(directory, "product", path)), { recursive: true });
    await writeFile(join(directory, "product", path), asText(content));
  }
  const started: HeldJob[] = [];
  const runner = product
    ? await createActRunner({
        act: await ensureTool("act", process.env),
        product: join(directory, "product"),
        directory: join(directory, "scratch"),
        path: process.env.PATH ?? "",
        grace: { interruptMs: 1_000, terminateMs: 200 },
        node,
      })
    : createScriptedRunner(started);
  const archiveDirectories = { logs: join(directory, "logs"), artifacts: join(directory, "artifacts") };
  const actions = stack.use(startActions(github, { runner, ...archiveDirectories, ...options }));
  await github.listen();

  const maintainer = github.as("maintainer");
  const personal = github.tokens.issuePersonalToken("maintainer");
  return {
    github,
    actions,
    maintainer,
    directory,
    started,
    dispatch: (name: string, inputs = {}) =>
      actions.dispatch({ workflow: `${name}.yml`, by: maintainer.caller, inputs }),
    /** Waits for the job at `index`, in the order in which jobs got a runner. */
    async job(index: number) {
      await actions.waitUntil(() => started.length > index);
      return started[index] as HeldJob;
    },
    api: (method: string, path: string, body?: object, token = personal) =>
      fetch(`${github.apiUrl}/repos/acme/app${path}`, {
        method,
        headers: { authorization: `Bearer ${token}` },
        body: JSON.stringify(body),
      }),
    [Symbol.asyncDispose]: () => stack.disposeAsync(),
  };
}
