// Finds the skip and focus marks that a change adds, and the test that each applies to.
import type { Change } from "../domain/resources.ts";
import { type Line, listCodeHunks } from "./code-hunks.ts";
import { isComment, type Language, normalizeWhitespace } from "./test-languages.ts";

/** `startIndex` and `endIndex` are the lines of its header within a hunk. */
type Declaration = { name: string; startIndex: number; endIndex: number };

export type Mark = {
  line: number;
  code: string;
  /** The innermost declaration that the mark applies to, if the same hunk adds it with its body. */
  owner: { name: string; nestedNames: string[] } | null;
};

const STRING_LITERAL = /(["'`])(?:\\.|(?!\1)[^\\]){0,1000}\1/g;
const TRAILING_COMMENT = / (\/\/|#) .*/;
const MAX_LINE_LENGTH = 2_000;

/** A string literal that contains a mark is data. A property name such as "skip" is kept. */
const blankStrings = (code: string): string =>
  code
    .slice(0, MAX_LINE_LENGTH)
    .replace(STRING_LITERAL, (literal) => (/^.\w+.$/.test(literal) ? literal : '"…"'))
    .replace(TRAILING_COMMENT, "");

export const isMark = (code: string, { marks }: Language): boolean =>
  !isComment(code) && marks.some((mark) => mark.test(code)) && marks.some((mark) => mark.test(blankStrings(code)));

/** A focus mark disables the other tests, even if its own test is new. */
export const isFocusMark = (code: string): boolean =>
  /[.["'`]only\b|\bonly["']?\s?:|(:focus\b|\bfocus: )|->only\(|^(RSpec\.)?f(it|specify|describe|context|scenario|example) |\b(fit|fdescribe|F(It|Describe|Context|When|Entry))\s?[(.]/.test(
    blankStrings(code),
  );

export const isConditionalMark = (code: string): boolean =>
  /skip_?(if|unless)|runIf|importorskip|cfg_attr|@(Dis|En)abled[A-Z]|#\[Requires| \? |^(skip|pending|omit)\b.* (if|unless) /i.test(
    code,
  ) && !/\(\s?(true|false)\b/i.test(code);

const getIndentation = (line: Line | undefined): number => line?.text.search(/\S/) ?? -1;

const OPTION_LINE = /^(\{ ?)?["']?(skip|only|todo)["']?\s?:/;
const TEST_CALL = /\b(test|it|describe|suite|bench)\b((?!=>|function\b).)*[({]$/;

/** Whether the line is a property of an object that the hunk shows to be no argument of a test's declaration. */
function isDataProperty(hunk: readonly Line[], index: number): boolean {
  if (!OPTION_LINE.test(hunk[index]?.text.trim() ?? "")) return false;
  let indentation = getIndentation(hunk[index]);
  for (const line of hunk.slice(Math.max(0, index - 100), index).reverse()) {
    if (line.text.trim() === "" || getIndentation(line) >= indentation) continue;
    if (line.text.trim() !== "{")
      return /[{([]$/.test(line.text.trim()) && !TEST_CALL.test(blankStrings(line.text.trim()));
    indentation = getIndentation(line);
  }
  return false;
}

function listDeclarations(hunk: readonly Line[], { declaration }: Language): Declaration[] {
  const text = hunk.map((line) => (isComment(line.text.trim()) ? "" : line.text)).join("\n");
  const countNewlines = (part: string) => part.split("\n").length - 1;
  let offset = 0;
  let startIndex = 0;
  return Array.from(text.matchAll(declaration), (match) => {
    startIndex += countNewlines(text.slice(offset, match.index));
    offset = match.index;
    return { name: match.groups?.name ?? "", startIndex, endIndex: startIndex + countNewlines(match[0]) };
  });
}

function findOwner(hunk: readonly Line[], declarations: readonly Declaration[], markIndex: number): Mark["owner"] {
  const isAnnotation = /^\s*(@|#\s?\[|\[[A-Z])/.test(hunk[markIndex]?.text ?? "");
  // Pest chains its marks to the line that ends the test.
  const isChained = /^\s*\}\)->/.test(hunk[markIndex]?.text ?? "");
  const containsMark = ({ startIndex, endIndex }: Declaration) =>
    startIndex <= markIndex &&
    (markIndex <= endIndex || getIndentation(hunk[startIndex]) < getIndentation(hunk[markIndex]) + Number(isChained));
  const owner = isAnnotation
    ? declarations.find(({ startIndex }) => startIndex >= markIndex)
    : declarations.findLast(containsMark);
  if (!owner) return null;

  const indentation = getIndentation(hunk[owner.startIndex]);
  const endsBody = (line: Line, index: number) =>
    index > owner.endIndex && getIndentation(line) <= indentation && /^\s*[^\s){]|^\s*\);?\s*$/.test(line.text);
  const bodyEndIndex = hunk.findIndex(endsBody);
  const isInBody = (index: number) => index > owner.endIndex && (bodyEndIndex === -1 || index < bodyEndIndex);
  if (markIndex > owner.endIndex && !isInBody(markIndex) && !(isChained && markIndex === bodyEndIndex)) return null;
  // A header without an added body is an existing test that was renamed, or a group around existing tests.
  const isOneLiner = /[)};]\s*$/.test(hunk[owner.endIndex]?.text ?? "");
  if (!isOneLiner && !(hunk.length > owner.endIndex + 1 && isInBody(owner.endIndex + 1))) return null;
  const nestedNames = declarations.filter(({ startIndex }) => isInBody(startIndex)).map(({ name }) => name);
  return { name: owner.name, nestedNames };
}

/** Finding an owner scans its hunk, so later marks get none, which keeps the time linear. */
const MAX_OWNED_MARKS = 200;

export function listAddedMarks(change: Change, language: Language): Mark[] {
  return listCodeHunks(change).flatMap((hunk) => {
    const marks = hunk
      .map(({ line, text }, index) => ({ line, index, code: normalizeWhitespace(text) }))
      .filter(({ code, index }) => isMark(code, language) && !isDataProperty(hunk, index));
    const declarations = marks.length > 0 ? listDeclarations(hunk, language) : [];
    return marks.map(({ line, index, code }, markCount) => ({
      line,
      code,
      owner: markCount < MAX_OWNED_MARKS ? findOwner(hunk, declarations, index) : null,
    }));
  });
}
