import { Tokenizer } from "htmlparser2";
import { isWebAddress } from "./markdown.ts";

export type Page = { text: string; images: string[] };

const createNameSet = (list: string) => new Set(list.split(" "));
const unshown = createNameSet("template noscript object svg math video audio canvas rp");
const empty = createNameSet("img br hr input source wbr meta link area base col embed track");
const breaking = createNameSet("br hr p div li tr dt dd h1 h2 h3 h4 h5 h6 pre blockquote details summary");

/** Extracts the visible text and images of HTML. Links and images are kept as Markdown with only their URL. */
export function readHtml(html: string): Page {
  const parts: string[] = [];
  // Each URL is written once: one definition can be used thousands of times.
  const images = new Set<string>();
  const linked = new Set<string>();
  let tag = { name: "", attributes: new Map<string, string>() };
  let attribute = { name: "", value: "" };
  let hiddenBy: { name: string; depth: number } | null = null;
  let link: { address: string; from: number } | null = null;

  const appendVisibleText = (text: string) => {
    if (!hiddenBy) parts.push(text);
  };

  function handleOpenTag(): void {
    const { name, attributes } = tag;
    if (hiddenBy) {
      if (hiddenBy.name === name) hiddenBy.depth++;
      return;
    }
    const isStyledAway = /display\s*:\s*none|visibility\s*:\s*hidden/i.test(attributes.get("style") ?? "");
    if (unshown.has(name) || attributes.has("hidden") || isStyledAway) {
      if (!empty.has(name)) hiddenBy = { name, depth: 1 };
      return;
    }
    const address = attributes.get(name === "img" ? "src" : "href")?.trim() ?? "";
    if (name === "a" && isWebAddress(address)) link = { address, from: parts.length };
    if (name === "img" && isWebAddress(address)) {
      if (!images.has(address)) appendVisibleText(`![](${address})`);
      images.add(address);
    }
    if (breaking.has(name)) appendVisibleText("\n");
    if (name === "td" || name === "th") appendVisibleText(" ");
  }

  function handleCloseTag(name: string): void {
    if (hiddenBy) {
      if (hiddenBy.name === name && --hiddenBy.depth === 0) hiddenBy = null;
      return;
    }
    if (breaking.has(name)) appendVisibleText("\n");
    if (name !== "a" || !link) return;
    const label = parts.splice(link.from).join("");
    const isWorthNaming = label !== link.address && /[\p{L}\p{N}]/u.test(label) && !linked.has(link.address);
    appendVisibleText(isWorthNaming ? `[${label}](${link.address})` : label);
    linked.add(link.address);
    link = null;
  }

  const ignoreToken = () => {};
  const getTagName = (start: number, end: number) => html.slice(start, end).toLowerCase();
  // The tokenizer, not the parser: the parser's stack of open elements makes the cost quadratic in the nesting depth.
  const tokenizer = new Tokenizer(
    {},
    {
      ontext: (start, end) => appendVisibleText(html.slice(start, end)),
      ontextentity: (point) => appendVisibleText(String.fromCodePoint(point)),
      onopentagname: (start, end) => {
        tag = { name: getTagName(start, end), attributes: new Map() };
      },
      onattribname: (start, end) => {
        attribute = { name: getTagName(start, end), value: "" };
      },
      onattribdata: (start, end) => {
        attribute.value += html.slice(start, end);
      },
      onattribentity: (point) => {
        attribute.value += String.fromCodePoint(point);
      },
      onattribend: () => {
        if (!tag.attributes.has(attribute.name)) tag.attributes.set(attribute.name, attribute.value);
      },
      onopentagend: handleOpenTag,
      onselfclosingtag: handleOpenTag,
      onclosetag: (start, end) => handleCloseTag(getTagName(start, end)),
      oncomment: ignoreToken,
      oncdata: ignoreToken,
      ondeclaration: ignoreToken,
      onprocessinginstruction: ignoreToken,
      onend: ignoreToken,
    },
  );
  tokenizer.write(html);
  tokenizer.end();
  return { text: parts.join(""), images: [...images] };
}
