import { spawn } from "node:child_process";
import { addAbortListener, once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { mkdir, mkdtemp, readFile, realpath, rm, writeFile } from "node:fs/promises";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { stringify } from "yaml";
import type { JobEnd, JobRequest, JobWatcher, Runner } from "../runner.ts";
import { evaluateCondition } from "../workflow/expressions.ts";
import { createJobFiles, listStepIds, runnerLabel } from "./job-files.ts";
import { ActOutput } from "./output.ts";
import { endStep, type GracePeriods, killProcessesIn } from "./processes.ts";
import { copyProduct, type ProductCopy } from "./product-copy.ts";
import { checkoutAction, isShipboardRepository, product } from "./rewrite.ts";
import { type Shims, writeShims } from "./shims.ts";

export interface ActOptions {
  /** The act executable. */
  act: string;
  /** The directory with Shipboard's shipped files. */
  product: string;
  /** A temporary directory, which the caller removes. */
  directory: string;
  /** The PATH of every step. */
  path: string;
  /** The `node` executable that runs JavaScript actions; by default this process's. */
  node?: string | undefined;
  /** How long a cancelled step may run after SIGINT and after SIGTERM. Defaults to GitHub's values. */
  grace?: GracePeriods;
}

const githubGracePeriods: GracePeriods = { interruptMs: 7_500, terminateMs: 2_500 };

/** Runs each job in a separate act process on this machine. */
export async function createActRunner(options: ActOptions): Promise<Runner> {
  await mkdir(options.directory, { recursive: true });
  const scratch = await realpath(options.directory);
  const shared = await mkdtemp(join(scratch, "stage-"));
  const stage = await copyProduct(options.product, shared);
  const shims = await writeShims(shared, options.node ?? process.execPath);
  return {
    async readWorkflow({ repository, path }) {
      const file = join(stage.shipped, path);
      const isShipped = isShipboardRepository(repository) && existsSync(file);
      return isShipped ? readFile(file, "utf8") : undefined;
    },
    async run(jobRequest, watcher) {
      const directory = await mkdtemp(join(scratch, "job-"));
      try {
        return await runJob(jobRequest, watcher, directory, { ...options, stage, shims });
      } finally {
        killProcessesIn(directory);
        await rm(directory, { recursive: true, force: true, maxRetries: 3 }).catch((error) =>
          watcher.output(`::warning::The job's directory could not be removed: ${error}`),
        );
      }
    },
  };
}

function getActArguments({ id, contexts }: JobRequest, directory: string, stage: ProductCopy): string[] {
  return [
    [contexts.github.event_name, "--job", id, `--actor=${contexts.github.actor}`, "--json", "--rm"],
    ["--directory", join(directory, "empty"), "--action-cache-path", join(directory, "runner")],
    ["--workflows", join(directory, "workflow.yml"), "--eventpath", join(directory, "event.json")],
    ["--secret-file", join(directory, "secrets.yml"), "--var-file", join(directory, "vars.yml")],
    ["--env-file", join(directory, "env.yml"), "--platform", `${runnerLabel}=-self-hosted`],
    ["--local-repository", `${product.repository}@${product.ref}=${stage.actions}`],
    ["--local-repository", `${checkoutAction}=${join(import.meta.dirname, "checkout")}`],
    ["--no-cache-server", "--cache-server-addr", "127.0.0.1", "--artifact-server-addr", "127.0.0.1"],
    // `JobLog` masks secrets by GitHub's rules, which differ from act's.
    ["--container-daemon-socket", "-", "--insecure-secrets"],
  ].flat();
}

/** On cancellation, GitHub re-evaluates the running step's condition, and does not signal the step if it is true. */
function shouldRunAfterCancel(jobRequest: JobRequest, stepId: string | undefined): boolean {
  const condition = jobRequest.definition.steps[listStepIds(jobRequest).indexOf(stepId ?? "")]?.if;
  try {
    return evaluateCondition(condition, jobRequest.contexts, { success: false, failure: false, cancelled: true });
  } catch {
    // The condition reads `steps` or `env`, which only act can evaluate.
    return /\balways\(\)/.test(condition ?? "");
  }
}

async function runJob(
  jobRequest: JobRequest,
  watcher: JobWatcher,
  directory: string,
  options: ActOptions & { stage: ProductCopy; shims: Shims },
): Promise<JobEnd> {
  const mailbox = { outputs: join(directory, "outputs"), cancelled: join(directory, "cancelled") };
  await Promise.all([
    mkdir(join(directory, "home")),
    mkdir(join(directory, "empty")),
    writeFile(mailbox.outputs, ""),
    writeFile(join(directory, "event.json"), JSON.stringify(jobRequest.contexts.github.event)),
    ...Object.entries(createJobFiles(jobRequest, options.path, mailbox, options.shims)).map(([name, content]) =>
      writeFile(join(directory, name), stringify(content, { lineWidth: 0, aliasDuplicateObjects: false })),
    ),
  ]);
  if (watcher.cancel.aborted || watcher.kill.aborted) return { succeeded: false, outputs: {} };

  const act = spawn(options.act, getActArguments(jobRequest, directory, options.stage), {
    cwd: directory,
    stdio: ["ignore", "pipe", "pipe"],
    env: {
      // act resolves `node` for actions from its own PATH, not from the step's.
      PATH: [options.shims.bin, options.path].join(delimiter),
      HOME: join(directory, "home"),
      ACT_DISABLE_VERSION_CHECK: "1",
    },
  });
  const output = new ActOutput(watcher);
  const stderrLines: string[] = [];
  createInterface(act.stdout).on("line", (line) => output.read(line));
  createInterface(act.stderr).on("line", (line) => line.startsWith("{") || stderrLines.push(line));

  const cancelJob = async () => {
    if (act.pid === undefined) return;
    if (!shouldRunAfterCancel(jobRequest, output.step)) {
      // If signalled now, act would kill the step immediately; if not, it would start the next step. So it is
      // suspended.
      act.kill("SIGSTOP");
      await endStep(act.pid, options.grace ?? githubGracePeriods);
    }
    if (act.kill("SIGINT")) writeFileSync(mailbox.cancelled, "");
    act.kill("SIGCONT");
  };
  {
    using _cancel = addAbortListener(watcher.cancel, cancelJob);
    using _kill = addAbortListener(watcher.kill, () => killProcessesIn(directory));
    await once(act, "close");
  }

  if (output.result === undefined) for (const line of stderrLines) watcher.output(line);
  const values = (await readFile(mailbox.outputs, "utf8")).split("\0");
  const outputs = Object.keys(jobRequest.definition.outputs).map((name, index) => [name, values[index] ?? ""]);
  return { succeeded: output.result === "success", outputs: Object.fromEntries(outputs) };
}
