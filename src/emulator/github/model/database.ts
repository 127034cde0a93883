import { setTimeout } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import type { Account, Clock, Entity, GitHubDatabase, Timestamp } from "./state.ts";

export const systemClock: Clock = { now: () => Date.now(), sleep: (ms) => setTimeout(ms) };

const timestamps = new LRUCache<number, Timestamp>({
  max: 1_000,
  memoMethod: (seconds) => new Date(seconds * 1_000).toISOString().replace(".000", ""),
});
export const toTimestamp = (ms: number): Timestamp => timestamps.memo(Math.floor(ms / 1_000));

export function createDatabase(clock: Clock): GitHubDatabase {
  // Ids on github.com exceed 32 bits, the range of GraphQL's Int.
  let lastId = 4_000_000_000;
  const db: GitHubDatabase = {
    clock,
    accounts: new Map(),
    repos: new Map(),
    boards: [],
    issueFields: [],
    nodes: new Map(),
    attachments: new Map(),
    listeners: new Set(),
    apiUrl: "http://127.0.0.1",
    serverUrl: "http://github.localhost",
    now: () => toTimestamp(clock.now()),
    nextId: () => ++lastId,

    create<T extends Entity>(type: T["type"], fields: Omit<T, keyof Entity>): T {
      const id = db.nextId();
      const nodeId = `${type.replace(/[^A-Z]/g, "")}_${Buffer.from(String(id)).toString("base64url")}`;
      const entity = { type, id, nodeId, createdAt: db.now(), ...fields } as T;
      db.nodes.set(nodeId, entity);
      return entity;
    },

    ensureAccount(login, type = login.endsWith("[bot]") ? "Bot" : "User") {
      const account = db.accounts.get(login.toLowerCase()) ?? db.create<Account>(type, { login });
      db.accounts.set(login.toLowerCase(), account);
      return account;
    },

    publish(event) {
      // Deferred, so that a listener never observes a partial change.
      for (const listener of db.listeners) queueMicrotask(() => listener(event));
    },
  };
  return db;
}
