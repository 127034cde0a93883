import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { serve } from "@hono/node-server";
import { expect, onTestFinished, test } from "vitest";
import { encodePacket } from "../../src/emulator/github/git/receive.ts";
import { PushRejectedError } from "../../src/git/mirror.ts";
import { openMirror } from "../../src/git/open-mirror.ts";
import { createGit } from "../../src/git/run.ts";
import type { Sha } from "../../src/util/values.ts";
import { createOrigin, LARGE_DIFF_LIMITS } from "./origin.ts";

const generateLines = (...changed: [number, string][]) =>
  Array.from({ length: 20 }, (_, index) => `${new Map(changed).get(index) ?? `line ${index}`}\n`).join("");
const createCommitSpec = (tree: Sha, ...parents: Sha[]) => ({
  tree,
  parents,
  message: "feat: work",
  at: 1_800_000_000_000,
});

/** A mirror behind a proxy that rewrites GitHub's responses. */
async function openProxiedMirror(
  origin: Awaited<ReturnType<typeof createOrigin>>,
  rewriteResponse: (response: string) => string,
) {
  const server = serve({
    hostname: "127.0.0.1",
    port: 0,
    overrideGlobalObjects: false,
    async fetch(request) {
      const response = await origin.github.app.fetch(request);
      const text = Buffer.from(await response.arrayBuffer()).toString("latin1");
      return new Response(Buffer.from(rewriteResponse(text), "latin1"), response);
    },
  });
  await once(server, "listening");
  onTestFinished(() => void server.close());
  return openMirror({ ...origin, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/acme/app.git` });
}

test("the mirror fetches only the objects that a call needs, in one batch, once", async () => {
  const { mirror, directory, base, push, hasObject, resolveId, access } = await createOrigin({
    "docs/big": "untouched",
  });
  const head = push(Object.fromEntries(Array.from({ length: 12 }, (_, index) => [`src/${index}`, `${index}\n`])));
  expect(existsSync(directory)).toBe(false);

  expect(await mirror.readCommit(head)).toEqual({ tree: resolveId("main^{tree}"), parents: [base] });
  expect(await mirror.containsCommit(head, base)).toBe(true);
  expect(await mirror.containsCommit(base, head)).toBe(false);
  expect(await mirror.containsCommit(head, "1".repeat(40) as Sha)).toBe(false);
  expect(hasObject(resolveId("main:src"))).toBe(false);
  expect(await mirror.listChangedPaths(base, head)).toHaveLength(12);
  expect(hasObject(resolveId("main:src/1"))).toBe(false);
  await mirror.diff(base, head, LARGE_DIFF_LIMITS);
  await mirror.diff(head, base, LARGE_DIFF_LIMITS);

  expect(hasObject(resolveId("main:docs/big"))).toBe(false);
  expect(access.uses).toBe(3);
});

test("a tree that was never fetched can be named by its own id", async () => {
  const { mirror, base, push, resolveId } = await createOrigin();
  push({ "deep/er/b.txt": "b" });
  expect(await mirror.listChangedPaths(base, resolveId("main^{tree}") as Sha)).toEqual(["deep/er/b.txt"]);
});

test("a merge follows a rename, and its commit is pushed although the default branch has advanced", async () => {
  const { mirror, base, push, readFileAt, hasObject, resolveId } = await createOrigin({
    "a/x": generateLines(),
    "a/y": "y",
    big: "big",
  });
  const card = push({ "a/x": generateLines([1, "card"]), "a/y": null, "b/y": "y" }, "card");
  const main = push({ "a/x": null, "a/z": generateLines([18, "main"]) });

  const merged = await mirror.merge(main, card);
  const squashed = await mirror.createCommit(createCommitSpec(merged.tree, main));
  push({ later: "work" });

  expect(await mirror.findMergeBase(main, card)).toBe(base);
  expect(merged.conflicts).toEqual([]);
  expect(await mirror.push("refs/heads/batch", null, squashed)).toBe(true);
  expect(readFileAt(squashed, "a/z")).toBe(generateLines([1, "card"], [18, "main"]));
  expect(hasObject(resolveId("main:big"))).toBe(false);
});

test("a push succeeds without push negotiation, and fetches no old blobs", async () => {
  const origin = await createOrigin({ "docs/big": "first" });
  const mirror = await openProxiedMirror(origin, (response) => response.replace("wait-for-done", "no-such-thing"));
  const base = origin.push({ "docs/big": "second" });
  const ours = await mirror.createCommit(
    createCommitSpec(await mirror.withFiles((await mirror.readCommit(base)).tree, { b: "b" }), base),
  );
  origin.push({ later: "work" });

  expect(await mirror.push("refs/heads/shipboard/1-card", null, ours)).toBe(true);
  expect(origin.hasObject(origin.resolveId(`${base}:docs/big`))).toBe(false);
  const lost = origin.push({ "deep/c": "c" }, "lost");
  const child = origin.push({ "deep/c": "d" }, "lost");
  expect(await mirror.containsCommit(child, lost)).toBe(true);
  expect(await mirror.push("refs/heads/lost", child, null)).toBe(true);
  expect(await mirror.push("refs/heads/shipboard/2-found", null, child)).toBe(true);
});

test.each([
  "Internal Server Error",
  "Unable to determine if workflow can be created or updated due to timeout; `workflows` scope may be required.",
])("a push that fails with %j is not a PushRejectedError", async (reason) => {
  const origin = await createOrigin();
  const report = Buffer.concat([
    encodePacket("unpack ok\n"),
    encodePacket(`ng refs/heads/card ${reason}\n`),
    Buffer.from("0000"),
  ]);
  const failure = `${encodePacket(`\x01${report}`)}0000`;
  const mirror = await openProxiedMirror(origin, (response) => (response.includes("unpack ok") ? failure : response));

  await expect(mirror.push("refs/heads/card", null, origin.base)).rejects.toMatchObject({
    name: "GitError",
    message: expect.stringContaining(reason),
  });
});

test("the mirror works under the defaults of Git 3", async () => {
  const origin = await createOrigin();
  const { root, base } = origin;
  writeFileSync(join(root, "defaults"), "[safe]\nbareRepository = explicit\n");
  const defaults = `GIT_DEFAULT_HASH=\${GIT_DEFAULT_HASH:-sha256} GIT_CONFIG_GLOBAL="${root}/defaults"`;
  writeFileSync(join(root, "git"), `#!/bin/sh\n${defaults} PATH="${process.env.PATH}" exec git "$@"\n`, {
    mode: 0o755,
  });

  expect((await openMirror({ ...origin, env: { PATH: root } }).readCommit(base)).parents).toEqual([]);
});

