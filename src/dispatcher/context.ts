import type { Config } from "../domain/config.ts";
import type { Mirror } from "../git/mirror.ts";
import type { ArtifactsApi } from "../github/artifacts.ts";
import type { Board, GitHubClient } from "../github/client.ts";
import type { Log } from "../runner/log.ts";
import type { Time } from "../util/values.ts";
import { JobCache } from "./job-cache.ts";
import { RetryTracker } from "./retry-tracker.ts";
import { WriteLog } from "./write-log.ts";

type Dependencies = {
  github: GitHubClient;
  artifacts: ArtifactsApi;
  mirror: Mirror;
  openBoard(config: Config): Promise<Board>;
  /** Returns the doctor's diagnostics as Markdown. */
  runDoctor?(): Promise<string>;
  clock: { now(): Time; sleep(milliseconds: number): Promise<void> };
  log: Log;
  /** The variable PIPELINE_PAUSED is set. */
  isPaused: boolean;
  /** The issue of the `issues` event that started this job. Cleared once it needs no further read. */
  eventIssue?: number | undefined;
};

/** The clients of one dispatcher job, and the state that lasts as long as that job. */
export type DispatcherContext = Dependencies & { cache: JobCache; writeLog: WriteLog; retries: RetryTracker };

export const createDispatcherContext = (dependencies: Dependencies): DispatcherContext => ({
  ...dependencies,
  cache: new JobCache(),
  writeLog: new WriteLog(),
  retries: new RetryTracker(() => dependencies.clock.now(), dependencies.log),
});

/** Adds `text`, which must be trusted Markdown, to the log and to the job's summary. */
export function logWrite({ log, writeLog, clock }: DispatcherContext, text: string): void {
  log.info(text);
  writeLog.journal.push({ at: clock.now(), text });
}
