import { ApiError, requireFound } from "../../github/index.ts";
import type { GitHubDatabase } from "../../github/model/state.ts";
import type { Job, Run } from "../run.ts";
import { getDefaultRef } from "../workflow-files.ts";
import { type Content, createUpload, type Upload } from "./blobs.ts";

export interface CacheEntry {
  id: number;
  key: string;
  /** The job that reserved it. Its run's ref is the entry's scope. */
  job: Job;
  upload: Upload;
  content: Content | null;
}

/**
 * Entries are keyed by key and ref. GitHub also compares a hash of the cached paths. Those are identical on its runners
 * but differ per job here, so comparing them would make every absolute path a miss.
 */
export class Caches {
  /** Oldest first. */
  readonly all: CacheEntry[] = [];
  readonly #db: GitHubDatabase;

  constructor(db: GitHubDatabase) {
    this.#db = db;
  }

  reserve(job: Job, key: string): Upload {
    const taken = this.#listInScope(job.run, job.run.ref).some(
      (entry) => entry.key === key && (entry.content || entry.job.status !== "completed"),
    );
    if (taken) throw new ApiError(409, "cache entry with the same key, version, and scope already exists");
    const upload = createUpload();
    this.all.push({ id: this.#db.nextId(), key, job, upload, content: null });
    return upload;
  }

  finish(job: Job, key: string): CacheEntry {
    const entry = requireFound(this.all.find((it) => it.job === job && it.key === key && !it.content));
    entry.content = { bytes: requireFound(entry.upload.bytes), type: "application/octet-stream" };
    return entry;
  }

  /** A run reads its own ref's entries, then its base branch's, then the default branch's. */
  find(run: Run, keys: readonly string[]): CacheEntry | undefined {
    for (const ref of [run.ref, `refs/heads/${run.baseBranch ?? run.repo.defaultBranch}`, getDefaultRef(run.repo)]) {
      const entries = this.#listInScope(run, ref).filter(({ content }) => content);
      for (const key of keys) {
        const entry = entries.find((it) => it.key === key) ?? entries.findLast((it) => it.key.startsWith(key));
        if (entry) return entry;
      }
    }
    return undefined;
  }

  clear(): void {
    this.all.length = 0;
  }

  #listInScope({ repo }: Run, ref: string): CacheEntry[] {
    return this.all.filter(({ job }) => job.run.repo === repo && job.run.ref === ref);
  }
}
