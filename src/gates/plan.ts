import type { Plan } from "../domain/answers.ts";
import type { WorkSettings } from "../domain/order.ts";
import { findCriterionError } from "./criteria.ts";
import { findPlanEntryError, isProtectedEntry } from "./files.ts";
import { findSubjectError } from "./subject.ts";

const findProtectedEntryError = (entry: string, settings: WorkSettings): string | null =>
  isProtectedEntry(entry, settings.protected)
    ? `${JSON.stringify(entry)} is protected, and only a person may change it. Plan without it. If the card needs it, ask a person to push that change first.`
    : null;

/** Returns the validation errors of `plan`, as messages for the planner. */
export function listPlanErrors(plan: Plan, settings: WorkSettings): string[] {
  return [
    findSubjectError(plan.subject, settings.commitConvention),
    plan.files.length > 0 ? null : "List in `files` every path that will change.",
    ...plan.files.map((entry) => findPlanEntryError(entry) ?? findProtectedEntryError(entry, settings)),
    ...plan.criteria.map(({ command }, index) => {
      const fault = command === null ? null : findCriterionError(command, settings.checks, settings.criteria);
      return fault && `The command of criterion ${index + 1}: ${fault}`;
    }),
  ].filter((fault) => fault !== null);
}
