// An agent gets only what the person who handed the card over could read. As on GitHub, the Markdown becomes HTML
// first, because a comment or a tag that one block leaves open hides the blocks after it.
import type { Token } from "markdown-it";
import footnote from "markdown-it-footnote";
import { stripInvisible, toSingleLine } from "./characters.ts";
import { type Page, readHtml } from "./html.ts";
import {
  createMarkdownParser,
  formatCodeSpan,
  formatFencedCode,
  isWebAddress,
  type Writer,
  writeMarkdown,
} from "./markdown.ts";

const parser = createMarkdownParser({ html: true }).use(footnote).disable(["footnote_inline", "footnote_tail"]);
const { escapeHtml } = parser.utils;

/** GitHub shows these tags as text. */
const shownAsText = /<(?=\/?(?:title|textarea|style|xmp|iframe|noembed|noframes|script|plaintext)(?:[\s>]|\/>))/gi;

// To HTML both are white space, but only after `\n` does a quotation's `>` follow, which would end a tag early.
const normalizeRawHtml = (content: string): string => content.replace(shownAsText, "&lt;").replaceAll("\n", "\r");

function getWebUrl(token: Token, attribute: string): string {
  const address = String(token.attrGet(attribute));
  return isWebAddress(address) ? escapeHtml(address) : "";
}

const getFootnoteLabel = (token: Token): string => String(token.meta?.label);

function renderInlineHtml(token: Token): string {
  switch (token.type) {
    case "text":
      return escapeHtml(token.content);
    case "code_inline":
      return escapeHtml(formatCodeSpan(token.content));
    case "html_inline":
      return normalizeRawHtml(token.content);
    case "softbreak":
    case "hardbreak":
      return "\n";
    case "link_open":
      return `<a href="${getWebUrl(token, "href")}">`;
    case "link_close":
      return "</a>";
    case "image":
      return `<img src="${getWebUrl(token, "src")}">`;
    case "footnote_ref":
      return `[^${token.info}]`;
    default:
      return token.markup;
  }
}

/** In "use the <video> element", the tag hides the rest of its paragraph, and not the rest of the card. */
function createEndTags(tokens: readonly Token[]): string {
  const tags = tokens.filter(({ type }) => type === "html_inline").map(({ content }) => content);
  const onlyNamed = tags.every((tag) => /^<(svg|math|video|audio|canvas)>$/i.test(tag));
  return onlyNamed ? tags.map((tag) => tag.replace("<", "</")).join("") : "";
}

const writer: Writer = {
  inline: (tokens) => tokens.map(renderInlineHtml).join("") + createEndTags(tokens),
  code: (content, language) => escapeHtml(formatFencedCode(content, language)),
  html: normalizeRawHtml,
};

/** GitHub shows a footnote only if the text refers to it, only its first definition, and a number for its label. */
function withShownFootnotes(tokens: readonly Token[]): Token[] {
  const notes = new Map<string, Token[]>();
  const text: Token[] = [];
  const open: Token[][] = [];
  for (const token of tokens) {
    if (token.type === "footnote_reference_open") {
      const note: Token[] = [];
      if (!notes.has(getFootnoteLabel(token))) notes.set(getFootnoteLabel(token), note);
      open.push(note);
    }
    (open.at(-1) ?? text).push(token);
    if (token.type === "footnote_reference_close") open.pop();
  }
  const references = text.flatMap((token) => token.children ?? []).filter(({ type }) => type === "footnote_ref");
  const shown = [...Map.groupBy(references, getFootnoteLabel)].flatMap(([label, uses], index) => {
    const note = notes.get(label) ?? [];
    for (const token of [...uses, ...note.slice(0, 1)]) token.info = String(index + 1);
    return note;
  });
  return [...text, ...shown];
}

const renderPage = (markdown: string): Page =>
  readHtml(writeMarkdown(withShownFootnotes(parser.parse(markdown, {})), writer));

/** What a reader on GitHub sees of an issue or a comment, still laid out as Markdown. */
export const extractVisibleText = (markdown: string): string => stripInvisible(renderPage(markdown).text).trim();

/** A title is not Markdown: GitHub shows all of it but the invisible characters. */
export const extractVisibleLine = (title: string): string => toSingleLine(title);

/** Returns the distinct URLs of the visible images, in order. */
export const listImageUrls = (markdown: string): string[] => renderPage(markdown).images;
