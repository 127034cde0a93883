// Validates answers beyond their schema. Each returned error is a message to the agent.
import type { Plan, PlanAnswer, RecordKind, Review, SplitAnswer, TriageAnswer } from "../../domain/answers.ts";
import type { Finding } from "../../domain/finding.ts";
import type { WorkOrder, WorkSettings } from "../../domain/order.ts";
import { records } from "../../gates/changelog-files.ts";
import { listPlanErrors } from "../../gates/plan.ts";
import { listSplitErrors } from "../../gates/split.ts";

export function validatePlanAnswer(
  { plan, noChange }: PlanAnswer,
  settings: WorkSettings,
  maintainedKinds: readonly RecordKind[],
): string[] {
  if (!plan) return noChange?.trim() ? [] : ["Give a `plan`, or `questions`, or the reason in `noChange`."];
  return [
    ...listPlanErrors(plan, settings),
    ...(maintainedKinds.length > 0 ? validatePlanRecords(plan, maintainedKinds) : []),
  ];
}

function validatePlanRecords(plan: Plan, maintainedKinds: readonly RecordKind[]): string[] {
  // Unlike the other records, docs can change only where the plan says so.
  const listsDocs = plan.files.some((path) => path.endsWith("/") || records.docs.matchesPath(path));
  return plan.records.flatMap((kind) => {
    if (!maintainedKinds.includes(kind)) return `The repository does not keep \`${kind}\`. Take it out of \`records\`.`;
    return kind === "docs" && !listsDocs ? "The plan owes `docs`, so list in `files` the pages that will change." : [];
  });
}

export function validateCriteriaVerdicts({ criteria }: Review, criterionCount: number): string[] {
  const criterionNumbers = criteria.map(({ criterion }) => criterion).sort((a, b) => a - b);
  const isComplete =
    criterionNumbers.length === criterionCount && criterionNumbers.every((number, index) => number === index + 1);
  return isComplete ? [] : [`Give exactly one entry in \`criteria\` for each number from 1 to ${criterionCount}.`];
}

export function validateSplitAnswer({ issues }: SplitAnswer, existing: WorkOrder["issues"]): string[] {
  if (issues.length === 0) return ["Give at least one issue, or `questions`."];
  const knownIds = existing.flatMap(({ id }) => id ?? []);
  return [
    ...listSplitErrors(issues, knownIds),
    ...issues.flatMap(({ id, criteria }) => (criteria.length > 0 ? [] : `Give the issue "${id}" its \`criteria\`.`)),
  ];
}

export function validateTriageAnswer({ verdicts }: TriageAnswer, findings: readonly Finding[]): string[] {
  const ids = findings.map(({ id }) => id);
  const verdictsByFinding = Map.groupBy(verdicts, ({ finding }) => finding);
  return [
    ...ids
      .filter((id) => verdictsByFinding.get(id)?.length !== 1)
      .map((id) => `Give exactly one verdict on finding ${id}.`),
    ...[...verdictsByFinding.keys()].filter((id) => !ids.includes(id)).map((id) => `There is no finding ${id}.`),
  ];
}
