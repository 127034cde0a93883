import prettyMs from "pretty-ms";
import type {
  BaseConflict,
  BranchBlockReason,
  BranchNotification,
  BranchRejection,
  BranchWaitReason,
  CiApprovalNotice,
  ExposureSummary,
  MergeObstacle,
  RevertObstacle,
} from "../../domain/reasons/branch.ts";
import { formatListExcerpt } from "../../domain/reasons/excerpts.ts";
import { formatCode } from "../../text/escape.ts";
import { formatCardList, formatMention } from "../../text/format.ts";
import { formatShortSha } from "../../util/values.ts";
import { renderExposureLines } from "../exposures.ts";
import { TRY_AGAIN } from "../phrases.ts";
import { renderPermissionDenial } from "./permission.ts";
import { type Renderers, renderVariant } from "./renderers.ts";

const CI_REMEDY = "The card goes on by itself once CI is green, and `/agent resume` tries again at once.";
const NO_CI_REMEDY = "or, if this repository has none, set `ci: false` in .github/shipboard.yml.";
const HOLD_REMEDY =
  "To let CI run without waiting, remove that access from those jobs (`permissions: { contents: read }` makes the token read-only), or list it under `ci.allowed-secrets` in .github/shipboard.yml.";

const renderExposureList = (exposures: ExposureSummary): string =>
  renderExposureLines(exposures)
    .map((line) => `- ${line}`)
    .join("\n");

/** Returns paragraphs. */
export function renderCiApprovalNotice(notice: CiApprovalNotice): string[] {
  if (notice.kind === "held") {
    return [
      "CI is held until you approve, because it would run this code with:",
      renderExposureList(notice.exposures),
      `Your approval starts it, and the card merges once it is green. ${HOLD_REMEDY}`,
    ];
  }
  const { usesLocalChecks, vanishedChecks } = notice;
  return [
    usesLocalChecks && "No CI runs for the files that this card changes, so the local checks stand in for it.",
    vanishedChecks.items.length > 0 && `${formatListExcerpt(vanishedChecks)} reported before, but not on this commit.`,
  ].filter((paragraph) => paragraph !== false);
}

const renderBaseConflict = ({ isMilestoneBase, paths }: BaseConflict): string =>
  `${isMilestoneBase ? "The milestone's branch" : "The default branch"} has moved, and now conflicts with this card in ${formatListExcerpt(paths)}.`;

const revertObstacleRenderers: Renderers<RevertObstacle> = {
  needless: () => "There is nothing to revert: the default branch no longer holds this card's change.",
  conflicts: ({ paths }) =>
    `This card cannot be reverted cleanly: ${formatListExcerpt(paths)} changed since. Revert it by hand, or with a new card.`,
};

const mergeObstacleRenderers: Renderers<MergeObstacle> = {
  "up-to-date-required": () => "The branch rules require a branch to be up to date",
  "diff-unavailable": () => "The pushes could not be compared with this card's change",
  "shared-paths": ({ paths }) => `The pushes and this card both change ${formatListExcerpt(paths)}`,
  "inherited-failure": () => "Its CI is red where the default branch is red too",
  "merge-conflict": () => "GitHub cannot merge it cleanly",
  "other-cards-merged": () => "Other cards merged meanwhile",
};

export const branchWaitReasonRenderers: Renderers<BranchWaitReason> = {
  "branch-update": () => "its branch to be brought up to date",
  "pull-creation": () => "its pull request to open",
  ci: () => "CI",
  "ci-start": () => "CI to start",
  "commit-ci": ({ sha }) => `CI on ${formatShortSha(sha)}`,
  "commit-ci-retry": ({ sha }) => `a second try of CI on ${formatShortSha(sha)}`,
  "base-ci": () => "CI on the default branch",
  "base-ci-fix": ({ checks }) => `${formatListExcerpt(checks)} to be green on the default branch`,
  "ci-release": () => "an approver to read the pull request and comment `/agent go`",
  "manual-tests": () => "the manual tests: comment `/agent pass`, or `/agent fail <what>`",
  approval: ({ action }) =>
    `a person's approval to ${action}: comment \`/agent approve\`, or drag the card to Approved`,
  "pull-ready-for-review": () => "its pull request to be marked ready for review",
  "required-review": () => "the approving review that the branch rules require",
  "review-dismissal": () => "a review that requested changes to be withdrawn, as the branch rules require",
  "merge-queue": () => "its turn to merge",
  "batch-ci": ({ cards }) => `CI on the batch of ${formatCardList(cards)}`,
  "github-merge-queue": () => "GitHub's merge queue",
};

