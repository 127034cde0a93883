import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempDisposableSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createUrlVariables } from "../../src/cli/init/detect/databases.ts";
import { listShellCommands } from "../../src/cli/init/detect/shell.ts";
import { createCi, createJob, detectIn, type Files } from "./detection.ts";

const createPackage = (manifest: object, files: Files = {}) => ({ "package.json": JSON.stringify(manifest), ...files });
const createTestCi = (...steps: (string | object)[]) => createCi({ test: createJob(steps) });
const formatExpression = (text: string) => `\${{ ${text} }}`;
const scripts = { test: "vitest run", lint: "eslint .", typecheck: "tsc" };
const pytestProject = {
  "pyproject.toml": '[dependency-groups]\ndev = ["pytest", "mypy"]\n',
  "uv.lock": "",
  "tests/test_a.py": "",
};
const listChecks = (files: Files) =>
  detectIn(files).toolchains.flatMap(({ checks }) => checks.map(({ command }) => command));

test.each<[string, Files, string[]]>([
  ["conventional scripts, without CI", createPackage({ scripts }), ["npm run lint", "npm run typecheck", "npm test"]],
  [
    "no placeholder or fixer",
    createPackage({ scripts: { test: 'echo "Error: no test specified"', lint: "eslint --fix ." } }),
    [],
  ],
  ["Bun's script", createPackage({ scripts: { test: "x" } }, { "bun.lock": "" }), ["bun run test"]],
  [
    "CI's scripts, with the build first and no browser tests",
    createPackage(
      {
        scripts: {
          ...scripts,
          build: "tsup",
          "test:code": "eslint .",
          "test-unit": "vitest run",
          "test-ui": "playwright test",
        },
      },
      createTestCi("npm ci\nnpm run build && npm run test:code", "npm run test-ui", "npm run test-unit"),
    ),
    ["npm run build", "npm run test:code", "npm run test-unit"],
  ],
  [
    "the whole suite where CI's readable command runs a part",
    createPackage(
      { scripts: { test: "jest", "test-leak": "jest --detectLeaks a" } },
      createTestCi("npm run test-leak"),
    ),
    ["npm test"],
  ],
  [
    "no command of another system, a release job or a conditional block",
    createPackage(
      { scripts },
      createCi({
        test: createJob([
          { run: "npm run lint", if: "runner.os == 'Windows'" },
          "if [ -f a ]; then\n npm run lint\nfi\nnpm test",
        ]),
        release: createJob(["npm run typecheck"]),
        other: createJob(["npm run typecheck"], { "runs-on": "macos-latest" }),
      }),
    ),
    ["npm test"],
  ],
  [
    "the commands of local workflows and actions",
    createPackage(
      { scripts },
      {
        ...createCi({ test: { uses: "./.github/workflows/called.yml" } }),
        ".github/workflows/called.yml": "on: workflow_call\njobs: { a: { steps: [{ uses: ./.github/actions/a }] } }",
        ".github/actions/a/action.yml": "runs: { steps: [{ run: npm run typecheck }, { run: npm test }] }",
      },
    ),
    ["npm run typecheck", "npm test"],
  ],
  [
    "the members' scripts of a workspace",
    createPackage(
      {},
      { "pnpm-workspace.yaml": "packages: [packages/*]", "packages/a/package.json": '{"scripts":{"test":"jest"}}' },
    ),
    ["pnpm --recursive run test"],
  ],
  [
    "projects in subdirectories",
    { "web/package.json": '{"scripts":{"test":"jest"}}', "api/go.mod": "", "api/a_test.go": "", "docs/go.mod": "" },
    ["cd web && npm test", "cd api && go test ./..."],
  ],
  [
    "mypy on its configured files",
    { ...pytestProject, "pyproject.toml": `${pytestProject["pyproject.toml"]}[tool.mypy]\nfiles = ["src"]` },
    ["uv run --no-sync mypy", "uv run --no-sync python -m pytest"],
  ],
  ["no mypy without targets", pytestProject, ["uv run --no-sync python -m pytest"]],
  [
    "CI's Python commands, through make and without reports",
    {
      ...pytestProject,
      Makefile: "ci: types\n\t@pytest tests --cov-report xml --cov=a\ntypes:\n\tuv run --locked mypy src\n",
      ...createTestCi("make ci"),
    },
    ["uv run --no-sync mypy src", "uv run --no-sync python -m pytest tests"],
  ],
  [
    "a uv workspace with no tests in its root",
    {
      "pyproject.toml": '[tool.uv.workspace]\nmembers = ["api"]',
      "uv.lock": "",
      "api/pyproject.toml": pytestProject["pyproject.toml"],
      "api/tests/test_a.py": "",
    },
    ["cd api && uv run --no-sync python -m pytest"],
  ],
  ["no unittest without tests", { "pyproject.toml": "[project]", "a.py": "" }, []],
  [
    "unittest",
    { "setup.py": "", "tests/__init__.py": "", "tests/test_a.py": "import unittest" },
    [".venv/bin/python -m unittest"],
  ],
  [
    "Django",
    { "requirements.txt": "django\n", "manage.py": "", "a/tests.py": "" },
    [".venv/bin/python manage.py test"],
  ],
  ["a Go workspace", { "go.work": "use (\n\t./a\n\t./b\n)\n", "a/a_test.go": "" }, ["go test ./a/... ./b/..."]],
  [
    "CI's Rust commands for the whole project",
    { "Cargo.toml": "[workspace]", ...createTestCi("cargo fmt --check", "cargo test -p a", "cargo +nightly test") },
    ["cargo fmt --check", "cargo test --workspace"],
  ],
  ["Maven's wrapper", { "pom.xml": "", mvnw: "" }, ["./mvnw --batch-mode verify"]],
  [
    "the Java build that CI runs, without its matrix option or scan",
    {
      "pom.xml": "",
      "build.gradle": "",
      gradlew: "",
      ...createTestCi(`./gradlew -Pjava=${formatExpression("matrix.java")} build --scan`),
    },
    ["./gradlew build"],
  ],
  ["RSpec", { Gemfile: 'gem "rspec"', "spec/a_spec.rb": "" }, ["bundle exec rspec"]],
  ["nothing for a Gemfile that serves the docs", { Gemfile: 'gem "jekyll"' }, []],
  ["a Makefile's test target", { Makefile: "test:\n\t./run-tests\n" }, ["make test"]],
])("selects %s", (_, files, expected) => {
  expect(listChecks(files)).toEqual(expected);
});

