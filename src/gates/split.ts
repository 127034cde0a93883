import { findCycle } from "../util/find-cycle.ts";

/** Returns the validation errors of `issues`, as messages for the planner. `known` are the ids of earlier issues. */
export function listSplitErrors(
  issues: readonly { id: string; dependsOn: readonly string[] }[],
  knownIds: readonly string[],
): string[] {
  const byId = new Map(issues.map((issue) => [issue.id, issue]));
  const cycle = issues.map(({ id }) => findCycle(id, (issueId) => byId.get(issueId)?.dependsOn ?? [])).find(Boolean);
  const unknownIds = issues
    .flatMap(({ dependsOn }) => dependsOn)
    .filter((id) => !byId.has(id) && !knownIds.includes(id));
  return [
    ...(byId.size < issues.length ? ["Two issues have the same id."] : []),
    ...[...new Set(unknownIds)].map((id) => `An issue depends on "${id}", and no issue has that id.`),
    ...(cycle ? [`The dependencies form a circle: ${cycle.join(" → ")}.`] : []),
  ];
}
