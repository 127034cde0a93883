import { expect, test } from "vitest";
import { type ExposureOptions, findExposures } from "../../src/workflows/exposure.ts";
import { parseTestWorkflow, repository } from "./support.ts";

const checkout = { uses: "actions/checkout@v7" };
const env = { TOKEN: "<< secrets.NPM >>" };
const job = { "runs-on": "ubuntu-latest", steps: [checkout, { run: "npm test" }] };
const secretJob = { ...job, env };

const createWorkflow = (jobs: object, on: unknown = "pull_request", rest: object = {}) => ({
  on,
  permissions: { contents: "read" },
  jobs,
  ...rest,
});

function listExposures(files: Record<string, object>, options: Partial<ExposureOptions> = {}): string[] {
  const workflows = Object.entries(files).map(([file, content]) => parseTestWorkflow(file, JSON.stringify(content)));
  const exposures = findExposures(workflows, {
    repository,
    mergesBeforeApproval: false,
    defaultToken: null,
    ...options,
  });
  return [...new Set(exposures.map(({ name, stage }) => (stage === "branch" ? name : `${name} (${stage})`)))];
}

test.for<[string, object, string[]]>([
  ["nothing", {}, []],
  ["a secret", { env }, ["NPM"]],
  ["a secret by index", { env: { A: "<< secrets['npm'] >>" } }, ["NPM"]],
  ["a computed secret", { env: { A: "<< secrets[matrix.name] >>" } }, ["*"]],
  ["all secrets as JSON", { env: { A: "<< toJSON(secrets) >>" } }, ["*"]],
  ["the word in a string", { env: { A: "<< 'secrets.NPM' >>", B: "<< needs.secrets.result >>" } }, []],
  ["a read-only GITHUB_TOKEN", { env: { A: "<< secrets.GITHUB_TOKEN >>" } }, []],
  ["a secret of a skipped step", { steps: [...job.steps, { if: false, run: "x", env }] }, ["NPM"]],
  ["a write scope", { permissions: { "pull-requests": "write" } }, ["GITHUB_TOKEN"]],
  ["OIDC", { permissions: { "id-token": "write" } }, ["id-token"]],
  ["write-all", { permissions: "write-all" }, ["GITHUB_TOKEN", "id-token"]],
  ["a self-hosted label", { "runs-on": ["self-hosted", "linux"] }, ["self-hosted"]],
  ["a custom label that begins like a hosted one", { "runs-on": "ubuntu-gpu" }, ["self-hosted"]],
  [
    "a matrix of objects with an optional camel-case key",
    {
      "runs-on": "<< matrix.target.runsOn || 'ubuntu-24.04' >>",
      strategy: { matrix: { target: [{ runsOn: "macos-15" }, { arch: "x64" }] } },
    },
    [],
  ],
  ["a runner group", { "runs-on": { group: "build" } }, ["self-hosted"]],
  ["a runner from a variable", { "runs-on": "<< vars.RUNNER >>" }, ["self-hosted"]],
  [
    "hosted runners in a matrix",
    { "runs-on": "<< matrix.os >>-latest", strategy: { matrix: { os: ["ubuntu", "macos"] } } },
    [],
  ],
  [
    "an included runner",
    { "runs-on": "<< matrix.os >>", strategy: { matrix: { os: ["macos-15"], include: [{ os: "gpu" }] } } },
    ["self-hosted"],
  ],
  [
    "an optional list of labels in a matrix",
    {
      "runs-on": "<< matrix.labels || 'macos-15' >>",
      strategy: { matrix: { include: [{ spec: "a" }, { spec: "b", labels: ["macos-14"] }] } },
    },
    [],
  ],
  ["no checkout", { env, steps: [{ uses: "actions/labeler@v6" }] }, []],
  ["a checkout of the base", { env, steps: [{ ...checkout, with: { ref: "main" } }, { run: "x" }] }, []],
  [
    "a checkout of another repository",
    { env, steps: [{ ...checkout, with: { repository: "acme/tools" } }, { run: "x" }] },
    [],
  ],
  ["a clone by hand", { env, steps: [{ run: "git clone $URL . && make" }] }, ["NPM"]],
  ["a Docker build", { env, steps: [{ uses: "docker/build-push-action@v6" }] }, ["NPM"]],
  [
    "an artifact that is run",
    { env, steps: [{ uses: "actions/download-artifact@v7" }, { run: "npm publish" }] },
    ["NPM"],
  ],
  [
    "an artifact that is read",
    { env, steps: [{ uses: "actions/download-artifact@v7" }, { run: 'echo "n=$(cat n)" > out' }] },
    [],
  ],
])("a job with %s", ([, settings, expected]) => {
  expect(listExposures({ "ci.yml": createWorkflow({ test: { ...job, ...settings } }) })).toEqual(expected);
});

