// Which events start a workflow, by GitHub's documented filter rules.
import type { Trigger, Workflow } from "./workflow.ts";

export type WorkflowEvent = {
  name: string;
  /** The activity type, such as `synchronize`. */
  action?: string;
  /** The pushed branch, or a pull request's head branch. */
  branch: string;
  /** The branch that a pull request or merge group targets. */
  baseBranch?: string;
  /** The changed paths. Null ignores path filters. */
  paths: readonly string[] | null;
};

const DEFAULT_PULL_TYPES = ["opened", "synchronize", "reopened"];

const WILDCARDS: Record<string, string> = { "**/": "(?:.*/)?", "**": ".*", "*": "[^/]*", "?": "?", "+": "+" };

/** Filter patterns are not globs: `**` crosses slashes anywhere, and `?` and `+` quantify the preceding character. */
function compilePattern(pattern: string): RegExp {
  const source = pattern.replace(/\*\*\/|\*\*|\[[\w.-]+\]|\\.|./gs, (token, index: number) => {
    const isDanglingQuantifier = /^[?+]$/.test(token) && /^$|[*?+]/.test(pattern.charAt(index - 1));
    if (isDanglingQuantifier) return "";
    if (/^\[.+\]$/.test(token)) return token;
    return WILDCARDS[token] ?? token.slice(-1).replace(/[^\w/]/, "\\$&");
  });
  try {
    return new RegExp(`^${source}$`, "s");
  } catch {
    // GitHub rejects a workflow with an invalid range, such as `[z-a]`.
    return /(?!)/;
  }
}

/** The last matching pattern decides, so `!` excludes what an earlier pattern included. */
export function createPatternMatcher(patterns: readonly string[]): (value: string) => boolean {
  const rules = patterns.map((text) => ({
    isNegated: text.startsWith("!"),
    regex: compilePattern(text.replace(/^!/, "")),
  }));
  return (value) => rules.findLast(({ regex }) => regex.test(value))?.isNegated === false;
}

function createFilter(included: string[] | undefined, ignored: string[] = []): (value: string) => boolean {
  const isIncluded = included ? createPatternMatcher(included) : () => true;
  const isIgnored = createPatternMatcher(ignored);
  return (value) => isIncluded(value) && !isIgnored(value);
}

export function matchesBranch(trigger: Trigger, branch: string): boolean {
  const { branches, "branches-ignore": ignored } = trigger;
  const isTagsOnly = !branches && !ignored && Boolean(trigger.tags ?? trigger["tags-ignore"]);
  return !isTagsOnly && createFilter(branches, ignored)(branch);
}

export const hasPathFilter = (trigger: Trigger | undefined): boolean =>
  Boolean(trigger?.paths ?? trigger?.["paths-ignore"]);

export function isTriggered({ on }: Workflow, event: WorkflowEvent): boolean {
  const trigger = on[event.name];
  if (!trigger) return false;
  const isPullEvent = event.name === "pull_request" || event.name === "pull_request_target";
  const types = trigger.types ?? (isPullEvent ? DEFAULT_PULL_TYPES : undefined);
  if (types && event.action !== undefined && !types.includes(event.action)) return false;
  // GitHub ignores `tags` on every event but `push`.
  const branchFilters = event.name === "push" ? trigger : { ...trigger, tags: undefined, "tags-ignore": undefined };
  if (!matchesBranch(branchFilters, event.baseBranch ?? event.branch)) return false;
  if (event.paths === null || !hasPathFilter(trigger)) return true;
  return event.paths.some(createFilter(trigger.paths, trigger["paths-ignore"]));
}

/** Whether a run of `source` on `branch` starts `workflow` through `workflow_run`. */
export function isTriggeredByRun({ on }: Workflow, source: Workflow, branch: string): boolean {
  const trigger = on.workflow_run;
  if (!trigger || !matchesBranch(trigger, branch)) return false;
  const patterns = trigger.workflows ?? ["**"];
  const names = [source.name ?? [], `.github/workflows/${source.file}`, source.file].flat();
  return names.some((name) => patterns.includes(name) || createPatternMatcher(patterns)(name));
}
