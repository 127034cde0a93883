import type { LocalGitHub } from "../github/index.ts";
import type { Archive } from "./archive.ts";
import type { ConcurrencyGroups } from "./concurrency.ts";
import type { Job, Run } from "./run.ts";
import type { Runner } from "./runner.ts";
import type { RuntimeTokens } from "./storage/runtime-tokens.ts";
import type { Grants } from "./workflow/permissions.ts";

/** Calls `fire` after `ms`, unless it is disposed of first. */
export type Timer = (ms: number, fire: () => void) => Disposable;

/** The services that all runs of one local GitHub share. */
export interface Services {
  github: LocalGitHub;
  runner: Runner;
  groups: ConcurrencyGroups;
  runtimeTokens: RuntimeTokens;
  archive: Archive;
  secrets: ReadonlyMap<string, string>;
  getDefaultGrants(): Grants;
  jobStartMs(job: Job): number;
  envFor(run: Run): Record<string, string>;
  timer: Timer;
  now(): number;
  /** Call it after each change to a run or to one of its jobs. */
  changed(run: Run): void;
}
