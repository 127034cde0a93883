import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { renderDiagnostics, runChecks, type TopicDiagnostic } from "../../src/doctor/index.ts";
import { appPermissions, requiredLabels } from "../../src/doctor/requirements.ts";
import { coversBranch } from "../../src/doctor/workflow.ts";
import type { LocalGitHubOptions } from "../../src/emulator/github/index.ts";
import { commitFiles } from "../../src/emulator/github/model/commits.ts";
import { CI } from "../cli/user.ts";
import { createFixture } from "../github/fixture.ts";
import { readText } from "../yaml/shipped.ts";

const CONFIG = ".github/shipboard.yml";
const createConfig = (more = "") => `board: http://github.localhost/orgs/acme/projects/1\nchecks: [npm test]\n${more}`;
const readTemplate = (name: string) =>
  readText(`workflows-templates/shipboard-${name}.yml`).replaceAll("uses: _OWNER_/", "uses: acme/");
const getWorkflowPath = (name: string) => `.github/workflows/shipboard-${name}.yml`;
const createEditedWorkflow = (name: string, from: string | RegExp, to: string) => ({
  [getWorkflowPath(name)]: readTemplate(name).replace(from, to),
});
const withCi = (text: string) => ({ ".github/workflows/ci.yml": text });
const createCiWith = (lines: string) => withCi(`${CI}    ${lines}\n`);
const deploying = {
  [CONFIG]: createConfig("deploy: { command: ./deploy.sh }"),
  [getWorkflowPath("deploy")]: readTemplate("deploy"),
};

type RepositoryOptions = Partial<LocalGitHubOptions> & { secrets?: string[] };

/** Creates a repository with manually copied templates, overlaid with `files`. */
async function createRepository({
  files,
  secrets = ["SHIPBOARD_TOKEN", "ANTHROPIC_API_KEY"],
  ...options
}: RepositoryOptions = {}) {
  const copied = Object.fromEntries(
    ["dispatch", "card", "relay"].map((name) => [getWorkflowPath(name), readTemplate(name)]),
  );
  const all = Object.entries({ [CONFIG]: createConfig(), ...copied, ...withCi(CI), ...files });
  const present = all.flatMap(([path, text]) => (text === null ? [] : [[path, text] as const]));
  const fixture = createFixture({ ...options, files: Object.fromEntries(present) });
  const { git } = fixture.github.addRepo("acme/shipboard", { gitDir: join(fixture.root, "s.git"), private: false });
  const pinned = present.map(([path, text]) => [
    path,
    String(text).replaceAll("@v1", `@${git.refs.get("refs/heads/main")}`),
  ]);
  const { repo } = fixture.github;
  const maintainer = fixture.github.db.ensureAccount("maintainer");
  repo.git.setRef(
    "refs/heads/main",
    commitFiles(repo, maintainer, fixture.getTip(), Object.fromEntries(pinned), "Pin"),
  );
  for (const name of secrets) fixture.actions.secrets.set(name, "value");
  for (const label of requiredLabels) await fixture.admin.createLabel(label);
  return fixture;
}

const formatDiagnostics = (findings: TopicDiagnostic[]) =>
  findings
    .filter(({ level }) => level !== "ok")
    .map(({ level, topic, text, remedy, detail = "" }) => `${level} ${topic}: ${text} ${remedy} ${detail}`);

test("manually copied templates pass, and nothing is written", async () => {
  const fixture = await createRepository({ files: deploying });
  await fixture.client.setTag("production-last-good", fixture.getTip());
  fixture.sent.length = 0;

  expect(formatDiagnostics(await runChecks(fixture.connect()))).toEqual([]);
  expect(fixture.sent.filter(({ method, body }) => method !== "GET" && !body.includes('"query":"query'))).toEqual([]);
});

test("the custom-step templates pass", async () => {
  const files = {
    ...deploying,
    [getWorkflowPath("card")]: readTemplate("card-custom"),
    [getWorkflowPath("deploy")]: readTemplate("deploy-custom"),
  };
  const fixture = await createRepository({ files });
  await fixture.client.setTag("production-last-good", fixture.getTip());
  expect(formatDiagnostics(await runChecks(fixture.connect()))).toEqual([]);
});

const checkout = "      - uses: actions/checkout@v7\n";
const createCardWorkflow = (steps: string) => ({
  [getWorkflowPath("card")]: readTemplate("card-custom").replace("    steps:\n", `$&${steps}`),
});
const withRegistry = { [CONFIG]: createConfig("registries: [{ url: https://npm.example.com, secret: NPM_TOKEN }]") };
const reviews = { type: "pull_request", parameters: { required_approving_review_count: 1 } } as const;

