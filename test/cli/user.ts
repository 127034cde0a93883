import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { queryGit as runGit } from "../../src/cli/checkout.ts";
import { packageRoot } from "../../src/cli/package.ts";
import { type ActionsOptions, type Runner, startActions } from "../../src/emulator/actions/index.ts";
import { LocalGitHub, type LocalGitHubOptions } from "../../src/emulator/github/index.ts";
import { createSecretRoutes } from "../../src/emulator/github/rest/secrets.ts";

export const SHIPBOARD = "acme/shipboard";

export const CI = `name: CI
on: { pull_request: {}, push: { branches: [main] } }
permissions: { contents: read }
jobs:
  test:
    runs-on: ubuntu-latest
    steps: [{ uses: actions/checkout@v7 }, { run: node --test }]
`;

const nodeProject = {
  "package.json": '{ "type": "module", "scripts": { "test": "node --test" } }\n',
  "greet.js": 'export const greeting = "Hello";\n',
  ".github/workflows/ci.yml": CI,
};

const idleRunner: Runner = { readWorkflow: async () => undefined, run: async () => ({ succeeded: true, outputs: {} }) };

/** `sourceDirectory` is the clone that the CLI of `command` was made from. */
export type UserOptions = Partial<LocalGitHubOptions> & {
  actions?: Partial<ActionsOptions>;
  command?: string[];
  sourceDirectory?: string;
};

/** A maintainer with a clone of a repository on a local GitHub, which also hosts a release of Shipboard. */
export async function createUser(options: UserOptions = {}) {
  await using opening = new AsyncDisposableStack();
  const directory = mkdtempSync(join(tmpdir(), "shipboard-user-"));
  opening.defer(() => rmSync(directory, { recursive: true, force: true }));
  const github = opening.use(
    new LocalGitHub({ gitDir: join(directory, "origin.git"), files: nodeProject, ...options }),
  );
  const actions = opening.use(startActions(github, { runner: idleRunner, ...options.actions }));
  github.mount(await createSecretRoutes(actions));
  await github.listen();
  const { git: released } = github.addRepo(SHIPBOARD, { gitDir: join(directory, "shipboard.git"), private: false });
  // Sharing the clone's objects is faster than copying its history.
  const { sourceDirectory = packageRoot } = options;
  const objects = runGit(sourceDirectory, "rev-parse", "--path-format=absolute", "--git-path", "objects");
  writeFileSync(join(directory, "shipboard.git/objects/info/alternates"), `${objects}\n`);
  const cliCommit = String(runGit(sourceDirectory, "rev-parse", "HEAD"));

  const clone = join(directory, "app");
  const token = github.tokens.issuePersonalToken("maintainer");
  const env = {
    PATH: `${dirname(process.execPath)}:/usr/bin:/bin`,
    HOME: directory,
    GH_TOKEN: token,
    GITHUB_SERVER_URL: github.serverUrl,
    GITHUB_API_URL: github.apiUrl,
  };
  const git = async (...args: string[]) => {
    const settings = [
      "user.name=maintainer",
      "user.email=maintainer@example.com",
      `http.extraHeader=Authorization: Bearer ${token}`,
    ];
    const all = [...settings.flatMap((setting) => ["-c", setting]), ...args];
    return (await promisify(execFile)("git", all, { cwd: args[0] === "clone" ? directory : clone, env })).stdout;
  };
  await git("clone", `${github.serverUrl}/acme/app.git`);

  const [program = "", ...lead] = options.command ?? [process.execPath, join(packageRoot, "src/cli/main.ts")];
  const opened = opening.move();
  return {
    ...{ github, actions, directory, clone, env, git, cliCommit, released },
    /** The environment of a user who sets up the pipeline with an App. */
    keys: {
      SHIPBOARD_APP_CLIENT_ID: github.githubApp.clientId,
      get SHIPBOARD_APP_KEY() {
        return github.githubApp.privateKey;
      },
      ANTHROPIC_API_KEY: "sk-ant-api03-REHEARSAL-SECRET",
    },
    shipboard: (args: string[], more: NodeJS.ProcessEnv = {}, cwd = clone) =>
      new Promise<{ code: number; out: string; err: string }>((resolve) => {
        execFile(program, [...lead, ...args], { cwd, env: { ...env, ...more } }, (error, out, err) =>
          resolve({ code: Number(error?.code ?? 0), out, err }),
        );
      }),
    read: (path: string) => readFileSync(join(clone, path), "utf8"),
    write(path: string, text: string) {
      mkdirSync(dirname(join(clone, path)), { recursive: true });
      writeFileSync(join(clone, path), text);
    },
    async push() {
      await git("add", ".");
      await git("commit", "-m", "Add Shipboard");
      await git("push");
    },
    [Symbol.asyncDispose]: () => opened.disposeAsync(),
  };
}
export type User = Awaited<ReturnType<typeof createUser>>;

/** A contributor's origin may be a fork, which `init` would use by default. */
export const createInitArguments = (...flags: string[]) => ["init", "--yes", "--from", SHIPBOARD, ...flags];
