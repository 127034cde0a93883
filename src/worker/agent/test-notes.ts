import { listTestNotes, type TestNote } from "../../gates/tests.ts";
import type { Sha } from "../../util/values.ts";
import type { StepContext } from "../step-context.ts";
import { wrapPaths } from "./untrusted-text.ts";

const LABELS: Record<TestNote["kind"], string> = {
  "deleted-file": "test file deleted, as planned",
  "removed-test": "test removed or renamed",
  "skipped-new-test": "new test that may be skipped",
  "changed-skip": "existing skip edited",
};

/** Lists for a reviewer the changes to tests that the test gate lets through. */
export async function formatTestChangesNote(
  { repository, order }: Pick<StepContext, "repository" | "order">,
  mergeBase: Sha,
  head: Sha,
): Promise<string | null> {
  const diff = await repository.computeDiff(mergeBase, head);
  const notes = diff.kind === "changes" ? listTestNotes(diff.changes, order.plan?.files ?? []) : [];
  if (notes.length === 0) return null;
  const lines = notes.map(
    ({ kind, file, name }) =>
      `${file}: ${LABELS[kind]}${name === null ? "" : `: ${name.slice(0, 200).toWellFormed()}`}`,
  );
  return `The change removes or skips these tests. Each is a blocking finding unless the card calls for it or another test covers the behaviour:\n${wrapPaths(lines)}`;
}