test("a script that CI does not run is offered, not selected", () => {
  const [toolchain] = detectIn(createPackage({ scripts }, createTestCi("npm test"))).toolchains;
  expect(toolchain?.optionalChecks).toEqual(["npm run lint", "npm run typecheck"]);
});

test.each<[Files, string | null]>([
  [createPackage({}), null],
  [
    createPackage({}, { "package-lock.json": "", ...createTestCi("npm ci --legacy-peer-deps") }),
    "npm ci --legacy-peer-deps",
  ],
  [createPackage({}, { "yarn.lock": "", ".yarnrc.yml": "" }), "yarn install --immutable"],
  [createPackage({}, { "yarn.lock": "" }), "yarn install --frozen-lockfile"],
  [pytestProject, "uv sync --locked --group dev"],
  [
    { "pyproject.toml": '[project.optional-dependencies]\ntest = ["x"]\n[tool.pytest]', "test_a.py": "" },
    "python3 -m venv .venv && .venv/bin/pip install -e '.[test]' pytest",
  ],
])("the setup of %j is %s", (files, setup) => {
  expect(detectIn(files).toolchains).toMatchObject([{ setup }]);
});

const createMatrixCi = (language: string, versions: string[]) =>
  createCi({
    test: createJob(
      [{ uses: `actions/setup-${language}@v7`, with: { [`${language}-version`]: formatExpression("matrix.v") } }],
      {
        strategy: { matrix: { v: versions } },
      },
    ),
  });

test.each<[string, Files, object[]]>([
  [".nvmrc", createPackage({}, { ".nvmrc": "lts/*" }), [{ "node-version-file": "shipboard-versions/.nvmrc" }]],
  [
    ".tool-versions",
    createPackage({}, { ".tool-versions": "nodejs 26.1.0" }),
    [{ "node-version-file": "shipboard-versions/.tool-versions" }],
  ],
  [
    "engines that exclude the runner's",
    createPackage({ engines: { node: ">=26" } }),
    [{ "node-version-file": "shipboard-versions/package.json" }],
  ],
  ["engines that include the runner's", createPackage({ engines: { node: ">=18.17" } }), []],
  ["a matrix with the runner's", createPackage({}, createMatrixCi("node", ["22", "24"])), []],
  ["go.mod's minimum", { "go.mod": "go 1.15" }, [{ "go-version": "stable" }]],
  [
    "go.mod's toolchain",
    { "go.mod": "go 1.15\ntoolchain go1.26.1" },
    [{ "go-version-file": "shipboard-versions/go.mod" }],
  ],
  [
    "CI's matrix",
    { "go.mod": "go 1.9", ...createMatrixCi("go", ["1.9", "1.25.x", "tip"]) },
    [{ "go-version": "1.25.x" }],
  ],
  ["pom.xml", { "pom.xml": "<java.version>21</java.version>" }, [{ "java-version": "21" }]],
])("installs the language for %s", (_, files, inputs) => {
  expect(detectIn(files).steps).toMatchObject(inputs.map((each) => ({ with: each })));
});

