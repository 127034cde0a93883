// Child processes that need a timeout, an abort signal or binary output, none of which @actions/exec supports.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { type Environment, SECOND } from "./values.ts";

export type ProcessOptions = {
  cwd?: string;
  /** The whole environment. The default is `process.env`. */
  env?: Environment;
  input?: Uint8Array | string;
  timeoutMs?: number;
  /** An abort kills the process, and `runProcess` rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Starts a process group, so that a timeout or an abort also kills the descendants. */
  detached?: boolean;
  /** The limit for stdout and stderr together. Above it, the process is killed and `OutputLimitError` is thrown. */
  maxOutputBytes?: number;
  /** Receives each line of stdout and stderr, which are then not buffered. */
  onLine?: (line: string) => void;
};

export type ProcessExit = {
  /** Null if `exitSignal` ended the process. */
  exitCode: number | null;
  exitSignal: NodeJS.Signals | null;
  isTimedOut: boolean;
  stdout: Buffer;
  stderr: string;
};

export class SpawnError extends Error {
  override name = "SpawnError";
}

export class OutputLimitError extends Error {
  override name = "OutputLimitError";
}

const DEFAULT_MAX_OUTPUT_BYTES = 64 * 2 ** 20;
/** A descendant that outlives the process, such as a server, holds its pipes open. */
const DRAIN_TIMEOUT_MS = SECOND;

/** Resolves for any exit code. Throws `SpawnError` if `program` cannot be started. */
export async function runProcess(
  program: string,
  args: readonly string[],
  options: ProcessOptions = {},
): Promise<ProcessExit> {
  const { cwd, env, input, timeoutMs, signal, detached, onLine, maxOutputBytes = DEFAULT_MAX_OUTPUT_BYTES } = options;
  signal?.throwIfAborted();
  const child = spawn(program, args, { cwd, env, detached, stdio: [input === undefined ? "ignore" : "pipe"] });
  await once(child, "spawn").catch((cause) => {
    throw new SpawnError(`${program} could not be started: ${cause.message}`, { cause });
  });
  const [exited, closed] = [once(child, "exit"), once(child, "close")];
  // EPIPE: the process exited before it read its input, and its exit code gives the reason.
  child.stdin?.on("error", () => {}).end(input);

  let isKilled = false;
  const killProcess = () => {
    if (child.exitCode !== null || child.signalCode !== null) return;
    isKilled = true;
    if (detached && child.pid) process.kill(-child.pid, "SIGKILL");
    else child.kill("SIGKILL");
  };

  let outputBytes = 0;
  const [stdout = [], stderr = []] = [child.stdout, child.stderr].map((stream) => {
    const chunks: Buffer[] = [];
    if (stream && onLine) createInterface({ input: stream, crlfDelay: Number.POSITIVE_INFINITY }).on("line", onLine);
    else {
      stream?.on("data", (chunk: Buffer) => {
        outputBytes += chunk.length;
        if (outputBytes > maxOutputBytes) killProcess();
        else chunks.push(chunk);
      });
    }
    return chunks;
  });

  const timer = timeoutMs === undefined ? undefined : setTimeout(killProcess, timeoutMs);
  signal?.addEventListener("abort", killProcess);
  if (signal?.aborted) killProcess();
  const [exitCode, exitSignal] = await exited;
  clearTimeout(timer);
  signal?.removeEventListener("abort", killProcess);
  // Buffered output of a normal exit is data, so it is always read to the end.
  await (onLine || isKilled ? Promise.race([closed, sleep(DRAIN_TIMEOUT_MS, null, { ref: false })]) : closed);

  signal?.throwIfAborted();
  if (outputBytes > maxOutputBytes) throw new OutputLimitError(`${program} wrote more than ${maxOutputBytes} bytes.`);
  const isTimedOut = isKilled && exitCode === null;
  return { exitCode, exitSignal, isTimedOut, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr).toString() };
}

/** Returns stdout. Unless the exit code is 0, it throws an error whose message ends with stderr. */
export async function runProcessOrThrow(
  program: string,
  args: readonly string[],
  options: ProcessOptions = {},
): Promise<string> {
  const { exitCode, exitSignal, isTimedOut, stdout, stderr } = await runProcess(program, args, options);
  if (exitCode === 0) return stdout.toString();
  const reason = isTimedOut ? `timed out after ${options.timeoutMs} ms` : `exited with ${exitSignal ?? exitCode}`;
  throw new Error(`${program} ${reason}. ${stderr.trim()}`.trim());
}
