import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { devNull, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { LocalGitHub, type LocalGitHubOptions } from "../../src/emulator/github/index.ts";
import { openMirror } from "../../src/git/open-mirror.ts";
import { Sha } from "../../src/util/values.ts";

export const LARGE_DIFF_LIMITS = { files: 100, lines: 1_000 };

const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: "1", GIT_CONFIG_GLOBAL: devNull };
const author = ["-c", "user.name=maintainer", "-c", "user.email=maintainer@example.com"];

export const runGit = (cwd: string, args: string[], input?: string | Uint8Array): Buffer =>
  execFileSync("git", [...author, ...args], { cwd, env, input, stdio: "pipe", maxBuffer: 2 ** 27 });

/** A local GitHub that serves git over HTTP, and a mirror of it. */
export async function createOrigin(
  files: Record<string, string> = { "a.txt": "one\n" },
  overrides: Partial<LocalGitHubOptions> = {},
) {
  const root = mkdtempSync(join(tmpdir(), "shipboard-git-"));
  const gitDir = join(root, "origin.git");
  const github = await new LocalGitHub({ gitDir, files, ...overrides }).listen();
  onTestFinished(async () => {
    await github[Symbol.asyncDispose]();
    rmSync(root, { recursive: true, force: true });
  });
  const directory = join(root, "the mirror");
  const url = `${github.apiUrl}/acme/app.git`;
  const access = { token: github.tokens.issueInstallationToken(), uses: 0 };
  const token = async () => {
    access.uses++;
    return access.token;
  };
  const tip = (branch = "main") => github.repo.git.refs.get(`refs/heads/${branch}`) as Sha;

  /** A worker's clone. */
  function createCheckout() {
    const path = mkdtempSync(join(root, "checkout-"));
    const git = (args: string[], input?: string | Uint8Array) => runGit(path, args, input).toString().trim();
    git(["clone", "--quiet", gitDir, "."]);
    return {
      path,
      git,
      commit(changes: Record<string, string | Uint8Array>): Sha {
        for (const [name, content] of Object.entries(changes)) {
          mkdirSync(dirname(join(path, name)), { recursive: true });
          writeFileSync(join(path, name), content);
        }
        git(["add", "--all"]);
        git(["commit", "--quiet", "--message=Work"]);
        return Sha.parse(git(["rev-parse", "HEAD"]));
      },
      bundle: (since: Sha) => runGit(path, ["bundle", "create", "-", `${since}..main`]),
      /** A bundle of exactly these objects. */
      bundleObjects: (ids: string[]) =>
        Buffer.concat([
          Buffer.from("# v2 git bundle\n\n"),
          runGit(path, ["pack-objects", "--stdout"], `${ids.join("\n")}\n`),
        ]),
    };
  }

  return {
    ...{ github, root, directory, url, access, token, tip, createCheckout },
    mirror: openMirror({ directory, url, token }),
    base: tip(),
    push: (changes: Record<string, string | null>, branch = "main") =>
      Sha.parse(github.as("maintainer").push(changes, { branch })),
    hasObject: (id: string) => !runGit(directory, ["cat-file", "--batch-check"], `${id}\n`).includes("missing"),
    resolveId: (revision: string) => runGit(gitDir, ["rev-parse", revision]).toString().trim(),
    readFileAt: (commit: string, name: string) => github.repo.git.read(commit, name)?.toString(),
  };
}
