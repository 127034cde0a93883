// The part of a reviewer's message that comes from earlier rounds.
import { hasLog } from "../../domain/reasons/excerpts.ts";
import { type FindingRecord, type Nit, needsRuling, type Remark, type ReviewContext } from "../../domain/review.ts";
import type { RoleName } from "../../domain/step-names.ts";
import { truncate } from "../../text/characters.ts";
import { formatFinding } from "../agent/message.ts";
import { wrapUntrusted } from "../agent/untrusted-text.ts";

const MAX_OTHER_RECORD_COUNT = 30;
const MAX_SUMMARY_LENGTH = 400;

const REMARK_LABELS: Record<Remark["status"], string> = {
  fixed: "The fixer says that it is fixed",
  "not-fixed": "The fixer disputes it",
  "needs-person": "The fixer asked for a person",
  "needs-plan": "The fixer asked for a new plan",
  open: "A later review found it still open",
  resolved: "A later review found it resolved",
  withdrawn: "A later review withdrew it",
};

const formatPendingRecord = ({ finding, remarks }: FindingRecord): string =>
  [
    formatFinding(finding, "Earlier finding"),
    ...remarks.map(({ status, note }) => `${REMARK_LABELS[status]}:\n${wrapUntrusted("remark", "agent", note)}`),
  ].join("\n");

function summarizeRecord(record: FindingRecord): string {
  const { finding, remarks } = record;
  const subject = hasLog(finding) ? `${finding.origin} failed.` : `${finding.file ?? finding.origin}: ${finding.text}`;
  return [
    `- ${truncate(subject, MAX_SUMMARY_LENGTH)}`,
    ...remarks.slice(-2).map(({ status, note }) => `  ${REMARK_LABELS[status]}: ${truncate(note, MAX_SUMMARY_LENGTH)}`),
    ...(needsRuling(record) ? ["  Another reviewer rules on it now."] : []),
  ].join("\n");
}

const formatNit = ({ id, file, line, text }: Nit): string => `Nit ${id}, at ${file}:${line}: ${text}`;

const formatSection = (title: string, kind: string, lines: readonly string[]): string | null =>
  lines.length > 0 ? `${title}\n${wrapUntrusted(kind, "agent", lines.join("\n"))}` : null;

/** `pendingRecords` are the findings on which `role` must rule. */
export function formatHistoryNotes(
  { findings, nits, decisions }: ReviewContext,
  role: RoleName,
  pendingRecords: readonly FindingRecord[],
): (string | null)[] {
  const otherRecords = findings.filter((record) => !pendingRecords.includes(record)).slice(-MAX_OTHER_RECORD_COUNT);
  return [
    formatSection(
      "Decisions that the change's author made where the card was silent. The person who approves sees them, so one is a finding only if it is a defect:",
      "decisions",
      decisions.map((decision) => `- ${decision}`),
    ),
    pendingRecords.length > 0
      ? "Give one entry in `rulings` for each earlier finding below. Its line number is that of the commit it was raised on."
      : null,
    ...pendingRecords.map(formatPendingRecord),
    formatSection(
      "Other findings of earlier rounds, which need no ruling from you. Raise a closed one again only if the defect has come back:",
      "findings",
      otherRecords.map(summarizeRecord),
    ),
    formatSection(
      "Your earlier nits. List in `resolvedNits` those that no longer apply, and do not repeat the others:",
      "nits",
      nits.filter((nit) => nit.role === role).map(formatNit),
    ),
  ];
}
