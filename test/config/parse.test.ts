import * as fc from "fast-check";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { loadConfig, parseConfig } from "../../src/config/index.ts";
import { getChildKeys, getConfigJsonSchema } from "../../src/config/json-schema.ts";
import { WorkSettings } from "../../src/domain/order.ts";
import { listProtectedPaths } from "../../src/gates/files.ts";
import { SetupError } from "../../src/util/errors.ts";
import { HOUR, MINUTE } from "../../src/util/values.ts";

const board = "https://github.com/orgs/acme/projects/7";
const minimalConfig = `board: ${board}\nchecks: [npm test]\n`;
const parseText = (text: string | Uint8Array) => parseConfig(text, "shipboard.yml");
const readWith = (more: string) => parseText(minimalConfig + more);

function getParseError(text: string | Uint8Array): string {
  try {
    parseText(text);
  } catch (error) {
    if (error instanceof SetupError) return error.message;
    throw error;
  }
  return "accepted";
}

test("a custom reviewer has a reviewer's defaults, and can be configured like any role", () => {
  const config = readWith(
    "pipeline: thorough\nreviewers: [qa, a11y, qa]\nroles: { qa: { usd: 1 }, enricher: { turns: 5 } }\nlimits: { milestone-tokens: 9 }",
  );
  expect(config).toMatchObject({ pipeline: "thorough", reviewers: ["qa", "a11y"], limits: { milestoneTokens: 9 } });
  expect(config.roles.a11y).toEqual(config.roles["bug-reviewer"]);
  expect(config.roles).toMatchObject({ qa: { usd: 1, turns: 100 }, enricher: { turns: 5 } });
  expect(parseText(minimalConfig)).toMatchObject({ reviewers: [], limits: { milestoneTokens: 12_000_000 } });
});

test("only board and checks are required, and the defaults are safe", () => {
  expect(parseText(minimalConfig)).toMatchObject({
    board: { url: board, ownerKind: "organization", owner: "acme", number: 7 },
    approve: "before-merge",
    unknownMover: "check",
    approvers: null,
    linger: 5 * MINUTE,
    work: { checks: ["npm test"], setup: null, warmWait: MINUTE, questions: 3, allow: [] },
    roles: { fixer: { engine: null, model: null, turns: 150, timeout: 20 * MINUTE, usd: 4 } },
    credentials: { claude: ["ANTHROPIC_API_KEY"], codex: ["OPENAI_API_KEY"] },
    limits: { parallel: 2, fixAttempts: 2, dailyUsd: 10, cardTokens: 2_000_000, breaker: 3, holdFiles: HOUR },
    ci: { ignore: [], startWithin: 10 * MINUTE, finishWithin: 2 * HOUR },
    deploy: null,
  });
});

test.each([
  ["a byte-order mark", Buffer.from(`\ufeff${minimalConfig}`)],
  ["CRLF", minimalConfig.replaceAll("\n", "\r\n")],
  ["a single check", minimalConfig.replace("[npm test]", "npm test")],
  ["a view and a query", minimalConfig.replace("/7", "/7/views/2?filterQuery=a#b")],
  ["no scheme", minimalConfig.replace("https://", "")],
  ["document marks", `---\n${minimalConfig}...\n`],
  ["JSON", JSON.stringify({ board, checks: ["npm test"] })],
  ["a section that is commented out", `${minimalConfig}limits:\n  # parallel: 9\n`],
])("a file with %s parses like a clean one", (_form, text) => {
  expect(parseText(text)).toEqual(parseText(minimalConfig));
});

