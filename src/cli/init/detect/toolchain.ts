import type { CiCommand, CiJob } from "./ci-jobs.ts";
import type { FileReader } from "./shell.ts";

/** The repository's root or one of its directories, as the detectors see it. */
export type Project = {
  /** Relative to the repository's root, where it is empty. */
  directory: string;
  read: FileReader;
  readFromRoot: FileReader;
  /** Every file below `directory`, relative to it. */
  paths: readonly string[];
  jobs: readonly CiJob[];
  /** The commands that CI runs in `directory`. */
  commands: readonly CiCommand[];
};

/**
 * A step of the card's workflow. It runs outside the sandbox, so it installs tools and runs no repository code.
 * `versionFile` is a file of the repository that it reads.
 */
export type ToolStep = { versionFile?: string } & (
  | { run: string; id?: string; "working-directory"?: string }
  | { uses: string; release: string; with: Record<string, unknown> }
);

/** `job` is the CI job that runs the command, if one does. */
export type Check = { command: string; isTest: boolean; job?: CiJob };

export type Toolchain = {
  name: string;
  setup: string | null;
  checks: Check[];
  /** Commands that the repository has, but does not say must pass. They become checks only if the user agrees. */
  optionalChecks?: string[];
  /** Migrates a test database, if there is one. */
  migrate?: string;
  env?: Record<string, string>;
  cachePaths?: string[];
  steps: ToolStep[];
};

export const hasFile = ({ paths }: Project, ...names: string[]): boolean => names.some((name) => paths.includes(name));

/** Returns the candidate whose `command` occurs most often; of those, the shortest, which has the fewest options. */
export function pickMostFrequent<T extends { command: string }>(candidates: readonly T[]): T | undefined {
  const groups = [...Map.groupBy(candidates, ({ command }) => command)];
  return groups.toSorted(([a, left], [b, right]) => right.length - left.length || a.length - b.length)[0]?.[1][0];
}

/** Returns CI's usual command that matches `pattern`, without the options that match `ignoredOptions`. */
export function findCiCheck(
  project: Project,
  pattern: RegExp,
  { isTest = false, ignoredOptions }: { isTest?: boolean; ignoredOptions?: RegExp } = {},
): Check | undefined {
  const matches = project.commands.filter(({ command }) => pattern.test(command));
  return pickMostFrequent(
    matches.map(({ command, job }) => ({
      command: ignoredOptions ? command.replace(ignoredOptions, "") : command,
      isTest,
      job,
    })),
  );
}

export const listDefined = <T>(...items: readonly (T | false | "" | null | undefined)[]): T[] =>
  items.filter((item): item is T => Boolean(item));
