import { readdirSync, readFileSync, readlinkSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

interface LiveProcess {
  pid: number;
  parent: number;
  directory: string;
}

function inspectProcess(pid: number): LiveProcess | undefined {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
    const [, parent] = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    return { pid, parent: Number(parent), directory: readlinkSync(`/proc/${pid}/cwd`) };
  } catch {
    // The process has exited, or belongs to another user.
    return undefined;
  }
}

const listLiveProcesses = (): LiveProcess[] =>
  readdirSync("/proc").flatMap((name) => (/^\d+$/.test(name) && inspectProcess(Number(name))) || []);

function sendSignal(pid: number, name: NodeJS.Signals): void {
  try {
    process.kill(pid, name);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ESRCH") throw error;
  }
}

export interface GracePeriods {
  interruptMs: number;
  terminateMs: number;
}

/** Sends SIGINT, SIGTERM and SIGKILL to the running step's process group, as GitHub does, until the step exits. */
export async function endStep(act: number, grace: GracePeriods): Promise<void> {
  const steps = listLiveProcesses().filter(({ parent }) => parent === act);
  const listRunning = () => steps.filter(({ pid }) => inspectProcess(pid));
  const stages = [
    ["SIGINT", grace.interruptMs],
    ["SIGTERM", grace.terminateMs],
    ["SIGKILL", 0],
  ] as const;
  for (const [name, timeoutMs] of stages) {
    for (const { pid } of listRunning()) sendSignal(-pid, name);
    const deadline = Date.now() + timeoutMs;
    while (listRunning().length > 0 && Date.now() < deadline) await sleep(10);
  }
}

/**
 * Kills every process whose working directory is in `directory`, with its descendants, as a hosted runner's shutdown
 * does.
 */
export function killProcessesIn(directory: string): void {
  const all = listLiveProcesses();
  const targetPids = new Set(
    all.filter((each) => `${each.directory}/`.startsWith(`${directory}/`)).map(({ pid }) => pid),
  );
  for (const pid of targetPids) {
    for (const child of all) if (child.parent === pid) targetPids.add(child.pid);
  }
  for (const pid of targetPids) sendSignal(pid, "SIGKILL");
}