test.each([
  [
    "engine: codex\nprofiles: { fast: { engine: claude, model: m } }",
    { profiles: { strong: { engine: "codex", model: null }, fast: { engine: "claude", model: "m" } } },
  ],
  [
    "roles:\n  planner: &r { timeout: 1h 30m }\n  fixer: { <<: *r, usd: 1.5 }",
    { roles: { planner: { turns: 100 }, fixer: { timeout: 90 * MINUTE, usd: 1.5 } } },
  ],
  ["warm-wait: 0\nlinger: 2 Minutes", { linger: 2 * MINUTE, work: { warmWait: 0 } }],
  ["approvers: '@OctoCat'\ncommanders: [A, b]", { approvers: ["octocat"], commanders: ["a", "b"] }],
  [
    "env: { PYTHON: 3.10, ZIP: 007, ON: true, EMPTY: }",
    { work: { env: { PYTHON: "3.10", ZIP: "007", ON: "true", EMPTY: "" } } },
  ],
  [
    "sandbox: { allow: '*.Example.com', ports: 5432 }\ncache: { paths: ./target/ }",
    { work: { allow: ["*.example.com"], ports: [5432], cachePaths: ["target"] } },
  ],
  [
    "prices: { m: { input: 3, output: 15, cache-read: 0.3 } }",
    { work: { prices: { m: { input: 3, output: 15, cacheRead: 0.3, cacheWrite: 3 } } } },
  ],
  ["columns: { To-Do: Bug, Bug: Urgent }", { columns: { "To-Do": "Bug", Bug: "Urgent", Done: "Done" } }],
  ["awake-hours: 22:00-06:00", { awakeHours: { from: 1320, to: 360 } }],
  ["ci: false", { ci: null }],
  ["ci: none", { ci: null }],
  ["approve: before-deploy\ndeploy: {}", { deploy: { command: null, watch: { checks: 20, over: 10 * MINUTE } } }],
  [
    "awake-hours: Fri-Mon, Wed 9:00 – 18:30 europe/berlin",
    { awakeHours: { from: 540, to: 1110, days: [0, 1, 3, 5, 6], timeZone: "Europe/Berlin" } },
  ],
  ["awake-hours: 00:00-24:00", { awakeHours: { from: 0, to: 1440, days: [0, 1, 2, 3, 4, 5, 6], timeZone: "UTC" } }],
])("%j is read", (more, expected) => {
  expect(readWith(more)).toMatchObject(expected);
});

test("a user's board is distinguished from an organization's", () => {
  expect(parseText(minimalConfig.replace("orgs", "users")).board.ownerKind).toBe("user");
});

test("protected extends the defaults, and unprotected never covers the workflows or the config", () => {
  const { work } = readWith('protected: infra\nunprotected: [".github/**", "**/AGENTS.md"]');
  const protectedPaths = [
    "infra/a",
    "CLAUDE.md",
    ".github/workflows/a.yml",
    ".github/shipboard.yaml",
    ".github/CODEOWNERS",
    ".github",
  ];
  expect(listProtectedPaths(["AGENTS.md", ".github/ISSUE_TEMPLATE/a.md", ...protectedPaths], work.protected)).toEqual(
    protectedPaths,
  );
});

test.each([
  ["aprove: before-merge", "line 3: aprove is not a key. Did you mean approve?"],
  ["limits:\n  fixAttempts: 1", "line 4: limits.fixAttempts is not a key. Did you mean fix-attempts?"],
  ["parallel: 3", "Did you mean limits.parallel? Put it under limits."],
  ["columns: { todo: Ready }", "Did you mean To-Do?"],
  ["ci: { zebra: 1 }", "The keys here are ignore, start-within, finish-within, allowed-secrets."],
  ["limits:\n  breaker: 1\n  parallel: 0", "line 5: limits.parallel is 0. Write an integer from 1"],
  ["limits: { card-tokens: 2.000 }", "fraction or thousands"],
  ["limits: { daily-usd: .inf }", "plain number"],
  ["limits: { questions: 21 }", "from 0 to 20"],
  ["linger: 5", "linger is 5. Write a time with its unit"],
  ["linger: 1,5h", "with its unit"],
  ["command-timeout: 7h", "to 5h"],
  ["approve: before-deploy", 'line 3: approve is "before-deploy". That needs a deploy section'],
  ["deploy:", "deploy has no value"],
  ["approvers:", "approvers has no value"],
  ["approvers: []", "List someone"],
  ["approvers: [acme/team]", "Teams cannot be listed"],
  ["columns: { Approved: to do }", "To-Do and Approved would be one column"],
  ["pipeline: careful", "Write standard or thorough."],
  ["reviewers: [fixer]", "That role is built in"],
  ["reviewers: [../QA]", "lower-case letters"],
  ["reviewers: [a, b, c, d, e, f, g, h, i]", "List at most 8."],
  ["roles: { implementor: { usd: 1 } }", "line 3: roles.implementor is not a key. Did you mean implementer?"],
  ["roles: { qa: { usd: 1 } }", "list its name under reviewers"],
  ["reviewers: qa\nroles: { qa: { turn: 1 } }", "Did you mean turns?"],
  ["credentials: { codex: [ANTHROPIC_API_KEY] }", "Write OPENAI_API_KEY"],
  ["credentials: { claude: [] }", "List a secret's name"],
  ["unprotected: .github/workflows/**", "Name one of the defaults"],
  ["protected: ['!a']", "can only add"],
  ["protected: /infra", "from the repository's root"],
  ["generated: a*a*a*a*a*a*b", "five wildcards"],
  ["cache: { paths: [../a] }", "without .."],
  ["cache: { paths: .git/hooks }", ".git are not allowed"],
  ["sandbox: { allow: https://example.com }", "a host alone"],
  ["sandbox: { allow: '*' }", "a host alone"],
  ["criteria: ['* test']", "program's name"],
  ["env: { a-b: 1 }", "letters, digits and underscores"],
  [`env:\n  KEY: \${{ secrets.KEY }}`, "agents get no secrets"],
  ["awake-hours: 09:00-09:00", "two different times"],
  ["awake-hours: 09:00-25:00", "two different times"],
  ["awake-hours: 09:00-17:00 Berlin", "time zone as"],
  ["awake-hours: Mon-Fry 09:00-17:00", "Write days"],
  ["setup: ! grep -r TODO", "line 3: YAML drops the !"],
  ["setup: “npm ci”", "curly quotes"],
  ["setup: npm\u00a0ci", "no-break space"],
  ["setup:\u00a0npm ci", "line 3: This line has a no-break space"],
  ["generated: *.snap", "line 3: YAML reads a value that starts with * as an alias"],
  ["limits:\n\tparallel: 1", "line 4: Tabs are not allowed as indentation. Indent with spaces."],
  ["checks: [other]", "line 3: Map keys must be unique"],
  ["---\nlinger: 1m", "several documents"],
  ["```", "Markdown fence"],
  ["__proto__: { a: 1 }", "__proto__ is not a key"],
])("%j is rejected with its cause", (more, message) => {
  expect(getParseError(minimalConfig + more)).toContain(message);
});

