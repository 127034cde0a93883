// Tests the installed package: built from a copy of this checkout, and installed in an empty directory.
import { execFile } from "node:child_process";
import {
  cpSync,
  existsSync,
  globSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { promisify } from "node:util";
import { afterAll, beforeAll, test, vi } from "vitest";
import { packageRoot } from "../../src/cli/package.ts";
import { createActRunner } from "../../src/emulator/actions/index.ts";
import { Script, ScriptedModel } from "../../src/emulator/llm/index.ts";
import { ensureTools, getPinnedCli } from "../../src/rehearsal/tools/index.ts";
import { createUser, SHIPBOARD } from "./user.ts";

const TIMEOUT_MS = 600_000;
const scratch = mkdtempSync(join(tmpdir(), "shipboard-package-"));
const source = join(scratch, "source");
const getInstalledPath = (method: string, ...path: string[]) => join(scratch, method, "node_modules", ...path);

// The variables that `npm test` sets would point the inner npm at this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(config_local_prefix|package|lifecycle)/.test(name)),
);
const runProgram = async (cwd: string, program: string, ...args: string[]) =>
  (await promisify(execFile)(program, args, { cwd, env, maxBuffer: 2 ** 24 })).stdout;

async function installPackage(method: string, spec: string): Promise<void> {
  const directory = join(scratch, method);
  mkdirSync(directory);
  await runProgram(
    directory,
    "npm",
    "install",
    "--prefix",
    directory,
    "--prefer-offline",
    "--no-audit",
    "--no-fund",
    spec,
  );
}

beforeAll(async () => {
  const listed = await runProgram(packageRoot, "git", "ls-files", "--cached", "--others", "--exclude-standard", "-z");
  for (const path of listed.split("\0").filter((each) => each && existsSync(join(packageRoot, each)))) {
    cpSync(join(packageRoot, path), join(source, path));
  }
  const runGit = (...args: string[]) =>
    runProgram(source, "git", "-c", "user.name=test", "-c", "user.email=test@example.com", ...args);
  await runGit("init");
  await runGit("remote", "add", "origin", `https://github.com/${SHIPBOARD}.git`);
  await runGit("add", ".");
  await runGit("commit", "--no-gpg-sign", "-m", "Copy");
  symlinkSync(join(packageRoot, "node_modules"), join(source, "node_modules"));
  await runProgram(source, "npm", "pack");
  await installPackage("packed", join(source, globSync("*.tgz", { cwd: source }).join()));
}, TIMEOUT_MS);

afterAll(() => rmSync(scratch, { recursive: true, force: true }), TIMEOUT_MS);

test.concurrent("the package declares every dependency that the CLI imports, and no agent CLI", ({ expect }) => {
  const root = getInstalledPath("packed", "shipboard");
  const imported = globSync("lib/**/*.js", { cwd: root }).flatMap((path) =>
    [
      ...readFileSync(join(root, path), "utf8").matchAll(/^import (?:.* from )?"((?:@[\w-]+\/)?[\w-]+)(?:\/[^"]*)?"/gm),
    ].map(([, name]) => name),
  );
  const { dependencies } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  expect(Object.keys(dependencies)).toEqual(expect.arrayContaining([...new Set(imported)]));
  // From a git URL, npm installs devDependencies too.
  expect(readFileSync(join(source, "package-lock.json"), "utf8")).not.toMatch(/claude-code|openai\/codex/);
});

