import { z } from "zod";
import type { JobWatcher } from "../runner.ts";
import { addedStep } from "./job-files.ts";

const Line = z.object({
  msg: z.string(),
  level: z.string(),
  stage: z.string().optional(),
  stepID: z.array(z.string()).default([]),
  stepResult: z.string().optional(),
  jobResult: z.string().optional(),
  raw_output: z.boolean().optional(),
  /** A workflow command, as the step printed it. */
  raw: z.string().optional(),
  command: z.string().optional(),
  content: z.string().optional(),
});

/** Parses the JSON lines that act prints for one job. */
export class ActOutput {
  result: string | undefined;
  /** The id of the running step. */
  step: string | undefined;
  readonly #watcher: JobWatcher;
  #lastSummary: string | undefined;

  constructor(watcher: JobWatcher) {
    this.#watcher = watcher;
  }

  read(text: string): void {
    if (!text.startsWith("{")) {
      this.#watcher.output(text);
      return;
    }
    const line = Line.parse(JSON.parse(text));
    if (line.stepID[0]?.startsWith(addedStep)) return;
    const printed = line.raw ?? (line.raw_output ? line.msg : undefined);
    const isJobStep = line.stage === "Main" && line.stepID.length === 1;
    const started = /^⭐ Run Main (.*)/.exec(line.msg)?.[1];

    if (printed !== undefined) this.#watcher.output(printed.replace(/\r?\n$/, ""));
    else if (line.jobResult) this.result = line.jobResult;
    else if (line.command === "summary") this.#appendSummary(line.content ?? "");
    else if (line.level === "error") {
      this.#watcher.output(
        `::error::${line.msg.replace(/^exit status (\d+)$/, "Process completed with exit code $1.")}`,
      );
    } else if (started !== undefined) {
      this.#lastSummary = undefined;
      if (!isJobStep) return;
      this.step = line.stepID[0];
      this.#watcher.stepStarted(started);
    } else if (line.stepResult && isJobStep && this.step !== undefined) {
      this.step = undefined;
      this.#watcher.stepEnded(line.stepResult === "success");
    }
  }

  /** act repeats a step's summary for each enclosing composite action. */
  #appendSummary(content: string): void {
    if (content !== this.#lastSummary) this.#watcher.summary(content);
    this.#lastSummary = content;
  }
}
