// An unprivileged user cannot create a cgroup, and RLIMIT_AS breaks V8, the JVM, Go and Chromium, which reserve far
// more address space than they use. So usage is sampled from the sandbox's own procfs.
import { readdirSync, readFileSync, statfsSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { availableParallelism, totalmem } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import type { ResourceLimits } from "./types.ts";

const MIB = 2 ** 20;
const SAMPLE_INTERVAL_MS = 200;

export function getDefaultLimits(
  totalBytes = Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY),
  cpuCount = availableParallelism(),
): ResourceLimits {
  // For the worker, the runner's agent and the kernel.
  const reservedBytes = Math.min(Math.max(768 * MIB, totalBytes / 10), totalBytes / 2);
  return { memoryBytes: Math.floor(totalBytes - reservedBytes), taskCount: Math.max(4096, 512 * cpuCount) };
}

/**
 * Sets RLIMIT_NPROC, which bounds the growth between two samples for every user but root. It is above `taskCount`, so
 * that a sample detects the violation. dash names the option `-p`.
 */
export function getTaskLimitScript({ taskCount }: ResourceLimits): string {
  const hardLimit = Math.ceil(taskCount * 1.25);
  return `{ ulimit -u ${hardLimit} || ulimit -p ${hardLimit}; } 2>/dev/null`;
}

/** Empty if the process has exited. */
function readProcFile(path: string): string {
  try {
    return readFileSync(path, "latin1");
  } catch {
    return "";
  }
}

const parseField = (text: string, name: string) => Number(text.match(`\n${name}:?\\s+(\\d+)`)?.[1] ?? 0);
const sumField = (texts: readonly string[], name: string) =>
  texts.reduce((total, text) => total + parseField(text, name), 0);

/** The number of processes that the kernel's OOM killer has killed since boot. */
export const readOomKillCount = (): number => parseField(readProcFile("/proc/vmstat"), "oom_kill");

/** Each of `texts` is the `status` or the `smaps_rollup` of one process. */
function sumMemoryBytes(texts: readonly string[], tmpfsBytes: number): number {
  const sumBytes = (...names: string[]) => 1024 * names.reduce((total, name) => total + sumField(texts, name), 0);
  // A mapped file in /dev/shm is in both terms of the maximum.
  return sumBytes("RssAnon", "VmSwap", "Pss_Anon", "SwapPss") + Math.max(sumBytes("RssShmem", "Pss_Shmem"), tmpfsBytes);
}

async function findLimitViolation(root: string, limits: ResourceLimits): Promise<string | undefined> {
  // Until bubblewrap has changed its root, this is the runner's procfs.
  if (statSync(`${root}/proc`).dev === statSync("/proc").dev) return undefined;
  const directories = readdirSync(`${root}/proc`)
    .filter((name) => /^\d+$/.test(name))
    .map((pid) => `${root}/proc/${pid}`);
  const statuses = directories.slice(0, limits.taskCount).map((directory) => readProcFile(`${directory}/status`));
  if (Math.max(directories.length, sumField(statuses, "Threads")) > limits.taskCount) {
    return (
      `The sandbox killed the command: it exceeded the limit of ${limits.taskCount} processes and threads. ` +
      "Look for unbounded process creation, or reduce its parallelism."
    );
  }

  const { blocks, bfree, bsize } = statfsSync(`${root}/dev`);
  const tmpfsBytes = (blocks - bfree) * bsize;
  if (sumMemoryBytes(statuses, tmpfsBytes) <= limits.memoryBytes) return undefined;
  // RSS counts a page once for each forked process that shares it. PSS does not, but is slow to read.
  const rollups: string[] = [];
  for (const directory of directories) {
    rollups.push(
      await readFile(`${directory}/smaps_rollup`, "latin1").catch(() => readProcFile(`${directory}/status`)),
    );
  }
  if (sumMemoryBytes(rollups, tmpfsBytes) <= limits.memoryBytes) return undefined;
  return (
    `The sandbox killed the command: it exceeded the memory limit of ${Math.round(limits.memoryBytes / MIB)} MiB. ` +
    "Look for a memory leak, reduce its parallelism, or use a larger runner."
  );
}

/** Returns the message for the first limit that the sandbox of `initPid` exceeds, or undefined once `signal` aborts. */
export async function waitForLimitViolation(
  initPid: number,
  limits: ResourceLimits,
  signal: AbortSignal,
): Promise<string | undefined> {
  while (await sleep(SAMPLE_INTERVAL_MS, true, { signal }).catch(() => false)) {
    // A sample fails while the sandbox starts or exits.
    const message = await findLimitViolation(`/proc/${initPid}/root`, limits).catch(() => undefined);
    if (message) return message;
  }
  return undefined;
}
