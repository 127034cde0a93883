import { LRUCache } from "lru-cache";
import type { CardCi, Exposure } from "../../domain/ci.ts";
import { AsyncCache } from "../../util/cache.ts";
import { MINUTE, type Sha } from "../../util/values.ts";
import type { DefaultTokenPermission } from "../../workflows/credentials.ts";
import type { ExpectedRuns } from "../../workflows/expected-runs.ts";
import type { UnreadableWorkflow, Workflow } from "../../workflows/workflow.ts";

/** One job's cache of what it has read and computed about CI. */
export class CiCache {
  /** By path and text. */
  readonly parsedWorkflows = new LRUCache<string, Workflow | UnreadableWorkflow>({ max: 500 });
  readonly workflows = new AsyncCache<Sha, (Workflow | UnreadableWorkflow)[]>();
  /** By commit and file name. */
  readonly singleWorkflows = new AsyncCache<string, Workflow | null>();
  readonly expectedRuns = new AsyncCache<string, ExpectedRuns>();
  readonly exposures = new AsyncCache<string, Exposure[]>();
  readonly defaultToken = new AsyncCache<string, DefaultTokenPermission>();
  readonly disabledWorkflows = new AsyncCache<string, string[]>({ ttlMs: 5 * MINUTE });
  readonly recentExternalChecks = new AsyncCache<string, string[]>({ ttlMs: 2 * MINUTE });
  /** For cards that wait for a person, by head and ledger revision. */
  readonly idleCards = new AsyncCache<string, CardCi>();
}
