// Reads Markdown and writes it out again, so that nothing passes which the parser did not understand.
// The parser is markdown-it because its time stays linear on hostile input, and its nesting is bounded.
import markdownIt, { type MarkdownIt, type StateBlock, type Token } from "markdown-it";

const MAX_TOKEN_COUNT = 150_000;

/** A table's short rows are filled with empty cells, so a few bytes can ask for millions of them. */
function truncateAtTokenLimit(state: StateBlock, _start: number, end: number): boolean {
  if (state.tokens.length < MAX_TOKEN_COUNT) return false;
  const cut = state.push("inline", "", 0);
  cut.content = "… [cut]";
  cut.children = [];
  state.line = end;
  return true;
}

export function createMarkdownParser(options: { html: boolean }): MarkdownIt {
  const parser = markdownIt({ ...options, maxNesting: 30 });
  parser.block.ruler.before("table", "cut", truncateAtTokenLimit);
  // A rejected URL would leave its link and title behind as text, so each `Writer` validates URLs instead.
  parser.validateLink = () => true;
  parser.normalizeLinkText = (address) => address;
  return parser;
}

/** How the leaves of a document are written. */
export type Writer = {
  inline(tokens: readonly Token[], container: "paragraph" | "cell"): string;
  code(content: string, language: string): string;
  html(content: string): string;
};

const getBacktickFence = (text: string, minLength: number): string =>
  "`".repeat((text.match(/`+/g) ?? []).reduce((maxLength, run) => Math.max(maxLength, run.length + 1), minLength));

export function formatCodeSpan(line: string): string {
  const ticks = getBacktickFence(line, 1);
  return /^`|`$/.test(line) ? `${ticks} ${line} ${ticks}` : `${ticks}${line}${ticks}`;
}

export function formatFencedCode(content: string, language: string): string {
  const fence = getBacktickFence(content, 3);
  return `${fence}${language}\n${content.replace(/\n$/, "")}\n${fence}`;
}

type Block = { token: Token; children: Block[] };

function buildBlockTree(tokens: readonly Token[]): Block[] {
  const roots: Block[] = [];
  const open: Block[] = [];
  for (const token of tokens) {
    if (token.nesting < 0) {
      open.pop();
      continue;
    }
    const block = { token, children: [] };
    (open.at(-1)?.children ?? roots).push(block);
    if (token.nesting > 0) open.push(block);
  }
  return roots;
}

const addHangingIndent = (text: string, first: string, rest: string): string =>
  text
    .split("\n")
    .map((line, index) => (index === 0 ? first : rest) + line)
    .map((line) => (line === rest ? line.trimEnd() : line))
    .join("\n");

function writeBlocks(blocks: readonly Block[], writer: Writer): string {
  return blocks
    .map((block, index) => {
      const text = writeBlock(block, writer);
      const isTight = blocks[index - 1]?.token.hidden && block.token.type.endsWith("list_open");
      return text && (isTight ? "\n" : "\n\n") + text;
    })
    .join("")
    .replace(/^\n+/, "");
}

function writeTable({ children }: Block, writer: Writer): string {
  const [head = [], ...body] = children
    .flatMap((section) => section.children)
    .map((row) => row.children.map((cell) => writer.inline(cell.children[0]?.token.children ?? [], "cell")));
  return [head, head.map(() => "---"), ...body].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

function writeBlock(block: Block, writer: Writer): string {
  const { token, children } = block;
  switch (token.type) {
    case "inline":
      return writer.inline(token.children ?? [], "paragraph");
    case "heading_open":
      return `${"#".repeat(Number(token.tag.slice(1)))} ${writeBlocks(children, writer).replaceAll("\n", " ")}`;
    case "fence":
    case "code_block":
      return writer.code(token.content, /^[\w+#.-]{1,20}(?=\s|$)/.exec(token.info.trim())?.[0] ?? "");
    case "html_block":
      return writer.html(token.content.trimEnd());
    case "hr":
      return "***";
    case "blockquote_open":
      return addHangingIndent(writeBlocks(children, writer), "> ", "> ");
    case "bullet_list_open":
    case "ordered_list_open":
      return children.map((item) => writeBlock(item, writer)).join("\n");
    case "list_item_open": {
      const bullet = token.info ? `${token.info}. ` : "- ";
      return addHangingIndent(writeBlocks(children, writer), bullet, " ".repeat(bullet.length));
    }
    case "table_open":
      return writeTable(block, writer);
    case "footnote_reference_open":
      return addHangingIndent(writeBlocks(children, writer), `[^${token.info}]: `, "    ");
    default:
      return writeBlocks(children, writer);
  }
}

export const writeMarkdown = (tokens: readonly Token[], writer: Writer): string =>
  writeBlocks(buildBlockTree(tokens), writer);

export const isWebAddress = (address: string): boolean => address.length <= 1_000 && /^https?:\/\/\S+$/i.test(address);
