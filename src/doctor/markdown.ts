import { formatCodeBlock } from "../text/escape.ts";
import { type Level, summarizeDiagnostics, type TopicDiagnostic } from "./diagnostic.ts";

const headings: Record<Level, string> = {
  fault: "Faults",
  warning: "Warnings",
  unchecked: "Not checked",
  ok: "Passed",
};

function renderItem({ topic, text, remedy, detail }: TopicDiagnostic): string {
  const line = `- **${topic}:** ${[text, remedy].filter(Boolean).join(" ")}`;
  return detail ? `${line}\n\n${formatCodeBlock(detail).replace(/^/gm, "  ")}\n` : line;
}

/** Renders Markdown for a job summary or a comment, most severe first. */
export function renderDiagnostics(findings: readonly TopicDiagnostic[]): string {
  const sections = Object.entries(headings).flatMap(([level, heading]) => {
    const items = findings.filter((finding) => finding.level === level).map(renderItem);
    return items.length > 0 ? `### ${heading}\n\n${items.join("\n").trimEnd()}` : [];
  });
  return ["## Shipboard doctor", summarizeDiagnostics(findings), ...sections].join("\n\n");
}