test.for<[string, boolean]>([
  ["github.ref == 'refs/heads/main'", false],
  ["<< github.event_name == 'push' && vars.DEPLOY >>", false],
  ["startsWith(github.ref, 'refs/tags/') || github.actor == 'dependabot[bot]'", false],
  ["github.event.pull_request.head.repo.full_name != github.repository", false],
  ["!startsWith(github.head_ref, 'shipboard/')", false],
  ["github.event_name == 'push' || vars.DEPLOY", true],
  ["!cancelled() && !github.event.pull_request.draft", true],
  ["contains(github.event.pull_request.labels.*.name, 'preview')", true],
  ["<< false >> and text", true],
  ["not an expression (", true],
])("the condition %s can run on a card's pull request: %s", ([condition, canRun]) => {
  const jobs = { gate: { ...job, if: condition }, test: { ...secretJob, needs: "gate" } };
  expect(listExposures({ "ci.yml": createWorkflow(jobs) })).toEqual(canRun ? ["NPM"] : []);
});

test("default token permissions count as write unless they are known to be read", () => {
  const files = { "ci.yml": createWorkflow({ job }, "push", { permissions: undefined }) };
  const results = ([null, "write", "read"] as const).map((defaultToken) => listExposures(files, { defaultToken }));
  expect(results).toEqual([["GITHUB_TOKEN"], ["GITHUB_TOKEN"], []]);
});

test.for<[string, object, string[]]>([
  ["./.github/workflows/called.yml", {}, []],
  ["./.github/workflows/called.yml", { secrets: "inherit" }, ["NPM"]],
  [
    "./.github/workflows/called.yml",
    { secrets: { npm: "<< secrets.REGISTRY >>", unused: "<< secrets.OTHER >>" } },
    ["REGISTRY"],
  ],
  ["./.github/workflows/called.yml", { secrets: "inherit", with: { publish: false } }, []],
  ["./.github/workflows/called.yml", { permissions: { contents: "write" } }, ["GITHUB_TOKEN"]],
  ["acme/shared/.github/workflows/test.yml@v1", {}, []],
  ["acme/shared/.github/workflows/test.yml@v1", { secrets: "inherit" }, ["*"]],
])("a call of %s with %j", ([uses, settings, expected]) => {
  const on = { workflow_call: { inputs: { publish: { default: true } } } };
  const called = { on, jobs: { test: { ...secretJob, if: "inputs.publish" } } };
  expect(listExposures({ "ci.yml": createWorkflow({ call: { uses, ...settings } }), "called.yml": called })).toEqual(
    expected,
  );
});

test.for([
  ["windows-2025", []],
  ["gpu", ["self-hosted"]],
] as const)("the runner %s from a caller's matrix", ([image, expected]) => {
  const strategy = { matrix: { os: [{ image: "ubuntu-latest" }, { image }] } };
  const call = { uses: "./.github/workflows/called.yml", strategy, with: { runner: "<< matrix.os.image >>" } };
  const called = { on: "workflow_call", jobs: { test: { ...job, "runs-on": "<< inputs.runner >>" } } };
  expect(listExposures({ "ci.yml": createWorkflow({ call }), "called.yml": called })).toEqual(expected);
});

test("`workflow_run` and `pull_request_target` count only where they check out the head", () => {
  const ci = createWorkflow({ job }, "pull_request", { name: "CI" });
  const createJobs = (ref?: string) => ({
    test: { ...secretJob, steps: [{ ...checkout, with: { ref } }, { run: "x" }] },
  });
  const listWorkflowRunExposures = (ref?: string, filter = {}) =>
    listExposures({
      "ci.yml": ci,
      "after.yml": createWorkflow(createJobs(ref), { workflow_run: { workflows: ["CI"], ...filter } }),
    });
  const listPullTargetExposures = (ref?: string) =>
    listExposures({ "target.yml": createWorkflow(createJobs(ref), "pull_request_target") });
  expect(listWorkflowRunExposures()).toEqual([]);
  expect(listWorkflowRunExposures("<< github.event.workflow_run.head_sha >>")).toEqual(["NPM"]);
  expect(listWorkflowRunExposures("<< github.event.workflow_run.head_sha >>", { branches: ["main"] })).toEqual([]);
  expect(listPullTargetExposures()).toEqual([]);
  expect(listPullTargetExposures("<< github.event.pull_request.head.sha >>")).toEqual(["NPM (unholdable)"]);
});

test.for<unknown>([{ push: { branches: ["main"] } }, "merge_group", { pull_request: { types: ["closed"] } }])(
  "%j counts only if a card merges before its approval",
  (on) => {
    const files = { "release.yml": createWorkflow({ secretJob }, on) };
    expect(listExposures(files)).toEqual([]);
    expect(listExposures(files, { mergesBeforeApproval: true })).toEqual(["NPM (merge)"]);
  },
);

test("a pull request's path filter and a tags-only trigger leave no exposure", () => {
  const on = { pull_request: { paths: ["src/**"] }, push: { tags: ["v*"] } };
  const files = { "ci.yml": createWorkflow({ secretJob }, on) };
  expect(listExposures(files, { paths: ["docs/a.md"] })).toEqual([]);
  expect(listExposures(files, { paths: ["docs/a.md", "src/a.ts"] })).toEqual(["NPM"]);
});
