import { resolve } from "node:path";

/** One directory, saved and restored by key. */
export type SetupCache = {
  directory: string;
  restore(key: string): Promise<boolean>;
  save(key: string): Promise<void>;
};

// A cache entry matches only the path that it was saved with. A path relative to the workspace is equal on all runners.
const CACHE_DIRECTORY = ".shipboard-setup";

/** Imported lazily, because that takes 100 ms and a repository without `setup` does not need it. */
async function loadCacheService() {
  const cache = await import("@actions/cache");
  return cache.isFeatureAvailable() ? cache : null;
}

export const createActionsCache = (): SetupCache => ({
  directory: resolve(CACHE_DIRECTORY),
  restore: async (key) => (await (await loadCacheService())?.restoreCache([CACHE_DIRECTORY], key)) === key,
  save: async (key) => void (await (await loadCacheService())?.saveCache([CACHE_DIRECTORY], key)),
});
