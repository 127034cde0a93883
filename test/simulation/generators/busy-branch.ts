// Users who push to the default branch several times in each CI run, from the first approval on.
import type { EventRecorder } from "../invariants/event-recorder.ts";
import { getColumn } from "../queries.ts";
import type { Random } from "./random.ts";
import { performAction } from "./user-actions.ts";

/** More CI runs than a bounded queue needs, so that an unbounded one exceeds the checker's limit. */
const BUSY_CI_RUN_COUNT = 12;

export function schedulePushes(recorder: EventRecorder, random: Random, isActive: () => boolean): void {
  const { simulator, cards, ciModel } = recorder;
  const { max: ciDurationMs } = ciModel.durationMs;
  const intervalMs = ciDurationMs / random.pickOne(2, 3);
  const actionName = random.pickOne("pushes to main", "prepends to the shared file on main");
  // A card that can never be up to date, or that shares the file, is rightly Blocked.
  if (actionName !== "pushes to main" || simulator.options.rules?.length) recorder.expectsNoBlock = false;
  let remainingCount = (BUSY_CI_RUN_COUNT * ciDurationMs) / intervalMs;
  let isScheduled = false;
  const isAnyCardMerging = () => cards.some((card) => getColumn(card) === "Merging");
  const pushWhileMerging = () => {
    isScheduled = isActive() && isAnyCardMerging() && remainingCount-- > 0;
    if (!isScheduled || !cards[0]) return;
    if (performAction(recorder, "colleague", actionName, cards[0])) recorder.reached.add("a busy default branch");
    simulator.clock.timer(intervalMs, pushWhileMerging);
  };
  simulator.github.subscribe(({ name }) => {
    if (name === "projects_v2_item" && !isScheduled) pushWhileMerging();
  });
}