test("a conflict is named and marked, whatever the repository's attributes say", async () => {
  const name = "a [b]\nç.txt";
  const { mirror, push } = await createOrigin({ [name]: generateLines(), ".gitattributes": "* merge=union\n" });
  const card = push({ [name]: generateLines([1, "card"]) }, "card");
  const main = push({ [name]: generateLines([1, "main"]) });

  const { tree, conflicts } = await mirror.merge(main, card);

  expect(conflicts).toEqual([name]);
  expect(JSON.stringify(await mirror.diff(main, tree, LARGE_DIFF_LIMITS))).toContain("<<<<<<<");
});

test("a revert undoes one change and keeps later ones", async () => {
  const { mirror, base, push, readFileAt } = await createOrigin({ x: generateLines(), "sub/gone": "was here" });
  const bad = push({ x: generateLines([1, "bad"]), "sub/gone": null });
  const main = push({ x: generateLines([1, "bad"], [18, "later"]) });

  const reverted = await mirror.createCommit(createCommitSpec((await mirror.revert(main, base, bad)).tree, main));
  await mirror.push("refs/heads/revert", null, reverted);

  expect([readFileAt(reverted, "x"), readFileAt(reverted, "sub/gone")]).toEqual([
    generateLines([18, "later"]),
    "was here",
  ]);
});

