// Lists as people write them. A value that may be several items is rejected: splitting it would be a guess.
import { isScalar, type Pair, type Scalar, YAMLSeq } from "yaml";

/** A `word` has no spaces or commas. A check's `name` has spaces, and a `command` has commas too. */
export type ItemKind = "word" | "name" | "command";

const PHRASE_LIST_KEYS = ["checks", "criteria", "ignore"];
/** Formatters wrap at about 80 columns. A line that had room for the next word was ended on purpose. */
const MIN_WRAP_COLUMN = 72;
const GROUPED_TEXT = /"[^"]*"|'[^']*'|\{[^{}]*\}|\([^()]*\)|\[[^[\]]*\]/g;
/** In a command, a comma separates if a space or the command's own program follows it. */
const SEPARATORS: Record<ItemKind, RegExp> = { word: /[,;\s]/, name: /[,\n]/, command: /,\s|^(\S+ ).*,\1/ };
const QUOTABLE_LIST_KEYS = ["protected", "generated", "paths", "ignore"];
const LIST_REMEDY = 'Put each item on its own line after "- ", even if there is only one.';

/** Returns the remedy if `value`, which stands alone where a list is expected, may hold several items. */
export function findSingleItemError(value: unknown, kind: ItemKind): string | null {
  if (typeof value !== "string") return null;
  const text = value.trim();
  if (/^(?:-(?!-)|[•–—]|\* )/.test(text)) return `This is not a YAML list. ${LIST_REMEDY}`;
  // A block scalar is one script.
  if (kind === "command" && text.includes("\n")) return null;
  return SEPARATORS[kind].test(text.replace(GROUPED_TEXT, "")) ? `It may be one item or several. ${LIST_REMEDY}` : null;
}

export const hasSeveralPaths = (text: string): boolean => /[,;\n]/.test(text.replace(GROUPED_TEXT, ""));

/** Quotes around a path or a name with spaces say that it is one item. */
export function wrapQuotedItem(pair: Pair): void {
  const { key, value } = pair;
  const isQuoted = isScalar(value) && value.type?.startsWith("QUOTE") && /\S \S/.test(String(value.value));
  if (isQuoted && QUOTABLE_LIST_KEYS.includes(String(key)))
    pair.value = Object.assign(new YAMLSeq(), { items: [value] });
}

function isContinuation(line: string, nextLine: string, isWrappable: boolean): boolean {
  const [nextWord = ""] = nextLine.trim().split(" ", 1);
  if (nextWord === "-") return false;
  // An option, an operator or a relative path such as `tests/unit` starts no command.
  if (/(?:&&|\||;)$/.test(line.trimEnd()) || /^(?:-|&&|\||(?!bin\/|scripts?\/)\w+\/[\w/]*$)/.test(nextWord))
    return true;
  const isIndented = /^[ -]*/.exec(nextLine)?.[0].length !== /^[ -]*/.exec(line)?.[0].length && !line.includes(":");
  return isIndented || (isWrappable && line.length + nextWord.length >= MIN_WRAP_COLUMN);
}

/** YAML joins the lines of a plain scalar with spaces, which turns two commands into one. */
export function findFoldedScalarError(yaml: string, node: Scalar, key: string | null): string | null {
  const [start = 0, end = 0] = node.range ?? [];
  if (node.type !== "PLAIN" || !yaml.slice(start, end).includes("\n")) return null;
  const lineStart = yaml.lastIndexOf("\n", start) + 1;
  const lines = yaml
    .slice(lineStart, end)
    .split("\n")
    .filter((line) => line.trim() !== "");
  const isListBody = PHRASE_LIST_KEYS.includes(key ?? "") && yaml.slice(lineStart, start).trim() === "";
  if (lines.slice(1).every((nextLine, index) => isContinuation(lines[index] ?? "", nextLine, !isListBody))) return null;
  return 'YAML joins these lines into one value. In a list, start each item with "- ". For a script of several lines, write | after the key; for one long line, >-.';
}

/** In brackets every comma ends an item, also the one in `eslint --ext .js,.ts`. */
export function findSplitCommandError(yaml: string, node: YAMLSeq, key: string | null): string | null {
  if (!node.flow || !PHRASE_LIST_KEYS.includes(key ?? "")) return null;
  const items = node.items.filter((item): item is Scalar => isScalar(item) && item.type === "PLAIN");
  const isSplit = items.slice(1).some(({ range, value }, index) => {
    const previous = String(items[index]?.value);
    const isUnclosed = /(?:^|[ =])["']|\(/.test(previous.replace(GROUPED_TEXT, ""));
    const isFragment =
      yaml[(range?.[0] ?? 0) - 1] === "," &&
      previous.includes(" ") &&
      (/^\S+$/.test(String(value)) || / -\S+(?: \S+)?$/.test(previous));
    return isUnclosed || isFragment;
  });
  return isSplit ? `In brackets, YAML splits an item at each comma. ${LIST_REMEDY}` : null;
}
