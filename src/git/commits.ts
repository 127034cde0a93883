import { SECOND, Sha } from "../util/values.ts";
import type { Mirror } from "./mirror.ts";
import { splitOutputLines } from "./output.ts";
import type { Git } from "./run.ts";
import type { ObjectStore } from "./store.ts";

export async function readCommit(git: Git, commit: Sha): ReturnType<Mirror["readCommit"]> {
  const output = await git(["rev-list", "--max-count=1", "--no-commit-header", "--format=%T %P", commit]);
  const [tree, ...parents] = output.text.split(" ");
  return { tree: Sha.parse(tree), parents: parents.map((parent) => Sha.parse(parent)) };
}

type CommitFields = Omit<Parameters<Mirror["createCommit"]>[0], "tree">;

async function runCommitTree(git: Git, tree: string, { parents, message, at, author }: CommitFields): Promise<Sha> {
  const date = `@${Math.floor(at / SECOND)} +0000`;
  const output = await git(["commit-tree", tree, ...parents.flatMap((parent) => ["-p", parent])], {
    input: `${message.replaceAll("\0", "").trimEnd()}\n`,
    env: {
      GIT_AUTHOR_DATE: date,
      GIT_COMMITTER_DATE: date,
      ...(author && {
        GIT_AUTHOR_NAME: author.name,
        GIT_AUTHOR_EMAIL: author.email,
        GIT_COMMITTER_NAME: author.name,
        GIT_COMMITTER_EMAIL: author.email,
      }),
    },
  });
  return Sha.parse(output.text);
}

export async function writeCommit(store: ObjectStore, commit: CommitFields & { tree: Sha }): Promise<Sha> {
  await store.ensureCommits(commit.parents);
  await store.ensureTrees([commit.tree]);
  return runCommitTree(store.git, commit.tree, commit);
}

/** Wraps the tree of `treeish` in a commit that is never pushed, for a command that accepts only commits. */
export const writeTemporaryCommit = (git: Git, treeish: string, parents: readonly Sha[] = []): Promise<Sha> =>
  runCommitTree(git, `${treeish}^{tree}`, { parents, message: treeish, at: 0 });

/** The best merge base is first. */
export async function listMergeBases(store: ObjectStore, a: Sha, b: Sha): Promise<Sha[]> {
  await store.ensureCommits([a, b]);
  return splitOutputLines(await store.git(["merge-base", "--all", a, b], { allowedExitCodes: [1] })).map((line) =>
    Sha.parse(line),
  );
}

export async function containsCommit(store: ObjectStore, commit: Sha, ancestor: Sha): Promise<boolean> {
  await store.ensureCommits([commit]);
  // The store now has all ancestors of `commit`, so a missing object is not one of them.
  const [object] = await store.inspectObjects([ancestor]);
  if (object?.type !== "commit") return false;
  return (await store.git(["merge-base", "--is-ancestor", ancestor, commit], { allowedExitCodes: [1] })).code === 0;
}
