import { toLabelJson } from "../json/issues.ts";
import { createValidationError, requireFound } from "./errors.ts";
import { emitEvent } from "./events.ts";
import type { Caller, Issue, Label, Repo } from "./state.ts";
import { emitIssueEvent, recordTimelineEvent } from "./timeline.ts";

export const findLabel = (labels: readonly Label[], name: string) =>
  labels.find((label) => label.name.toLowerCase() === name.toLowerCase());

export function createLabel(
  repo: Repo,
  caller: Caller,
  { name, color = "ededed", description = null }: Pick<Label, "name"> & Partial<Label>,
): Label {
  if (findLabel(repo.labels, name))
    throw createValidationError("Label", "name", "name already exists", "already_exists");
  if (name.length > 50) throw createValidationError("Label", "name", "name is too long (maximum is 50 characters)");
  const label = repo.db.create<Label>("Label", { name, color, description });
  repo.labels.push(label);
  emitEvent(repo, caller, "label", "created", { label: toLabelJson(label) });
  return label;
}

/** A label that does not exist yet is created. */
export function addLabels(issue: Issue, caller: Caller, names: readonly string[]): void {
  for (const name of names) {
    if (findLabel(issue.labels, name)) continue;
    const label = findLabel(issue.repo.labels, name) ?? createLabel(issue.repo, caller, { name });
    issue.labels.push(label);
    recordTimelineEvent(issue, caller.account, { type: "LabeledEvent", label });
    emitIssueEvent(issue, caller, "labeled", { label: toLabelJson(label) });
  }
}

export function removeLabel(issue: Issue, caller: Caller, name: string): void {
  const label = requireFound(findLabel(issue.labels, name), "Label does not exist");
  issue.labels = issue.labels.filter((each) => each !== label);
  recordTimelineEvent(issue, caller.account, { type: "UnlabeledEvent", label });
  emitIssueEvent(issue, caller, "unlabeled", { label: toLabelJson(label) });
}

export function setLabels(issue: Issue, caller: Caller, names: readonly string[]): void {
  const kept = new Set(names.map((name) => name.toLowerCase()));
  for (const { name } of issue.labels) if (!kept.has(name.toLowerCase())) removeLabel(issue, caller, name);
  addLabels(issue, caller, names);
}
