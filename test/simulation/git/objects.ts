import { hash } from "node:crypto";
import type { Commit, FileChange, Files, GitStore, TreeEdit } from "../../../src/emulator/github/git/store.ts";
import { requireFound } from "../../../src/emulator/github/model/errors.ts";
import { mergeTrees } from "./merge.ts";

export type Entry = { mode: string; sha: string };
/** Flat: by whole path, in order. */
export type Tree = ReadonlyMap<string, Entry>;
export type Merge = { tree: string; conflicts: string[] };

const hashObject = (type: string, content: Uint8Array | string) =>
  hash("sha1", Buffer.concat([Buffer.from(`${type} ${Buffer.byteLength(content)}\0`), Buffer.from(content)]));

/** A repository in memory. The local GitHub, the dispatcher's mirror and the card runs all share it. */
export class MemoryGit implements GitStore {
  readonly path = null;
  readonly refs = new Map<string, string>();
  readonly #blobs = new Map<string, Buffer>();
  readonly #trees = new Map<string, Tree>();
  readonly #commits = new Map<string, Commit>();
  /** By commit: itself and all before it, parents first. */
  readonly #histories = new Map<string, ReadonlySet<string>>();

  setRef(name: string, sha: string | null): void {
    if (sha) this.refs.set(name, sha);
    else this.refs.delete(name);
  }

  getCommit = (sha: string): Commit | null => this.#commits.get(sha) ?? null;
  blob = (sha: string): Buffer => requireFound(this.#blobs.get(sha), `There is no blob ${sha}.`);
  /** Of a tree's or a commit's id. */
  tree = (sha: string): Tree => requireFound(this.#treeOrNothing(sha), `There is no tree ${sha}.`);
  getAncestors = (sha: string): ReadonlySet<string> => this.#histories.get(sha) ?? new Set();

  read(commit: string, path: string): Buffer | null {
    const entry = this.#treeOrNothing(commit)?.get(path);
    return entry ? this.blob(entry.sha) : null;
  }

  list(commit: string, directory?: string): string[] {
    const prefix = directory ? `${directory.replace(/\/$/, "")}/` : "";
    return [...(this.#treeOrNothing(commit)?.keys() ?? [])].filter((path) => path.startsWith(prefix));
  }

  /** Every file as text. */
  readFiles = (sha: string): Record<string, string> =>
    Object.fromEntries([...this.tree(sha)].map(([path, entry]) => [path, this.blob(entry.sha).toString()]));

  listCommitsBetween(base: string | null, head: string): string[] {
    const known = this.getAncestors(base ?? "");
    return [...this.getAncestors(head)].filter((sha) => !known.has(sha));
  }

  findMergeBase(one: string, other: string): string | null {
    const shared = this.getAncestors(other);
    return [...this.getAncestors(one)].findLast((sha) => shared.has(sha)) ?? null;
  }

  listChanges(from: string, to: string): FileChange[] {
    const [before, after] = [this.tree(from), this.tree(to)];
    return [...new Set([...before.keys(), ...after.keys()])].sort().flatMap((path): FileChange[] => {
      const [old, now] = [before.get(path), after.get(path)];
      if (old?.sha === now?.sha && old?.mode === now?.mode) return [];
      return [{ path, status: old ? (now ? "modified" : "removed") : "added" }];
    });
  }

  /** With conflicts, the tree holds their markers. */
  merge(
    ours: string,
    theirs: string,
    base = requireFound(this.findMergeBase(ours, theirs), "No shared history."),
  ): Merge {
    const { edits, conflicts } = mergeTrees(this, base, ours, theirs);
    return { tree: this.writeTree(ours, edits), conflicts };
  }

  mergeTrees(ours: string, theirs: string): string | null {
    const base = this.findMergeBase(ours, theirs);
    const merged = base && this.merge(ours, theirs, base);
    return merged && merged.conflicts.length === 0 ? merged.tree : null;
  }

  serve(): never {
    throw new Error("A repository in memory does not speak git's protocol.");
  }

  unpack = this.serve;

  writeBlob(content: Uint8Array | string): string {
    const sha = hashObject("blob", content);
    this.#blobs.set(sha, Buffer.from(content));
    return sha;
  }

  writeTree(base: string | null, edits: readonly TreeEdit[]): string {
    const entries = new Map(base ? this.tree(base) : []);
    for (const { path, mode, sha } of edits) {
      if (sha) entries.set(path, { mode, sha });
      else entries.delete(path);
    }
    const sorted = [...entries].sort(([a], [b]) => (a < b ? -1 : 1));
    const sha = hashObject("tree", JSON.stringify(sorted));
    this.#trees.set(sha, new Map(sorted));
    return sha;
  }

  writeFiles(base: string | null, files: Files): string {
    const edits = Object.entries(files).map(([path, text]) => ({
      path,
      mode: "100644",
      sha: text === null ? null : this.writeBlob(text),
    }));
    return this.writeTree(base, edits);
  }

  writeCommit({ tree, parents, message, author, committer }: Omit<Commit, "sha">): string | null {
    if (!this.#trees.has(tree) || parents.some((parent) => !this.#commits.has(parent))) return null;
    const commit = { tree, parents, message: message.trimEnd(), author, committer };
    const sha = hashObject("commit", JSON.stringify(commit));
    this.#commits.set(sha, { sha, ...commit });
    this.#histories.set(sha, new Set([...parents.flatMap((parent) => [...this.getAncestors(parent)]), sha]));
    return sha;
  }

  #treeOrNothing(sha: string): Tree | undefined {
    return this.#trees.get(this.#commits.get(sha)?.tree ?? sha);
  }
}
