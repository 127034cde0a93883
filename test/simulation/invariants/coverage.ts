// Records which situations a seed reached. A checker proves nothing about a situation that no seed reaches.
import { MINUTE } from "../../../src/util/values.ts";
import { EXTERNAL_CHECK } from "../generators/ci-model.ts";
import type { EventRecorder, InvariantChecker } from "./event-recorder.ts";

/** Those that no other checker or generator records. */
export function watchCoverage({ simulator, ciModel, reached, cards }: EventRecorder): InvariantChecker {
  return {
    call({ job, write }) {
      if (job === "dispatch" && write === "start-dispatcher") reached.add("a dispatcher handover");
    },
    event({ name, payload }) {
      const check = payload.check_run as { name: string } | undefined;
      if (name !== "status" && check?.name !== EXTERNAL_CHECK) return;
      if (cards.length === 0) return;
      reached.add("an external check");
      if ((ciModel.external?.startDelayMs ?? 0) > ciModel.durationMs.max) reached.add("a late check");
    },
    order({ order }) {
      const card = cards.find(({ number }) => number === order.card);
      if (card?.milestone && order.step === "build") reached.add("a milestone's cards at work");
    },
    rest() {
      for (const { jobs } of simulator.actions.runs.filter(({ path }) => path.endsWith("/ci.yml"))) {
        if (new Set(jobs.map(({ name }) => name)).size > 1) reached.add("several CI jobs");
        if (jobs.some(({ conclusion }) => conclusion === "skipped")) reached.add("CI that skips drafts");
        if (jobs.some(({ startedAt, endedAt }) => startedAt && endedAt && endedAt - startedAt > 10 * MINUTE))
          reached.add("CI of realistic length");
      }
    },
  };
}
