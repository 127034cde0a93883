import { LRUCache } from "lru-cache";
import type { Trigger } from "./schema.ts";

/** The event properties that `on:` can filter by. */
export interface TriggerEvent {
  name: string;
  action?: string | undefined;
  branch?: string | undefined;
  tag?: string | undefined;
  /** Called only if a workflow filters by path, because it computes a diff. */
  paths?: () => readonly string[] | undefined;
  /** For `workflow_run`, the name of the workflow that ran. */
  workflow?: string | undefined;
}

const pullRequestTypes = ["opened", "synchronize", "reopened"];
const defaultTypes: Record<string, readonly string[]> = {
  pull_request: pullRequestTypes,
  pull_request_target: pullRequestTypes,
};

/** Follows GitHub's filter pattern syntax: unlike in a glob, `?` and `+` quantify the preceding character. */
function translatePattern(pattern: string): RegExp {
  let source = "";
  for (const [token] of pattern.matchAll(/\\.|\*\*\/?|\[[^\]]+\]|./g)) {
    if (token === "**/") source += "(|.*/)";
    else if (token === "**") source += ".*";
    else if (token === "*") source += "([^/]*)";
    else if (token.startsWith("[") && token.length > 1) source += token;
    else if ((token === "?" || token === "+") && source !== "") source += token;
    else source += RegExp.escape(token.slice(-1));
  }
  return new RegExp(`^${source}$`);
}

const matchers = new LRUCache<string, RegExp>({ max: 200, memoMethod: translatePattern });

/** The last matching pattern decides, so `!` negates earlier matches. */
function matchesPatterns(patterns: readonly string[], value: string): boolean {
  const last = patterns.findLast((pattern) => matchers.memo(pattern.replace(/^!/, "")).test(value));
  return last !== undefined && !last.startsWith("!");
}

function matchesFilter(trigger: Trigger, filter: "branches" | "tags" | "paths", value: string): boolean {
  const only = trigger[filter];
  return (!only || matchesPatterns(only, value)) && !matchesPatterns(trigger[`${filter}-ignore`] ?? [], value);
}

export function matchesTrigger(trigger: Trigger | undefined, triggerEvent: TriggerEvent): boolean {
  if (!trigger) return false;
  const { name, action, branch, tag, paths, workflow } = triggerEvent;

  const types = trigger.types ?? defaultTypes[name];
  if (types && action !== undefined && !types.includes(action)) return false;
  if (
    workflow !== undefined &&
    !(trigger.workflows?.includes(workflow) || matchesPatterns(trigger.workflows ?? [], workflow))
  )
    return false;

  const filtersBranches = Boolean(trigger.branches ?? trigger["branches-ignore"]);
  const filtersTags = Boolean(trigger.tags ?? trigger["tags-ignore"]);
  if (tag !== undefined) return (filtersTags || !filtersBranches) && matchesFilter(trigger, "tags", tag);
  if (filtersTags && !filtersBranches) return false;
  if (branch !== undefined && !matchesFilter(trigger, "branches", branch)) return false;

  const filtersPaths = Boolean(trigger.paths ?? trigger["paths-ignore"]);
  return !filtersPaths || (paths?.()?.some((path) => matchesFilter(trigger, "paths", path)) ?? true);
}

export const hasSkipCiMarker = (commitMessage: string): boolean =>
  /\[(skip ci|ci skip|no ci|skip actions|actions skip)\]|^skip-checks: ?true$/im.test(commitMessage);
