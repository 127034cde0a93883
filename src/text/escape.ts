// Escapes text from agents, titles and logs for a comment, a pull request or a commit message.
import type { Token } from "markdown-it";
import { stripInvisible, toSingleLine } from "./characters.ts";
import { withoutWorkflowCommands } from "./logs.ts";
import {
  createMarkdownParser,
  formatCodeSpan,
  formatFencedCode,
  isWebAddress,
  type Writer,
  writeMarkdown,
} from "./markdown.ts";

export { truncate } from "./characters.ts";

// A link definition would vanish from the text, and `[TODO]: later` reads as one.
const parser = createMarkdownParser({ html: false }).disable("reference");

const mention = /(?<![A-Za-z0-9])@[\w-]+(?:\/[\w-]+)?/;
const issueNumber = /(?:(?<![\w.-])[\w.-]{1,100}\/[\w.-]{1,100})?#\d+|(?<![A-Za-z0-9])GH-\d+/;
const issuePath = /\/(?:issues|pulls?)\/[\d%]/i;
const address = /(?:https?:\/\/|www\.)[^\s<>`|\\]*[^\s<>`|\\.,:;!?'")\]*_~]/;
const ourCommand = /(?<![\w./-])\/agent\b/;
/** What GitHub or the pipeline acts on. An escape does not stop GitHub, which looks after rendering; code does. */
const live = new RegExp(`(${[address, mention, issueNumber, ourCommand].map(({ source }) => source).join("|")})`, "i");

// Code shows it as text, but whoever looks for our comments reads the source.
const withoutMarker = (text: string): string => text.replace(/<!--\s*(?=shipboard)/gi, "<!-- (quoted) ");

const encodeEntity = (character: string): string => `&#${character.codePointAt(0)};`;

/** Formats inline code that is valid in a paragraph, a list item or a table's cell. */
export function formatCode(text: string): string {
  const line = withoutMarker(toSingleLine(text));
  if (line === "") return "";
  // Between backticks a pipe ends a table's cell, and outside a table its escape would show.
  return line.includes("|")
    ? `<code>${line.replace(/[^\p{L}\p{N} ,/-]/gu, encodeEntity)}</code>`
    : formatCodeSpan(line);
}

/** Must stand on lines of its own. */
export const formatCodeBlock = (text: string, language = ""): string =>
  formatFencedCode(
    withoutMarker(stripInvisible(text)),
    /^(mermaid|geojson|topojson|stl|math|suggestion)$/i.test(language) ? "" : language,
  );

// `<` and the backtick become entities, because a preceding autolink would consume a backslash.
const escapeText = (text: string): string =>
  text
    .replace(/[\\*[\]~|]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu, "\\$&")
    .replace(/&(?=[#\w]|$)/g, "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll("`", "&#96;");

/** Keeps a line from starting a heading, quotation, list, fence or table. */
const asProse = (line: string): string =>
  line
    .trim()
    .replace(/^(?:[#>+=-]|:(?=-)|~(?=~~)|\*(?= ))/, "\\$&")
    .replace(/^(\d+)([.)](?= |$))/, "$1\\$2");

const isFollowable = (target: string): boolean => isWebAddress(target) && !issuePath.test(target);

type Segment = { kind: "text" | "code" | "markup"; text: string };
const createSegment = (kind: Segment["kind"], text: string): Segment => ({ kind, text });

/** An image becomes a link to it. A link to anything but a web page, or to an issue, shows its URL as code. */
function linkEnds(target: string): [Segment[], Segment[]] {
  if (isFollowable(target))
    return [[createSegment("markup", "[")], [createSegment("markup", `](<${target.replaceAll("&", "&amp;")}>)`)]];
  return [
    [],
    target && target.length <= 1_000
      ? [createSegment("text", " ("), createSegment("code", target), createSegment("text", ")")]
      : [],
  ];
}

function listSegments(tokens: readonly Token[]): Segment[] {
  const ends: Segment[][] = [];
  return tokens.flatMap((token) => {
    switch (token.type) {
      case "text":
        return createSegment("text", token.content);
      case "code_inline":
        return createSegment("code", token.content);
      case "softbreak":
      case "hardbreak":
        return createSegment("markup", "\n");
      case "link_open": {
        const [start, end] = token.markup === "autolink" ? [[], []] : linkEnds(String(token.attrGet("href")));
        ends.push(end);
        return start;
      }
      case "link_close":
        return ends.pop() ?? [];
      case "image": {
        const [start, end] = ends.length > 0 ? [[], []] : linkEnds(String(token.attrGet("src")));
        return [...start, createSegment("text", token.content || "image"), ...end];
      }
      default:
        return createSegment("markup", token.markup);
    }
  });
}

/** Adjacent text tokens are merged, because `@` and a login may be separate tokens. */
function escapeReferences(pieces: readonly Segment[]): Segment[] {
  const joined: Segment[] = [];
  for (const next of pieces) {
    const last = joined.at(-1);
    if (last?.kind === "text" && next.kind === "text") last.text += next.text;
    else joined.push({ ...next });
  }
  return joined.flatMap((whole) => {
    if (whole.kind !== "text") return whole;
    const parts = stripInvisible(whole.text).replace(/\s+/g, " ").split(live);
    return parts.map((part, index) => {
      if (index % 2 === 0) return createSegment("text", part);
      return isFollowable(part) ? createSegment("markup", `<${part}>`) : createSegment("code", part);
    });
  });
}

function writeInline(tokens: readonly Token[], container: "paragraph" | "cell"): string {
  const written: string[] = [];
  let isInAddress = false;
  for (const { kind, text } of escapeReferences(listSegments(tokens))) {
    let next = kind === "text" ? escapeText(text) : text;
    if (kind === "code")
      next = container === "cell" || text.trim() === "" ? formatCode(text) : formatCodeSpan(withoutMarker(text));
    if (next === "") continue;
    const last = written.at(-1) ?? "";
    // Two spans side by side would merge, an autolink would consume the first backtick, and `![` loads an image.
    if (kind === "code" ? last.endsWith("`") || isInAddress : next === "[" && last.endsWith("!")) written.push(" ");
    written.push(next);
    const words = next.split(/[\s<]/);
    isInAddress = (words.length === 1 && isInAddress) || (kind === "text" && /:\/\/|www\./i.test(words.at(-1) ?? ""));
  }
  return written.join("").split("\n").map(asProse).filter(Boolean).join("\n");
}

const writer: Writer = { inline: writeInline, code: formatCodeBlock, html: formatCodeBlock };

/** Keeps formatting and code. To put it in a list or a quotation, indent every line. */
export function sanitizeMarkdown(text: string): string {
  const markdown = writeMarkdown(parser.parse(stripInvisible(text), {}), writer);
  // A fence holds only if its line, and the list or quotation around it, starts and ends where it was meant to.
  const needsOwnLine = markdown.includes("```") && /^(```|[->]|\d+\.)/.test(markdown);
  return `${needsOwnLine ? "\n\n" : ""}${markdown}${markdown.endsWith("```") ? "\n" : ""}`;
}

const CUT = "\n\n… [cut]";

/** Truncates escaped text by whole lines, because half a code span would be unescaped again. */
export const truncateLines = (markdown: string, maxLength: number): string =>
  markdown.length <= maxLength
    ? markdown
    : markdown.slice(0, Math.max(0, markdown.lastIndexOf("\n", maxLength - CUT.length))) + CUT;

/** One line, for a table's cell or a list item. */
export const sanitizeInline = (text: string): string =>
  writeInline(parser.parseInline(toSingleLine(text), {})[0]?.children ?? [], "cell");

const closing = new RegExp(
  String.raw`(?<![a-z0-9])(close[sd]?|fix(?:e[sd])?|resolve[sd]?)([\s:*_\`[(<]*)(?=${issueNumber.source}|\S{0,300}${issuePath.source})`,
  "gi",
);

/** Disables what GitHub would act on in a commit subject: markers that skip CI, and closing keywords. */
export const escapeCommitDirectives = (text: string): string =>
  withoutWorkflowCommands(stripInvisible(text).trim())
    .replace(/\[(\s*(?:(?:skip|no)[\s_-]*(?:ci|actions)|(?:ci|actions)[\s_-]*skip)\s*)\]/gi, "($1)")
    .replace(/\*\*\*NO_CI\*\*\*/gi, "NO_CI")
    .replace(closing, (_whole, keyword: string, gap: string) => `${keyword}${gap || " "}issue `);

/** For commit messages and titles, which have no code spans. */
export const sanitizePlainText = (text: string): string =>
  escapeCommitDirectives(
    withoutWorkflowCommands(stripInvisible(text).trim())
      .replace(/(?<![A-Za-z0-9])@(?=[\w-])/g, "＠")
      // A subject may start with a ticket key, as in `SHOP-12: `. Any other key with a dash is a trailer.
      .replace(/^([ \t]*[\w-]+)[ \t]*:(?!\/\/)/gm, (whole, key: string, at: number) =>
        at === 0 && /^\w+(-\d+)?$/.test(key) ? whole : `${key} -`,
      ),
  );
