// The files that a card commits under `docs/tickets/`. They are generated from its state, with no model request.
import type { Plan, Spec } from "../domain/answers.ts";
import { getMilestone, isReverting } from "../domain/card-queries.ts";
import type { CardState } from "../domain/card-state.ts";
import type { Config } from "../domain/config.ts";
import { StepOutcome } from "../domain/reasons/index.ts";
import { PROGRESS } from "../gates/changelog-files.ts";
import { pipelines } from "../steps/registry.ts";
import { formatCode, sanitizeInline, sanitizeMarkdown, sanitizePlainText } from "../text/escape.ts";
import { formatTime } from "../text/format.ts";
import { computeDigest } from "../util/digest.ts";

const renderList = (items: readonly string[], marker = "-") =>
  items.map((item) => `${marker} ${sanitizeInline(item)}`).join("\n");
const renderSection = (title: string, body: string) => body && `## ${title}\n\n${body}`;
const renderPage = (title: string, ...parts: readonly string[]) =>
  `${[`# ${title}`, ...parts.filter(Boolean)].join("\n\n")}\n`;
const renderJson = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;

const renderSpecSections = (spec: Spec) => [
  renderSection("Problem", sanitizeMarkdown(spec.problem).trim()),
  renderSection(
    "The code today",
    spec.facts.map(({ file, line, text }) => `- ${formatCode(`${file}:${line}`)} ${sanitizeInline(text)}`).join("\n"),
  ),
  renderSection("Requirements", renderList(spec.requirements)),
  renderSection("Out of scope", renderList(spec.outOfScope)),
];

type OutcomeFormatter = (outcome: StepOutcome) => unknown;

const RENDERERS: Record<string, (cardState: CardState, plan: Plan, formatOutcome: OutcomeFormatter) => string | null> =
  {
    "spec.md": ({ card, spec }, plan) =>
      renderPage(
        `Card ${card}`,
        ...(spec ? renderSpecSections(spec) : []),
        renderSection("Plan", `${sanitizeInline(plan.goal)}\n\n${renderList(plan.steps, "1.")}`.trim()),
        renderSection("Files", plan.files.map((file) => `- ${formatCode(file)}`).join("\n")),
        renderSection("Records owed", renderList(plan.records)),
      ),
    "ac-map.json": ({ work }, plan) =>
      renderJson(
        plan.criteria.map(({ text, command }, index) => {
          const run = work.evidence?.criteria.find(({ criterion }) => criterion === index + 1);
          return {
            criterion: text,
            command,
            passedBefore: run?.before ?? null,
            passedAfter: run?.after.passed ?? null,
          };
        }),
      ),
    "changes.md": ({ card, work }) =>
      renderPage(
        `Changes of card ${card}`,
        sanitizeMarkdown(work.summary).trim(),
        renderSection("Decisions", renderList(work.decisions)),
      ),
    "pull-request.json": ({ card, work }, plan) =>
      renderJson({
        title: sanitizePlainText(plan.subject),
        body: [sanitizeInline(plan.goal), sanitizeMarkdown(work.summary).trim(), `Refs #${card}`]
          .filter(Boolean)
          .join("\n\n"),
      }),
    "qa-notes.md": ({ card, work }, plan) =>
      renderPage(
        `Testing card ${card}`,
        renderSection("By hand", renderList(plan.manualTests, "1.") || "Nothing needs testing by hand."),
        renderSection(
          "Already checked",
          (work.evidence?.checks ?? []).map(({ command }) => `- ${formatCode(command)}`).join("\n"),
        ),
        renderSection(
          "Not reviewed",
          renderList((work.evidence?.reviews ?? []).flatMap(({ review }) => review.notReviewed)),
        ),
      ),
    "summary.json": ({ card, history }, _plan, formatOutcome) =>
      renderJson({
        card,
        steps: history.map(({ step, outcome, milliseconds, tokens, usd }) => ({
          step,
          outcome: formatOutcome(outcome),
          seconds: Math.round(milliseconds / 1000),
          tokens,
          usd: Number(usd.toFixed(4)),
        })),
      }),
    "test-results.md": ({ card, manualResults }) =>
      manualResults.length === 0
        ? null
        : renderPage(
            `Manual tests of card ${card}`,
            manualResults
              .map(
                ({ by, at, failed }) =>
                  `- ${formatTime(at)}, ${formatCode(by)}: ${failed === null ? "passed" : `failed: ${sanitizeInline(failed)}`}`,
              )
              .join("\n"),
          ),
  };

const getTicketDirectory = ({ card }: CardState) => `docs/tickets/${card}/`;
const hasTicketDocs = (cardState: CardState, config: Config) =>
  pipelines[config.pipeline].hasTicketDocs && !isReverting(cardState) && !getMilestone(cardState);

/** Returns the content by path. For `PROGRESS` it is an entry to append, not the whole file. */
export function renderTicketDocs(
  cardState: CardState,
  config: Config,
  formatOutcome: OutcomeFormatter,
): Record<string, string> {
  const { kind, plan } = cardState;
  if (kind.kind === "milestone" && kind.milestone.entry) return { [PROGRESS]: kind.milestone.entry };
  if (!plan || !hasTicketDocs(cardState, config)) return {};
  const docs = Object.entries(RENDERERS).flatMap(([name, render]) => {
    const content = render(cardState, plan, formatOutcome);
    return content === null ? [] : [[getTicketDirectory(cardState) + name, content]];
  });
  return Object.fromEntries(docs);
}

/** An imported outcome keeps the digest that version 1 stored. `parse` gives any other a fixed key order. */
const toDigestInput: OutcomeFormatter = (outcome) =>
  outcome.kind === "imported" ? outcome.text : StepOutcome.parse(outcome);

/** Returns the digests, by path, that `work.ticketDocs` lacks. Each content is written once, so a user's edit of a doc is kept. */
export const getUnwrittenTicketDocDigests = (cardState: CardState, config: Config): Record<string, string> =>
  Object.fromEntries(
    Object.entries(renderTicketDocs(cardState, config, toDigestInput))
      .map(([path, content]) => [path, computeDigest(content)] as const)
      .filter(([path, digest]) => cardState.work.ticketDocs[path] !== digest),
  );

export function isOwnTicketDoc(path: string, cardState: CardState, config: Config): boolean {
  const milestone = getMilestone(cardState);
  if (milestone) return path === PROGRESS && milestone.entry !== "";
  return (
    hasTicketDocs(cardState, config) &&
    Object.keys(RENDERERS).some((name) => path === getTicketDirectory(cardState) + name)
  );
}
