import type { CardState } from "../domain/card-state.ts";
import type { Config } from "../domain/config.ts";
import type { RepositoryState } from "../domain/repository-state.ts";
import type { BranchRules, Milestone } from "../domain/resources.ts";
import type { BranchSnapshot, ParsedResult } from "../domain/snapshot.ts";
import type { Board } from "../github/client.ts";
import { AsyncCache } from "../util/cache.ts";
import { SECOND, type Sha, type Time } from "../util/values.ts";
import { CardCache } from "./observe/card-cache.ts";
import { CiCache } from "./observe/ci-cache.ts";

/** Lets consecutive iterations share one read of a resource that seldom changes. */
const SHORT_TTL = { ttlMs: 3 * SECOND };

/** `encodingKey` identifies what `commentBody` was encoded from, so that most iterations skip the encoding. */
export type CachedState<State> = { state: State; commentBody: string | null; encodingKey?: string };

/** What one job has read or computed. It only saves requests: a job with an empty cache makes the same decisions. */
export class JobCache {
  setup: { tip: Sha; config: Config; board: Board; at: Time } | null = null;
  controlIssue: number | null = null;
  controlIssueBody = "";
  /** The cards of the previous iteration. */
  lastReadCards: readonly number[] = [];
  readonly cards = new CardCache();
  readonly ci = new CiCache();
  readonly shortLived = {
    rules: new AsyncCache<"", BranchRules>(SHORT_TTL),
    milestones: new AsyncCache<"", Milestone[]>(SHORT_TTL),
    comments: new AsyncCache<"", void>(SHORT_TTL),
  };
  commentsReadAt: Time = 0;
  commands: readonly { card: number; at: Time }[] = [];
  /** Has one entry, with the key 0. */
  readonly repositoryStates = new Map<number, CachedState<RepositoryState>>();
  readonly cardStates = new Map<number, CachedState<CardState>>();
  /** By artifact: its bundle is in the mirror. */
  readonly unbundled = new AsyncCache<number, void>();
  /** By run: it belongs to the dispatch workflow. */
  readonly dispatcherRuns = new AsyncCache<number, boolean>();
  /** By card. */
  readonly results = new Map<number, ParsedResult>();
  /** By card. */
  readonly branches = new Map<number, { key: string; snapshot: BranchSnapshot }>();
  /** By commit and ancestor. */
  readonly ancestry = new AsyncCache<string, boolean>({ maxEntryCount: 10_000 });
  readonly jobLogs = new AsyncCache<number, string>();
}
