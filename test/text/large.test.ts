import { expect, test } from "vitest";
import { parseCommands } from "../../src/text/commands.ts";
import { sanitizeInline, sanitizeMarkdown, sanitizePlainText } from "../../src/text/escape.ts";
import { extractVisibleText } from "../../src/text/extract-visible-text.ts";
import { getLogTail } from "../../src/text/logs.ts";

const MAX_COMMENT_LENGTH = 65_536;
const fillComment = (unit: string) => unit.repeat(MAX_COMMENT_LENGTH / unit.length);

test.each(["[", "*a _b ", "> ", "a<!--", "<div>", "[a](", "` ``", " ", "fix ", "\x1b]", "eyJ-", "語"])(
  "a comment filled with %j takes under two seconds of processor time",
  (unit) => {
    const before = process.threadCpuUsage();
    for (const read of [
      extractVisibleText,
      sanitizeMarkdown,
      sanitizeInline,
      sanitizePlainText,
      getLogTail,
      parseCommands,
    ])
      read(fillComment(unit));
    expect(process.threadCpuUsage(before).user / 1e6).toBeLessThan(2);
  },
);

test("tables that ask for millions of cells end in a marked cut", () => {
  const tables = fillComment(`${"|a".repeat(250)}\n${"|-".repeat(250)}\n${"a\n".repeat(250)}\n`);
  expect(extractVisibleText(tables).endsWith("… [cut]")).toBe(true);
});

test("a body of 60,000 three-byte characters comes through whole", () => {
  expect(extractVisibleText("語".repeat(60_000))).toHaveLength(60_000);
});

test("a long address that is used thousands of times does not multiply the text", () => {
  const markdown = `${"[a] ".repeat(10_000)}\n\n[a]: https://example.com/${"x".repeat(900)}`;
  expect(extractVisibleText(markdown).length).toBeLessThan(markdown.length);
});
