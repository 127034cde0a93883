import { workflowFiles } from "../../domain/names.ts";
import type { Job } from "../../emulator/actions/index.ts";
import { SECOND } from "../../util/values.ts";

const INTERVAL_MS = 20 * SECOND;
const TAIL_LINE_COUNT = 8;
const MAX_LINE_LENGTH = 200;

type JobSource = { runs: readonly { path: string; title: string; jobs: readonly Pick<Job, "status" | "log">[] }[] };

/** After each interval without a `reset`, prints the new output of the running jobs, such as a slow `setup`'s. */
export class StallMonitor implements Disposable {
  readonly #timer: NodeJS.Timeout;
  readonly #printedLengths = new WeakMap<object, number>();

  constructor(actions: JobSource, print: (text: string) => void) {
    this.#timer = setInterval(() => {
      // The dispatcher only polls while another job works.
      for (const run of actions.runs.filter(({ path }) => !path.endsWith(workflowFiles.dispatch))) {
        for (const job of run.jobs.filter(({ status }) => status === "in_progress")) {
          const lines = this.#takeNewLines(job);
          print(`${run.title} is still running${lines.length > 0 ? ":" : ", with no new output."}`);
          for (const line of lines) print(`  ${line}`);
        }
      }
    }, INTERVAL_MS);
  }

  #takeNewLines(job: Pick<Job, "log">): string[] {
    const text = job.log.slice(this.#printedLengths.get(job)).replace(/^\S+Z (##\[(end)?group\])?/gm, "");
    this.#printedLengths.set(job, job.log.length);
    const lines = text.split("\n").filter(Boolean);
    return lines.slice(-TAIL_LINE_COUNT).map((line) => line.slice(0, MAX_LINE_LENGTH));
  }

  reset(): void {
    this.#timer.refresh();
  }

  [Symbol.dispose](): void {
    clearInterval(this.#timer);
  }
}
