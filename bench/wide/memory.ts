import { globSync, readFileSync } from "node:fs";

const SAMPLE_INTERVAL_MS = 200;

function readProcFile(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    // The process has exited.
    return "";
  }
}

const listChildPids = (pid: string): string[] =>
  globSync(`/proc/${pid}/task/*/children`).flatMap((path) => readProcFile(path).split(" ").filter(Boolean));

const listDescendantPids = (pid: string): string[] =>
  listChildPids(pid).flatMap((child) => [child, ...listDescendantPids(child)]);

const readStatusBytes = (pid: string, field: "VmRSS" | "VmHWM") =>
  1024 * Number(new RegExp(`^${field}:\\s*(\\d+)`, "m").exec(readProcFile(`/proc/${pid}/status`))?.[1] ?? 0);

const isDispatcher = (pid: string) => readProcFile(`/proc/${pid}/environ`).split("\0").includes("INPUT_RUN=dispatch");

/** Samples the peak memory of descendant dispatcher processes, with and without their git subprocesses. */
export function watchMemory() {
  const peak = { own: 0, withGit: 0 };
  const timer = setInterval(() => {
    for (const pid of listDescendantPids(String(process.pid)).filter(isDispatcher)) {
      peak.own = Math.max(peak.own, readStatusBytes(pid, "VmHWM"));
      // Between fork and exec, a child reports its parent's memory.
      const gits = listChildPids(pid).filter((child) => !isDispatcher(child));
      const family = [pid, ...gits, ...gits.flatMap(listDescendantPids)];
      const now = family.reduce((total, member) => total + readStatusBytes(member, "VmRSS"), 0);
      peak.withGit = Math.max(peak.withGit, peak.own, now);
    }
  }, SAMPLE_INTERVAL_MS);
  return { peak, [Symbol.dispose]: () => clearInterval(timer) };
}
