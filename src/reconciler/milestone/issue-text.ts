// The issues that the pipeline writes for a milestone.
import type { PlannedIssue } from "../../domain/answers.ts";
import { MARKER } from "../../domain/names.ts";
import type { Issue, ListedIssue, Login } from "../../domain/resources.ts";
import { sanitizeInline, sanitizeMarkdown, sanitizePlainText, truncate, truncateLines } from "../../text/escape.ts";
import { computeDigest } from "../../util/digest.ts";

const ISSUE_MARKER = `${MARKER}:issue `;

export const renderMilestoneCardBody = (url: string): string =>
  `${MARKER}:milestone -->\nThis card holds the ledger and the conversation of ${url}. To change the spec, edit the milestone's description.`;

/** The planner's id of an issue that the pipeline wrote; null for any other. */
export function parsePlannedId({ author, body }: Pick<ListedIssue, "author" | "body">, identity: Login): string | null {
  return author === identity && body.startsWith(ISSUE_MARKER)
    ? (body.slice(ISSUE_MARKER.length).split(" ", 1)[0] ?? null)
    : null;
}

export const isPlanned = ({ author, body, revisions }: Issue, identity: Login): boolean =>
  parsePlannedId({ author, body: revisions[0]?.text ?? body }, identity) !== null;

export const computeIssueDigest = ({ title, body }: { title: string; body: string }): string =>
  computeDigest([title.trim(), body.replaceAll("\r\n", "\n").trim()]);

export function renderPlannedIssue(issue: PlannedIssue): { title: string; body: string } {
  const renderSection = (title: string, items: readonly string[], marker: string) =>
    items.length > 0
      ? [`### ${title}`, items.map((item) => `${marker} ${sanitizeInline(truncate(item, 600))}`).join("\n")]
      : [];
  const parts = [
    `${ISSUE_MARKER}${issue.id} -->\n${sanitizeMarkdown(issue.spec).trim()}`,
    ...renderSection("Plan", issue.steps, "1."),
    ...renderSection("Acceptance criteria", issue.criteria, "-"),
    ...renderSection("Test plan", issue.tests, "-"),
  ];
  return {
    title: truncate(sanitizePlainText(issue.title).replace(/\s+/g, " "), 240) || issue.id,
    body: truncateLines(parts.join("\n\n"), 60_000),
  };
}

export function renderPlannedQuestions({ questions }: PlannedIssue): string {
  const list = questions.map(
    ({ text, default: defaultAnswer }, index) =>
      `**${index + 1}.** ${sanitizeInline(text)}\n\nDefault: ${sanitizeInline(defaultAnswer)}`,
  );
  return [
    "Open questions. Answer in a comment before you hand this card over; otherwise the defaults hold.",
    ...list,
  ].join("\n\n");
}
