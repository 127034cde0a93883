import type { Caller, Clock } from "../model/state.ts";

export type Resource = "core" | "graphql";

export interface Quota {
  limit: number;
  used: number;
  /** Epoch seconds. */
  reset: number;
}

/** Counts API use, for the report and against each identity's hourly quota. */
export class Meter {
  /** `rest` excludes 304 responses, which cost no quota and are counted in `notModified`. */
  readonly counters = { rest: 0, notModified: 0, graphqlCalls: 0, graphqlPoints: 0 };
  readonly #clock: Clock;
  readonly #quotas = new Map<string, Quota>();

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** All jobs of a repository share one quota, as do all tokens of a person or of an installation. */
  getQuota(caller: Caller, resource: Resource): Quota {
    const key = [resource, caller.kind, caller.account.login, caller.kind === "job" && caller.repos[0]?.id].join();
    const now = Math.floor(this.#clock.now() / 1000);
    const current = this.#quotas.get(key);
    if (current && current.reset > now) return current;
    const limit = caller.kind === "anonymous" ? 60 : caller.kind === "job" ? 1000 : 5000;
    const fresh = { limit, used: 0, reset: now + 3600 };
    this.#quotas.set(key, fresh);
    return fresh;
  }
}

export const getRemaining = ({ limit, used }: Quota) => Math.max(limit - used, 0);
