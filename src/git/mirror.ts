import type { CommitAuthor } from "../domain/history.ts";
import type { Change } from "../domain/resources.ts";
import type { SecretLocation } from "../domain/result.ts";
import type { Diff } from "../domain/snapshot.ts";
import type { Sha, Time } from "../util/values.ts";

/** The files in `conflicts` contain conflict markers. */
export type MergedTree = { tree: Sha; conflicts: readonly string[] };

export type { Diff };

/** The dispatcher's bare partial clone. It fetches objects on demand, and executes nothing from the repository. */
export type Mirror = {
  /** Imports a worker's untrusted bundle. Throws `InvalidBundleError` unless `commit` is complete and has `parents`. */
  unbundle(bundle: Uint8Array, commit: Sha, parents: readonly Sha[]): Promise<void>;
  readCommit(commit: Sha): Promise<{ tree: Sha; parents: readonly Sha[] }>;
  /** `from` and `to` are trees. */
  diff(from: Sha, to: Sha, limits: { files: number; lines: number }): Promise<Diff>;
  /** `from` and `to` are trees. */
  listChangedPaths(from: Sha, to: Sha): Promise<string[]>;
  /** The location and the kind of each secret that `changes` add. It never returns the value. */
  findSecrets(changes: readonly Change[]): Promise<SecretLocation[]>;
  /** Returns null unless `path` is a regular file of at most 1 MiB. */
  readFile(tree: Sha, path: string): Promise<string | null>;
  /** The text of each regular file directly in `directory`, by its full path. */
  readDirectory(tree: Sha, directory: string): Promise<ReadonlyMap<string, string>>;
  /** The tree with these regular files added or replaced. */
  withFiles(tree: Sha, files: Readonly<Record<string, string>>): Promise<Sha>;
  findMergeBase(a: Sha, b: Sha): Promise<Sha | null>;
  containsCommit(commit: Sha, ancestor: Sha): Promise<boolean>;
  merge(ours: Sha, theirs: Sha): Promise<MergedTree>;
  /** Reverts the change from the commit `before` to the commit `after`, on top of `onto`. */
  revert(onto: Sha, before: Sha, after: Sha): Promise<MergedTree>;
  /** Deterministic: equal arguments return the same commit. */
  createCommit(commit: {
    tree: Sha;
    parents: readonly Sha[];
    message: string;
    at: Time;
    author?: CommitAuthor;
  }): Promise<Sha>;
  /**
   * Compare-and-swap on a full ref name, where null means that the ref does not exist. Returns false if the ref is not at
   * `from`. Throws `PushRejectedError`.
   */
  push(ref: string, from: Sha | null, to: Sha | null): Promise<boolean>;
};

export class InvalidBundleError extends Error {
  override name = "InvalidBundleError";
}

/** GitHub rejected the push, for example because of a ruleset or a missing permission. The message is GitHub's. */
export class PushRejectedError extends Error {
  override name = "PushRejectedError";
}
