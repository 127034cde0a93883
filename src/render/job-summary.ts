import { sanitizeInline } from "../text/escape.ts";
import type { Time } from "../util/values.ts";
import { joinParagraphs, renderTable } from "./markdown.ts";

type JobRecord = { journal: readonly { at: Time; text: string }[]; reports: ReadonlySet<string> };

export function renderJobSummary({ journal, reports }: JobRecord): string {
  const rows = journal.map(({ at, text }) => [new Date(at).toISOString().slice(11, 19), sanitizeInline(text)]);
  return joinParagraphs(
    ...reports,
    "## Shipboard dispatch",
    rows.length > 0 ? renderTable(["UTC", "What was done"], rows) : "There was nothing to do.",
  );
}