test("another mirror makes the same commit from the same arguments, as Shipboard", async () => {
  const { mirror, base, root, url, token, github } = await createOrigin();
  const commit = createCommitSpec((await mirror.readCommit(base)).tree, base);
  const sha = await mirror.createCommit(commit);

  expect(await openMirror({ directory: join(root, "other"), url, token }).createCommit(commit)).toBe(sha);
  await mirror.push("refs/heads/card", null, sha);
  expect(github.repo.git.getCommit(sha)?.author.name).toBe("Shipboard");
});

test("a push never overwrites or deletes a commit that it did not expect", async () => {
  const { mirror, base, push, tip } = await createOrigin();
  const ours = await mirror.createCommit(createCommitSpec((await mirror.readCommit(base)).tree, base));
  const theirs = push({ b: "a person's work" }, "card");

  expect(await mirror.push("refs/heads/card", null, ours)).toBe(false);
  expect(await mirror.push("refs/heads/card", base, ours)).toBe(false);
  expect(await mirror.push("refs/heads/card", base, null)).toBe(false);
  expect(tip("card")).toBe(theirs);
  expect(await mirror.push("refs/heads/card", theirs, ours)).toBe(true);
  expect(await mirror.push("refs/heads/card", ours, null)).toBe(true);
  expect(tip("card")).toBeUndefined();
});

test("a rejected push throws with GitHub's reason", async () => {
  const { mirror, base, createCheckout, access, github } = await createOrigin();
  const work = createCheckout();
  const head = work.commit({ ".github/workflows/x.yml": "on: push\n" });
  await mirror.unbundle(work.bundle(base), head, [base]);

  access.token = github.tokens.issueInstallationToken({ contents: "write" });
  await expect(mirror.push("refs/heads/card", null, head)).rejects.toEqual(
    expect.objectContaining({ name: "PushRejectedError", message: expect.stringContaining("refusing to allow") }),
  );
  access.token = github.tokens.issueInstallationToken({ contents: "read" });
  await expect(mirror.push("refs/heads/card", null, head)).rejects.toThrow(PushRejectedError);
});

test("the token is in no file and no error, and a failure is not cached", async () => {
  const { mirror, base, directory, url, access, token } = await createOrigin();
  const good = access.token;
  access.token = "a-wrong-token";
  await expect(mirror.readCommit(base)).rejects.toThrow(/git fetch failed/);
  access.token = good;
  await mirror.readCommit(base);

  const files = readdirSync(directory, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const stored = files.map((file) => readFileSync(join(file.parentPath, file.name), "latin1")).join();
  expect(stored).not.toMatch(/REHEARSAL-SECRET|Authorization|promisor/);
  await expect(createGit(directory, { url, token })(["show", good], { online: true })).rejects.toThrow(/'\*\*\*'/);
});

test("createGit ignores user configuration and hooks, is offline by default, and limits its output", async () => {
  const { root, url, token, createCheckout } = await createOrigin();
  const { path } = createCheckout();
  writeFileSync(join(root, ".gitconfig"), "[user]\nsigningKey = mine\n");
  mkdirSync(join(path, ".git/hooks"), { recursive: true });
  writeFileSync(join(path, ".git/hooks/pre-commit"), "#!/bin/sh\nexit 1\n", { mode: 0o755 });
  const git = createGit(path, { url, token }, { PATH: process.env.PATH, HOME: root, GIT_DIR: root });

  expect((await git(["config", "user.signingKey"], { allowedExitCodes: [1] })).text).toBe("");
  expect((await git(["commit", "--allow-empty", "-m", "Work"])).code).toBe(0);
  await expect(git(["ls-remote", url])).rejects.toThrow(/not allowed/);
  await expect(git(["log"], { maxOutputBytes: 10 })).rejects.toThrow("git wrote more than 10 bytes");
  await expect(createGit(path, undefined, { PATH: root })(["version"])).rejects.toThrow(/Install git/);
});
