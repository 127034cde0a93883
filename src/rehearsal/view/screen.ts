import { styleText } from "node:util";
import { createLogUpdate } from "log-update";
import { findIssue, getColumn, listPulls } from "../scenario/card.ts";
import type { RehearsalEnvironment } from "../scenario/environment.ts";
import { renderForTerminal, type StyleText, stripControlCharacters } from "./markdown.ts";

function renderBoard({ github, registry, actions }: RehearsalEnvironment, styleText: StyleText): string {
  const cards = [...registry.cards.values()];
  const names = github.board.field.columns.map((column) => column.name);
  const width = Math.max(...names.map((name) => name.length));
  const rows = names.map((name) => {
    const here = cards.filter((card) => getColumn(card) === name);
    const titles = here.map((card) => stripControlCharacters(`#${findIssue(card)?.number ?? "draft"} ${card.title}`));
    const label = name.padEnd(width);
    if (here.length > 0) return `${styleText("cyan", "●")} ${styleText("bold", label)}  ${titles.join("  ·  ")}`;
    const passed = cards.some((card) => card.item.path.includes(name));
    return passed ? `${styleText("green", "✓")} ${label}` : styleText("dim", `· ${label}`);
  });
  const running = actions.runs
    .filter((run) => run.status === "in_progress")
    .map((run) => stripControlCharacters(run.title));
  return [
    "",
    ...rows,
    "",
    styleText("dim", running.length > 0 ? `Running: ${running.join(" · ")}` : "Nothing runs."),
  ].join("\n");
}

/** Prints a line for each event. With `show` on a terminal, the board stays drawn below them. */
export class Screen {
  readonly #stream: NodeJS.WriteStream;
  readonly #live: ReturnType<typeof createLogUpdate> | null;
  readonly #started = performance.now();
  readonly styleText: StyleText;

  constructor(stream: NodeJS.WriteStream, show: boolean) {
    this.#stream = stream;
    this.#live = show && stream.isTTY ? createLogUpdate(stream, { showCursor: true }) : null;
    this.styleText = (style, text) => styleText(style, text, { stream });
  }

  printEvent(source: string, text: string, style?: Parameters<StyleText>[0]): void {
    const seconds = `${((performance.now() - this.#started) / 1000).toFixed(1)}s`.padStart(7);
    const safe = stripControlCharacters(text);
    const line = `${this.styleText("dim", `${seconds}  ${source.padEnd(7)}`)} ${style ? this.styleText(style, safe) : safe}`;
    if (this.#live) this.#live.persist(line);
    else this.#stream.write(`${line}\n`);
  }

  draw(environment: RehearsalEnvironment): void {
    this.#live?.(renderBoard(environment, this.styleText));
  }

  /** Leaves the final board on screen. */
  close(): void {
    this.#live?.done();
  }

  /** Prints each card's ledger and pull requests as rendered text. */
  printCardDocuments({ registry }: RehearsalEnvironment): void {
    const printSection = (heading: string, markdown: string) =>
      this.#stream.write(
        `\n${this.styleText("cyan", `── ${stripControlCharacters(heading)} `.padEnd(72, "─"))}\n\n${renderForTerminal(markdown, this.styleText)}\n`,
      );
    for (const card of registry.cards.values()) {
      const ledger = registry.findLedgerComment(card);
      if (ledger) printSection(`Ledger of #${ledger.issue.number}: ${card.title}`, ledger.body);
      for (const pull of listPulls(card)) printSection(`Pull request #${pull.number}: ${pull.title}`, pull.body);
    }
  }
}
