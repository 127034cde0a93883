import { expect, test } from "vitest";
import { getExitReason } from "../../src/engines/exit-reason.ts";

test.for([
  ["resource-limit", "it exceeded the memory limit of 128 MiB"],
  ["exited", "The runner ran out of memory"],
] as const)("a killed CLI (%s) reports the cause, although it had emitted commentary", ([exitReason, stderr]) => {
  const actual = getExitReason({
    report: { stopReason: undefined, turns: 3, lastError: undefined },
    processResult: { exitReason, code: 137, stderr },
    finalEvent: { kind: "no-answer", detail: "Running the tests." },
    isCancelled: false,
    isIdle: false,
    isResumed: false,
  });
  expect(actual).toEqual({ kind: "crashed", detail: expect.stringContaining(stderr) });
});
