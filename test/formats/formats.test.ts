// The fixtures of every version. A fixture's name begins with its format.
import { globSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { FORMAT_VERSION } from "../../src/domain/format-version.ts";
import { CURRENT_SCHEMAS } from "../../src/formats/index.ts";
import { decodeStateComment } from "../../src/formats/state-comment.ts";
import { FIXTURE_DIRECTORY, readFixture, STORED_SCHEMAS } from "./fixtures.ts";

describe.for(Object.entries(STORED_SCHEMAS))("the format %s", ([name, schema]) => {
  test.for([1, FORMAT_VERSION])(
    "reads each fixture of version %i as a valid value of the current version",
    (version) => {
      const paths = globSync(`${version}/${name}*.json`, { cwd: FIXTURE_DIRECTORY });
      expect(paths).not.toEqual([]);
      for (const path of paths) {
        const stored = JSON.parse(readFixture(path));
        const value = { version: FORMAT_VERSION, ...schema.parse(stored) };
        expect(CURRENT_SCHEMAS[name].parse(value), path).toEqual(value);
        if (version === FORMAT_VERSION) expect(value, path).toMatchObject(stored);
      }
    },
  );

  test("rejects a newer version", () => {
    const [path] = globSync(`${FORMAT_VERSION}/${name}*.json`, { cwd: FIXTURE_DIRECTORY });
    expect(schema.safeParse({ ...JSON.parse(readFixture(path)), version: FORMAT_VERSION + 1 }).success).toBe(false);
  });
});

test.for([
  ["1/ledger-comment.md", "ledger", { card: 1 }],
  ["1/control-comment.md", "control", { freeze: { kind: "failure" } }],
  ["2/ledger-comment.md", "ledger", { card: 1, suspension: { block: { reason: { kind: "agent-questions" } } } }],
  ["2/control-comment.md", "control", { freeze: { reason: { kind: "deploy-failed", stage: "smoke" } } }],
] as const)("decodes the comment %s", ([path, name, state]) => {
  expect(decodeStateComment(readFixture(path), STORED_SCHEMAS[name])).toMatchObject({
    kind: "valid",
    isComplete: true,
    state,
  });
});
