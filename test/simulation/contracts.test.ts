// Contract tests: the in-memory fakes must behave like the real implementations.
import { describe, expect, test, vi } from "vitest";
import { LocalGitHub, type Rule, requireFound } from "../../src/emulator/github/index.ts";
import { InvalidBundleError, type Mirror, PushRejectedError } from "../../src/git/mirror.ts";
import { type ArtifactsApi, InvalidArtifactError } from "../../src/github/artifacts.ts";
import { Sha } from "../../src/util/values.ts";
import { createOrigin, LARGE_DIFF_LIMITS } from "../git/origin.ts";
import { createFixture, createWorkflow } from "../github/fixture.ts";
import { createMemoryArtifacts } from "./artifacts.ts";
import { createBundle, createMemoryMirror, writeCommit } from "./git/mirror.ts";
import { MemoryGit } from "./git/objects.ts";

const files = { "a.txt": "1\n2\n3\n4\n5\n", "b.txt": "b\n" };
const rules: Rule[] = [{ type: "non_fast_forward" }];

type Origin = { github: LocalGitHub; mirror: Mirror; work(changes: Record<string, string>): [Uint8Array, Sha] };

async function createRealOrigin(): Promise<Origin> {
  const { github, mirror, createCheckout, base } = await createOrigin(files, { rules });
  const work: Origin["work"] = (changes) => {
    const checkout = createCheckout();
    const commit = checkout.commit(changes);
    return [checkout.bundle(base), commit];
  };
  return { github, mirror, work };
}

async function createMemoryOrigin(): Promise<Origin> {
  const git = new MemoryGit();
  const github = new LocalGitHub({ git, files, rules });
  const base = Sha.parse(git.refs.get("refs/heads/main"));
  const work: Origin["work"] = (changes) => {
    const commit = writeCommit(git, {
      tree: Sha.parse(git.writeFiles(base, changes)),
      parents: [base],
      message: "Work",
      at: 0,
    });
    return [createBundle(commit), commit];
  };
  return {
    github,
    work,
    mirror: createMemoryMirror(git, github.repo, async () =>
      github.tokens.identify(github.tokens.issueInstallationToken()),
    ),
  };
}

describe.for([
  ["real git", createRealOrigin],
  ["git in memory", createMemoryOrigin],
] as const)("%s", ([, open]) => {
  async function createOpenOrigin() {
    const origin = await open();
    const { git } = origin.github.repo;
    return {
      ...origin,
      git,
      base: Sha.parse(git.refs.get("refs/heads/main")),
      push: (branch: string, changes: Record<string, string | null>) =>
        Sha.parse(origin.github.as("maintainer").push(changes, { branch })),
      treeOf: async (commit: Sha) => (await origin.mirror.readCommit(commit)).tree,
    };
  }

  test("tells what changed, line by line and within limits", async () => {
    const { mirror, git, base, push, treeOf } = await createOpenOrigin();
    const head = push("work", { "a.txt": "1\ntwo\n3\n4\n5\n6\n", "b.txt": null, "c/d.txt": "new\n" });
    const [from, to] = [await treeOf(base), await treeOf(head)];
    const plain = { mode: "100644", binary: false };

    expect(await mirror.diff(from, to, LARGE_DIFF_LIMITS)).toMatchObject({
      changes: [
        {
          ...plain,
          path: "a.txt",
          status: "modified",
          added: [
            { line: 2, text: "two" },
            { line: 6, text: "6" },
          ],
          removed: ["2"],
        },
        {
          ...plain,
          path: "b.txt",
          status: "deleted",
          blob: "61780798228d17af2d34fce4cfbdf35556832472",
          added: [],
          removed: ["b"],
        },
        { ...plain, path: "c/d.txt", status: "added", added: [{ line: 1, text: "new" }], removed: [] },
      ],
    });
    expect(await mirror.listChangedPaths(from, to)).toEqual(["a.txt", "b.txt", "c/d.txt"]);
    expect(await mirror.diff(from, to, { ...LARGE_DIFF_LIMITS, files: 2 })).toMatchObject({ kind: "too-large" });
    expect(await mirror.diff(from, to, { ...LARGE_DIFF_LIMITS, lines: 4 })).toMatchObject({ kind: "too-large" });
    expect([git.list(head, "c"), git.listCommitsBetween(base, head)]).toEqual([["c/d.txt"], [head]]);
  });

  test("merges edits that lie apart, reports those that clash, and takes a change back", async () => {
    const { mirror, git, base, push, treeOf } = await createOpenOrigin();
    const top = push("top", { "a.txt": "one\n2\n3\n4\n5\n" });
    const bottom = push("bottom", { "a.txt": "1\n2\n3\n4\nfive\n", "b.txt": null });
    const rival = push("rival", { "a.txt": "uno\n2\n3\n4\n5\n", "b.txt": "changed\n" });

    const clean = await mirror.merge(top, bottom);
    expect([
      clean.conflicts,
      await mirror.readFile(clean.tree, "a.txt"),
      await mirror.readFile(clean.tree, "b.txt"),
    ]).toEqual([[], "one\n2\n3\n4\nfive\n", null]);
    expect([git.mergeTrees(top, bottom), git.mergeTrees(top, rival)]).toEqual([clean.tree, null]);
    const clash = await mirror.merge(top, rival);
    expect(clash.conflicts).toEqual(["a.txt"]);
    expect(await mirror.readFile(clash.tree, "a.txt")).toBe(
      `<<<<<<< ${top}\none\n=======\nuno\n>>>>>>> ${rival}\n2\n3\n4\n5\n`,
    );
    expect((await mirror.merge(bottom, rival)).conflicts).toEqual(["b.txt"]);

    const draft = { tree: clean.tree, parents: [top, bottom], message: "Merge", at: 1_000 };
    const both = await mirror.createCommit(draft);
    expect(await mirror.createCommit({ ...draft, at: 1_999 })).toBe(both);
    expect(await mirror.readCommit(both)).toEqual({ tree: clean.tree, parents: [top, bottom] });
    expect([await mirror.findMergeBase(top, rival), await mirror.findMergeBase(both, top)]).toEqual([base, top]);
    expect([await mirror.containsCommit(both, base), await mirror.containsCommit(top, bottom)]).toEqual([true, false]);
    expect(await mirror.revert(both, base, top)).toEqual({ tree: await treeOf(bottom), conflicts: [] });
    expect(await mirror.withFiles(await treeOf(base), { "a.txt": "one\n2\n3\n4\n5\n" })).toBe(await treeOf(top));
  });

  test("takes a bundle only for its own commit and parents, and pushes only from where the ref is", async () => {
    const { mirror, git, base, push, work } = await createOpenOrigin();
    const [bundle, commit] = work({ "c.txt": "c\n" });
    const other = push("other", { "d.txt": "d\n" });
    await expect(mirror.unbundle(Buffer.from("noise"), commit, [base])).rejects.toThrow(InvalidBundleError);
    await expect(mirror.unbundle(bundle, commit, [other])).rejects.toThrow(InvalidBundleError);
    await mirror.unbundle(bundle, commit, [base]);

    expect(await mirror.push("refs/heads/new", null, commit)).toBe(true);
    expect(await mirror.push("refs/heads/new", null, commit)).toBe(true);
    expect(await mirror.push("refs/heads/other", base, commit)).toBe(false);
    expect(await mirror.push("refs/heads/other", base, null)).toBe(false);
    expect(await mirror.push("refs/heads/other", other, null)).toBe(true);
    expect(await mirror.push("refs/heads/other", other, null)).toBe(false);
    expect(await mirror.push("refs/heads/main", base, commit)).toBe(true);
    await expect(mirror.push("refs/heads/main", commit, base)).rejects.toThrow(PushRejectedError);
    expect(Object.fromEntries(git.refs)).toEqual({ "refs/heads/main": commit, "refs/heads/new": commit });
  });
});

