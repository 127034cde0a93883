export const NO_COMMIT = "0".repeat(40);

export type Service = "upload-pack" | "receive-pack";

export interface Signature {
  name: string;
  email: string;
  date: string;
}

export interface Commit {
  sha: string;
  tree: string;
  parents: string[];
  message: string;
  author: Signature;
  committer: Signature;
}

export interface FileChange {
  path: string;
  status: "added" | "removed" | "modified";
}

/** Maps a path to its content, or to null to delete it. */
export type Files = Readonly<Record<string, string | null>>;

export interface TreeEdit {
  path: string;
  mode: string;
  /** A blob, or null to delete. */
  sha: string | null;
}

/** One repository's objects and refs. Calls are synchronous, which makes each API request atomic. */
export interface GitStore {
  /** The bare repository; null for a store that is not on disk. */
  readonly path: string | null;
  /** Full ref name to object. */
  readonly refs: ReadonlyMap<string, string>;
  setRef(name: string, sha: string | null): void;
  /** Returns the commit for a commit SHA or an annotated tag's SHA. */
  getCommit(sha: string): Commit | null;
  /** The file at `path` in a commit, or null. */
  read(commit: string, path: string): Buffer | null;
  /** Lists the file paths in `commit`, optionally below `directory`. */
  list(commit: string, directory?: string): string[];
  /** Lists the commits in `base..head`, oldest first. */
  listCommitsBetween(base: string | null, head: string): string[];
  findMergeBase(one: string, other: string): string | null;
  listChanges(from: string, to: string): FileChange[];
  /** Returns the merged tree, or null on a conflict. */
  mergeTrees(ours: string, theirs: string): string | null;
  /** Handles a git protocol request, or advertises refs if `request` is absent. Never changes a ref. */
  serve(service: Service, protocol: string, request?: Uint8Array): Promise<Buffer>;
  /** Stores `pack`, and returns true if all objects reachable from `tips` now exist. */
  unpack(pack: Uint8Array, tips: readonly string[]): boolean;
  writeBlob(content: Uint8Array | string): string;
  writeTree(base: string | null, edits: readonly TreeEdit[]): string;
  /** Null if the tree or a parent does not exist. */
  writeCommit(commit: Omit<Commit, "sha">): string | null;
}
