import { hash } from "node:crypto";
import { ApiError, requireFound } from "../../github/index.ts";
import type { GitHubDatabase } from "../../github/model/state.ts";
import type { Job, Run } from "../run.ts";
import { type Content, createUpload, type Upload } from "./blobs.ts";

export interface Artifact {
  id: number;
  name: string;
  job: Job;
  content: Content;
  digest: string;
  createdAt: number;
  expiresAt: number;
  deleted: boolean;
}

const MAX_ARTIFACTS_PER_JOB = 500;
const MAX_RETENTION_MS = 90 * 24 * 3_600_000;

export class Artifacts {
  /** Oldest first, including deleted ones. */
  readonly all: Artifact[] = [];
  readonly #uploads = new Map<string, { upload: Upload; type: string; expiresAt: number }>();
  readonly #db: GitHubDatabase;
  readonly #onFinished: (artifact: Artifact) => void;

  constructor(db: GitHubDatabase, onFinished: (artifact: Artifact) => void) {
    this.#db = db;
    this.#onFinished = onFinished;
  }

  /** Newest first. Excludes deleted artifacts, but not expired ones. */
  list(matchesRun: (run: Run) => boolean, name?: string): Artifact[] {
    return this.all.filter((it) => !it.deleted && matchesRun(it.job.run) && it.name === (name ?? it.name)).reverse();
  }

  isExpired(artifact: Artifact): boolean {
    return artifact.expiresAt <= this.#db.clock.now();
  }

  begin(job: Job, name: string, type: string, expiresAt = Number.POSITIVE_INFINITY): Upload {
    this.#assertFree(job, name);
    const upload = createUpload();
    const latest = this.#db.clock.now() + MAX_RETENTION_MS;
    this.#uploads.set(`${job.id}/${name}`, { upload, type, expiresAt: Math.min(expiresAt, latest) });
    return upload;
  }

  finish(job: Job, name: string): Artifact {
    const { upload, type, expiresAt } = requireFound(this.#uploads.get(`${job.id}/${name}`), "artifact not found");
    const bytes = requireFound(upload.bytes, "the artifact's content was not uploaded");
    this.#assertFree(job, name);
    this.#uploads.delete(`${job.id}/${name}`);
    const artifact = {
      id: this.#db.nextId(),
      name,
      job,
      content: { bytes, type },
      digest: `sha256:${hash("sha256", bytes)}`,
      createdAt: this.#db.clock.now(),
      expiresAt,
      deleted: false,
    };
    this.all.push(artifact);
    this.#onFinished(artifact);
    return artifact;
  }

  expireAll(): void {
    for (const artifact of this.all) artifact.expiresAt = Math.min(artifact.expiresAt, this.#db.clock.now());
  }

  #assertFree(job: Job, name: string): void {
    if (this.list((run) => run === job.run, name).length > 0) {
      throw new ApiError(409, "an artifact with this name already exists on the workflow run");
    }
    if (this.all.filter((artifact) => artifact.job === job).length >= MAX_ARTIFACTS_PER_JOB) {
      throw new ApiError(400, `a job cannot create more than ${MAX_ARTIFACTS_PER_JOB} artifacts`);
    }
  }
}
