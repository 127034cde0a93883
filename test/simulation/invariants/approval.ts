// 1. Nothing reaches production that a person with write access did not approve, or whose approval was withdrawn
// before the deploy began. Conversely, an approval that the card asked for is not dropped.

import type { Issue, Pull } from "../../../src/emulator/github/index.ts";
import { SECOND, truncateToSecond } from "../../../src/util/values.ts";
import { asksForApproval } from "../generators/remedies.ts";
import { listCardPulls } from "../queries.ts";
import { type EventRecorder, type InvariantChecker, InvariantViolation } from "./event-recorder.ts";
import { isOnlyUpdated, isRevert } from "./history.ts";
import type { UserAction } from "./user-action-record.ts";

/** How long the dispatcher gets to cancel a deploy run that was ordered before the withdrawal and has not begun. */
const CANCEL_TIMEOUT_MS = 20 * SECOND;
/** After a stop, each of these asks for a revert again. */
const RESTARTS = ["reverts", "resumes", "says go", "drags to To-Do", "drags to Fixing", "instructs"];
/** Once the pull request has merged, these no longer withdraw its approval. */
const STOPS_BEFORE_MERGE = ["closes the issue", "deletes the issue"];

/** A user's clean merge of the default branch changes nothing that was approved. */
function isUserChange({ simulator, userCommits }: EventRecorder, sha: string): boolean {
  const git = simulator.getGit();
  return userCommits.has(sha) && !isOnlyUpdated(git, sha, git.getCommit(sha)?.parents[0] ?? null);
}

/** Whether the branch is a revert that a user asked for, with no commit of a user on it. */
export function isRequestedRevert(recorder: EventRecorder, card: Issue, branch: string, head: string): boolean {
  const git = recorder.simulator.getGit();
  return (
    isRevert(branch) &&
    recorder.listWriterActions(card).some(({ intent }) => intent === "revert") &&
    !git.listCommitsBetween(recorder.getDefaultBranchSha(), head).some((sha) => isUserChange(recorder, sha))
  );
}

export function watchApprovals(recorder: EventRecorder): InvariantChecker {
  const { simulator, cards, listWriterActions, withdrawals } = recorder;
  const git = simulator.getGit();
  const beforeMerge = simulator.options.config?.approve === "before-merge";
  const requestedReverts = new Set<Pull>();
  /** By deploy run: when the dispatcher ordered it. */
  const orderTimes = new Map<number, number>();

  function listApprovals(issue: Pull, card: Issue): UserAction[] {
    const { headSha, merged } = issue.pull;
    return listWriterActions(card).filter(({ name, intent, head, at }) => {
      if (requestedReverts.has(issue) && RESTARTS.includes(name)) return true;
      const isAfterMerge = merged !== null && truncateToSecond(at) >= Date.parse(merged.at);
      return intent === "approval" && (isOnlyUpdated(git, headSha, head) || isAfterMerge);
    });
  }

  function assertApproved(issue: Pull, card: Issue, stops: readonly UserAction[], action: string): void {
    const newest = listApprovals(issue, card).at(-1);
    if (!newest) throw new InvariantViolation("1", `Pull request ${issue.number} ${action} without an approval.`);
    // GitHub's timestamps are whole seconds, so within one second either action may count as the later.
    const withdrawal = stops.findLast(({ at }) => truncateToSecond(at) > truncateToSecond(newest.at));
    if (withdrawal && !recorder.mayHaveForgotten(card))
      throw new InvariantViolation(
        "1",
        `Pull request ${issue.number} ${action} after "${withdrawal.name}" withdrew its approval.`,
      );
  }

  return {
    call({ write }) {
      const run =
        write === "start-deploy" && simulator.actions.runs.findLast(({ path }) => path.endsWith("deploy.yml"));
      if (run && !orderTimes.has(run.id)) orderTimes.set(run.id, simulator.clock.now());
    },
    merge(issue, card, byPipeline) {
      const { base, head, headSha, baseSha } = issue.pull;
      const hasUserCommit = git.listCommitsBetween(baseSha, headSha).some((sha) => isUserChange(recorder, sha));
      if (isRevert(head) && !hasUserCommit && listWriterActions(card).some(({ intent }) => intent === "revert"))
        requestedReverts.add(issue);
      if (!beforeMerge || base !== "main") return;
      // GitHub's queue can merge before the dispatcher's dequeue arrives. The deploy is still checked.
      const stops = byPipeline && !recorder.hasMergeQueue ? withdrawals.listSeen(card) : [];
      assertApproved(issue, card, stops, "merged");
    },
    release(release) {
      const earlierReleases = simulator.releases.slice(0, simulator.releases.indexOf(release));
      const contains = (sha: string, { pull }: Pull) =>
        pull.base === "main" && git.getAncestors(sha).has(pull.merged?.sha ?? "");
      const orderedAt = orderTimes.get(release.run) ?? 0;
      const couldCancel = recorder.lastCallFaultAt < orderedAt - CANCEL_TIMEOUT_MS;
      const seenBy = Math.max(orderedAt - 1, couldCancel ? release.at - CANCEL_TIMEOUT_MS : 0);
      for (const card of cards) {
        // An approved follow-up or revert takes the card's earlier merges along.
        const newest = listCardPulls(card).findLast((issue) => contains(release.sha, issue));
        if (!newest || earlierReleases.some(({ sha }) => contains(sha, newest))) continue;
        const stops = withdrawals.listSeen(card, seenBy).filter(({ name }) => !STOPS_BEFORE_MERGE.includes(name));
        assertApproved(newest, card, stops, `went live in ${release.sha}`);
      }
    },
    rest() {
      for (const card of cards) {
        const last = listWriterActions(card).at(-1);
        const isSameHead =
          last?.head === (listCardPulls(card).findLast(({ state }) => state === "open")?.pull.headSha ?? null);
        if (last?.name !== "approves" || !last.isRemedy || !isSameHead || !asksForApproval(card)) continue;
        // With no open pull request, a deploy that failed since may have led to a fix that has merged.
        if (!simulator.releases.some(({ at }) => at > last.at))
          throw new InvariantViolation(
            "1",
            `#${card.number} asked for an approval, got it, and asks again for the same commit.`,
          );
      }
    },
  };
}
