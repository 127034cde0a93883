import { expect, test } from "vitest";
import { extractVisibleLine, extractVisibleText, listImageUrls } from "../../src/text/extract-visible-text.ts";

test.each([
  "Shown <!-- HIDDEN --> too",
  "Shown\n\n<!-- one\n\nHIDDEN\n-->",
  "Shown\n\n<!-- never closed\n\nHIDDEN",
  "<div>Shown\n<!--\n\nHIDDEN",
  "<div>Shown<p title='\n\nHIDDEN\n\n'>",
  "Shown \\`<!-- HIDDEN -->`",
  "Shown <?php HIDDEN ?> <![CDATA[ HIDDEN ]]> <!X HIDDEN>",
  'Shown <span title="HIDDEN" data-x=HIDDEN>x</span> <HIDDEN>',
  '> Shown <span\n> title="HIDDEN">x</span>',
  "Shown <span hidden><span>a</span>HIDDEN</span>",
  'Shown <b style="display: none">HIDDEN</b>',
  "Shown <svg>HIDDEN</svg> <template>HIDDEN</template>",
  "Shown\n\n<video>\n\nA <video>\n\nHIDDEN",
  '[Shown](https://example.com "HIDDEN")',
  "[Shown](<HIDDEN words>) [](https://example.com/HIDDEN) [x](javascript:HIDDEN)",
  'Shown ![HIDDEN](https://example.com/a.png) <img alt="HIDDEN" src="https://example.com/b.png">',
  "Shown\n\n[//]: # (HIDDEN)\n[HIDDEN]: https://example.com",
  "[Shown][HIDDEN]\n\n[HIDDEN]: https://example.com 'HIDDEN'",
  "Shown\n\n[^1]: two HIDDEN words\n\n    HIDDEN",
  "Shown[^HIDDEN]\n\n[^HIDDEN]: a note\n\n[^HIDDEN]: is HIDDEN",
  "| Shown |\n|---|\n| a | HIDDEN |",
  "```js HIDDEN\nShown\n```",
])("what a reader cannot see is dropped: %j", (markdown) => {
  expect(extractVisibleText(markdown)).toContain("Shown");
  expect(extractVisibleText(markdown)).not.toMatch(/hidden/i);
});

test.each([
  "\u200b",
  "\u202e",
  "\u{e0041}",
  "\ufe01",
  "\u3164",
  "\u200d",
  "\x1b",
  "&#x200B;",
  "&#917569;",
  "&zwj;",
  "&shy;",
])("the invisible character %j is dropped", (character) => {
  expect(extractVisibleText(`a${character}b`)).toMatch(/^a\ufffd?b$/);
  expect(extractVisibleText(`<div>a${character}b</div>`)).toBe("ab");
});

test("tag characters cannot ride on an emoji or hide in code", () => {
  expect(extractVisibleText("🏴\u{e0068}\u{e0069}\u{e007f} `a\u{e0041}b`")).toBe("🏴 `ab`");
});

test.each([
  "👨‍👩‍👧 ❤️ 1️⃣ 🏴󠁧󠁢󠁳󠁣󠁴󠁿 👍🏽 می\u200cخواهم",
  '```html\n<!-- kept -->\n<p hidden title="x">&amp;</p>\n\n\tend\n```',
  "Use `<!-- this -->` and ``a`b``",
  "# Title\n\n- [ ] one\n  - **two**\n\n3. three\n\n> a < b && c",
  "See [the docs](https://example.com/a?b=1&c=2), src/__init__.py and src/a_b.js",
  "| a | b |\n| --- | --- |\n| 1 | 2 |",
  "Add a <title> tag, and a <script> too.\n\nThen test it.",
  "A claim[^1]\n\n[^1]: Its source",
])("what a reader sees comes through: %j", (markdown) => {
  expect(extractVisibleText(markdown)).toBe(markdown);
});

test("a tag that is only named takes no later paragraph with it, and folded text can be read", () => {
  expect(extractVisibleText("Use <video>\n\nAnd test it")).toContain("And test it");
  expect(extractVisibleText("<details><summary>Log</summary>\n\nline 1\n\n</details>")).toMatch(/^Log\s+line 1$/);
});

test("a title is one line without invisible characters", () => {
  expect(extractVisibleLine(" Fix\u202e the\r\n<b>\u{e0041} ")).toBe("Fix the <b>");
});

test("images are found in every form, but not where a reader sees none", () => {
  const markdown = [
    "![a](https://example.com/1.png) ![b][two] ![again](https://example.com/1.png)",
    '<img width=9 SRC="https://example.com/3?a=1&amp;b=2" />',
    "`![c](https://example.com/code)` <!-- ![d](https://example.com/comment) --> ![e](file:///etc/passwd)",
    '<img src="relative.png" src="https://example.com/second">',
    '<img hidden src="https://example.com/hidden">',
    "[two]: https://example.com/2.png",
  ].join("\n\n");
  expect(listImageUrls(markdown)).toEqual([
    "https://example.com/1.png",
    "https://example.com/2.png",
    "https://example.com/3?a=1&b=2",
  ]);
});
