import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";

const MAX_LINE_WIDTH = 120;

/** Wraps `text` with a hanging indent after `prefix`. Wraps only on a terminal, and never inside a URL. */
export function formatHangingIndent(prefix: string, text: string): string {
  const margin = stringWidth(prefix);
  const availableWidth = process.stdout.isTTY
    ? Math.min(process.stdout.columns || MAX_LINE_WIDTH, MAX_LINE_WIDTH) - margin
    : Infinity;
  return (
    prefix + wrapAnsi(text, Math.max(availableWidth, 20), { trim: false }).replace(/ ?\n ?/g, `\n${" ".repeat(margin)}`)
  );
}

export function formatColumns(rows: readonly (readonly string[])[]): string[] {
  const getColumnWidth = (index: number) => Math.max(...rows.map((row) => stringWidth(row[index] ?? "")));
  const padCell = (cell: string, index: number) => cell + " ".repeat(getColumnWidth(index) - stringWidth(cell));
  return rows.map((row) => row.map(padCell).join("  ").trimEnd());
}
