import { randomUUID } from "node:crypto";
import type { GitHubDatabase } from "../../github/model/state.ts";

export interface Content {
  bytes: Uint8Array<ArrayBuffer>;
  type: string;
}

/** An upload in progress. Azure accepts either one request, or blocks followed by a block list. */
export interface Upload {
  blocks: Map<string, Uint8Array>;
  bytes: Uint8Array<ArrayBuffer> | null;
}

type Grant = { expiresAt: number } & ({ upload: Upload } | { content: Content });

const MINUTE_MS = 60_000;

/** Issues short-lived signed URLs, which need no token. */
export class Blobs {
  readonly #db: GitHubDatabase;
  readonly #grants = new Map<string, Grant>();

  constructor(db: GitHubDatabase) {
    this.#db = db;
  }

  createUploadUrl(upload: Upload): string {
    return this.#sign({ upload, expiresAt: this.#db.clock.now() + 60 * MINUTE_MS });
  }

  createDownloadUrl(content: Content): string {
    return this.#sign({ content, expiresAt: this.#db.clock.now() + MINUTE_MS });
  }

  findGrant(signature: string): Grant | undefined {
    const grant = this.#grants.get(signature);
    return grant && grant.expiresAt > this.#db.clock.now() ? grant : undefined;
  }

  #sign(grant: Grant): string {
    const signature = randomUUID();
    this.#grants.set(signature, grant);
    return `${this.#db.apiUrl}/blob/results/${this.#db.nextId()}?sig=${signature}`;
  }
}

export const createUpload = (): Upload => ({ blocks: new Map(), bytes: null });