test("a step takes only digits and dots from mise.toml", () => {
  const files = { "go.mod": "", "mise.toml": '[tools]\ngoreleaser = "2"\ngo = "1.26$(touch x)"\n' };
  const [step] = detectIn(files).steps;
  using directory = mkdtempDisposableSync(join(tmpdir(), "shipboard-versions-"));
  mkdirSync(join(directory.path, "shipboard-versions"));
  writeFileSync(join(directory.path, "shipboard-versions/mise.toml"), files["mise.toml"]);
  const output = execFileSync("sh", ["-c", `${Object(step).run}; cat output`], {
    cwd: directory.path,
    env: { PATH: process.env.PATH, GITHUB_OUTPUT: "output" },
  });
  expect(String(output)).toBe("version=1.26\n");
});

test("a packageManager that is not a version stays out of the workflow", () => {
  expect(detectIn(createPackage({ packageManager: "pnpm@1; curl x" })).steps).toEqual([
    { run: "npm install --global pnpm@latest" },
  ]);
});

test.each<[Files, string]>([
  [{ "pnpm-lock.yaml": "lockfileVersion: '6.0'" }, "8"],
  [{ "pnpm-lock.yaml": "", ".tool-versions": "pnpm 10.1.0" }, formatExpression("steps.pnpm-version.outputs.version")],
])("without packageManager, %j gives pnpm's version", (files, version) => {
  expect(detectIn(createPackage({}, files)).steps.at(-1)).toEqual({ run: `npm install --global pnpm@${version}` });
});

test("the variables of a job in a container, whose hosts are service names, are not copied", () => {
  const job = createJob(["go test ./..."], { container: "golang", env: { DATABASE_URL: "postgres://db/test" } });
  expect(detectIn({ "go.mod": "", "a_test.go": "", ...createCi({ test: job }) }).env).toEqual({});
});

test("the tests get the service, variables, packages and preparation of their CI job", () => {
  const services = {
    db: { image: "postgis/postgis:17", env: { POSTGRES_USER: "app", POSTGRES_PASSWORD: "p@ss" }, ports: ["5433:5432"] },
  };
  const env = { RAILS_ENV: "test", DB_PASSWORD: formatExpression("secrets.A"), FORCE_COLOR: 1 };
  const steps = ["sudo apt-get install -y libvips", "bin/rails db:schema:load", "bundle exec rspec"];
  const detection = detectIn({
    Gemfile: "",
    "compose.yml": "image: mysql:9",
    ...createCi({ test: createJob(steps, { services, env }) }),
  });

  expect(detection.env).toEqual({ RAILS_ENV: "test" });
  expect(detection).toMatchObject({
    prepare: ["bin/rails db:schema:load"],
    steps: [{ run: expect.stringMatching(/install --yes libvips$/) }, {}],
    databases: [
      { image: "postgis/postgis:17", isNeeded: true },
      { image: "mysql:9", isNeeded: false },
    ],
  });
  expect(createUrlVariables(detection.databases)).toEqual({
    DATABASE_URL: "postgresql://app:p%40ss@localhost:5433/app",
    MYSQL_URL: "mysql://root:test@127.0.0.1:3306/test",
  });
});

test("without CI, a driver suggests its database, and an unrelated image does not", () => {
  const files = createPackage({ dependencies: { ioredis: "5" } }, { "compose.yml": "image: mongo-express\n" });
  expect(detectIn(files).databases).toEqual([
    { kind: "redis", image: "redis:8", seenIn: "package.json", isNeeded: true },
  ]);
});

test("a registry is found by its token's variable, and a literal token is never copied", () => {
  const { registries } = detectIn({
    ".npmrc": `//npm.example.com/team/:_authToken=\${TEAM_TOKEN}\r\n//other.example.com/:_authToken=literal\r\n`,
    ".yarnrc.yml": `npmScopes: { a: { npmRegistryServer: "https://yarn.example.com", npmAuthToken: "\${YARN_TOKEN:-}" } }`,
  });
  expect(registries).toEqual([
    { url: "https://npm.example.com/team/", secret: "TEAM_TOKEN" },
    { url: "https://yarn.example.com/", secret: "YARN_TOKEN" },
  ]);
});

test("no extracted command has an expansion, a redirection or a second command", async () => {
  const unit = fc.constantFrom(
    "npm test",
    "make a",
    " ",
    "\n",
    "&&",
    "||",
    ";",
    "|",
    "$A",
    "`",
    ">",
    "A=1 ",
    "cd b",
    "if ",
    "fi",
    "#",
  );
  const read = (path: string) => (path === "Makefile" ? "a: a\n\tnpm test $(B)\n" : null);
  await fc.assert(
    fc.property(fc.string({ unit }), (script) =>
      listShellCommands(script, "", read).every(({ command }) => !/[$`|;&>\n]/.test(command)),
    ),
    { seed: 12 },
  );
});
