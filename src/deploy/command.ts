import prettyMs from "pretty-ms";
import type { Log } from "../runner/log.ts";
import { type ProcessExit, runProcess } from "../util/process.ts";
import type { Environment } from "../util/values.ts";

export type Command = {
  script: string;
  directory: string;
  env: Environment;
  /** If null, only the job's timeout applies. */
  timeoutMs: number | null;
};

/** `output` is the unredacted tail of stdout and stderr. After a failure, its last line gives the exit reason. */
export type CommandResult = { passed: boolean; output: string };

/** Much longer than a report, so that a secret that the truncation splits is never reported. */
const MAX_OUTPUT_LENGTH = 256_000;
const MASK_COMMAND = /^\s*::add-mask::(.+)/;

function describeExit({ exitCode, exitSignal, isTimedOut }: ProcessExit, timeoutMs: number | null): string {
  if (isTimedOut && timeoutMs !== null) return `was stopped after ${prettyMs(timeoutMs)}`;
  return exitSignal ? `was ended by ${exitSignal}` : `exited with code ${exitCode}`;
}

export async function runCommand(
  { script, directory, env, timeoutMs }: Command,
  log: Log,
  maskSecret: (secret: string) => void,
): Promise<CommandResult> {
  let output = "";
  const handleLine = (line: string) => {
    // `log` escapes workflow commands, so it would print the value that the script asks to mask.
    const secret = MASK_COMMAND.exec(line)?.[1];
    if (secret) return maskSecret(secret);
    log.info(line);
    output += `${line}\n`;
    if (output.length > 2 * MAX_OUTPUT_LENGTH) output = output.slice(-MAX_OUTPUT_LENGTH);
  };

  const exit = await runProcess("bash", ["--noprofile", "--norc", "-eo", "pipefail", "-c", script], {
    cwd: directory,
    env,
    onLine: handleLine,
    // A command without a timeout stays in this process group, so that it receives the signal of a cancelled job.
    ...(timeoutMs !== null && { timeoutMs, detached: true }),
  });
  const passed = exit.exitCode === 0;
  if (!passed) handleLine(`The command ${describeExit(exit, timeoutMs)}.`);
  return { passed, output };
}
