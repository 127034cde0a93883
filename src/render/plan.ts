import type { Plan } from "../domain/answers.ts";
import { formatCode, sanitizeInline, truncate } from "../text/escape.ts";
import { joinParagraphs, renderList, truncateList } from "./markdown.ts";

export const formatInline = (text: string, maxLength = 600): string => sanitizeInline(truncate(text, maxLength));

export function renderPlan(plan: Plan): string {
  const criteria = plan.criteria.map(
    ({ text, command }) => formatInline(text, 300) + (command ? ` (${formatCode(truncate(command, 200))})` : ""),
  );
  return joinParagraphs(
    formatInline(plan.goal, 1_500),
    truncateList(
      plan.steps.map((step) => formatInline(step)),
      5_000,
    )
      .map((step, index) => `${index + 1}. ${step}`)
      .join("\n"),
    `**Files:** ${truncateList(plan.files.map(formatCode), 4_000).join(", ")}`,
    `**Criteria**\n\n${renderList(truncateList(criteria, 3_000))}`,
    `**Risk:** ${plan.risk}${plan.migrations ? ", with migrations" : ""}`,
  );
}
