import { expect, test } from "vitest";
import { getLastGoodSha, getPreviousGoodSha } from "../../src/reconciler/deployment/good-commits.ts";
import { createDeployments, createSha } from "./builders.ts";

test.each([
  ["", "f"],
  ["deploy a failed", "f"],
  ["deploy a good, deploy b running", "a"],
  ["deploy a good, deploy b good, rollback a good", "a"],
  ["deploy a good, deploy b good, rollback a failed", "b"],
])("after [%s], with the tag on f, the last good commit is %s", (description, expected) => {
  expect(getLastGoodSha(createDeployments(description), createSha("f"))).toBe(createSha(expected));
});

test.each([
  ["deploy a good", null],
  ["deploy a good, deploy b good", "a"],
  ["deploy a good, deploy b good, deploy b good", "a"],
  ["deploy a good, deploy b good, deploy c failed, rollback b good", "a"],
  ["deploy a good, deploy b good, rollback a good", null],
  ["deploy a good, deploy b good, deploy c good, rollback b good", "a"],
  ["deploy a good, deploy b good, rollback a good, deploy c good", "a"],
  ["deploy b good, deploy c good, rollback a good", null],
])("after [%s], the previous good commit is %s", (description, expected) => {
  expect(getPreviousGoodSha(createDeployments(description))).toBe(expected && createSha(expected));
});
