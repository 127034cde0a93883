// 7. A failed deploy ends with the last good commit live, or with a loud alarm. Conversely, a good deploy is rolled
// back only on request, and raises no alarm.
import { truncateToSecond } from "../../../src/util/values.ts";
import { listControlIssues, listNotifications } from "../queries.ts";
import type { Release } from "../simulator-core.ts";
import { type EventRecorder, type InvariantChecker, InvariantViolation } from "./event-recorder.ts";

export function watchProduction(recorder: EventRecorder): InvariantChecker {
  const { simulator, userActions } = recorder;
  const { releases } = simulator;
  const { repo } = simulator.github;
  const initialSha = recorder.getDefaultBranchSha();
  const listAlarms = () => listNotifications(listControlIssues(repo)[0]).filter(({ body }) => body.includes("**Alarm"));

  /** A job that died before it reported its success cannot be told from one that failed. */
  const isReportedGood = ({ good, kind, run }: Release) =>
    good &&
    repo.deployments.some(
      ({ payload, statuses }) =>
        typeof payload === "object" &&
        payload.run === run &&
        payload.kind === kind &&
        statuses.some(({ state }) => state === "success"),
    );

  /** Returns the good commits, oldest first, without those that a rollback has taken back. */
  function listGoodCommits(earlier: readonly Release[]): string[] {
    let commits = [initialSha];
    for (const { kind, sha } of earlier.filter(isReportedGood))
      commits =
        kind === "rollback"
          ? commits.slice(0, commits.indexOf(sha) + 1)
          : [...commits.filter((one) => one !== sha), sha];
    return commits;
  }

  return {
    release(release) {
      if (release.kind !== "rollback") return;
      const earlier = releases.slice(0, releases.indexOf(release));
      const goodCommits = listGoodCommits(earlier);
      if (earlier.some(isReportedGood)) recorder.reached.add("a rollback after a good deploy");
      const followsFailure = repo.deployments.at(-2)?.statuses.every(({ state }) => state !== "success") ?? false;
      if (!followsFailure && !userActions.some(({ name }) => name === "rolls back"))
        throw new InvariantViolation("7", `Production was rolled back to ${release.sha}, although no deploy failed.`);
      const expectedSha = goodCommits.at(followsFailure || earlier.length === 0 ? -1 : -2);
      if (release.sha !== expectedSha)
        throw new InvariantViolation("7", `Production was rolled back to ${release.sha}; expected ${expectedSha}.`);
    },
    rest() {
      const live = releases.at(-1);
      if (
        live &&
        !live.good &&
        !listAlarms().some(({ createdAt }) => Date.parse(createdAt) >= truncateToSecond(live.at))
      )
        throw new InvariantViolation("7", `The failed ${live.kind} of ${live.sha} is live, and nobody was told.`);
      const deployRuns = simulator.actions.runs.filter(({ path }) => path.endsWith("deploy.yml"));
      if (listAlarms().length > 0 && deployRuns.every(({ conclusion }) => conclusion === "success"))
        throw new InvariantViolation("7", "An alarm was raised, although every deploy run succeeded.");
    },
  };
}