test.each<[string, RepositoryOptions, RegExp]>([
  ["a misspelt key", { files: { [CONFIG]: createConfig("chekcs: x") } }, /^fault Config.*chekcs/s],
  [
    "a missing workflow",
    { files: { [getWorkflowPath("card")]: null } },
    /^fault Workflows.*shipboard-card.yml` is missing/,
  ],
  [
    "a template under its own name",
    { files: { [getWorkflowPath("card")]: null, [getWorkflowPath("card-custom")]: readTemplate("card") } },
    /Rename/,
  ],
  ["broken YAML", { files: { [getWorkflowPath("card")]: "on: [" } }, /^fault Workflows.*not a valid workflow/],
  ["mixed releases", { files: createEditedWorkflow("card", "@v1", "@main") }, /^fault Workflows.*different releases/],
  [
    "a branch for a release",
    { files: createEditedWorkflow("card", "@v1", "@main") },
    /^warning Workflows.*not a commit/,
  ],
  [
    "a release that does not exist",
    { files: createEditedWorkflow("card", "@v1", "@v9") },
    /^fault Workflows.*@v9` does not exist/,
  ],
  [
    "an unseen copy",
    { files: createEditedWorkflow("card", "acme/", "unknown/") },
    /^fault Workflows.*cannot be verified/,
  ],
  [
    "the templates' placeholder",
    { files: createEditedWorkflow("card", "acme/", "_OWNER_/") },
    /^fault Workflows.*placeholder/,
  ],
  ["another run title", { files: createEditedWorkflow("card", "Card #", "Task ") }, /^fault Workflows.*run-name/],
  [
    "a renamed workflow",
    { files: createEditedWorkflow("card", "name: Shipboard card", "name: Agents") },
    /does not wake/,
  ],
  [
    "a CI workflow that does not wake the dispatcher",
    { files: createEditedWorkflow("dispatch", ", CI]", "]") },
    /^warning.*`ci.yml` does not wake the dispatcher/,
  ],
  ["no schedule", { files: createEditedWorkflow("dispatch", / {2}schedule.*\n/, "") }, /^warning.*wake on `schedule`/],
  [
    "a dropped permission",
    { files: createEditedWorkflow("dispatch", "issues: write", "issues: read") },
    /grant `issues: write`/,
  ],
  ["a deploy of nothing", { files: { ...deploying, [CONFIG]: createConfig("deploy: {}") } }, /^fault.*Nothing deploys/],
  ["no credential", { secrets: ["ANTHROPIC_API_KEY"] }, /^fault Secrets: The pipeline has no App or token/],
  ["half an App", { secrets: ["SHIPBOARD_APP_KEY"] }, /^fault Secrets.*`SHIPBOARD_APP_CLIENT_ID` is missing/],
  ["an unused subscription", { secrets: ["CLAUDE_CODE_OAUTH_TOKEN"] }, /^fault Secrets.*credentials: \{ claude/],
  [
    "a second engine's key",
    { files: { [CONFIG]: createConfig("profiles: { fast: { engine: codex } }") } },
    /OPENAI_API_KEY/,
  ],
  [
    "a key that is not passed on",
    { files: createEditedWorkflow("card", / +ANTHROPIC.*\n/, "") },
    /^fault Secrets.*not pass on/,
  ],
  [
    "a registry without its secret",
    { files: withRegistry },
    /^fault Secrets.*SHIPBOARD_CARD_SECRETS.*is missing.*`NPM_TOKEN`/,
  ],
  [
    "an MCP server without its secret",
    { files: { [CONFIG]: createConfig("mcp-servers: { a: { url: https://a.example, secret: A_TOKEN, tools: b } }") } },
    /^fault Secrets.*`mcp-servers` needs, is missing.*`A_TOKEN`/,
  ],
  [
    "a registry's secret that is not passed on",
    { files: { ...withRegistry, ...createEditedWorkflow("card", / +SHIPBOARD_CARD_SECRETS:.*\n/, "") } },
    /^fault Secrets.*not pass on `SHIPBOARD_CARD_SECRETS`/,
  ],
  ["another board", { files: { [CONFIG]: createConfig().replace("/1", "/9") } }, /^fault Board: No board/],
  ["every missing column", { board: { columns: ["Todo", "Done"] } }, /^fault Board.*`Draft`, `Bug`.*`Blocked`\./],
  ["a workflow of the board", { board: { workflows: ["Item added to project"] } }, /^warning Board.*Item added/],
  ["no commit to return to", { files: deploying }, /^warning Repository.*production-last-good/],
  ["no merge method", { mergeMethods: ["merge"], rules: [{ type: "required_linear_history" }] }, /No merge method/],
  ["signatures with a token", { rules: [{ type: "required_signatures" }] }, /^fault Branch rules.*signed/],
  ["reviews with a token", { rules: [reviews] }, /^warning Branch rules.*cannot review/],
  ["a queue without CI", { rules: [{ type: "merge_queue", parameters: { merge_method: "SQUASH" } }] }, /merge_group/],
  ["no CI on pull requests", { files: withCi(CI.replace("pull_request: {}, ", "")) }, /^fault CI.*ci: false/],
  [
    "a workflow for closed pull requests only",
    { files: withCi(CI.replace("request: {}", "request: { types: [closed] }")) },
    /^fault CI.*No workflow runs on pull requests/,
  ],
  [
    "a secret on an event that cannot be held",
    {
      files: withCi(
        `${CI.replace("pull_request: {}", "pull_request: {}, create: {}")}    env: { A: "\${{ secrets.NPM }}" }\n`,
      ),
    },
    /^fault Exposure.*`NPM`.*`create`.*cannot hold/,
  ],
  ["CI for some paths", { files: withCi(CI.replace("request: {}", "request: { paths: [src] }")) }, /^warning CI/],
  [
    "CI that skips drafts",
    { files: createCiWith("if: github.event.pull_request.draft == false") },
    /^warning CI.*drafts/,
  ],
  ["CI that nothing waits for", { files: { [CONFIG]: createConfig("ci: false") } }, /^warning CI.*nothing waits/],
  [
    "a deploy secret in CI",
    { files: { ...deploying, ...createCiWith(`env: { A: "\${{ secrets.SHIPBOARD_DEPLOY_ENV }}" }`) } },
    /^warning Exposure.*`test` of `ci.yml`.*SHIPBOARD_DEPLOY_ENV.*CI is held/,
  ],
  ["another secret in CI", { files: createCiWith(`env: { A: "\${{ secrets.NPM }}" }`) }, /^warning Exposure.*`NPM`/],
  [
    "CI that can push",
    { files: createCiWith("permissions: write-all") },
    /^warning Exposure.*`GITHUB_TOKEN` that may write/,
  ],
  ["a loose deploy secret", { files: deploying, secrets: ["SHIPBOARD_DEPLOY_ENV"] }, /^warning Exposure: Any branch/],
  [
    "an open environment",
    { files: { ...deploying, ...createEditedWorkflow("deploy", "# environment", "environment") } },
    /^warning Exposure.*environment `production`/,
  ],
  [
    "an install beside the keys",
    { files: createCardWorkflow(`${checkout}      - run: npm ci\n`) },
    /^fault Sandbox.*`npm ci`/,
  ],
  ["a local action", { files: createCardWorkflow("      - uses: ./.github/actions/setup\n") }, /^fault Sandbox/],
  ["a checkout beside the keys", { files: createCardWorkflow(checkout) }, /^warning Sandbox/],
  [
    "a cache beside write tokens",
    { files: createEditedWorkflow("dispatch", "cache-mode: none", "") },
    /^warning Sandbox.*cache/,
  ],
])("it finds %s", async (_, options, expected) => {
  const { connect } = await createRepository(options);
  expect(formatDiagnostics(await runChecks(connect()))).toContainEqual(expect.stringMatching(expected));
});

test("a branch named shipboard is a fault", async () => {
  const fixture = await createRepository();
  fixture.github.repo.git.setRef("refs/heads/shipboard", fixture.getTip());
  expect(formatDiagnostics(await runChecks(fixture.connect()))).toEqual([
    expect.stringMatching(/^fault Branch rules: A branch is named/),
  ]);
});

test("a checkout of version files only, and a stored registry secret, pass", async () => {
  const inputs = "{ sparse-checkout: /.nvmrc, sparse-checkout-cone-mode: false, path: versions }";
  const steps = `      - { uses: actions/checkout@v7, with: ${inputs} }\n      - run: pipx install uv\n`;
  const secrets = ["SHIPBOARD_TOKEN", "ANTHROPIC_API_KEY", "SHIPBOARD_CARD_SECRETS"];
  const { connect } = await createRepository({ files: { ...withRegistry, ...createCardWorkflow(steps) }, secrets });
  expect(formatDiagnostics(await runChecks(connect()))).toEqual([]);
});

test("a secret in a job that runs only on the default branch is not exposed to cards", async () => {
  const job = `if: github.ref == 'refs/heads/main' && success()\n    env: { A: "\${{ secrets.SHIPBOARD_TOKEN }}" }`;
  const release = `${CI}    ${job}\n`;
  const { connect } = await createRepository({ files: { ".github/workflows/release.yml": release } });
  expect(formatDiagnostics(await runChecks(connect()))).toEqual([]);
});

test.each([
  [{}, true],
  [{ branches: ["main"] }, false],
  [{ branches: ["*"] }, false],
  [{ branches: ["**"] }, true],
  [{ branches: ["ship**"] }, true],
  [{ branches: ["**", "!shipboard/**"] }, false],
  [{ "branches-ignore": ["shipboard/**"] }, false],
  [{ tags: ["v*"] }, false],
])("a push trigger with the filter %j matches a card's branch: %s", (trigger, expected) => {
  expect(coversBranch(trigger, "shipboard/1-card")).toBe(expected);
});

describe("in the dispatcher", () => {
  const present = ["SHIPBOARD_APP_KEY", "SHIPBOARD_APP_CLIENT_ID"];

  test("an App with exactly the permissions that init requests reports only that it cannot list secrets", async () => {
    const { connectAsApp } = await createRepository({ appPermissions: { ...appPermissions, metadata: "read" } });
    expect(formatDiagnostics(await runChecks(connectAsApp(), { present }))).toEqual([
      expect.stringMatching(/^unchecked Secrets: Could not check that `ANTHROPIC_API_KEY`/),
    ]);
  });

  test("an App's missing permission is named", async () => {
    const { connectAsApp } = await createRepository({ appPermissions: { ...appPermissions, workflows: "none" } });
    expect(formatDiagnostics(await runChecks(connectAsApp()))).toContainEqual(
      expect.stringMatching(/^fault Token.*`workflows: write`/),
    );
  });

  test("an App with a user's board is a fault", async () => {
    const files = { [CONFIG]: createConfig().replace("orgs/acme", "users/maintainer") };
    const { connectAsApp } = await createRepository({ files, board: { owner: "user" } });
    expect(formatDiagnostics(await runChecks(connectAsApp()))).toContainEqual(
      expect.stringMatching(/^fault Board: An App can access only/),
    );
  });

  test("a token's missing scope is named, and the board counts as unchecked", async () => {
    const { connect, github } = await createRepository();
    const token = github.tokens.issuePersonalToken("maintainer", ["repo"]);
    expect(formatDiagnostics(await runChecks(connect({ credential: { kind: "token", token } })))).toEqual([
      expect.stringMatching(/^fault Token.*`workflow`, `project`/),
      expect.stringMatching(/^unchecked Board/),
    ]);
  });

  test("a revoked token is a fault, and no topic is reported as ok", async () => {
    const { connect } = await createRepository();
    const findings = await runChecks(connect({ credential: { kind: "token", token: "revoked" } }));
    expect(formatDiagnostics(findings)).toContainEqual(expect.stringMatching(/^fault Token.*expired or was revoked/));
    expect(findings.filter(({ level }) => level === "ok")).toEqual([]);
  });

  test("the Markdown lists faults first, and escapes the config's text", async () => {
    const { connect } = await createRepository({ files: { [CONFIG]: createConfig('"<img src=x> @everyone": 1') } });
    const markdown = renderDiagnostics(await runChecks(connect()));
    expect(markdown).toMatch(/^## Shipboard doctor\n\nFound 1 fault\..*### Faults.*### Not checked.*### Passed/s);
    expect(markdown).toMatch(/\n {2}```\n[^`]*<img src=x> @everyone[^`]*\n {2}```/);
  });
});

describe("engines", () => {
  const oidc = "providers: { claude: { type: oidc, organization-id: o, federation-rule-id: r } }";
  const withPermission = (scope: string) =>
    createEditedWorkflow("card", "contents: read }", `contents: read, ${scope}: write }`);

  test.each([
    [{ [CONFIG]: createConfig(oidc), ...withPermission("id-token") }, ["SHIPBOARD_TOKEN"], []],
    [{ [CONFIG]: createConfig(oidc) }, ["SHIPBOARD_TOKEN"], [/^fault Engines.*Add `id-token: write`/]],
    [withPermission("issues"), undefined, [/^warning Engines.*does not need: `issues`/]],
    [
      { [CONFIG]: createConfig("roles: { planner: { model: mine }, fixer: { model: opus } }") },
      undefined,
      [/^warning Engines: No price is known for `mine`\./],
    ],
    [
      { [CONFIG]: createConfig("roles: { planner: { model: mine } }\nprices: { mine: { input: 1, output: 1 } }") },
      undefined,
      [],
    ],
  ])("case %#", async (files, secrets, expected) => {
    const fixture = await createRepository({ files, secrets });
    expect(formatDiagnostics(await runChecks(fixture.connect()))).toEqual(
      expected.map((pattern) => expect.stringMatching(pattern)),
    );
  });
});
