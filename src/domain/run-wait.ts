import type { Time } from "../util/values.ts";

/** A wait that cannot end while any of `runIds` is unfinished, so the end of one of them can wake the dispatcher. */
export type RunWait = {
  runIds: readonly number[];
  /** When the rule stops waiting. */
  deadline: Time | null;
  /** Until this time a drag must be seen at once, because it can withdraw a deploy. */
  watchesBoardUntil?: Time;
};
