import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { checkOutCommit, getCheckoutDirectory } from "../../src/deploy/checkout.ts";
import type { DeployContext } from "../../src/deploy/context.ts";
import { Sha } from "../../src/util/values.ts";
import {
  DEFAULT_BRANCH,
  FONT_CONTENT,
  generateRepository,
  MODEL_CONTENT,
  REVISION_COUNT,
} from "../git/generated-repository.ts";

const repository = await generateRepository();
afterAll(() => repository[Symbol.asyncDispose]());

const pushFiles = (files: Record<string, string>, branch: string) =>
  Sha.parse(repository.github.as("maintainer").push(files, { branch }));

async function checkOutForDeploy(commit: Sha) {
  const workspace = repository.createDirectory();
  const warnings: string[] = [];
  const env = { PATH: process.env.PATH };
  const job = {
    workspace,
    env,
    remote: repository.remote,
    context: { tempDirectory: workspace },
    github: { getRepository: async () => ({ defaultBranch: DEFAULT_BRANCH }) },
    log: { info() {}, warning: (text: string) => warnings.push(text) },
  } as unknown as DeployContext;
  await checkOutCommit(job, commit, null);
  const directory = getCheckoutDirectory(job);
  const runScript = (script: string) =>
    execFileSync("bash", ["--norc", "-eo", "pipefail", "-c", script], { cwd: directory, env, encoding: "utf8" });
  return { directory, warnings, run: runScript };
}

test("a deploy gets history, tags, submodules and LFS content, and no token", async () => {
  const newTip = pushFiles({ "later.txt": "later\n" }, DEFAULT_BRANCH);
  const { run: runScript, warnings } = await checkOutForDeploy(repository.tip);

  expect(runScript("cat assets/model.bin vendor/library/{font.bin,library.txt,nested/nested.txt}")).toBe(
    `${MODEL_CONTENT}${FONT_CONTENT}pinned\nnested\n`,
  );
  expect(runScript("git rev-parse HEAD origin/trunk; git describe --tags --abbrev=0")).toBe(
    `${repository.tip}\n${newTip}\nv1.0.0\n`,
  );
  expect(runScript("git blame -s docs/history.txt | cut -d' ' -f1 | sort -u | wc -l")).toBe(`${REVISION_COUNT}\n`);
  expect(runScript("touch assets/model.bin; git status --porcelain assets vendor")).toBe("");
  expect(
    runScript(`grep -rlF -e ${repository.jobToken} -e ${btoa(`x-access-token:${repository.jobToken}`)} . || true`),
  ).toBe("");
  expect(warnings).toEqual([expect.stringContaining('"vendor/private" is left empty')]);
});

test("a deploy fails when an LFS object is missing on the server", async () => {
  const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${"a".repeat(64)}\nsize 5\n`;

  await expect(checkOutForDeploy(pushFiles({ "assets/lost.bin": pointer }, "lost"))).rejects.toMatchObject({
    message: expect.stringContaining("Git LFS content could not be fetched"),
    output: expect.stringContaining("Object does not exist on the server"),
  });
});

test("a deploy has no pointer file for a path that .lfsconfig excludes", async () => {
  const { directory } = await checkOutForDeploy(
    pushFiles({ ".lfsconfig": "[lfs]\nfetchexclude = assets\n" }, "excluded"),
  );

  expect(existsSync(join(directory, "assets/model.bin"))).toBe(false);
});
