import { LRUCache } from "lru-cache";

/** An LRU cache of promises. Callers share a load that is in flight, and a load that rejects is evicted. */
export class AsyncCache<Key extends string | number, Value> {
  readonly #entries: LRUCache<Key, { loadedAt: number; value: Promise<Value> }>;
  readonly #ttlMs: number;

  constructor({ maxEntryCount = 500, ttlMs = Number.POSITIVE_INFINITY } = {}) {
    this.#entries = new LRUCache({ max: maxEntryCount });
    this.#ttlMs = ttlMs;
  }

  /** Calls `load` unless `key` was loaded less than `ttlMs` before `now`, which comes from the caller's clock. */
  get(key: Key, load: () => Promise<Value>, { now = Date.now(), ttlMs = this.#ttlMs } = {}): Promise<Value> {
    const cached = this.#entries.get(key);
    if (cached && now - cached.loadedAt < ttlMs) return cached.value;
    const entry = { loadedAt: now, value: load() };
    this.#entries.set(key, entry);
    entry.value.catch(() => this.#entries.peek(key) === entry && this.#entries.delete(key));
    return entry.value;
  }

  clear(): void {
    this.#entries.clear();
  }
}

/**
 * Caches the results of `compute` by the JSON of its arguments. With `intervalMs`, all results expire together at each
 * multiple of `intervalMs` after this call.
 */
export function memoize<Args extends unknown[], Result>(
  maxEntryCount: number,
  compute: (...args: Args) => Promise<Result>,
  intervalMs = Number.POSITIVE_INFINITY,
): (...args: Args) => Promise<Result> {
  const cache = new AsyncCache<string, Result>({ maxEntryCount });
  const createdAt = Date.now();
  return (...args) => {
    const intervalIndex = Math.floor((Date.now() - createdAt) / intervalMs);
    return cache.get(`${intervalIndex} ${JSON.stringify(args)}`, () => compute(...args));
  };
}
