import { addUsage, type Usage, ZERO_USAGE } from "../domain/agents.ts";
import { type AnsweringModel, MAX_MODEL_NAME_LENGTH, MAX_MODELS_PER_RESULT } from "../domain/providers.ts";
import type { RoleReview } from "../domain/review.ts";
import type { RoleName } from "../domain/step-names.ts";
import type { Session } from "../engines/types.ts";
import { truncate } from "../text/characters.ts";
import type { BundledCommit } from "./workspace/commit-work.ts";

/** A step's usage and outputs so far. They are part of the result regardless of the outcome. */
export class StepAccumulator {
  readonly startedAt = performance.now();
  /** Keyed by the role that owns the session. */
  readonly sessions = new Map<RoleName, Session>();
  readonly injectionReports = new Set<string>();
  /** Keyed by name, in the order of their first response. */
  readonly models = new Map<string, AnsweringModel>();
  readonly reviews: RoleReview[] = [];
  usage: Usage = ZERO_USAGE;
  work: BundledCommit | null = null;
  /** `sessions` may contain a secret, and are not uploaded. */
  areSessionsWithheld = false;

  recordUsage(usage: Usage, models: readonly AnsweringModel[] = []): void {
    this.usage = addUsage(this.usage, usage);
    for (const model of models) {
      const name = truncate(model.name, MAX_MODEL_NAME_LENGTH);
      if (!this.models.has(name) && this.models.size < MAX_MODELS_PER_RESULT) this.models.set(name, { ...model, name });
    }
  }
}
