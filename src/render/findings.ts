import type { Finding } from "../domain/finding.ts";
import { createFindingExcerpt, type FindingExcerpt, type FindingsExcerpt, hasLog } from "../domain/reasons/excerpts.ts";
import type { StepBlockReason } from "../domain/reasons/step.ts";
import { formatCode, formatCodeBlock, sanitizeInline } from "../text/escape.ts";
import { joinParagraphs } from "./markdown.ts";
import { quoteMarkdown, TRY_AGAIN } from "./phrases.ts";

export function renderFindingExcerpt(finding: FindingExcerpt): string {
  const { id, origin, file, line, text } = finding;
  if (hasLog(finding)) return `**Finding ${id}:** ${formatCode(origin)} failed.\n\n${formatCodeBlock(text)}`;
  const location = file === null ? "" : ` in ${formatCode(line === null ? file : `${file}:${line}`)}`;
  return `**Finding ${id}** (${sanitizeInline(origin)})${location}: ${sanitizeInline(text)}`;
}

export const describeFinding = (finding: Finding): string => renderFindingExcerpt(createFindingExcerpt(finding));

/** The findings, and then the remedies that apply to them. */
export const renderFindings = ({ items, omittedCount, hasAcceptable, hasWeakenedTest }: FindingsExcerpt): string =>
  [
    ...items.map(renderFindingExcerpt),
    omittedCount > 0 && `…and ${omittedCount} more.`,
    TRY_AGAIN,
    hasAcceptable && "`/agent accept <finding> <why>` overrules a finding.",
    hasWeakenedTest && "The `approved` label allows the weakened tests.",
  ]
    .filter(Boolean)
    .join("\n\n");

/** Both sides of each finding that a later review left open, and then all open findings. */
export const renderDisputes = (
  headline: string,
  { disputes, findings }: Extract<StepBlockReason, { disputes: unknown }>,
): string =>
  joinParagraphs(
    headline,
    ...disputes.flatMap(({ findingId, reply, note }) => [
      `On finding ${findingId}, the fixer says:`,
      quoteMarkdown(reply),
      "The reviewer answers:",
      quoteMarkdown(note ?? "No reviewer withdrew it."),
    ]),
    renderFindings(findings),
  );
