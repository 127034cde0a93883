import { randomBytes } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import type { LocalGitHubOptions } from "../../../src/emulator/github/index.ts";
import { APP, createFixture } from "./fixture.ts";

const WORKFLOW = ".github/workflows/ci.yml";

async function createClone(options: Partial<LocalGitHubOptions> = {}) {
  const fixture = createFixture(options);
  const { github, git, remote, directory } = fixture;
  await github.listen();
  await git("clone", remote(github.tokens.issueInstallationToken()), "clone");
  const inClone = (...args: string[]) => git("-C", "clone", ...args);
  async function commit(path: string, content: string | Buffer) {
    mkdirSync(dirname(join(directory, "clone", path)), { recursive: true });
    writeFileSync(join(directory, "clone", path), content);
    await inClone("add", path);
    await inClone("commit", "-m", `Change ${path}`);
    return inClone("rev-parse", "HEAD");
  }
  return { ...fixture, inClone, commit };
}

test("a large push moves the pull request, its refs and its workflows", async () => {
  const { createPull, inClone, commit, events } = await createClone();
  const { pull } = createPull();
  await inClone("fetch", "origin", "refs/pull/1/head");
  await inClone("checkout", "FETCH_HEAD");
  const sha = await commit("large.bin", randomBytes(1_500_000));
  await inClone("push", "origin", "HEAD:refs/heads/topic");

  expect(pull.headSha).toBe(sha);
  expect(events.slice(-2)).toMatchObject([
    { name: "push", ref: "refs/heads/topic", sha, triggersWorkflows: true },
    { name: "pull_request", action: "synchronize", ref: "refs/pull/1/merge", sha: pull.trialMerge },
  ]);
  await expect(inClone("push", "origin", "HEAD:refs/pull/9/head")).rejects.toThrow("hidden ref");
});

test("a partial clone can fetch any commit by its sha", async () => {
  const { github, git, remote, maintainer } = createFixture();
  await github.listen();
  const sha = maintainer.push({ "b.txt": "two" }, { branch: "gone" });
  maintainer.deleteBranch("gone");
  await git("clone", "--bare", "--filter=blob:none", remote(github.tokens.issueInstallationToken()), "mirror");
  await git("-C", "mirror", "fetch", "origin", sha);

  expect(await git("-C", "mirror", "rev-list", "--objects", "--missing=print", sha)).toMatch(/^\?/m);
  expect(await git("-C", "mirror", "show", `${sha}:b.txt`)).toBe("two");
});

test("git needs a token to read a private repository, and write access to push", async () => {
  const { github, git, inClone, commit, remote } = await createClone();
  await commit("b.txt", "two");

  await expect(git("ls-remote", `${github.apiUrl}/acme/app.git`)).rejects.toThrow("could not read Username");
  await expect(
    inClone("push", remote(github.tokens.issueJobToken(github.repo, { contents: "read" })), "main"),
  ).rejects.toThrow("403");
});

test("workflow files need their own permission, even to tag an older commit", async () => {
  const { github, inClone, commit, remote, using } = await createClone();
  const token = github.tokens.issueJobToken(github.repo, { contents: "write" });
  const older = await commit(WORKFLOW, "one");
  await expect(inClone("push", remote(token), "main")).rejects.toThrow("refusing to allow a GitHub App");
  const newer = await commit(WORKFLOW, "two");
  await inClone("push", "origin", "main");

  const createTag = async (sha: string) =>
    (await using(token).rest(`POST ${APP}/git/refs`, { ref: "refs/tags/good", sha })).status;
  expect([await createTag(older), await createTag(newer)]).toEqual([403, 201]);
});

test("a rule that rejects one ref of an atomic push rejects all", async () => {
  const rules = [{ type: "pull_request" as const, parameters: { required_approving_review_count: 0 } }];
  const { github, inClone, commit } = await createClone({ rules });
  await commit("b.txt", "two");

  await expect(inClone("push", "--atomic", "origin", "main", "main:other")).rejects.toThrow("through a pull request");
  expect([...github.repo.git.refs.keys()]).toEqual(["refs/heads/main"]);
});

test("it can start from a commit of another repository, on a branch of any name", async () => {
  const { directory, commit } = await createClone();
  const start = await commit("b.txt", "two");
  await commit("b.txt", "three");
  const { rest } = createFixture({
    from: { path: join(directory, "clone"), commit: start },
    files: { "c/d.txt": "x" },
    defaultBranch: "trunk",
  });

  expect(atob((await rest(`GET ${APP}/contents/b.txt`)).body.content)).toBe("two");
  expect((await rest(`GET ${APP}/contents/c%2Fd.txt`)).body.path).toBe("c/d.txt");
  expect((await rest(`GET ${APP}/compare/${start}...trunk`)).body).toMatchObject({
    status: "ahead",
    files: [{ filename: "c/d.txt" }],
  });
  expect((await rest(`GET ${APP}/git/ref/heads%2Ftrunk`)).body.object.type).toBe("commit");
});

test("only a commit that an App makes without naming an author is signed", async () => {
  const { github, rest, using } = createFixture();
  const { sha, commit } = (await rest(`GET ${APP}/commits/main`)).body;
  const commitRequest = { message: "Signed", tree: commit.tree.sha, parents: [sha] };

  const replies = [
    await rest(`POST ${APP}/git/commits`, commitRequest),
    await rest(`POST ${APP}/git/commits`, { ...commitRequest, author: { name: "maintainer", email: "m@example.com" } }),
    await using(github.tokens.issuePersonalToken("maintainer")).rest(`POST ${APP}/git/commits`, commitRequest),
  ];
  expect(replies.map(({ body }) => body.verification.verified)).toEqual([true, false, false]);
});
