import { expect, test } from "vitest";
import { parseConfig } from "../../src/config/index.ts";
import { listExternalContentErrors } from "../../src/gates/external-content.ts";
import { checkWork } from "../../src/gates/work.ts";
import { createModification } from "./changes.ts";

const paths = {
  submodules: ["vendor/lib"],
  coveredPaths: ["assets/a.png", "assets/index.js", "models/a.bin", "vendor/lib", "vendor/README.md"],
  lfsPaths: new Set(["assets/a.png", "assets/new.png", "models/a.bin"]),
};

test.each([
  ["vendor/lib", /would change the submodule "vendor\/lib"/],
  ["vendor/lib/", /would change the submodule/],
  ["vendor/lib/src/a.c", /would change the submodule/],
  ["assets/a.png", /stored in Git LFS/],
  ["assets/new.png", /stored in Git LFS/],
  ["models/", /stored in Git LFS/],
])("rejects the entry %s", (entry, reason) => {
  expect(listExternalContentErrors([entry], paths)).toEqual([expect.stringMatching(reason)]);
});

test("accepts entries beside submodules and LFS files, and directories with other files too", () => {
  const entries = ["vendor/library.c", "vendor/", "assets/", "assets/index.js", "new/"];
  expect(listExternalContentErrors(entries, paths)).toEqual([]);
});

test("the dispatcher rejects a changed pin, unless the pin was in conflict", () => {
  const config = parseConfig(
    Buffer.from("{ board: 'https://github.com/orgs/acme/projects/7', checks: ['true'] }"),
    "shipboard.yml",
  );
  const changes = [{ ...createModification("vendor/lib", []), mode: "160000" }];
  const getVerdict = (conflicts: string[]) =>
    checkWork({ diff: { kind: "changes", changes }, secrets: [], conflicts, unresolved: [] }, ["vendor/"], config);

  expect(getVerdict([])).toEqual({
    kind: "rejected",
    violation: { kind: "submodules", paths: { items: ["vendor/lib"], omittedCount: 0 } },
  });
  expect(getVerdict(["vendor/lib"])).toEqual({ kind: "valid" });
});
