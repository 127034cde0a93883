import * as fc from "fast-check";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { parseConfig } from "../../src/config/index.ts";

const board = "https://github.com/orgs/acme/projects/7";
const parseWithDefaults = (text) =>
  parseConfig(`board: ${board}\n${/^checks/.test(text) ? "" : "checks: npm test\n"}${text}\n`, "shipboard.yml");

test.each([
  "protected: infra, secrets",
  "protected: infra,secrets",
  "protected: infra secrets",
  "protected:\n  infra\n  secrets",
  "protected: |\n  infra\n  secrets",
  "protected:\n  - infra, secrets",
  "protected:\n  -infra",
  "protected:\n  - infra\n    - secrets",
  "protected:\n  - infra,secrets",
  "protected: [infra; secrets]",
  'protected: "infra, secrets"',
  "checks:\n  - npm run lint\n   - npm test",
  "checks: npm run lint,npm test",
  "checks: [go test -tags a,b ./...]",
  "ci:\n  ignore: lint,codecov/patch",
  "approvers: octocat, hubot",
  "sandbox:\n  ports: 5432, 6379",
  "migrations:\n  paths: db, sql",
  "ci:\n  ignore: lint, codecov",
  "checks: npm test, npm run lint",
  "checks:\n  npm test\n  npm run lint",
  "checks: npm test\n  npm run lint",
  "checks:\n  - npm test\n    npm run lint",
  "checks:\n  -npm test\n  -npm run lint",
  "checks: [eslint --ext .js,.ts src]",
  "checks: [ruff check --select E,F]",
  "setup:\n  npm ci\n  npm run build",
])("%j is rejected with its line and the remedy", (text) => {
  expect(() => parseWithDefaults(text)).toThrow(/line \d.*"- "/);
});

test.each([
  ["checks: eslint --ext .js,.ts src", ["eslint --ext .js,.ts src"]],
  ['checks: node -e "f(1, 2)"', ['node -e "f(1, 2)"']],
  ["checks: |\n  echo a, b\n  npm test", ["echo a, b\nnpm test"]],
  ["checks: >-\n  npm\n  test", ["npm test"]],
  ["checks:\n  - npm test &&\n    npm run lint", ["npm test && npm run lint"]],
  ["checks:\n  - pytest\n    --quiet", ["pytest --quiet"]],
  ["checks:\n  - pytest\n      tests", ["pytest tests"]],
  ["checks:\n  - pytest tests/unit\n    tests/integration", ["pytest tests/unit tests/integration"]],
  ["checks: [npm test,npm run lint]", ["npm test", "npm run lint"]],
])("%j is never split", (text, expected) => {
  expect(parseWithDefaults(text).work.checks).toEqual(expected);
});

test("brace globs, paths with spaces and the names of matrix jobs are not split", () => {
  expect(parseWithDefaults('generated: "User Guide/html"').work.generated).toEqual(["User Guide/html"]);
  expect(parseWithDefaults('ci:\n  ignore: "Build, test and lint"').ci?.ignore).toEqual(["Build, test and lint"]);
  expect(parseWithDefaults("ci:\n  ignore: [Acme's check, lint]").ci?.ignore).toEqual(["Acme's check", "lint"]);
  expect(parseWithDefaults("generated: src/{a,b}/**").work.generated).toEqual(["src/{a,b}/**"]);
  expect(parseWithDefaults("generated:\n  - User Guide").work.generated).toEqual(["User Guide"]);
  expect(parseWithDefaults("ci:\n  ignore: test (ubuntu, 26)").ci?.ignore).toEqual(["test (ubuntu, 26)"]);
});

test("a command that a formatter has wrapped parses as one command", async () => {
  const command = fc.array(fc.stringMatching(/^[a-z][a-z./]{1,25}$/), { minLength: 2, maxLength: 40, size: "max" });
  await fc.assert(
    fc.property(command, (words) => {
      const text = words.join(" ");
      const { work } = parseConfig(stringify({ board, setup: text, checks: [text] }), "shipboard.yml");
      expect(work).toMatchObject({ setup: text, checks: [text] });
    }),
    { seed: 1 },
  );
});

test("a check that is listed twice runs once, wherever either entry applies", () => {
  const entries = "  - { run: a, paths: web }\n  - { run: a, paths: [api] }\n  - { run: b, paths: web }\n  - b";
  expect(parseWithDefaults(`checks:\n${entries}`).work).toMatchObject({
    checks: ["a", "b"],
    scopedChecks: [{ command: "a", paths: ["web", "api"] }],
  });
});

test.each([
  ["checks: [{ run: a, path: web }]", "Did you mean paths?"],
  ["checks: [{ paths: web }]", "run is missing"],
  ["registries: [{ url: 'http://npm.example.com', secret: A }]", "https://"],
  ["registries: [{ url: 'https://user:hunter2@npm.example.com', secret: A }]", "no credentials"],
])("%j is rejected with the cause", (text, cause) => {
  expect(() => parseWithDefaults(text)).toThrow(cause);
  expect(() => parseWithDefaults(text)).not.toThrow("hunter2");
});
