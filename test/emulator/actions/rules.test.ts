// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are workflow expressions
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { ConcurrencyGroups } from "../../../src/emulator/actions/concurrency.ts";
import { JobLog } from "../../../src/emulator/actions/job-log.ts";
import {
  evaluateCondition,
  evaluateTemplate,
  replaceReferences,
} from "../../../src/emulator/actions/workflow/expressions.ts";

function getLoggedLines(secrets: string[], ...lines: string[]): string[] {
  const loggedLines: string[] = [];
  const log = new JobLog(secrets, Date.now, (text) => loggedLines.push(text.replace(/^\S+ /, "").trimEnd()));
  for (const line of lines) log.writeStepLine(line);
  return loggedLines;
}

test("a log masks each line of a secret, and add-mask values from that point on", () => {
  const loggedLines = getLoggedLines(
    ["first\nsecond"],
    "second",
    "late",
    "  ::add-mask::late",
    "late",
    "x ##[add-mask]mid",
    "mid",
  );
  expect(loggedLines).toEqual(["***", "late", "***", "***"]);
});

test("commands are plain text between stop-commands and its token", () => {
  const loggedLines = getLoggedLines([], "::stop-commands::T0K", "::add-mask::word", "::T0K::", "word", "::error::bad");
  expect(loggedLines).toEqual(["::stop-commands::***", "::add-mask::word", "::***::", "word", "##[error]bad"]);
});

test("a condition with no status function also needs success", () => {
  const failed = { success: false, failure: true, cancelled: false };
  const answers = ["true", "'always()' != ''", "!cancelled()", "${{ always() }}"].map((it) =>
    evaluateCondition(it, {}, failed),
  );
  expect(answers).toEqual([false, false, true, true]);
});

test("any quoted text stays text in an expression", async () => {
  const pieces = fc.array(fc.constantFrom("}}", "${{", "needs", " ", ".", "a"));
  await fc.assert(
    fc.property(pieces, (parts) => {
      const quoted = `'it''s ${parts.join("")}'`;
      expect(evaluateTemplate(`<\${{ ${quoted} }}>`, {})).toBe(`<it's ${parts.join("")}>`);
      expect(replaceReferences(`needs.a == ${quoted}`, new Map([["needs", "X"]]))).toBe(`X.a == ${quoted}`);
    }),
    { seed: 1 },
  );
});

test("a group never runs two members at once, and each is eventually started or cancelled", async () => {
  const moves = fc.array(fc.constantFrom("single", "max", "finish"));
  await fc.assert(
    fc.property(moves, (sequence) => {
      const groups = new ConcurrencyGroups();
      const leaves: (() => void)[] = [];
      const running: number[] = [];
      const settled = new Set<number>();
      const finishNext = () => leaves[running.shift() ?? -1]?.();
      for (const move of sequence) {
        const index = leaves.length;
        if (move === "finish") finishNext();
        else {
          const startMember = () => running.push(index) && settled.add(index);
          const member = { queue: move, cancelInProgress: false, start: startMember, cancel: () => settled.add(index) };
          leaves.push(groups.join(index % 2 ? "Group" : "group", member));
        }
        expect(running.length).toBeLessThanOrEqual(1);
      }
      while (running.length > 0) finishNext();
      expect(settled.size).toBe(leaves.length);
    }),
    { seed: 1 },
  );
});
