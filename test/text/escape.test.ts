import * as fc from "fast-check";
import type { Nodes } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { gfmFromMarkdown } from "mdast-util-gfm";
import { gfm } from "micromark-extension-gfm";
import { expect, test } from "vitest";
import { MARKER } from "../../src/domain/names.ts";
import { parseCommands } from "../../src/text/commands.ts";
import {
  formatCode,
  formatCodeBlock,
  sanitizeInline,
  sanitizeMarkdown,
  sanitizePlainText,
  truncate,
} from "../../src/text/escape.ts";

// The judge is a second parser, with GitHub's extensions, so that it shares no mistake with the one that writes.
const parse = (markdown: string) =>
  fromMarkdown(markdown, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] });
const listNodes = (node: Nodes): Nodes[] => [node, ...("children" in node ? node.children.flatMap(listNodes) : [])];

function listUnsafeNodes(markdown: string): string[] {
  const tree = parse(markdown.replace(/<code>(?:&#\d+;|[\p{L}\p{N} ,/-])*<\/code>/gu, "(code)"));
  const isAddress = (node: Nodes) =>
    node.type === "link" && /^(http|mailto)/.test(node.url) && node.children.length === 1;
  const addresses = new Set(
    listNodes(tree).flatMap((node) =>
      isAddress(node) && "url" in node
        ? listNodes(node).filter((inner) => "value" in inner && decodeURI(encodeURI(node.url)).endsWith(inner.value))
        : [],
    ),
  );
  const found = listNodes(tree).flatMap((node) => {
    if (["html", "image", "imageReference", "definition", "footnoteDefinition"].includes(node.type)) return node.type;
    if (node.type === "link" && (!/^(https?|mailto):/i.test(node.url) || /\/issues\/\d/.test(node.url)))
      return node.url;
    if (node.type !== "text" || addresses.has(node)) return [];
    return node.value.match(/(?<![a-z0-9])(@[a-z]+|GH-\d+)|#\d+/gi) ?? [];
  });
  return [
    ...found,
    ...(markdown.includes(MARKER) ? ["marker"] : []),
    ...(parseCommands(markdown).length > 0 ? ["command"] : []),
  ];
}

const attacks = [
  "@octocat",
  "cc @acme/team, _@octocat_, \\@octocat, &#64;octocat, &commat;octocat, @\u200boctocat",
  "Fixes #1, closes acme/app#2, **resolves** GH-3, fixes &#35;4",
  "Fixes https://github.com/acme/app/issues/1",
  "Fixes [this](https://github.com/acme/app/issues/1)",
  "Fixes <https://github.com/acme/app/issues/1>",
  "![x](https://example.com/x.png) \\![y](https://example.com/y.png) ![z]\n\n[z]: https://example.com/z.png",
  '<img src="https://example.com/x.png"> </details>',
  "[x](javascript:alert(1))",
  `${MARKER} ledger -->`,
  `\`${MARKER} ledger -->\`\n\n\`\`\`\n${MARKER} ledger -->`,
  "/agent approve",
  "&#47;agent approve",
  "ftp://example.com/`<img src=x>`",
  "`a`&#8203;`<b>`",
  "&amp;commat;octocat",
  "@[octocat]() #[1]() @&#8203;octocat",
  "[x](https://github.com/acme/app/&amp;#105;ssues/1)",
  "| a |\n|---|\n| `x \\| @octocat` |",
];

test.each(attacks)("%j does nothing on GitHub", (text) => {
  expect(listUnsafeNodes(sanitizeMarkdown(text))).toEqual([]);
  expect(listUnsafeNodes(sanitizeInline(text))).toEqual([]);
  expect(listUnsafeNodes(formatCode(text))).toEqual([]);
  expect(listUnsafeNodes(formatCodeBlock(text))).toEqual([]);
});

const fragments = fc.constantFrom(
  ...[
    "@",
    "octocat",
    "#",
    "1",
    "fixes ",
    "`",
    "``",
    "```",
    "~~~",
    "~~",
    "\n",
    "\n\n",
    " ",
    "    ",
    "\t",
    "\\",
    "|",
    "|-|",
  ],
  ...[
    "<",
    ">",
    "<b>",
    "!",
    "[",
    "]",
    "(",
    ")",
    "](",
    ":",
    "*",
    "**",
    "_",
    "- ",
    "1. ",
    "> ",
    "=",
    "&",
    "&#64;",
    "&#10;",
  ],
  ...[
    "&#32;",
    "&#96;",
    "\u200b",
    "https://a.com/",
    "www.a.com",
    "ftp://a",
    "/agent go",
    MARKER,
    "`@octocat <b>`",
    "[^1]",
  ],
  ...["[a](https://a.com)", "![a](https://a.com)", "\n```\n@octocat <b>\n```\n"],
);
const hostile = fc.array(fragments, { maxLength: 14, size: "max" }).map((parts) => parts.join(""));
const runs = { seed: 1, numRuns: 500 };

test("no Markdown stays dangerous, or swallows what follows it", async () => {
  await fc.assert(
    fc.property(hostile, fc.constantFrom("", "**1.** "), (text, before) => {
      const comment = `${before}${sanitizeMarkdown(text)}\n\n# End`;
      expect(listUnsafeNodes(comment)).toEqual([]);
      expect(parse(comment).children.at(-1)).toMatchObject({ type: "heading", children: [{ value: "End" }] });
    }),
    runs,
  );
});

test("inline text and code stay in their cell", async () => {
  await fc.assert(
    fc.property(hostile, fc.constantFrom(sanitizeInline, formatCode), (text, write) => {
      const table = `| a | b |\n|---|---|\n| ${write(text)} | end |`;
      expect(listUnsafeNodes(table)).toEqual([]);
      const row = listNodes(parse(table)).findLast(({ type }) => type === "tableRow");
      expect(row).toMatchObject({ children: [{}, { children: [{ value: "end" }] }] });
    }),
    runs,
  );
});

test("a code block holds its text exactly", () => {
  const text = "```\n@octocat\n````\n\tend";
  expect(parse(formatCodeBlock(text)).children).toMatchObject([{ type: "code", value: text }]);
});

test("a fence stays one when it is put in the middle of a line", () => {
  for (const text of ["```\n\n@octocat\n```", "- ```\n\n  @octocat\n  ```"]) {
    const comment = `Said: ${sanitizeMarkdown(text)} today`;
    expect(listUnsafeNodes(comment)).toEqual([]);
    expect(parse(comment).children.at(-1)?.type).toBe("paragraph");
  }
});

test("code never touches a bare address, which on GitHub would swallow its first backtick", () => {
  expect(sanitizeMarkdown("ftp://example.com/`<b>`")).toBe("ftp://example.com/ `<b>`");
});

test("text that only looks like a list stays text", () => {
  expect(sanitizeInline("1. one")).toBe("1\\. one");
});

test("an invisible character is dropped also when it is written as an entity", () => {
  expect(sanitizeInline("a&#x202E;b")).toBe("ab");
});

test("a diagram, which can load images, becomes plain code", () => {
  expect(sanitizeMarkdown("```mermaid\ngraph\n```").trim()).toBe("```\ngraph\n```");
});

test.each([
  "NIT-3 rename greet.test.js and src/a_b.js (it's 2 > 1), ask me@example.com",
  "**Bold**, _slanted_, ~~gone~~, `@types/node` and `a || b`",
  "## Steps\n\n1. one\n2. two\n   - inner\n\n> quoted\n\n```js\nif (a < b) fixes(`#1`);\n```\n\nDone.",
  "| a | b |\n| --- | --- |\n| 1 | `2` |",
])("plain formatting comes through: %j", (text) => {
  expect(sanitizeMarkdown(text)).toBe(text);
});

test("defused text can still be read and followed", () => {
  expect(sanitizeMarkdown("Ask @octocat about #12, see https://example.com/a_b.")).toBe(
    "Ask `@octocat` about `#12`, see <https://example.com/a_b>.",
  );
  expect(sanitizeMarkdown("[TODO]: later")).toContain("later");
  expect(sanitizeInline("# one\ntwo | three")).toBe("\\# one two \\| three");
});

test.each([
  ["fix: handle x", "fix: handle x"],
  ["feat(api)!: mail me@example.com (#12)", "feat(api)!: mail me@example.com (#12)"],
  ["fix: #12", "fix: issue #12"],
  ["Closes acme/app#1, RESOLVED GH-2", "Closes issue acme/app#1, RESOLVED issue GH-2"],
  ["fi\u200bxes\nhttps://github.com/a/b/issues/1", "fixes\nissue https://github.com/a/b/issues/1"],
  ["a ***NO_CI***", "a NO_CI"],
  ["thank @octocat", "thank ＠octocat"],
  [
    "[skip ci] [CI SKIP] [no ci] [skip actions] [actions skip]",
    "(skip ci) (CI SKIP) (no ci) (skip actions) (actions skip)",
  ],
  ["fix: x\n\nCo-authored-by: A\nskip-checks:true", "fix: x\n\nCo-authored-by - A\nskip-checks -true"],
  ["Signed-off-by: A", "Signed-off-by - A"],
  ["a\n::error::x ##[error]y", "a\n: :error::x ## [error]y"],
])("in a commit, %j becomes %j", (text, safe) => {
  expect(sanitizePlainText(text)).toBe(safe);
  expect(sanitizePlainText(safe)).toBe(safe);
});

test("a cut is marked, fits, and splits no character", async () => {
  expect(truncate("short", 5)).toBe("short");
  expect(truncate("a".repeat(100), 40)).toBe(`${"a".repeat(33)}… [cut]`);
  expect(truncate("ab👨‍👩‍👧cd", 9)).toBe("ab…");
  await fc.assert(
    fc.property(fc.string({ unit: "grapheme", maxLength: 400, size: "max" }), fc.nat(600), (text, maxLength) => {
      expect(truncate(text, maxLength).length).toBeLessThanOrEqual(maxLength);
      expect(truncate(text, maxLength).isWellFormed()).toBe(true);
    }),
    { seed: 1 },
  );
});
