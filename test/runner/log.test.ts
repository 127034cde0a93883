import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { actionsLog, escapeWorkflowCommands } from "../../src/runner/log.ts";

const pieces = fc.constantFrom(
  ":",
  "::",
  "#",
  "##[",
  "[",
  "\n",
  "\r",
  " ",
  "\t",
  "\u00a0",
  "\u2028",
  "\u0085",
  "\u200b",
);
const escapes = fc.constantFrom("\x1b[0m", "\x1b", "\0", "add-mask", "]");

test("no logged text is parsed as a workflow command", async () => {
  await fc.assert(
    fc.property(fc.string({ unit: fc.oneof(pieces, escapes), maxLength: 12 }), (text) => {
      for (const line of escapeWorkflowCommands(text).split("\n")) {
        expect(line.trimStart()).not.toMatch(/^::/);
        expect(line).not.toContain("##[");
        expect(line.replaceAll("\t", "")).not.toMatch(/[\p{Cc}\p{Cf}]/u);
      }
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test("ordinary output is unchanged, except for ANSI colours", () => {
  expect(escapeWorkflowCommands("\x1b[31mstd::vector\x1b[0m\r\n\t## Héllo [1]")).toBe("std::vector\n\t## Héllo [1]");
});

test("a group's title and lines are escaped", async () => {
  const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  await actionsLog.group("Build\n::error::a", async () => {
    actionsLog.info("::set-output name=sha::b");
    actionsLog.warning("c\n##[add-mask]d");
  });
  const written = write.mock.calls.map(([text]) => text).join("");
  write.mockRestore();

  expect(written.match(/^::[\w-]+/gm)).toEqual(["::group", "::warning", "::endgroup"]);
  expect(written).not.toContain("##[");
});
