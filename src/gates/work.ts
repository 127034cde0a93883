// The gates that execute nothing. The dispatcher applies them to an agent's commit before it is pushed.
import type { Config } from "../domain/config.ts";
import { createListExcerpt, formatListExcerpt } from "../domain/reasons/excerpts.ts";
import type { WorkViolation } from "../domain/reasons/step.ts";
import type { Report, SecretLocation } from "../domain/result.ts";
import type { WorkSnapshot } from "../domain/snapshot.ts";
import { listSharedPaths } from "./changelog-files.ts";
import { GITLINK_MODE } from "./external-content.ts";
import { listProtectedPaths, listUnplannedPaths } from "./files.ts";

export type WorkVerdict =
  | { kind: "valid" }
  | { kind: "rejected"; violation: WorkViolation }
  | { kind: "outside-plan" | "unresolved-conflicts"; paths: readonly string[] };

const rejectPaths = (kind: Exclude<WorkViolation["kind"], "too-large">, paths: readonly string[]): WorkVerdict => ({
  kind: "rejected",
  violation: { kind, paths: createListExcerpt(paths) },
});

export const createSecretsViolation = (secrets: readonly SecretLocation[]): WorkViolation => ({
  kind: "secrets",
  paths: createListExcerpt(secrets.map(({ path, line, kind }) => `${path}:${line} (${kind})`)),
});

export const needsNewPlan = ({ outcome, replies }: Report): boolean =>
  outcome === "replan" || outcome === "missing-fact" || replies.some(({ status }) => status === "needs-plan");

/** An agent that finds the work of an earlier attempt complete reports `no-change`. That work counts as finished. */
export const isFinished = (report: Report, hasEarlierWork: boolean): boolean =>
  !needsNewPlan(report) && (report.outcome === "done" || hasEarlierWork);

export function checkWork(
  work: Omit<WorkSnapshot, "pushPlan">,
  planFiles: readonly string[],
  config: Config,
): WorkVerdict {
  const { diff, conflicts, secrets, unresolved } = work;
  if (diff.kind === "too-large") return { kind: "rejected", violation: { kind: "too-large", detail: diff.reason } };
  const paths = diff.changes.map(({ path }) => path);
  const isOwnChange = (path: string) => !conflicts.includes(path);

  const protectedPaths = listProtectedPaths(paths, config.work.protected);
  if (protectedPaths.length > 0) return rejectPaths("protected-paths", protectedPaths);
  const submodules = diff.changes.flatMap(({ path, mode }) => (mode === GITLINK_MODE && isOwnChange(path) ? path : []));
  if (submodules.length > 0) return rejectPaths("submodules", submodules);
  if (secrets.length > 0) return { kind: "rejected", violation: createSecretsViolation(secrets) };
  const unplannedPaths = listUnplannedPaths(paths, planFiles, listSharedPaths(config.work)).filter(isOwnChange);
  if (unplannedPaths.length > 0) return { kind: "outside-plan", paths: unplannedPaths };
  return unresolved.length > 0 ? { kind: "unresolved-conflicts", paths: unresolved } : { kind: "valid" };
}

/** Returns a clause about "the change". The agent is told the same as the card. */
export function describeWorkViolation(violation: WorkViolation): string {
  switch (violation.kind) {
    case "too-large":
      return `it is too large. ${violation.detail} Split the card, or raise \`limits.diff-lines\` or \`limits.diff-files\``;
    case "protected-paths":
      return `it touches protected paths, which only a person may change: ${formatListExcerpt(violation.paths)}`;
    case "submodules":
      return `it changes submodules, which only a person may do: ${formatListExcerpt(violation.paths)}`;
    case "secrets":
      return `it holds what looks like a secret: ${formatListExcerpt(violation.paths)}`;
  }
}
