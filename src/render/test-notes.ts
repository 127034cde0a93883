import type { Change } from "../domain/resources.ts";
import { listTestNotes, type TestNote } from "../gates/tests.ts";
import { formatCode, truncate } from "../text/escape.ts";
import { renderList, truncateList } from "./markdown.ts";

const MAX_LENGTH = 4_000;

const labels: Record<TestNote["kind"], string> = {
  "deleted-file": "Deleted, as planned",
  "removed-test": "Removed or renamed",
  "skipped-new-test": "New, and may be skipped",
  "changed-skip": "An existing skip was edited",
};

/** Returns an alert for the top of the pull request, or an empty string if no test is removed or skipped. */
export function renderTestNotes(changes: readonly Change[], planFiles: readonly string[]): string {
  const items = listTestNotes(changes, planFiles).map(
    ({ kind, file, name }) =>
      `${labels[kind]}: ${name === null ? "" : `${formatCode(truncate(name, 200))} in `}${formatCode(truncate(file, 200))}`,
  );
  if (items.length === 0) return "";
  return `[!IMPORTANT]\nCheck these changes to tests:\n${renderList(truncateList(items, MAX_LENGTH))}`.replace(
    /^/gm,
    "> ",
  );
}
