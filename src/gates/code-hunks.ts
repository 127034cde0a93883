// A change's added lines as code. A test of a linter or of a test runner holds marks as data, in strings of several lines.
import type { Change } from "../domain/resources.ts";

export type Line = Change["added"][number];

/** A hunk can start inside a string, so a delimiter counts as opening only after an operator, at the end of a line. */
const STRING_START = /(?:[(=,:[]\s*[\w.]{0,20}|\breturn |^\s*[a-z]{0,2}(?="""))(?<delimiter>`|"""|'''|(?<=r)#")\\?$/;
const HEREDOC_START = /<<[<~-]['"]?(?<tag>[A-Z_]+)\b/;

/** Returns the text that closes the string or block comment that `code` leaves open. */
function findClosingText(code: string, previousCode: string): string | null {
  // `@test` in a doc comment declares a PHPUnit test.
  if (/^\/\*(?!\*)/.test(code)) return code.includes("*/") ? null : "*/";
  const tail = code.slice(-200);
  const match = STRING_START.exec(tail);
  const delimiter = match?.groups?.delimiter ?? (tail === "`" ? tail : undefined);
  if (delimiter === undefined) return HEREDOC_START.exec(tail)?.groups?.tag ?? null;
  const isOnOwnLine = match === null || /^[a-z]{0,2}"""/.test(tail);
  if (isOnOwnLine && !/[(=,:[]$/.test(previousCode)) return null;
  if (delimiter === '#"') return '"#';
  return code.split(delimiter).length % 2 === 0 ? delimiter : null;
}

/** Empties the lines of each string and comment that opens and closes within `hunk`. */
function blankMultilineText(hunk: readonly Line[]): Line[] {
  const lines = [...hunk];
  for (let index = 0; index < hunk.length; index++) {
    const closingText = findClosingText(hunk[index]?.text.trim() ?? "", hunk[index - 1]?.text.trim() ?? "");
    if (closingText === null) continue;
    let endIndex = index + 1;
    while (endIndex < hunk.length && !hunk[endIndex]?.text.includes(closingText)) endIndex++;
    if (endIndex === hunk.length) break;
    for (const [offset, { line }] of hunk.slice(index + 1, endIndex).entries())
      lines[index + 1 + offset] = { line, text: "" };
    index = endIndex;
  }
  return lines;
}

export function listCodeHunks({ added }: Change): Line[][] {
  // Consecutive lines have the same offset from their index.
  return Array.from(Map.groupBy(added, ({ line }, index) => line - index).values(), blankMultilineText);
}
