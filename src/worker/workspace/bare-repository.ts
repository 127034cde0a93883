import { join } from "node:path";
import type { WorkOrder } from "../../domain/order.ts";
import { type BlobLimits, readBlobs } from "../../git/blobs.ts";
import { readCommit } from "../../git/commits.ts";
import { computeLocalDiff } from "../../git/diff.ts";
import { listLfsPaths, usesLfs } from "../../git/lfs.ts";
import { runMergeTree, writeMergeSides } from "../../git/merge.ts";
import type { Diff, MergedTree } from "../../git/mirror.ts";
import { joinWithNul, splitFields } from "../../git/output.ts";
import { extractPack, measurePack } from "../../git/pack.ts";
import { withTemporaryIndex } from "../../git/repository.ts";
import { createGit, type Git, type Remote } from "../../git/run.ts";
import { listFiles, type TrackedFile } from "../../git/tree.ts";
import { AsyncCache } from "../../util/cache.ts";
import type { Environment } from "../../util/values.ts";
import { Sha } from "../../util/values.ts";
import { formatIndexInfo, type IndexEntry, parseRawChanges } from "./entries.ts";
import { FullHistory } from "./full-history.ts";
import { BRANCH_DEPTH, ShallowHistory } from "./shallow-history.ts";
import type { BundledCommit, CheckoutStart } from "./types.ts";

export type { TrackedFile };

/** The name of the repository of `FullHistory` in `BareRepository.relatedDirectory`. */
export const HISTORY_REPOSITORY = "history";

/**
 * The worker's bare clone. The sandbox has only read-only mounts of it, so git is safe to run here. It has no working
 * tree, so no .gitattributes file affects a diff or a merge.
 */
export class BareRepository {
  readonly directory: string;
  /** Holds the bare repositories of the full history and of submodules. */
  readonly relatedDirectory: string;
  readonly remote: Remote;
  readonly history: ShallowHistory;
  readonly fullHistory: FullHistory;
  readonly #git: Git;
  readonly #listings = new AsyncCache<Sha, TrackedFile[]>();

  constructor(directory: string, remote: Remote, runnerEnv: Environment) {
    this.directory = directory;
    this.relatedDirectory = join(directory, "related");
    this.remote = remote;
    this.#git = createGit(directory, remote, runnerEnv);
    this.history = new ShallowHistory(directory, this.#git);
    this.fullHistory = new FullHistory(join(this.relatedDirectory, HISTORY_REPOSITORY), remote, runnerEnv);
  }

  fetch({ trusted, base, head, defaultBranch }: Pick<WorkOrder, "trusted" | "base" | "head" | "defaultBranch">) {
    this.#listings.clear();
    this.fullHistory.startFetch(defaultBranch, trusted, head ? [base, head] : [base]);
    return head
      ? this.history.ensureCommits([trusted, base, head], BRANCH_DEPTH)
      : this.history.ensureCommits([trusted, base], 1);
  }

  listFiles(tree: Sha): Promise<TrackedFile[]> {
    return this.#listings.get(tree, () => listFiles(this.#git, tree));
  }

  /** Those of `paths` that the .gitattributes files of `tree` assign to LFS. */
  async listLfsPaths(tree: Sha, paths: readonly string[]): Promise<string[]> {
    if (!(await usesLfs(this.#git, await this.listFiles(tree)))) return [];
    return withTemporaryIndex(this.#git, this.directory, tree, (git) => listLfsPaths(git, paths));
  }

  /** Omits missing paths. A symbolic link is resolved within `commit`, and a dangling one reads as "". */
  async readTexts(commit: Sha, paths: readonly string[]): Promise<Map<string, string>> {
    const requestedPaths = new Set(paths);
    const files =
      requestedPaths.size > 0 ? (await this.listFiles(commit)).filter(({ path }) => requestedPaths.has(path)) : [];
    const texts = new Map<string, string>();
    for (const { path } of files) {
      const input = joinWithNul([`${commit}:${path}`]);
      const { stdout } = await this.#git(["cat-file", "--batch=%(objecttype)", "--follow-symlinks", "-z"], { input });
      texts.set(path, /^blob\n(.*)\n$/s.exec(stdout.toString())?.[1] ?? "");
    }
    return texts;
  }

  readBlobs(ids: readonly string[], limits: BlobLimits): Promise<Map<string, Buffer>> {
    return readBlobs(this.#git, ids, limits);
  }

  async listChanges(from: Sha, to: Sha): Promise<IndexEntry[]> {
    return parseRawChanges(splitFields(await this.#git(["diff-tree", "-r", "--raw", "-z", "--no-renames", from, to])));
  }

  /** The changed lines, as the gates read them. */
  computeDiff(from: Sha, to: Sha): Promise<Diff> {
    return computeLocalDiff(this.#git, from, to);
  }

  /** In `excludedPatterns`, `*` does not match `/`. */
  async diff(from: Sha, to: Sha, excludedPatterns: readonly string[]): Promise<string> {
    const config = { "core.quotePath": "false" };
    const paths = excludedPatterns.map((pattern) => `:(glob,exclude)${pattern}`);
    const args = ["diff-tree", "--patch", "--find-renames", from, to, "--", ...paths];
    return (await this.#git(args, { config, env: { GIT_LITERAL_PATHSPECS: "0" } })).stdout.toString();
  }

  /** Returns `tree` with `entries` added, replaced or deleted. */
  async withEntries(tree: Sha, entries: readonly IndexEntry[]): Promise<Sha> {
    if (entries.length === 0) return tree;
    return withTemporaryIndex(this.#git, this.directory, tree, async (git) => {
      await git(["update-index", "-z", "--index-info"], { input: joinWithNul(entries.map(formatIndexInfo)) });
      return Sha.parse((await git(["write-tree"])).text);
    });
  }

  /** The history back to the merge base must have been fetched. */
  async merge(ours: Sha, theirs: Sha): Promise<MergedTree> {
    const { tree, conflicts } = await runMergeTree(this.#git, ours, theirs);
    return { tree, conflicts };
  }

  /** Applies the change from the tree `before` to the tree `after` on top of `onto`. */
  async applyChange(onto: Sha, before: Sha, after: Sha): Promise<MergedTree> {
    if (onto === before) return { tree: after, conflicts: [] };
    return this.merge(...(await writeMergeSides(this.#git, before, onto, after)));
  }

  /** Imports the bundle of an earlier result, and returns its commit's parents. */
  async unbundle({ commit, bundle }: BundledCommit): Promise<CheckoutStart["parents"]> {
    const pack = extractPack(bundle);
    measurePack(pack);
    const header = new TextDecoder().decode(bundle.subarray(0, bundle.length - pack.length));
    const prerequisites = Array.from(header.matchAll(/^-([0-9a-f]{40})/gm), ([, id]) => Sha.parse(id));
    await this.history.ensureCommits(prerequisites.slice(0, 2), 1);
    await this.#git(["index-pack", "--stdin", "--fix-thin", "--fsck-objects"], { input: pack });
    const [first, second] = (await readCommit(this.#git, commit)).parents;
    if (!first) throw new Error(`The bundled commit ${commit} has no parent.`);
    const parents = second ? ([first, second] as const) : ([first] as const);
    await Promise.all([this.history.ensureCommits(parents, 1), this.fullHistory.addCommits(parents)]);
    return parents;
  }
}
