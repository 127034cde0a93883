import { stripVTControlCharacters } from "node:util";
import type { Nodes, Table } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { gfmFromMarkdown } from "mdast-util-gfm";
import { gfm } from "micromark-extension-gfm";
import stringWidth from "string-width";

export type StyleText = (style: "bold" | "dim" | "cyan" | "green" | "red" | "yellow", text: string) => string;

/** Text from cards and agents must not control the terminal. */
export const stripControlCharacters = (text: string): string =>
  stripVTControlCharacters(text).replace(/[^\P{Cc}\n\t]/gu, "");

const formatHangingIndent = (first: string, text: string) =>
  first + text.replaceAll("\n", `\n${" ".repeat(first.length)}`);

function renderTable({ children }: Table, styleText: StyleText): string {
  const rows = children.map((row) => row.children.map((cell) => renderNode(cell, styleText).replaceAll("\n", " ")));
  const getColumnWidth = (column: number) => Math.max(...rows.map((row) => stringWidth(row[column] ?? "")));
  const lines = rows.map((row) =>
    row.map((cell, at) => cell + " ".repeat(getColumnWidth(at) - stringWidth(cell))).join("  "),
  );
  return lines.map((line, at) => (at === 0 ? styleText("dim", line.trimEnd()) : line.trimEnd())).join("\n");
}

function renderNode(node: Nodes, styleText: StyleText): string {
  const renderChildren = () => ("children" in node ? node.children.map((child) => renderNode(child, styleText)) : []);
  switch (node.type) {
    case "root":
      return renderChildren().filter(Boolean).join("\n\n");
    case "heading":
    case "strong":
      return styleText("bold", renderChildren().join(""));
    case "list":
      return renderChildren()
        .map((item, at) => formatHangingIndent(node.ordered ? `${(node.start ?? 1) + at}. ` : "• ", item))
        .join("\n");
    case "listItem":
      return renderChildren().join("\n");
    case "blockquote":
      return renderChildren().join("\n").replace(/^/gm, "│ ");
    case "table":
      return renderTable(node, styleText);
    case "code":
      return formatHangingIndent("    ", stripControlCharacters(node.value));
    case "inlineCode":
      return styleText("cyan", stripControlCharacters(node.value));
    case "html":
      return stripControlCharacters(
        node.value
          .replace(/\n$/, "")
          .replace(/<br ?\/?>/g, "\n")
          .replace(/<!--[\s\S]*?-->|<[^>]*>/g, ""),
      );
    case "break":
      return "\n";
    default:
      return "value" in node ? stripControlCharacters(node.value) : renderChildren().join("");
  }
}

/** Renders the visible content of GitHub Markdown for a terminal. */
export function renderForTerminal(markdown: string, styleText: StyleText = (_, text) => text): string {
  return renderNode(
    fromMarkdown(markdown, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] }),
    styleText,
  ).trim();
}
