// A real git repository and a directory that represents production. GitHub's resources are in-memory arrays.
import { mkdir, mkdtempDisposable, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { stringify } from "yaml";
import { loadConfig } from "../../src/config/index.ts";
import type { DeployContext } from "../../src/deploy/context.ts";
import { formatGateToken } from "../../src/deploy/gate-token.ts";
import { runDeploy, runRollback } from "../../src/deploy/phases.ts";
import { collectSecrets, omitInternalVariables } from "../../src/deploy/secrets.ts";
import { type DeployKind, DeployResult } from "../../src/domain/deploy-order.ts";
import { artifactNames } from "../../src/domain/names.ts";
import type { Artifact, Check, Deployment, Run } from "../../src/domain/resources.ts";
import { createGit } from "../../src/git/run.ts";
import type { ArtifactFiles, ArtifactsApi } from "../../src/github/artifacts.ts";
import type { GitHubClient } from "../../src/github/client.ts";
import type { RunContext } from "../../src/runner/context.ts";
import type { Environment } from "../../src/util/values.ts";
import { Sha } from "../../src/util/values.ts";
import { createClock } from "./builders.ts";

export const TOKEN = "the-job-token-0123456789";

export const createConfigFiles = (deploy: object, overrides: object = {}) => ({
  ".github/shipboard.yml": stringify({
    board: "https://github.com/orgs/acme/projects/7",
    checks: ["true"],
    deploy,
    ...overrides,
  }),
});

export async function createProduction() {
  const directory = await mkdtempDisposable(join(tmpdir(), "deploy-"));
  const [origin, site] = [join(directory.path, "origin"), join(directory.path, "site")];
  await Promise.all([mkdir(origin), mkdir(site)]);
  const git = createGit(origin);
  await git(["init", "--quiet", "--initial-branch=trunk"]);

  const records = {
    deployments: [] as Deployment[],
    artifacts: [] as (Artifact & { files: ArtifactFiles })[],
    runs: new Map<number, Partial<Run>>(),
    checks: [] as Pick<Check, "name" | "state">[],
    frozen: false,
    log: [] as string[],
    masked: [] as string[],
  };
  const clock = createClock();
  let run = 100;
  let tip = Sha.parse("0".repeat(40));

  const github: Partial<GitHubClient> = {
    getRepository: async () => ({ id: 1, fullName: "acme/app", url: "", defaultBranch: "trunk", isPrivate: true }),
    canWrite: async (login) => login === "maintainer",
    getRun: async (id) => (records.runs.get(id) as Run | undefined) ?? null,
    listChecks: async () => records.checks as Check[],
    listIssuesByLabel: async () => (records.frozen ? [{ number: 1, author: "shipboard[bot]", open: true }] : []),
    resolveRef: async (ref) =>
      Sha.safeParse((await git(["rev-parse", "-q", "--verify", ref], { allowedExitCodes: [1] })).text).data ?? null,
    containsCommit: async (commit, ancestor) =>
      (await git(["merge-base", "--is-ancestor", ancestor, commit], { allowedExitCodes: [1, 128] })).code === 0,
    async readFile(path, commit) {
      const { code, stdout } = await git(["show", `${commit}:${path}`], { allowedExitCodes: [128] });
      return code === 0 ? stdout : null;
    },
    listDeployments: async () => structuredClone(records.deployments).reverse(),
    startDeployment: async ({ kind, sha, run }) =>
      records.deployments.push({
        id: records.deployments.length + 1,
        kind,
        sha,
        run,
        state: "running",
        at: clock.now(),
      }),
    async endDeployment(id, { good }) {
      Object.assign(records.deployments[id - 1] ?? {}, { state: good ? "good" : "failed" });
    },
  };
  const uploadArtifact = (name: string, files: ArtifactFiles, by = run) =>
    records.artifacts.unshift({
      id: records.artifacts.length + 1,
      name,
      run: by,
      bytes: 0,
      createdAt: clock.now(),
      files,
    });
  const artifacts: Partial<ArtifactsApi> = {
    upload: async (name, files) => uploadArtifact(name, files),
    list: async (filter) => records.artifacts.filter(({ name }) => name === filter?.name),
    download: async (id) => records.artifacts.find((artifact) => artifact.id === id)?.files ?? null,
  };

  function createContext(
    name: DeployContext["name"],
    { env = {} as Environment, secrets = "", attempt = 1 } = {},
  ): DeployContext {
    const jobEnv = {
      PATH: process.env.PATH,
      SITE: site,
      "INPUT_GITHUB-TOKEN": TOKEN,
      ACTIONS_RUNTIME_TOKEN: TOKEN,
      ...env,
    };
    const appendLog = (text: string) => void records.log.push(text);
    const context = {
      repository: "acme/app",
      serverUrl: "",
      runId: run,
      runAttempt: attempt,
      sha: tip,
      tempDirectory: directory.path,
    };
    return {
      name,
      context: context as RunContext,
      github: github as GitHubClient,
      artifacts: artifacts as ArtifactsApi,
      remote: { url: `file://${origin}`, token: async () => TOKEN },
      loadConfig: (commit) => loadConfig((path) => (github as GitHubClient).readFile(path, commit)),
      workspace: join(directory.path, "workspace"),
      env: omitInternalVariables(jobEnv),
      secrets: collectSecrets(secrets, jobEnv, (value) => records.masked.push(value)),
      clock,
      log: { info: appendLog, warning: appendLog, group: (_, work) => work() },
      writeSummary: async () => {},
    };
  }

  function startRun(actor = "maintainer") {
    records.runs.set(++run, { workflow: "deploy", actor, attempt: 1, createdAt: clock.now() });
  }

  return {
    records,
    site,
    git,
    createContext,
    startRun,
    uploadArtifact,
    /** Null deletes a file. */
    async commit(files: Record<string, string | null>): Promise<Sha> {
      for (const [path, text] of Object.entries(files)) {
        await mkdir(dirname(join(origin, path)), { recursive: true });
        await (text === null ? rm(join(origin, path)) : writeFile(join(origin, path), text));
      }
      await git(["add", "--all"]);
      await git(["commit", "--quiet", "--allow-empty", "--message=Change"]);
      tip = Sha.parse((await git(["rev-parse", "HEAD"])).text);
      return tip;
    },
    /** Runs the jobs after the gate, as the workflow does. Returns the error message of each job that failed. */
    async runWorkflow(
      sha: Sha,
      { kind = "deploy" as DeployKind, ...options }: { kind?: DeployKind } & Parameters<typeof createContext>[1] = {},
    ) {
      startRun();
      const failures: string[] = [];
      const recordFailure = (error: Error) => failures.push(error.message);
      await runDeploy(createContext("deploy", options), "all", formatGateToken({ kind, sha }, 1)).catch(recordFailure);
      if (failures.length > 0) await runRollback(createContext("rollback", options), "all").catch(recordFailure);
      return failures;
    },
    listDeployments: () => records.deployments.map(({ kind, state }) => `${kind} ${state}`),
    readLiveFile: (path: string) => readFile(join(site, path), "utf8"),
    readResult(name: DeployContext["name"]) {
      const data = records.artifacts.find((artifact) => artifact.name === artifactNames.deployResult(name))?.files[
        "data.json"
      ];
      return data && DeployResult.parse(JSON.parse(Buffer.from(data).toString()));
    },
    [Symbol.asyncDispose]: () => directory.remove(),
  };
}