test.concurrent("installed from the tarball, init gives a clean doctor, and its files carry a card to Done", {
  timeout: TIMEOUT_MS,
}, async ({ expect }) => {
  const tools = await ensureTools(process.env);
  const path = [process.env.PATH, dirname(tools.bwrap)].join(delimiter);
  const runner = await createActRunner({
    act: tools.act,
    path,
    product: getInstalledPath("packed", "shipboard"),
    directory: join(scratch, "jobs"),
  });
  const script = Script.parse({
    planner: [{ files: ["greet.js"] }],
    implementer: [{ run: "sed -i s/Hello/Welcome/ greet.js" }],
  });
  const logs = mkdtempSync(join(scratch, "logs-"));
  await using model = await new ScriptedModel({
    findCard: () => ({ id: "greet", title: "Greet", script }),
    checks: ["npm test"],
  }).listen();
  await using user = await createUser({
    command: [getInstalledPath("packed", ".bin", "shipboard")],
    sourceDirectory: source,
    actions: {
      runner,
      logs,
      vars: { SHIPBOARD_CLAUDE_PATH: getPinnedCli("claude"), SHIPBOARD_CLAUDE_URL: model.urls.claude },
    },
  });
  const { github, actions, shipboard, keys } = user;

  expect(await shipboard(["init", "--yes", "--secrets-from-env"], keys)).toMatchObject({ code: 0, err: "" });
  expect(user.read(".github/workflows/shipboard-card.yml")).toContain(
    `${SHIPBOARD}/.github/workflows/card.yml@${user.cliCommit}`,
  );
  await user.push();
  const doctor = await shipboard(["doctor", "--strict"], keys);
  expect(doctor).toMatchObject({ code: 0, out: expect.stringMatching(/Found nothing wrong\.\n$/) });

  const maintainer = github.as("maintainer", github.repo, github.db.boards.at(-1));
  const issue = maintainer.createIssue({ title: "Greet more warmly" });
  const card = maintainer.addToBoard(issue, "To-Do");
  const listFailedRuns = () => actions.runs.filter(({ conclusion }) => conclusion?.endsWith("failure"));
  const waitForColumn = async (column: string) => {
    const isInColumn = () => card.status?.column.name === column;
    await vi.waitUntil(() => isInColumn() || listFailedRuns().length > 0 || !actions.busy, {
      timeout: TIMEOUT_MS,
      interval: 50,
    });
    const logTails = globSync(`${logs}/*`).map((path) => `${path}\n${readFileSync(path, "utf8").slice(-2_000)}`);
    expect(isInColumn(), [...actions.runs.map((run) => `${run.path}: ${run.conclusion}`), ...logTails].join("\n")).toBe(
      true,
    );
  };
  await setImmediate();
  await waitForColumn("Awaiting approval");
  maintainer.move(card, "Approved");
  await waitForColumn("Done");

  expect(card.path).toEqual([
    "To-Do",
    "Planning",
    "Building",
    "Verifying",
    "Awaiting approval",
    "Approved",
    "Merging",
    "Done",
  ]);
  await user.git("pull");
  expect(user.read("greet.js")).toContain("Welcome");
  const status = JSON.parse((await shipboard(["status", String(issue.number), "--json"])).out);
  expect(status).toMatchObject({
    standing: "Finished.",
    history: [{ step: "plan" }, { step: "build" }, { step: "verify" }],
  });
  expect([github.faults, listFailedRuns().length]).toEqual([[], 0]);
  expect(existsSync(join(user.directory, ".cache", "shipboard"))).toBe(false);
});

test.concurrent("installed from a git URL, it has the same files, and rehearses a user's own repository", {
  timeout: TIMEOUT_MS,
}, async ({ expect }) => {
  await installPackage("cloned", `git+file://${source}`);
  const listFiles = (method: string) => {
    const root = getInstalledPath(method, "shipboard");
    const paths = globSync(["**/*", ".github/**/*"], {
      cwd: root,
      exclude: ["node_modules", "lib/source.json"],
    }).toSorted();
    return paths.map((path) => [path, statSync(join(root, path)).isFile() && statSync(join(root, path)).size]);
  };
  expect(listFiles("cloned")).toEqual(listFiles("packed"));

  await using user = await createUser({
    command: [getInstalledPath("cloned", ".bin", "shipboard")],
    sourceDirectory: source,
  });
  await user.shipboard(["init", "--yes", "--from", SHIPBOARD, "--deploy", "exit 1"]);
  await user.push();
  const out = join(user.directory, "out");
  expect(await user.shipboard(["rehearse", "--here", "--out", out], env)).toMatchObject({ code: 0 });
  expect(JSON.parse(readFileSync(join(out, "report.json"), "utf8")).cards.note.column).toBe("Done");
});
