import * as fc from "fast-check";
import { expect, test } from "vitest";
import { getLogTail, redactSecrets } from "../../src/text/logs.ts";

const filler = "a1B2".repeat(9);

test("a job's log is cut down to what its steps printed", () => {
  const log = [
    "##[group]Run npm test",
    "\x1b[36;1mnpm test\x1b[0m",
    "##[endgroup]",
    "10%\r50%\r100%\r",
    "wait\x1b[2K\x1b[1Gready",
    "",
    "",
    "\x1b]8;;https://example.com\x07FAIL\x1b]8;;\x07 a.test.js\x00\x07",
    "##[error]Process completed with exit code 1.",
    "Post job cleanup.",
    "[command]/usr/bin/git version",
  ].map((line) => `2027-01-05T10:00:00.1234567Z ${line}`);
  expect(getLogTail(`\ufeff${log.join("\n")}`)).toBe(
    "Run npm test\nnpm test\n100%\nready\n\nFAIL a.test.js\nerror: Process completed with exit code 1.",
  );
});

test("a failure during clean-up is kept", () => {
  expect(getLogTail("ok\nPost job cleanup.\n##[error]Cache failed\nCleaning up orphan processes")).toMatch(
    /Cache failed$/,
  );
});

test("a tail holds no workflow command", () => {
  expect(getLogTail("  ::add-mask::x\nsay ##[stop-commands]y")).toBe("  : :add-mask::x\nsay ## [stop-commands]y");
});

test("a long log keeps its last whole lines, and says that it was cut", () => {
  const tail = getLogTail(Array.from({ length: 30_000 }, (_, line) => `line ${line}`).join("\n"));
  expect(tail).toMatch(/^\[earlier output cut\]\nline \d+\n.*line 29999$/s);
  expect(tail.length).toBeLessThanOrEqual(8_000);
});

test("a tail always fits, and splits no character", async () => {
  await fc.assert(
    fc.property(fc.string({ unit: "grapheme", maxLength: 200, size: "max" }), fc.nat(150), (log, maxLength) => {
      expect(getLogTail(log, maxLength).length).toBeLessThanOrEqual(maxLength);
      expect(getLogTail(log, maxLength).isWellFormed()).toBe(true);
    }),
    { seed: 1 },
  );
});

test.each([
  `ghp_${filler}`,
  `github_pat_${filler}`,
  `sk-ant-api03-${filler}`,
  `eyJ${filler}.${filler}.${filler}`,
  `Authorization: Bearer ${filler}`,
  `postgres://app:${filler}@db/app`,
  `https://example.com/blob?sig=${filler}`,
  `-----BEGIN RSA PRIVATE ${"KEY"}-----\n${filler}\n`,
  `ghp_\x1b[1m${filler}`,
])("a token is redacted, also where the cut falls inside it: %j", (token) => {
  expect(getLogTail(`using ${token}`)).toContain("[redacted]");
  expect(getLogTail(`${"x".repeat(99)} ${token}`, 45)).not.toContain("a1B2");
});

test("a known secret is redacted in each form that programs print", () => {
  const secret = 'p@ss "word".*';
  const forms = [secret, JSON.stringify(secret), encodeURIComponent(secret), btoa(secret)];
  expect(redactSecrets(forms.join(" "), ["", "p@ss", `${secret}\n`])).toBe(
    '[redacted] "[redacted]" [redacted] [redacted]==',
  );
  expect(redactSecrets("task-runner-with-a-long-name at 0123456789abcdef", [])).not.toContain("redacted");
});