test("every error is listed, in line order", () => {
  expect(getParseError("checks:\n  - npm test\n  - echo a: b\nboard: https://github.com/acme/app").split("\n")).toEqual(
    [
      "shipboard.yml cannot be used:",
      expect.stringMatching(/^- line 3: checks item 2 has keys under it.*in quotes/),
      expect.stringMatching(/^- line 4: board is .* Copy the board's URL/),
    ],
  );
  expect(getParseError("")).toMatch(/board is missing.*\n.*checks is missing/);
  expect(getParseError(minimalConfig.replace("[npm test]", "[]"))).toContain("at least one command");
});

test("a key that was pasted in place of its secret's name is redacted", () => {
  expect(getParseError(`${minimalConfig}credentials: { claude: sk-ant-${"a1".repeat(20)} }`)).toContain(
    'is "[redacted]"',
  );
});

test("a file that is too large, too deep, not UTF-8 or an alias bomb is rejected", () => {
  const levels = Array.from({ length: 12 }, (_, n) => `k${n + 1}: &k${n + 1} [${`*k${n}, `.repeat(9)}]`);
  expect(getParseError(`k0: &k0 [a]\n${levels.join("\n")}`)).toContain("aliases cannot be expanded");
  expect(getParseError(minimalConfig + "#".repeat(65_536))).toContain("larger than 64 KiB");
  expect(getParseError("[".repeat(20_000))).toContain("line 1");
  expect(getParseError(Buffer.from(minimalConfig, "utf16le"))).toContain("Save it as UTF-8");
  expect(getParseError(Buffer.from(`${minimalConfig}setup: é`, "latin1"))).toContain(
    "line 3: The file is not in UTF-8",
  );
  expect(getParseError(levels.map((_, n) => `a${n}: 1\nb${n}: 1`).join("\n"))).toMatch(
    /There are more errors\. Fix these first\.$/,
  );
});

test("any value under any key yields settings that a worker accepts, or an error with a remedy", async () => {
  const keys = Object.entries(getChildKeys(getConfigJsonSchema()));
  const paths = keys.flatMap(([key, schema]) => [
    [key],
    ...Object.keys(getChildKeys(schema)).map((inner) => [key, inner]),
  ]);
  await fc.assert(
    fc.property(fc.constantFrom(...paths), fc.jsonValue({ maxDepth: 2 }), (path, value) => {
      const more = path.reduceRight<unknown>((inner, key) => ({ [key]: inner }), value) as object;
      const text = stringify({ board, checks: ["npm test"], ...more });
      const refusal = getParseError(text);
      expect(refusal).not.toMatch(/Invalid|Too (big|small)/);
      if (refusal === "accepted") expect(WorkSettings.safeParse(parseText(text).work).success).toBe(true);
    }),
    { seed: 1, numRuns: 400 },
  );
});

test("the config is loaded from either name, but not from both or neither", async () => {
  const loadFrom = (...names: string[]) =>
    loadConfig(async (path) => (names.includes(path) ? Buffer.from(minimalConfig) : null));
  await expect(loadFrom(".github/shipboard.yml")).resolves.toEqual(parseText(minimalConfig));
  await expect(loadFrom(".github/shipboard.yaml")).resolves.toEqual(parseText(minimalConfig));
  await expect(loadFrom(".github/shipboard.yml", ".github/shipboard.yaml")).rejects.toThrow("Keep one");
  await expect(loadFrom()).rejects.toThrow("has no .github/shipboard.yml");
});
