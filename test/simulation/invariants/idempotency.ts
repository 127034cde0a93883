// 4. A crash at any point repeats no push, pull request, merge, deploy or comment, and loses no finished step.

import { MARKER } from "../../../src/domain/names.ts";
import { type Issue, listPulls } from "../../../src/emulator/github/index.ts";
import { StoredCardState } from "../../../src/formats/index.ts";
import {
  isDeleted,
  isPipeline,
  listCardPulls,
  listControlIssues,
  listLedgerComments,
  listNotifications,
  removeMarker,
} from "../queries.ts";
import { type EventRecorder, type InvariantChecker, InvariantViolation } from "./event-recorder.ts";
import { isOnlyUpdated, isRevert } from "./history.ts";

export function watchIdempotency(recorder: EventRecorder): InvariantChecker {
  const { simulator, cards, userActions, completedOrders, lostArtifacts } = recorder;
  const { repo } = simulator.github;
  const git = simulator.getGit();
  const createViolation = (text: string) => new InvariantViolation("4", text);
  const pushes = new Map<Issue, number>();
  /** By issue and comment text: the number of possible causes when it was last posted. */
  const occasions = new Map<string, number>();
  function isRepeat(key: string): boolean {
    const causes = userActions.length + simulator.claimedOrders.length + simulator.releases.length;
    const repeat = occasions.get(key) === causes;
    occasions.set(key, causes);
    return repeat;
  }

  function checkPush(ref: string, before: string, after: string): void {
    const card = recorder.findCard(ref);
    if (!card || !git.getCommit(after) || isRevert(ref.replace("refs/heads/", ""))) return;
    // loops.ts bounds the pushes that add no work.
    const bases = ["main", ...listCardPulls(card).map(({ pull }) => pull.base)];
    if (bases.some((base) => isOnlyUpdated(git, after, before, base))) return;
    // A milestone's branch starts at the default branch, and its cards merge into it.
    const isLanding = listPulls(repo).some(({ pull }) => pull.merged?.sha === after);
    if (isLanding || git.getAncestors(recorder.getDefaultBranchSha()).has(after)) return;
    pushes.set(card, (pushes.get(card) ?? 0) + 1);
    const built = completedOrders.filter(
      ({ order, result }) => order.card === card.number && result.outcome.kind === "built",
    );
    const deletions = userActions.filter(({ name }) => name === "deletes the branch").length;
    if ((pushes.get(card) ?? 0) > built.length + deletions)
      throw createViolation(`${ref} got more pushes than it has builds.`);
  }

  function checkComment(issue: Issue, body: string): void {
    // The pipeline can stop, recover and stop again for the same reason.
    if (body.startsWith(`${MARKER}:note stopped`)) return;
    const notes = listNotifications(issue).filter((note) => note.body === body);
    const text = removeMarker(body);
    // Two commands can get the same reply.
    const sameTextCount = listNotifications(issue).filter((note) => removeMarker(note.body) === text).length;
    const prompts = userActions.filter(({ card }) => card === issue || !cards.includes(issue)).length;
    const again = isRepeat(`${issue.number} ${text}`) && sameTextCount > prompts;
    if (notes.length > 1 || (notes[0] && again && !recorder.mayHaveForgotten()))
      throw createViolation(`#${issue.number} got this comment twice: ${body.slice(0, 200)}`);
    if (listLedgerComments(issue).length > 1) throw createViolation(`#${issue.number} has two ledgers.`);
  }

  return {
    event({ name, action, caller, issue, ref, payload }) {
      if (!isPipeline(caller)) return;
      if (name === "push") checkPush(String(payload.ref ?? ref), String(payload.before), String(payload.after));
      if (name === "issues" && listControlIssues(repo).length > 1)
        throw createViolation("There are two control issues.");
      if (name === "issue_comment" && action === "created" && issue)
        checkComment(issue, (payload.comment as { body: string }).body);
      const card = name === "pull_request" && action === "opened" && issue?.pull && recorder.findCard(issue.pull.head);
      const duplicates = card
        ? listCardPulls(card).filter(({ pull }) => pull.headSha === issue.pull?.headSha && pull.merged)
        : [];
      if (duplicates.length > 0) throw createViolation(`Pull request ${issue?.number} repeats one that has merged.`);
    },
    merge({ number, pull }, card, byPipeline) {
      const duplicates = listCardPulls(card).filter(
        (other) => other.pull.merged && other.pull.headSha === pull.headSha,
      );
      if (byPipeline && duplicates.length > 1)
        throw createViolation(`The commit of pull request ${number} merged twice.`);
    },
    release(release) {
      const earlier = simulator.releases.slice(0, simulator.releases.indexOf(release));
      const last = earlier.findLast(({ kind, sha }) => kind === release.kind && sha === release.sha);
      if (!last || recorder.mayHaveForgotten()) return;
      const asked = userActions.some(
        ({ name, at }) => /unfreezes|rolls back|resumes|reverts/.test(name) && at > last.at - 60_000,
      );
      const again = release.kind === "deploy" || (last === earlier.at(-1) && last.good);
      if (again && !asked) throw createViolation(`The ${release.kind} of ${release.sha} ran twice.`);
    },
    rest() {
      const claims = simulator.actions.artifacts.all.filter(
        ({ name, job }) => name.includes("-claim-") && job.run.path.includes("card"),
      );
      const twice = claims.find((claim) =>
        claims.some(
          (other) =>
            other !== claim && other.name === claim.name && !lostArtifacts.has(other) && !lostArtifacts.has(claim),
        ),
      );
      if (twice && !recorder.mayHaveForgotten()) throw createViolation(`Two runs made ${twice.name}.`);
      for (const card of cards.filter((one) => !recorder.mayHaveForgotten(one) && !isDeleted(one))) {
        const history = recorder.getStoredState(card, StoredCardState)?.history ?? [];
        const own = completedOrders.filter(
          ({ order, artifact }) => order.card === card.number && !lostArtifacts.has(artifact),
        );
        const missing = own.find(
          ({ result, artifact }) =>
            !history.some(({ usd }) => usd === result.usage.usd) &&
            !Buffer.from(artifact.content.bytes).includes("noise"),
        );
        if (missing && history.length < 40)
          throw createViolation(`The result of order ${missing.order.number} of #${card.number} was lost.`);
      }
    },
  };
}
