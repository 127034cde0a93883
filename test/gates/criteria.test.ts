import * as fc from "fast-check";
import { parse } from "shell-quote";
import { expect, test } from "vitest";
import { findCriterionError } from "../../src/gates/criteria.ts";

const findError = (command: string) =>
  findCriterionError(
    command,
    ["npm test", "cd web && npm run lint", "make;"],
    ["pnpm --filter * test", "go test ./pkg/*/..."],
  );

test.each([
  " npm test ",
  "cd web && npm run lint",
  "cd web && npm run lint -- src/é.js",
  "npm test -- -t 'a; $(b) | c' --name=\"it's (x)$\"",
  "pnpm --filter @acme/web test",
  "pnpm  --filter './apps/*' test a.test.ts",
  "go test ./pkg/a/b/... -run TestA",
])("%j may prove a criterion", (command) => {
  expect(findError(command)).toBeNull();
});

test.each([
  "; id",
  "&& id",
  "| id",
  "& id",
  "> a",
  "< a",
  "$(id)",
  "`id`",
  "$HOME",
  '"$(id)"',
  '"`id`"',
  "a\nid",
  "*.js",
  "~",
  "{a,b}",
  "# a",
  "'open",
  "a\\",
  '"a\\" ; id',
])("adding %j is shell syntax", (addition) => {
  expect(findError(`npm test ${addition}`)).toContain("adds shell syntax");
  expect(findError(`pnpm --filter web test ${addition}`)).toContain("adds shell syntax");
});

test.each([
  "",
  "npm testing",
  "npm test;id",
  "CI=1 npm test",
  "make; id",
  "pnpm --filter a exec test",
  "pnpm --filter $(id) test",
  "pnpm --filter * test",
  "pnpm --filter --help test",
  "pnpm --filter",
  "go test ./other/a/...",
])("%j is another command, and the error lists the allowed ones", (command) => {
  expect(findError(command)).toContain('Start with one of "npm test"');
});

test.each([
  ["pytest tests/", "pytest tests/test_a.py::test_b -q"],
  ["pytest tests -q", "pytest tests/unit -q -k 'a or b'"],
  ["pytest tests/test_a.py", "pytest tests/test_a.py::test_b"],
  ["go test ./...", "go test ./pkg/a -run TestA"],
  ["go test ./...", "go test ./pkg/a/..."],
  ["go test -race ./... -count=1", "go test -race -run TestA ./pkg/a -count=1"],
  ["node --test test/*.test.js", "node --test test/a.test.js"],
  ["node --test 'test/**/*.js'", "node --test ./test/a/b.js"],
  ["ruff check src/ tests/", "ruff check tests/test_a.py"],
  ["cd web && mypy .", "cd web && mypy app/a.py"],
])("the check %j can be narrowed to %j", (check, command) => {
  expect(findCriterionError(command, [check], [])).toBeNull();
});

test.each([
  ["pytest tests/", "pytest scripts/a.py"],
  ["pytest tests/", "pytest tests/../scripts/a.py"],
  ["pytest tests/", "pytest tests/a.py; id"],
  ["pytest tests/", "pytest tests/$(id)"],
  ["pytest tests/", "pytest"],
  ["pytest tests/ --strict", "pytest tests/a.py"],
  ["go test ./...", "go run ./cmd/a"],
  ["go test ./...", "go test /etc"],
  ["npm test", "npm -y exec other test/a"],
  ["bash scripts/test tests/", "bash tests/a.sh"],
  ["cd . && npm test", "cd web && npm test"],
  ["make && ./run", "make && ./run/other"],
  ["pytest tests/ && mypy", "pytest tests/a.py"],
])("the check %j cannot become %j", (check, command) => {
  expect(findCriterionError(command, [check], [])).not.toBeNull();
});

test("a very long command is rejected", () => {
  expect(findError(`npm test ${"a".repeat(1_000)}`)).toContain("Shorten");
});

test("a shell parser finds only plain words in every allowed command", async () => {
  const unit = fc.constantFrom(..."ab '\"\\;|&$`(>*#\n");
  await fc.assert(
    fc.property(fc.string({ unit, maxLength: 6 }), (addition) => {
      const command = `npm test ${addition}`;
      fc.pre(findError(command) === null);
      expect(parse(command).filter((word) => typeof word !== "string")).toEqual([]);
    }),
    { seed: 1, numRuns: 500 },
  );
});
