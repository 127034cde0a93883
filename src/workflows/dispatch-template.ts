// Writes one repository's triggers into the text of the dispatcher's template, which keeps its comments and layout.
import { stringify } from "yaml";
import { escapeFilterPattern, getWorkflowName, listAwaitedWorkflows } from "./wake-triggers.ts";
import type { Workflow } from "./workflow.ts";

export type TriggerOptions = {
  workflows: readonly Workflow[];
  defaultBranch: string;
  columnField: string | null;
  /** GitHub accepts the type `status_changed` only where issue statuses exist. */
  hasIssueStatuses: boolean;
};

/** Formats `name` as an entry of a YAML flow sequence. */
export const formatWorkflowEntry = (name: string): string =>
  stringify([escapeFilterPattern(name)], { collectionStyle: "flow", flowCollectionPadding: false, lineWidth: 0 })
    .trim()
    .slice(1, -1);

/** The `issues` activity types that report a card's move. */
export function listMoveEventTypes(options: Pick<TriggerOptions, "columnField" | "hasIssueStatuses">): string[] {
  if (options.columnField !== null) return ["field_added", "field_removed"];
  return options.hasIssueStatuses ? ["status_changed"] : [];
}

export function writeTriggers(template: string, options: TriggerOptions): string {
  const { workflows, defaultBranch, columnField } = options;
  const names = new Set(listAwaitedWorkflows(workflows, defaultBranch).map(getWorkflowName));
  const formatEntries = (entries: string[]) => `${entries.map((entry) => `, ${entry}`).join("")}]`;
  const text = template
    .replace(", CI]", (placeholder) =>
      names.size > 0 ? formatEntries([...names].map(formatWorkflowEntry)) : placeholder,
    )
    .replace(/(?<=unlabeled)]/, formatEntries(listMoveEventTypes(options)));
  if (columnField === null) return text;
  return text
    .replace("Moving a card raises no event, so this is the backstop.", "Makes up for a dropped event.")
    .replace("    with:\n", (line) => `${line}      column-field: ${JSON.stringify(columnField)}\n`);
}
