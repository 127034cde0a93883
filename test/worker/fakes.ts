import { EventEmitter, once } from "node:events";
import { cp } from "node:fs/promises";
import { join } from "node:path";
import type { Artifact } from "../../src/domain/resources.ts";
import type { ArtifactFiles, ArtifactsApi } from "../../src/github/artifacts.ts";
import type { SetupCache } from "../../src/worker/workspace/setup-cache.ts";

export class MemoryArtifacts extends EventEmitter {
  readonly all: (Artifact & { files: ArtifactFiles; expired: boolean })[] = [];
  readonly downloads: number[] = [];
  /** Runs before each upload by a card run. It may wait, or throw. */
  beforeUpload: (name: string, files: ArtifactFiles) => unknown = () => null;

  add(run: number, name: string, files: ArtifactFiles): number {
    const id = this.all.length + 1;
    this.all.push({ id, name, run, files, bytes: 0, createdAt: Date.now(), expired: false });
    this.emit("added");
    return id;
  }

  named = (name: string) => this.all.findLast((artifact) => artifact.name === name);

  async arrival(name: string) {
    for (;;) {
      const artifact = this.named(name);
      if (artifact) return artifact;
      await once(this, "added");
    }
  }

  seenFrom(run: number): Pick<ArtifactsApi, "upload" | "list" | "download"> {
    return {
      upload: async (name, files) => {
        await this.beforeUpload(name, files);
        return this.add(run, name, files);
      },
      list: async (filter) => this.all.filter(({ name, expired }) => name === filter?.name && !expired).toReversed(),
      download: async (id) => {
        this.downloads.push(id);
        return this.all.find((artifact) => artifact.id === id && !artifact.expired)?.files ?? null;
      },
    };
  }
}

/** `saved` replaces GitHub's cache, which outlives a run. */
export const createDirectoryCache = (directory: string, saved: Map<string, string>, store: string): SetupCache => ({
  directory,
  async restore(key) {
    const entry = saved.get(key);
    if (entry) await cp(entry, directory, { recursive: true });
    return entry !== undefined;
  },
  async save(key) {
    await cp(directory, join(store, key), { recursive: true });
    saved.set(key, join(store, key));
  },
});
