// Tracks one order's spend across its agents. It enforces the limit, and publishes an upper bound in case the runner
// dies.
import pLimit from "p-limit";
import type { Usage } from "../domain/agents.ts";
import type { AnsweringModel } from "../domain/providers.ts";
import { SPEND_BOUND_STEP_USD } from "../domain/spend-marker.ts";
import type { Budget, Reservation } from "../sandbox/key-proxy/budget.ts";
import type { StepAccumulator } from "./step-accumulator.ts";

/** Keeps the published bound at or above the metered spend plus the estimates of all requests in flight. */
export class OrderBudget implements Budget {
  readonly #limitUsd: number;
  readonly #accumulator: StepAccumulator;
  readonly #publishBound: (boundUsd: number) => Promise<unknown>;
  readonly #inFlight = new Set<{ estimateUsd: number }>();
  readonly #serialize = pLimit(1);
  /** The order's claim implies the first bound. */
  #boundUsd = SPEND_BOUND_STEP_USD;

  constructor(
    limitUsd: number | null,
    accumulator: StepAccumulator,
    publishBound: (boundUsd: number) => Promise<unknown>,
  ) {
    this.#limitUsd = limitUsd ?? Number.POSITIVE_INFINITY;
    this.#accumulator = accumulator;
    this.#publishBound = publishBound;
  }

  isExhausted(): boolean {
    return this.#accumulator.usage.usd >= this.#limitUsd;
  }

  reserve(): Reservation {
    const request = { estimateUsd: 0 };
    this.#inFlight.add(request);
    return {
      setEstimate: (estimateUsd) => {
        request.estimateUsd = estimateUsd;
        return this.#raiseBound();
      },
      [Symbol.dispose]: () => {
        this.#inFlight.delete(request);
        // For a request that cost more than its estimate. A failed upload is repeated before the next request.
        this.#raiseBound().catch(() => {});
      },
    };
  }

  charge(usage: Usage, models: readonly AnsweringModel[]): void {
    this.#accumulator.recordUsage(usage, models);
  }

  #raiseBound(): Promise<void> {
    return this.#serialize(async () => {
      const exposureUsd = this.#inFlight
        .values()
        .reduce((sum, { estimateUsd }) => sum + estimateUsd, this.#accumulator.usage.usd);
      if (exposureUsd <= this.#boundUsd) return;
      // Markers hold whole cents and round up, so this rounds down to stay within one step of `exposureUsd`.
      const boundUsd = Math.floor((exposureUsd + SPEND_BOUND_STEP_USD) * 100) / 100;
      await this.#publishBound(boundUsd);
      this.#boundUsd = boundUsd;
    });
  }
}
