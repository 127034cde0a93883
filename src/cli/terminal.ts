import { stripVTControlCharacters, styleText } from "node:util";

/** The user cancelled a prompt. The message has already been printed. */
export class Cancelled extends Error {}

/** Returns `text` unstyled if `stream` is not a terminal or NO_COLOR is set. */
export const formatStyled = (
  style: Parameters<typeof styleText>[0],
  text: string,
  stream: NodeJS.WriteStream = process.stdout,
) => styleText(style, text, { stream });

/** Titles and messages are untrusted, and a terminal interprets control characters. */
export const stripControlCharacters = (text: string): string =>
  stripVTControlCharacters(text).replace(/[^\P{Cc}\n]|\p{Bidi_Control}/gu, " ");

export const withIndent = (text: string, width: number): string => text.replace(/^(?=.)/gm, " ".repeat(width));

export const printLines = (...lines: readonly (string | false | null | undefined)[]): void =>
  void process.stdout.write(`${lines.filter((line) => typeof line === "string").join("\n")}\n`);

/** JSON.stringify does not escape control characters from U+007F upwards. */
export const printJson = (value: unknown): void =>
  printLines(
    JSON.stringify(value, null, 2).replace(/[\u007f-\u009f]/g, (found) => `\\u00${found.charCodeAt(0).toString(16)}`),
  );
