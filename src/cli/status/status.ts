import prettyMs from "pretty-ms";
import { removeQuoteMarkers } from "../../render/card-status.ts";
import { toSingleLine, truncate } from "../../text/characters.ts";
import { formatCount, formatUsd } from "../../text/format.ts";
import type { Environment } from "../../util/values.ts";
import { formatColumns, formatHangingIndent } from "../layout.ts";
import { createSession, requiredScopes } from "../session.ts";
import { formatStyled, printJson, printLines, stripControlCharacters, withIndent } from "../terminal.ts";
import { type BoardStatus, type CardStatus, readBoard, readCard } from "./read.ts";

const formatLine = (text: string, maxLength = 400) => truncate(toSingleLine(stripControlCharacters(text)), maxLength);

const formatCardStatus = (card: CardStatus) =>
  formatStyled(card.needsPerson ? "yellow" : "dim", formatLine(card.standing));

function renderBoard({ repository, board, dashboard, holds, today, cards, drafts }: BoardStatus) {
  const groups = Map.groupBy(cards, ({ boardColumn }) => boardColumn ?? "Elsewhere");
  const renderEntry = (card: CardStatus) => {
    const details = [card.pull && `pull request #${card.pull}`, card.spent.usd > 0 && formatUsd(card.spent.usd)];
    const lead = `  #${card.number} `.padEnd(8);
    return [
      formatHangingIndent(lead, [formatLine(card.title, 100), ...details.filter(Boolean)].join(" · ")),
      ...[
        formatCardStatus(card),
        card.needsPerson && card.blocked && formatLine(removeQuoteMarkers(card.blocked), 200),
        card.blockedUrl,
      ].flatMap((text) => (text ? formatHangingIndent(" ".repeat(lead.length), text) : [])),
    ];
  };
  return [
    `${formatStyled("bold", repository)}  ${board}`,
    ...holds.map((hold) => formatStyled("red", formatLine(hold))),
    ...[...groups].flatMap(([column, group]) => [
      "",
      formatStyled("bold", formatLine(column)),
      ...group.flatMap(renderEntry),
    ]),
    ...(drafts.length > 0
      ? ["", formatStyled("bold", "Draft items"), ...drafts.map(({ title }) => `  ${formatLine(title, 100)}`)]
      : []),
    cards.length + drafts.length === 0 && "\nNo card is in the pipeline. To hand one over, move it to To-Do.",
    "",
    `Spent today: ${formatUsd(today.usd)} of ${formatUsd(today.limit)}.${dashboard ? ` Dashboard: ${dashboard}` : ""}`,
  ];
}

function renderCard(card: CardStatus) {
  const rows = card.history.map(({ step, outcome, milliseconds, usd, tokens, run }) => [
    step,
    formatLine(outcome, 60),
    prettyMs(milliseconds, { secondsDecimalDigits: 0 }),
    formatUsd(usd),
    formatCount(tokens),
    String(run ?? ""),
  ]);
  const [head = "", ...body] = formatColumns([["Step", "Result", "Time", "Cost", "Tokens", "Run"], ...rows]);
  return [
    `${formatStyled("bold", `#${card.number} ${formatLine(card.title)}`)}  ${card.url}`,
    formatHangingIndent(card.boardColumn ? `${formatLine(card.boardColumn)}: ` : "", formatCardStatus(card)),
    card.blocked && `\n${withIndent(stripControlCharacters(truncate(card.blocked, 2_000)), 2)}`,
    card.blockedUrl && `\n  ${card.blockedUrl}`,
    ...(rows.length > 0 ? ["", formatStyled("bold", head), ...body] : []),
    ...(card.findings.length > 0 ? ["", formatStyled("bold", "Open findings")] : []),
    ...card.findings.map(({ id, file, text }) =>
      formatHangingIndent(`  ${id} `, formatLine(file ? `${file}: ${text}` : text)),
    ),
    "",
    `Spent ${formatUsd(card.spent.usd)}, ${formatCount(card.spent.tokens)} tokens.${card.pull ? ` Pull request #${card.pull}.` : ""}`,
  ];
}

export async function printStatus(
  card: number | undefined,
  options: { repo?: string; json?: boolean },
  env: Environment,
) {
  const { github } = await createSession(options.repo, requiredScopes.read, env);
  const found = card === undefined ? await readBoard(github, Date.now()) : await readCard(github, card);
  if (options.json) printJson(found);
  else printLines(...("cards" in found ? renderBoard(found) : renderCard(found)));
}
