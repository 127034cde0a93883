import { type Document, isMap, isNode, isPair, isScalar, isSeq, LineCounter, parseDocument, visit } from "yaml";
import { getErrorMessage } from "../util/errors.ts";
import { findFoldedScalarError, findSplitCommandError, wrapQuotedItem } from "./lists.ts";

const MAX_CONFIG_BYTES = 64 * 1024;
const MAX_ALIAS_COUNT = 100;

export type KeyPath = readonly PropertyKey[];
export type ValidationError = { line: number | null; text: string };
export type Source = { data: unknown; getLine(path: KeyPath): number | null };

const syntaxRemedies: Record<string, string> = {
  TAB_AS_INDENT: "Indent with spaces.",
  DUPLICATE_KEY: "Keep one of the two, and write numbers without commas.",
  MULTIPLE_DOCS: "Remove the --- between them.",
  RESOURCE_EXHAUSTION: "Nest less deeply.",
};
const syntaxRemedy = 'Check the indentation, and put a value in quotes if it contains ": " or starts with a symbol.';

/** Copy-and-paste artifacts for which the YAML parser reports a misleading error. */
const PASTE_ARTIFACTS: readonly [RegExp, string][] = [
  [/[\0\uFFFD]/, "The file is not in UTF-8. Save it as UTF-8."],
  [/^(?: *[\w-]+:| *-| *)\u00a0/m, "This line has a no-break space. Use ordinary spaces."],
  [/^```/m, "This line is a Markdown fence. Remove it, and the one at the end."],
];

/** Finds valid YAML that parses differently from what the author most likely intended. */
function findYamlPitfalls(document: Document, yaml: string): { at: number; text: string }[] {
  const found: { at: number; text: string }[] = [];
  const anchors = new Set<string>();
  visit(document, {
    Pair: (_key, pair) => wrapQuotedItem(pair),
    Node(key, node, ancestors) {
      const addPitfall = (text: string) => found.push({ at: node.range?.[0] ?? 0, text });
      if (node.anchor) anchors.add(node.anchor);
      if (node.tag) addPitfall("YAML drops the ! at the start of this value. Put the value in quotes.");
      if (key === "key" && !isScalar(node))
        addPitfall("This key is not a plain name. Put values with braces in quotes.");
      const parent = ancestors.at(-1);
      const parentKey = isPair(parent) ? String(parent.key) : null;
      const listError = isSeq(node)
        ? findSplitCommandError(yaml, node, parentKey)
        : isScalar(node) && findFoldedScalarError(yaml, node, parentKey);
      if (listError) addPitfall(listError);
      if (!isScalar(node) || node.source === undefined) return;
      const section = key === "value" && isPair(ancestors[2]) ? String(ancestors[2].key) : null;
      // As a number, `PYTHON: 3.10` would lose its trailing zero.
      if (section === "env" && ancestors.length === 5) node.value = node.source;
      if (section === "limits" && /^[1-9]\d{0,2}\.\d{3}$/.test(node.source)) {
        addPitfall(
          `${node.source} could be a fraction or thousands. Write it without a separator, or with two decimals.`,
        );
      }
    },
    Alias(_key, alias) {
      if (anchors.has(alias.source)) return;
      found.push({
        at: alias.range?.[0] ?? 0,
        text: "YAML reads a value that starts with * as an alias. Put it in quotes.",
      });
    },
  });
  return found;
}

/** Returns the offset of the key at the given path, or of its nearest existing ancestor. */
function findKeyOffset(node: unknown, [name, ...rest]: KeyPath): number | undefined {
  if (name === undefined) return undefined;
  const pair = isMap(node) ? node.items.find(({ key }) => String(key) === name) : undefined;
  const item = isSeq(node) && typeof name === "number" ? node.items[name] : undefined;
  const keyNode = pair?.key ?? item;
  return findKeyOffset(pair?.value ?? item, rest) ?? (isNode(keyNode) ? keyNode.range?.[0] : undefined);
}

/** Parses `bytes` as YAML. Returns validation errors on failure. */
export function readSource(bytes: Uint8Array | string): Source | ValidationError[] {
  if (Buffer.byteLength(bytes) > MAX_CONFIG_BYTES) {
    return [
      { line: null, text: `The file is larger than ${MAX_CONFIG_BYTES / 1024} KiB. Move long commands into scripts.` },
    ];
  }
  const text = typeof bytes === "string" ? bytes : new TextDecoder().decode(bytes);
  for (const [pattern, remedy] of PASTE_ARTIFACTS) {
    const at = text.search(pattern);
    if (at >= 0) return [{ line: text.slice(0, at).split("\n").length, text: remedy }];
  }

  const lineCounter = new LineCounter();
  const getLineAt = (offset: number) => lineCounter.linePos(offset).line;
  const yaml = text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  const document = parseDocument(yaml, { lineCounter, merge: true, prettyErrors: false, logLevel: "error" });
  // One syntax error causes follow-on errors, so only the first is reported.
  const [error] = document.errors;
  if (error) {
    const cause = error.code === "MULTIPLE_DOCS" ? "The file contains several documents" : error.message.slice(0, 200);
    return [{ line: getLineAt(error.pos[0]), text: `${cause}. ${syntaxRemedies[error.code] ?? syntaxRemedy}` }];
  }
  const found = findYamlPitfalls(document, yaml);
  if (found.length > 0) return found.map(({ at, text }) => ({ line: getLineAt(at), text }));

  try {
    return {
      data: document.toJS({ maxAliasCount: MAX_ALIAS_COUNT }) ?? {},
      getLine(path) {
        const offset = findKeyOffset(document.contents, path);
        return offset === undefined ? null : getLineAt(offset);
      },
    };
  } catch (error) {
    return [{ line: null, text: `Its aliases cannot be expanded (${getErrorMessage(error)}). Write the values out.` }];
  }
}
