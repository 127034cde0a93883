// Matches the patterns of `ci.ignore`.
import { basename } from "node:path/posix";
import picomatch from "picomatch";

export function createIgnoreMatcher(patterns: readonly string[]): (name: string) => boolean {
  const matches = picomatch([...patterns], { bash: true, dot: true });
  return (name) => patterns.includes(name) || matches(name);
}

/** Only a pattern with a YAML extension names a workflow file, so that `lint*` does not ignore every job of `lint.yml`. */
export const createWorkflowIgnoreMatcher = (patterns: readonly string[]): ((file: string) => boolean) =>
  createIgnoreMatcher(patterns.filter((pattern) => /\.ya?ml$/.test(pattern)).map((pattern) => basename(pattern)));
