// Finds the lines of a comment that begin with `/agent`, outside quotations, code and hidden HTML.
import type { Token } from "markdown-it";
import { computeDigest } from "../util/digest.ts";
import { toSingleLine } from "./characters.ts";
import { findQuotedMessageStart } from "./email.ts";
import { extractVisibleText } from "./extract-visible-text.ts";
import { createMarkdownParser } from "./markdown.ts";

export type CommandLine = {
  /** The rest of the line. */
  argument: string;
  /** The lines up to the next command. */
  followingLines: string[];
  /** It follows a quotation with no empty line between, so GitHub shows it inside the quotation. */
  continuesQuotation: boolean;
};

const COMMAND_PREFIX = /^\/agent(?:[:,]? |[:,]?$)/i;
const VERBATIM_TAG = /<(\/?)(?:blockquote|pre|code)(?=[\s>])/gi;

const parser = createMarkdownParser({ html: true });

/** Returns, by the number in each marker that is outside code, whether it is inside a Markdown quotation. */
function locateMarkers(tokens: readonly Token[], marker: RegExp): Map<number, boolean> {
  const located = new Map<number, boolean>();
  let quoteDepth = 0;
  let verbatimDepth = 0;
  for (const { type, nesting, content } of tokens.flatMap((token) => token.children ?? token)) {
    if (type.startsWith("blockquote")) quoteDepth += nesting;
    if (type !== "text" && !type.startsWith("html")) continue;
    for (const line of content.split("\n")) {
      const index = marker.exec(line)?.[1];
      if (index !== undefined && verbatimDepth === 0) located.set(Number(index), quoteDepth > 0);
      for (const [, slash] of type === "text" ? [] : line.matchAll(VERBATIM_TAG))
        verbatimDepth = Math.max(0, verbatimDepth + (slash ? -1 : 1));
    }
  }
  return located;
}

/** Marks each line of `indexes`, and lets the Markdown parser show where the marks end up. */
function selectProseLines(lines: readonly string[], indexes: readonly number[]): [number, boolean][] {
  // Nothing precedes the first line, so only its own indentation can make it code.
  if (indexes.length === 1 && lines[indexes[0] ?? 0]?.startsWith("/") && indexes[0] === 0) return [[0, false]];
  const prefix = `m${computeDigest(lines).replace(/\W|_/g, "")}n`;
  const candidates = new Set(indexes);
  const marked = lines
    .map((line, index) => (candidates.has(index) ? line.replace("/", `${prefix}${index}/`) : line))
    .join("\n");
  const marker = `${prefix}(\\d+)/`;
  const visible = new Set(
    Array.from(extractVisibleText(marked).matchAll(new RegExp(marker, "g")), ([, index]) => Number(index)),
  );
  return [...locateMarkers(parser.parse(marked, {}), new RegExp(marker))].filter(([index]) => visible.has(index));
}

export function findCommandLines(body: string): CommandLine[] {
  if (!/\/agent/i.test(body)) return [];
  const allLines = body.split(/\r\n?|\n/);
  const lines = allLines.slice(0, findQuotedMessageStart(allLines));
  const indexes = lines.flatMap((line, index) => (COMMAND_PREFIX.test(toSingleLine(line)) ? index : []));
  if (indexes.length === 0) return [];
  const found = selectProseLines(lines, indexes).toSorted(([a], [b]) => a - b);
  return found.map(([index, continuesQuotation], position) => ({
    argument: toSingleLine(lines[index] ?? "").replace(COMMAND_PREFIX, ""),
    followingLines: lines.slice(index + 1, found[position + 1]?.[0]),
    continuesQuotation,
  }));
}
