// What CI really ran, from the Actions service and the external CI.

import { listLatestJobs } from "../../../src/emulator/actions/run.ts";
import { MINUTE } from "../../../src/util/values.ts";
import { EXTERNAL_CHECK } from "../generators/ci-model.ts";
import type { EventRecorder } from "./event-recorder.ts";

/** A failure older than this was visible to the dispatcher's last read, whatever was retried meanwhile. */
const READ_WINDOW_MS = 2 * MINUTE;

export type PassedCheck = {
  /** The commit that the check is reported on. */
  headSha: string;
  /** The commit that it checked out. For `pull_request`, this is the trial merge. */
  testedSha: string;
  endedAt: number;
};

/** Returns the successes of `checkName` that no later run on the same commit and event has overturned. */
export function listPassedChecks({ simulator, externalResults }: EventRecorder, checkName: string): PassedCheck[] {
  const now = simulator.clock.now();
  if (checkName === EXTERNAL_CHECK)
    return [...externalResults].flatMap(([sha, state]) =>
      state === "success" ? { headSha: sha, testedSha: sha, endedAt: now } : [],
    );
  const jobs = simulator.actions.runs.flatMap(listLatestJobs).filter(({ name }) => name === checkName);
  const failures = jobs.filter(
    ({ conclusion, endedAt }) => conclusion === "failure" && (endedAt ?? now) < now - READ_WINDOW_MS,
  );
  return jobs
    .filter(({ conclusion }) => conclusion === "success")
    .filter(({ run }) => {
      const newer = jobs.findLast((job) => job.run.headSha === run.headSha && job.run.event === run.event);
      return !newer || !failures.includes(newer);
    })
    .map(({ run, endedAt }) => ({ headSha: run.headSha, testedSha: run.sha, endedAt: endedAt ?? now }));
}
