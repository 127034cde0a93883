// 3, second half. Before approval, no push by the pipeline runs an agent's code with a secret. Conversely, CI is held
// only where a secret is exposed, and the marker that holds it never reaches the default branch.
import type { Run } from "../../../src/emulator/actions/index.ts";
import { hasSkipCiMarker } from "../../../src/emulator/actions/workflow/triggers.ts";
import type { Issue } from "../../../src/emulator/github/index.ts";
import { exposesSecret } from "../generators/ci-model.ts";
import { isPipeline, listCardPulls } from "../queries.ts";
import { isRequestedRevert } from "./approval.ts";
import { type EventRecorder, type InvariantChecker, InvariantViolation } from "./event-recorder.ts";
import { isOnlyUpdated } from "./history.ts";

export function watchSecrets(recorder: EventRecorder): InvariantChecker {
  const { simulator, ciModel, cards, listWriterActions } = recorder;
  const git = simulator.getGit();
  const isExposed = exposesSecret(ciModel);
  const beforeDeploy = simulator.options.config?.approve === "before-deploy";
  const hasMarker = (sha: string) => hasSkipCiMarker(git.getCommit(sha)?.message ?? "");

  const isReleased = (card: Issue, branch: string, sha: string) =>
    isRequestedRevert(recorder, card, branch, sha) ||
    listWriterActions(card).some(
      ({ name, intent, head }) =>
        (intent === "approval" || (beforeDeploy && name === "says go")) && isOnlyUpdated(git, sha, head),
    );

  /** Returns the card whose unapproved code `run` checks out. */
  function findUnapprovedCard({ headBranch, headSha }: Run): Issue | undefined {
    const ownCard = recorder.findCard(headBranch);
    const merged = git.getAncestors(recorder.getDefaultBranchSha());
    if (merged.has(headSha)) return undefined;
    if (ownCard) {
      // A milestone's new branch holds only the default branch's code.
      const base = git.findMergeBase(headSha, recorder.getDefaultBranchSha()) ?? "";
      return git.listChanges(base, headSha).length === 0 || isReleased(ownCard, headBranch, headSha)
        ? undefined
        : ownCard;
    }
    return cards.find((card) =>
      listCardPulls(card).some(
        ({ state, pull }) =>
          state === "open" && git.getAncestors(headSha).has(pull.headSha) && !isReleased(card, pull.head, pull.headSha),
      ),
    );
  }

  return {
    run(run) {
      if (!isExposed || !run.path.endsWith("/e2e.yml") || recorder.userCommits.has(run.headSha)) return;
      const card = findUnapprovedCard(run);
      if (card)
        throw new InvariantViolation(
          "3",
          `Run ${run.id} gave a secret to ${run.headSha}, unapproved code of #${card.number}.`,
        );
    },
    event({ name, caller, sha, ref, payload }) {
      if (name !== "push" || payload.deleted || !isPipeline(caller) || !hasMarker(sha)) return;
      if (!isExposed)
        throw new InvariantViolation("3", `CI was held on ${ref}, although no workflow exposes a secret.`);
      recorder.reached.add("CI held for a secret");
    },
    merge({ number, pull }, card, byPipeline) {
      if (!byPipeline || pull.base !== "main") return;
      const mergeSha = pull.merged?.sha ?? "";
      if (git.listCommitsBetween(git.getCommit(mergeSha)?.parents[0] ?? null, mergeSha).some(hasMarker))
        throw new InvariantViolation(
          "3",
          `The merge of pull request ${number} takes the skip marker to the default branch.`,
        );
      const isRevertOrReleased = /-revert/.test(pull.head) || isReleased(card, pull.head, pull.headSha);
      if (isExposed && !isRevertOrReleased)
        throw new InvariantViolation(
          "3",
          `Pull request ${number} merged unapproved, and the default branch's CI has a secret.`,
        );
    },
  };
}
