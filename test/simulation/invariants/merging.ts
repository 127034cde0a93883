// 2. Nothing merges but the verified commit, with all of its expected CI finished and green, on the tree that results.
// Where users' pushes moved the base since, the deploy waits for the default branch's own CI.
import { listPulls, type Pull, requireFound } from "../../../src/emulator/github/index.ts";
import { exposesSecret, listDefaultBranchChecks, listPullRequestChecks } from "../generators/ci-model.ts";
import { isPipeline } from "../queries.ts";
import { listPassedChecks, type PassedCheck } from "./check-results.ts";
import {
  type CompletedOrder,
  type EventRecorder,
  type InvariantChecker,
  InvariantViolation,
} from "./event-recorder.ts";
import { isOnlyUpdated, isRevert } from "./history.ts";

function isClean({ result: { outcome }, order }: CompletedOrder): boolean {
  if (outcome.kind !== "verified") return false;
  const { checks, reviews } = outcome.evidence;
  const blocked = reviews.some(
    ({ review, rulings = [] }) =>
      review.findings.some(({ blocking }) => blocking) || rulings.some(({ status }) => status === "open"),
  );
  return checks.every(({ passed }) => passed) && reviews.length === order.agents.length && !blocked;
}

export function watchMerges(recorder: EventRecorder): InvariantChecker {
  const { simulator, completedOrders, ciModel } = recorder;
  const git = simulator.getGit();
  const getTree = (sha: string) => git.getCommit(sha)?.tree;
  const getParent = (sha: string) => git.getCommit(sha)?.parents[0] ?? "";
  const listChangedPaths = (sha: string) => git.listChanges(getParent(sha), sha).map(({ path }) => path);
  const pipelineMerges = new Set<string>();
  /** Commits that users put on the default branch after the dispatcher last read it. */
  const unseenCommits = new Set<string>();

  /** Returns the default branch's commits before `mergeSha` whose changes `testedSha` lacks, newest first. */
  function listUntestedCommits(mergeSha: string, testedSha: string): string[] {
    const tested = git.getAncestors(testedSha);
    const batchMembers = listPulls(simulator.github.repo).filter(({ pull }) => tested.has(pull.headSha));
    const commits: string[] = [];
    for (let sha = getParent(mergeSha); sha !== "" && !tested.has(sha); sha = getParent(sha))
      if (!batchMembers.some(({ pull }) => pull.merged?.sha === sha)) commits.push(sha);
    return commits;
  }

  /** Returns why a check that passed on another base does not cover the merge; null if it does. */
  function findBaseViolation(mergeSha: string, check: PassedCheck, queuedAt: number): string | null {
    if (getTree(check.testedSha) === getTree(mergeSha)) return null;
    const untested = listUntestedCommits(mergeSha, check.testedSha);
    if (untested.some((sha) => pipelineMerges.has(sha))) return "another card merged after it ran";
    const seen = untested.filter((sha) => !unseenCommits.has(sha));
    const sharedPath = seen.flatMap(listChangedPaths).find((path) => listChangedPaths(mergeSha).includes(path));
    if (sharedPath) return `a push changed ${sharedPath} after it ran`;
    if (seen.length > 0 && check.endedAt < queuedAt) return "the base moved, and the queue had not yet lost a round";
    if (seen.length > 0) recorder.reached.add("a merge onto a moved base");
    return null;
  }

  function assertGreen({ number, pull }: Pull, queuedAt: number): void {
    const coversHead = ({ headSha }: PassedCheck) =>
      getTree(headSha) === getTree(pull.headSha) || git.getAncestors(headSha).has(pull.headSha);
    // GitHub's queue tests the resulting tree itself, and a milestone's pull request tests its branch.
    const checksBase = pull.base === "main" && !recorder.hasMergeQueue;
    for (const checkName of listPullRequestChecks(ciModel)) {
      const passed = listPassedChecks(recorder, checkName).filter(coversHead);
      if (passed.length === 0)
        throw new InvariantViolation("2", `Pull request ${number} merged, and "${checkName}" had not passed.`);
      const violations = checksBase
        ? passed.map((check) => findBaseViolation(requireFound(pull.merged).sha, check, queuedAt))
        : [null];
      if (!violations.includes(null))
        throw new InvariantViolation(
          "2",
          `Pull request ${number} merged into a tree that "${checkName}" did not test: ${violations.at(-1)}.`,
        );
    }
  }

  return {
    call({ job, text }) {
      if (job === "dispatch" && text.endsWith("/git/ref/heads/main")) unseenCommits.clear();
    },
    event({ name, ref, caller, sha }) {
      if (name === "push" && ref === "refs/heads/main" && !isPipeline(caller)) unseenCommits.add(sha);
    },
    merge(issue, card, byPipeline) {
      if (!byPipeline) return;
      const { pull } = issue;
      const verified = completedOrders.some(
        (one) => isClean(one) && isOnlyUpdated(git, pull.headSha, one.order.head, pull.base),
      );
      if (!verified && !isRevert(pull.head))
        throw new InvariantViolation("2", `Pull request ${issue.number} merged unverified.`);
      const firstApproval = recorder.listWriterActions(card).find(({ intent }) => intent === "approval");
      const isQueuedByApproval = simulator.options.config?.approve === "before-merge" && !isRevert(pull.head);
      // While CI is held, a milestone's cards land on its branch on local checks.
      if (pull.base === "main" || !exposesSecret(ciModel))
        assertGreen(issue, (isQueuedByApproval && firstApproval?.at) || 0);
      pipelineMerges.add(requireFound(pull.merged).sha);
    },
    release({ kind, sha }) {
      if (kind !== "deploy") return;
      const missing = listDefaultBranchChecks(ciModel).find(
        (checkName) =>
          !listPassedChecks(recorder, checkName).some(({ testedSha }) => getTree(testedSha) === getTree(sha)),
      );
      if (missing)
        throw new InvariantViolation("2", `${sha} was deployed, and "${missing}" had not passed on its tree.`);
    },
  };
}
