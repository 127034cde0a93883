import { spawn } from "node:child_process";
import { once } from "node:events";
import type { Duplex, Writable } from "node:stream";
import { text } from "node:stream/consumers";
import { LineSplitter, TailBuffer } from "./output.ts";
import { readOomKillCount, waitForLimitViolation } from "./resource-limits.ts";
import { GENERATED_FILES } from "./system.ts";
import type { Command, ProcessResult, ResourceLimits } from "./types.ts";

const FILE_DESCRIPTORS = { options: 3, info: 4, firstFile: 5 };
const files = Object.entries(GENERATED_FILES);
const SIGKILL_EXIT_CODE = 137;
const OOM_KILL_MESSAGE =
  "The runner ran out of memory during this command, and the kernel killed a process. " +
  "Reduce the command's memory use, or use a larger runner.";

/**
 * Closes inherited file descriptors, which bubblewrap would pass into the sandbox. It also converts Node's
 * sockets into pipes, because a script cannot open /dev/stdout or /dev/stderr on a socket.
 * `oom_score_adj` makes the kernel kill the command before the worker if the runner is out of memory.
 */
const LAUNCHER_SCRIPT = `
closeFrom() { for n in /proc/self/fd/*; do n=\${n##*/}; ((n < $1)) || exec {n}>&-; done; }
relay() { closeFrom 3; exec /bin/cat; }
exec 2> >(relay >&2) > >(relay) < <(relay)
closeFrom ${FILE_DESCRIPTORS.firstFile + files.length}
echo 1000 2>/dev/null >/proc/self/oom_score_adj
exec -c "$@"
`;

function writeAndClose(stream: Writable, data: string | Uint8Array): void {
  // A command may exit without reading its input.
  stream.on("error", () => {}).end(data);
}

/**
 * Runs bubblewrap and collects its output until all of its processes have exited. If the command fails, the lines of
 * `listDiagnostics` are appended to its stderr.
 */
export async function runBwrap(
  bwrap: string,
  options: readonly string[],
  command: Pick<Command, "argv" | "input" | "timeoutMs" | "signal" | "maxOutputBytes" | "onLine">,
  limits: ResourceLimits,
  listDiagnostics: () => readonly string[],
): Promise<Omit<ProcessResult, "hosts">> {
  if (command.signal?.aborted) {
    return { exitReason: "cancelled", code: SIGKILL_EXIT_CODE, stdout: "", stderr: "", output: "", truncated: false };
  }
  const initialOomKillCount = readOomKillCount();
  const argv = [
    bwrap,
    "--args",
    `${FILE_DESCRIPTORS.options}`,
    "--info-fd",
    `${FILE_DESCRIPTORS.info}`,
    "--",
    ...command.argv,
  ];
  const child = spawn("/bin/bash", ["--norc", "-c", LAUNCHER_SCRIPT, "sandbox", ...argv], {
    // bubblewrap's environment is readable in the sandbox.
    env: {},
    stdio: Array(FILE_DESCRIPTORS.firstFile + files.length).fill("pipe"),
  });
  await once(child, "spawn");
  const closed = once(child, "close");
  const getPipe = (index: number) => child.stdio[index] as Duplex;

  const fileOptions = files.flatMap(([path], index) => ["--file", `${FILE_DESCRIPTORS.firstFile + index}`, path]);
  writeAndClose(getPipe(FILE_DESCRIPTORS.options), `${[...options, ...fileOptions, "--remount-ro", "/"].join("\0")}\0`);
  for (const [index, [, content]] of files.entries())
    writeAndClose(getPipe(FILE_DESCRIPTORS.firstFile + index), content);
  writeAndClose(getPipe(0), command.input ?? "");

  const maxBytes = command.maxOutputBytes ?? 1_000_000;
  const tails = {
    stdout: new TailBuffer(maxBytes),
    stderr: new TailBuffer(maxBytes),
    output: new TailBuffer(maxBytes),
  };
  for (const name of ["stdout", "stderr"] as const) {
    const { onLine } = command;
    const lines = onLine && new LineSplitter(maxBytes, (line) => onLine(line, name));
    child[name]?.on("end", () => lines?.end());
    child[name]?.on("data", (chunk: Buffer) => {
      for (const sink of [tails[name], tails.output, lines]) sink?.add(chunk);
    });
  }

  const initPid = text(getPipe(FILE_DESCRIPTORS.info))
    .catch(() => "")
    .then((info) => info.match(/"child-pid": (\d+)/)?.[1]);
  let exitReason = "exited" as ProcessResult["exitReason"];
  const killSandbox = async (reason: ProcessResult["exitReason"]) => {
    const pid = await initPid;
    if (!pid || exitReason !== "exited" || child.exitCode !== null) return;
    try {
      // Killing bubblewrap instead would return while processes in the sandbox are still exiting.
      process.kill(Number(pid), "SIGKILL");
      exitReason = reason;
    } catch {
      // ESRCH: the process has just exited.
    }
  };
  const timer = setTimeout(killSandbox, Math.min(command.timeoutMs, 2 ** 31 - 1), "timed-out");
  const onAbort = () => killSandbox("cancelled");
  command.signal?.addEventListener("abort", onAbort);
  if (command.signal?.aborted) onAbort();

  const monitorController = new AbortController();
  const violation = initPid.then(async (pid) => {
    const message = pid && (await waitForLimitViolation(Number(pid), limits, monitorController.signal));
    if (message) await killSandbox("resource-limit");
    return message;
  });

  await closed;
  monitorController.abort();
  clearTimeout(timer);
  command.signal?.removeEventListener("abort", onAbort);
  const code = exitReason === "exited" ? (child.exitCode ?? SIGKILL_EXIT_CODE) : SIGKILL_EXIT_CODE;
  if (code !== 0) {
    const oomKill = readOomKillCount() > initialOomKillCount && OOM_KILL_MESSAGE;
    for (const line of [...listDiagnostics(), oomKill, exitReason === "resource-limit" && (await violation)]) {
      if (!line) continue;
      for (const tail of [tails.stderr, tails.output]) tail.add(Buffer.from(`\n${line}\n`));
      command.onLine?.(line, "stderr");
    }
  }
  return {
    exitReason,
    code,
    stdout: tails.stdout.text,
    stderr: tails.stderr.text,
    output: tails.output.text,
    truncated: tails.output.truncated,
  };
}