test.for(["real", "in memory"])("artifacts (%s) are listed, downloaded, removed and expire", async (kind) => {
  const { github, actions, connect, waitForJob } = createFixture({
    files: { ".github/workflows/shipboard-card.yml": createWorkflow("[workflow_dispatch]", "work") },
  });
  await github.listen();
  const real = connect();
  const run = await real.client.dispatchWorkflow("card", {});
  const { env } = await waitForJob("work");
  for (const [name, value] of Object.entries({ ...env, GITHUB_SERVER_URL: github.serverUrl })) vi.stubEnv(name, value);
  const artifacts: ArtifactsApi =
    kind === "real" ? real.artifacts : createMemoryArtifacts(actions, requireFound(actions.runs[0]?.jobs[0]));
  const content = { "data.json": Buffer.from("{}"), "work.bundle": Buffer.from([0, 255]) };
  const names = async (filter?: Parameters<ArtifactsApi["list"]>[0]) =>
    (await artifacts.list(filter)).map(({ name }) => name);
  const toBytes = async (id: number, only?: string[]) =>
    Object.entries((await artifacts.download(id, only)) ?? {}).map(([name, bytes]) => [name, [...bytes]]);

  const first = await artifacts.upload("shipboard-a", content, 1);
  const second = await artifacts.upload("shipboard-b", content, 1);
  await artifacts.upload("coverage", content, 1);
  await expect(artifacts.upload("shipboard-a", content, 1)).rejects.toThrow(/already exists/);
  await expect(artifacts.upload("shipboard-c", { "../up": Buffer.alloc(1) }, 1)).rejects.toThrow(InvalidArtifactError);

  expect(await names()).toEqual(["shipboard-b", "shipboard-a"]);
  expect(await names({ run })).toEqual(["coverage", "shipboard-b", "shipboard-a"]);
  expect([await names({ run: run + 1 }), await names({ prefix: "cov" })]).toEqual([[], ["coverage"]]);
  expect(await artifacts.list({ name: "shipboard-a" })).toMatchObject([{ id: first, run }]);
  expect(Object.fromEntries(await toBytes(first))).toEqual({ "data.json": [123, 125], "work.bundle": [0, 255] });
  expect(await toBytes(first, ["work.bundle"])).toEqual([["work.bundle", [0, 255]]]);

  await artifacts.remove(first);
  await artifacts.remove(first);
  expect([await artifacts.download(first), await names()]).toEqual([null, ["shipboard-b"]]);
  actions.expireStorage();
  expect([await artifacts.download(second), await names()]).toEqual([null, []]);
});
