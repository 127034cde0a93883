// Every commit and tag of the order's branches, for git in the sandbox. Old trees and blobs are fetched on demand.
import pLimit from "p-limit";
import { splitFields, splitOutputLines } from "../../git/output.ts";
import { formatCommitRefspec } from "../../git/repository.ts";
import { GitError, type Remote } from "../../git/run.ts";
import { type ObjectStore, openStore } from "../../git/store.ts";
import { TAG_REFSPECS } from "../../git/tags.ts";
import { type Environment, SECOND, type Sha } from "../../util/values.ts";
import { parseRawChanges } from "./entries.ts";
import { readShallowCommits } from "./shallow-history.ts";

// Git requests missing objects one commit at a time. These limits turn a walk through history into a few requests.
const RECENT_COMMIT_COUNT = 1_000;
const BLOB_REQUESTS_BEFORE_PATH_PREFETCH = 2;
/** A full fetch costs more the longer the history is, so it takes one request per 100 commits to trigger it. */
const MIN_BLOB_REQUESTS_BEFORE_FULL_FETCH = 40;
const COMMITS_PER_BLOB_REQUEST = 100;
const PATH_SEARCH_TIMEOUT_MS = 20 * SECOND;

export type Ref = { name: string; id: string };

/** What the remote `origin` advertises to a checkout. */
export type OriginRefs = { defaultBranch: string; tip: Sha; tags: readonly Ref[]; shallowCommits: readonly Sha[] };

export class FullHistory {
  readonly #store: ObjectStore;
  readonly #commits = new Set<Sha>();
  readonly #serialize = pLimit(1);
  #refs: Promise<OriginRefs> | null = null;
  #tagsFetchedAt: Sha | null = null;
  #treeRequestCount = 0;
  #blobRequestCount = 0;
  #fullFetchRequestCount: number | null = null;

  constructor(directory: string, remote: Remote, env: Environment) {
    this.#store = openStore(directory, remote, env);
  }

  /** Starts the fetch in the background. `getRefs` waits for it and throws its error. */
  startFetch(defaultBranch: string, tip: Sha, commits: readonly Sha[]): void {
    this.#refs = this.#serialize(async () => {
      await this.#fetchCommits([tip, ...commits], this.#tagsFetchedAt === tip ? [] : TAG_REFSPECS);
      this.#tagsFetchedAt = tip;
      const listing = await this.#store.git(["for-each-ref", "--format=%(objectname) %(refname)", "refs/tags"]);
      const tags = splitOutputLines(listing).map((line) => ({ id: line.slice(0, 40), name: line.slice(41) }));
      return { defaultBranch, tip, tags, shallowCommits: await readShallowCommits(this.#store.directory) };
    });
    this.#refs.catch(() => null);
  }

  getRefs(): Promise<OriginRefs> {
    return this.#refs ?? Promise.reject(new Error("getRefs was called before startFetch."));
  }

  addCommits(commits: readonly Sha[]): Promise<void> {
    return this.#serialize(() => this.#fetchCommits(commits, []));
  }

  /** Fetches the objects `ids`, and those that the same git command is likely to request next. */
  fetchObjects(ids: readonly string[]): Promise<void> {
    return this.#serialize(async () => {
      const missingIds = (await this.#store.inspectObjects(ids))
        .filter(({ type }) => type === "missing")
        .map(({ id }) => id);
      const [firstId] = missingIds;
      if (!firstId) return;
      await this.#store.ensureBlobs(missingIds);
      const [object] = await this.#store.inspectObjects([firstId]);
      try {
        if (object?.type === "tree") await this.#prefetchTrees();
        if (object?.type === "blob") await this.#prefetchBlobs(missingIds);
      } catch (error) {
        // The requested objects are present. Without the prefetch, git only needs more requests.
        if (!(error instanceof GitError)) throw error;
      }
    });
  }

  async #fetchCommits(commits: readonly Sha[], otherRefspecs: readonly string[]): Promise<void> {
    const newCommits = [...new Set(commits).difference(this.#commits)];
    await this.#store.fetchRefs([...newCommits.map(formatCommitRefspec), ...otherRefspecs]);
    for (const commit of newCommits) this.#commits.add(commit);
  }

  async #prefetchTrees(): Promise<void> {
    this.#treeRequestCount += 1;
    if (this.#treeRequestCount === 2) return this.#refetch("blob:none");
    const args = ["rev-list", `--max-count=${RECENT_COMMIT_COUNT}`, "--no-commit-header", "--format=%T"];
    await this.#store.ensureBlobs(splitOutputLines(await this.#store.git([...args, ...this.#commits])));
  }

  async #prefetchBlobs([id, ...otherIds]: readonly string[]): Promise<void> {
    this.#blobRequestCount += 1;
    if (this.#blobRequestCount === MIN_BLOB_REQUESTS_BEFORE_FULL_FETCH) {
      const commitCount = Number((await this.#store.git(["rev-list", "--count", ...this.#commits])).text);
      this.#fullFetchRequestCount = Math.max(this.#blobRequestCount, Math.ceil(commitCount / COMMITS_PER_BLOB_REQUEST));
    }
    if (this.#blobRequestCount === this.#fullFetchRequestCount) return this.#refetch("blob:limit=1m");
    if (this.#blobRequestCount <= BLOB_REQUESTS_BEFORE_PATH_PREFETCH || otherIds.length > 0) return;
    // Single blobs are what `git blame` requests: one revision of a file after the other.
    const change = (await this.#listChanges(["--max-count=1", `--find-object=${id}`])).at(0);
    if (!change) return;
    const revisions = await this.#listChanges(["--diff-filter=AM", "--", change.path]);
    await this.#store.ensureBlobs(
      revisions.filter(({ after }) => after.startsWith("100")).map(({ after }) => after.slice(-40)),
    );
  }

  /** Git exits with 128 at the first missing tree. What it printed until then is enough for a prefetch. */
  async #listChanges(args: readonly string[]) {
    const log = ["log", "--format=", "--raw", "-z", "--no-abbrev", "--no-renames", ...this.#commits, ...args];
    return parseRawChanges(
      splitFields(await this.#store.git(log, { allowedExitCodes: [128], timeoutMs: PATH_SEARCH_TIMEOUT_MS })),
    );
  }

  #refetch(filter: string): Promise<void> {
    return this.#store.refetch([...this.#commits, ...TAG_REFSPECS], filter);
  }
}
