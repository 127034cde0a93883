import type { Usage } from "../../domain/agents.ts";
import type { AnsweringModel } from "../../domain/providers.ts";

/** One request in flight. Disposing it releases its estimate. */
export interface Reservation extends Disposable {
  /** Resolves once a cost of `estimateUsd` would be charged even if the runner died. */
  setEstimate(estimateUsd: number): Promise<void>;
}

/** The spend that all key proxies of one order share. */
export interface Budget {
  isExhausted(): boolean;
  reserve(): Reservation;
  charge(usage: Usage, models: readonly AnsweringModel[]): void;
}