export const branchBlockReasonRenderers: Renderers<BranchBlockReason> = {
  "ci-timeout": ({ sha, timeoutMs, checks, lacksRequiredCheck }) => {
    const remedy = lacksRequiredCheck
      ? "The branch rules require it, so make it report on this pull request."
      : "Fix it, or name it under `ci.ignore`.";
    return `CI did not finish on ${formatShortSha(sha)} within ${prettyMs(timeoutMs)}: ${formatListExcerpt(checks)}. ${remedy} ${CI_REMEDY}`;
  },
  "ci-run-missing": ({ sha, workflows }) =>
    `CI never started: ${formatListExcerpt(workflows)} did not run on ${formatShortSha(sha)}, though it was triggered twice. Check that Actions may run it, or name the file under \`ci.ignore\`. ${CI_REMEDY}`,
  "ci-skipped": ({ sha, checks }) =>
    `CI never started: every check on ${formatShortSha(sha)} was skipped, neutral or ignored (${formatListExcerpt(checks)}). Make a test run on pull requests ${NO_CI_REMEDY} ${CI_REMEDY}`,
  "ci-absent": ({ sha, timeoutMs }) =>
    `CI never started: no check ran on ${formatShortSha(sha)} within ${prettyMs(timeoutMs)}. Make CI run on pull requests ${NO_CI_REMEDY} ${CI_REMEDY}`,
  "ci-action-required": ({ pull, checks, isSignOffCheck }, { url }) => {
    const signOffHint = isSignOffCheck
      ? " If it asks for a sign-off, add one to the commits on the card's branch, and set `commit: { sign-off: true }` in .github/shipboard.yml for later cards."
      : "";
    return `${formatListExcerpt(checks)} needs a person to act (\`action_required\`). ${url}/pull/${pull}/checks says how.${signOffHint} ${CI_REMEDY}`;
  },
  "revert-ci-failed": ({ checks }) =>
    `CI is red on the revert: ${formatListExcerpt(checks)}. Fix it on its branch. ${CI_REMEDY}`,
  "pull-closed": ({ pull, baseBranch }) =>
    `The pull request #${pull} was closed without reaching ${formatCode(baseBranch)}. Close the issue to drop the card, or comment \`/agent resume\` for a new pull request.`,
  "pull-retargeted": ({ pull, baseBranch }) =>
    `The pull request #${pull} no longer targets ${formatCode(baseBranch)}. Point it back, then comment \`/agent resume\`.`,
  "branch-too-large": ({ detail }) =>
    `The branch is too large to verify. ${detail} Split the card, or raise \`limits.diff-lines\` or \`limits.diff-files\` and comment \`/agent resume\`.`,
  "branch-empty": () =>
    "The card's branch changes nothing, so it gets no pull request. Close the issue, or comment `/agent <what is missing>`.",
  "rebuilds-exhausted": ({ conflict, rebuildCount }) =>
    `${renderBaseConflict(conflict)} It has been rebuilt ${rebuildCount} times already.\n\n${TRY_AGAIN}`,
  "revert-base-conflict": ({ conflict }) =>
    `${renderBaseConflict(conflict)} Resolve that on the branch, then comment \`/agent resume\`.`,
  "revert-impossible": ({ obstacle }, repository) => renderVariant(revertObstacleRenderers, obstacle, repository),
  "no-merge-method": () =>
    "The repository's settings and rules allow no merge method. Allow one, then comment `/agent resume`.",
  "ci-rounds-exhausted": ({ lostCount, isMilestoneBase, obstacle }, repository) => {
    const base = isMilestoneBase ? "the milestone's branch" : "the default branch";
    const cause = renderVariant(mergeObstacleRenderers, obstacle, repository);
    return `This card has lost ${lostCount} rounds of CI, because other people pushed to ${base} during each. ${cause}, so it cannot merge untested. When the pushes have paused, comment \`/agent resume\` and approve it again, or merge its pull request by hand.`;
  },
  "removed-from-github-queue": ({ pull }) =>
    `GitHub's merge queue removed #${pull}; the pull request says why. Comment \`/agent <what to change>\` or \`/agent resume\`.`,
};

export const branchNotificationRenderers: Renderers<BranchNotification> = {
  "approval-voided-by-push": ({ sha }) => `The approval no longer holds: ${formatShortSha(sha)} was pushed after it.`,
  "approval-voided-by-conflict": ({ conflict }) =>
    `${renderBaseConflict(conflict)} It is built again, and will then need a new approval.`,
  "merged-with-open-requests": () =>
    "The pull request merged before the latest change requests were worked on. They need a new card.",
  "ci-unblocked": ({ hasNewHead }) =>
    `${hasNewHead ? "The branch has a new commit" : "CI has reported"}, so the card goes on.`,
  "ci-release-requested": ({ owner, pull, sha, exposures }, { url }) =>
    [
      `${formatMention(owner)}${url}/pull/${pull} is ready${sha ? `, at ${formatShortSha(sha)}` : ""}, but is held, because workflows would run its code with:`,
      renderExposureList(exposures),
      `Read it, then comment \`/agent go\`. It merges once CI is green, and asks for approval before it is deployed. ${HOLD_REMEDY}`,
    ].join("\n\n"),
  "revert-rejected": ({ actor, obstacle }, repository) =>
    formatMention(actor) + renderVariant(revertObstacleRenderers, obstacle, repository),
  "merging-on-moved-base": ({ hasDeploy }) =>
    `The default branch moved while CI ran. Those pushes share no file with this card, so it merges without another round of CI.${hasDeploy ? " Its deploy waits for the default branch's own CI." : ""}`,
};

export const branchRejectionRenderers: Renderers<BranchRejection> = {
  "already-reverted": () => "the card has been reverted already",
  "revert-in-progress": () => "a revert is under way",
  "revert-of-milestone-child": ({ parent }) =>
    `the card merged as part of its milestone. Revert #${parent}, or add a card that takes it back`,
  "nothing-to-revert": () => "nothing of this card has merged. `/agent cancel` stops it",
  "ci-release-not-permitted": ({ denial }) =>
    `only an approver can end the hold on CI, and ${renderPermissionDenial(denial)}`,
  "ci-release-with-open-requests": () => "a change was requested. The card will ask again",
  "ci-release-stale": () => "it was given before the present commit was ready. Please comment `/agent go` again",
};
