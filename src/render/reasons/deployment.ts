import {
  type Alarm,
  type AlarmCause,
  type DeployCiProblem,
  type DeploymentBlockReason,
  type DeploymentNotification,
  type DeploymentWaitReason,
  type DeployStartError,
  type DeployWaitReason,
  type FailureOutcome,
  type FreezeReason,
  isAlarm,
} from "../../domain/reasons/deployment.ts";
import { formatListExcerpt } from "../../domain/reasons/excerpts.ts";
import { formatUserCommits, STAGE_NAMES } from "../../reconciler/deployment/failure-finding.ts";
import { formatCodeBlock, sanitizeInline } from "../../text/escape.ts";
import { formatCardList, formatMention, formatOverrideHint, formatRunLink } from "../../text/format.ts";
import { formatShortSha } from "../../util/values.ts";
import {
  milestoneBlockReasonRenderers,
  milestoneNotificationRenderers,
  milestoneWaitReasonRenderers,
} from "./milestone.ts";
import { type RenderContext, type Renderers, renderVariant } from "./renderers.ts";
import { pauseReasonRenderers, repositoryNotificationRenderers } from "./repository.ts";

const UNFREEZE_HINT = formatOverrideHint("unfreeze");

const freezeReasonRenderers: Renderers<FreezeReason> = {
  imported: ({ text }) => text,
  "deploy-failed": ({ stage, sha }) => `${STAGE_NAMES[stage]} failed for ${formatShortSha(sha)}`,
  "rolled-back": ({ sha }) => `production was rolled back to ${formatShortSha(sha)}`,
  "rollback-failed": () => "a rollback failed",
  "rollback-requested": ({ actor }) => `\`${actor}\` asked for a rollback`,
  "freeze-requested": ({ actor }) => `frozen by \`${actor}\``,
  "state-lost": () => "the control ledger was lost",
};

export const renderFreezeReason = (reason: FreezeReason, repository: RenderContext): string =>
  renderVariant(freezeReasonRenderers, reason, repository);

const startErrorRenderers: Renderers<DeployStartError> = {
  imported: ({ text }) => text,
  "gate-rejected": ({ message }) => `the gate refused it: ${sanitizeInline(message)}`,
  "run-ended-twice": ({ run }, repository) => `its run ended twice before it began: ${formatRunLink(repository, run)}`,
};

/** Completes the clause "because …". */
export const renderDeployStartError = (error: DeployStartError, repository: RenderContext): string =>
  renderVariant(startErrorRenderers, error, repository);

const alarmCauseRenderers: Renderers<AlarmCause> = {
  "no-good-commit": () => "No earlier good commit is on record, so there is nothing to return to.",
  "rollback-failed": ({ sha, run }, repository) =>
    `The rollback to ${formatShortSha(sha)} failed: ${formatRunLink(repository, run)}`,
  "rollback-not-started": ({ sha, error }, repository) =>
    `The rollback to ${formatShortSha(sha)} did not start, because ${renderDeployStartError(error, repository)}`,
};

const renderAlarm = (alarm: Alarm, repository: RenderContext): string =>
  `${alarm.recipients.map(formatMention).join("")}**Alarm: production may be broken, and needs a person now.** ${renderVariant(alarmCauseRenderers, alarm.cause, repository)}\n\n` +
  `${formatUserCommits(alarm)}Deploys stay frozen. Once production is sound, ${UNFREEZE_HINT}.`;

const failureOutcomeRenderers: Renderers<FailureOutcome> = {
  imported: ({ text }) => text,
  "rolled-back": ({ sha }) => `Production was rolled back to ${formatShortSha(sha)}.`,
  superseded: ({ sha }) => `${formatShortSha(sha)} has been deployed since.`,
  alarm: renderAlarm,
};

// The gate rejects a commit with red CI even in a deploy by hand, so that remedy is named only for `not-run`.
const ciProblemRenderers: Renderers<DeployCiProblem> = {
  failed: ({ checks }) => `${formatListExcerpt(checks)} is red there`,
  "action-required": ({ checks }) => `${formatListExcerpt(checks)} waits for a person there`,
  "not-run": () => "Make CI run there, or deploy by hand with the workflow Shipboard deploy",
};

const formatHoldingCards = ({ cards, isEarlier }: { cards: readonly number[]; isEarlier: boolean }): string =>
  formatCardList(cards) + (isEarlier ? ", merged before it," : "");

const deployWaitReasonRenderers: Renderers<DeployWaitReason> = {
  ...pauseReasonRenderers,
  "deploy-run": () => "the deploy run",
  "deploy-unapproved-cards": (reason) => `${formatHoldingCards(reason)} to be approved or reverted`,
  "deploy-unread-cards": (reason) => `${formatHoldingCards(reason)} to be readable again`,
  "deploy-removed-card": ({ card, pull }) =>
    `a decision on pull request #${pull}, which merged unapproved and whose issue was deleted or transferred: revert it on the default branch if it must not ship, then ${formatOverrideHint("approve")} and the card \`${card}\``,
  "deploy-freeze": ({ reason }, repository) =>
    `the freeze to end (${renderFreezeReason(reason, repository)}): by a fix, or ${UNFREEZE_HINT}`,
  "deploy-batch": () => "the rest of its batch to land",
  "redeploy-ci": ({ sha }) => `CI on the default branch, at ${formatShortSha(sha)}`,
  "deploy-ci": ({ sha, problem }, repository) =>
    `green CI on the default branch, at ${formatShortSha(sha)} or later${problem ? `. ${renderVariant(ciProblemRenderers, problem, repository)}` : ""}`,
  "deploy-resume": ({ error, hasCard }, repository) =>
    `someone to ${hasCard ? "comment `/agent resume`" : formatOverrideHint("resume")}, because ${renderDeployStartError(error, repository)}`,
};

export const deploymentWaitReasonRenderers: Renderers<DeploymentWaitReason> = {
  ...deployWaitReasonRenderers,
  ...milestoneWaitReasonRenderers,
};

export const deploymentBlockReasonRenderers: Renderers<DeploymentBlockReason> = {
  "revert-deploy-failed": () =>
    "The revert itself failed to deploy. Comment `/agent resume` to have the fixer look at it.",
  ...milestoneBlockReasonRenderers,
};

export const renderRemovedHold = (card: number, pulls: readonly number[]): string =>
  `**Deploys are held:** the issue of card ${card} was deleted or transferred, and its pull request ${formatCardList(pulls)} has merged without an approval to deploy. ` +
  `To ship it, ${formatOverrideHint("approve")} and the card \`${card}\`. To keep it out of production, first revert it on the default branch, then do the same.`;

export const deploymentNotificationRenderers: Renderers<DeploymentNotification> = {
  "deploy-failed": (notification, repository) => {
    const { approver, sha, run, stage, logTail, cards, outcome } = notification;
    const otherCards =
      cards.length > 1 ? ` It shipped ${formatCardList(cards)} together; the one fix is made on #${cards.at(-1)}.` : "";
    // An alarm has its own mentions and remedy.
    const mention = isAlarm(outcome) ? "" : formatMention(approver);
    const remedy = isAlarm(outcome)
      ? ""
      : ` Deploys are frozen until the fix is live. If the failure was transient, or has been fixed by hand, ${UNFREEZE_HINT}.`;
    return [
      `${mention}The deploy of ${formatShortSha(sha)} failed at ${STAGE_NAMES[stage]}: ${formatRunLink(repository, run)}${otherCards}`,
      formatCodeBlock(logTail),
      formatUserCommits(notification) + renderVariant(failureOutcomeRenderers, outcome, repository) + remedy,
    ].join("\n\n");
  },
  "card-deploy-stuck": ({ approver, reason }, repository) =>
    `${formatMention(approver)}This card is not live yet. It waits for ${renderVariant(deployWaitReasonRenderers, reason, repository)}.`,
  "live-without-approval": () =>
    "This card's change is live: a deploy that contains it has finished. `/agent revert` takes it back.",
  "live-without-fix": () =>
    "A later deploy has put this card's change live and stayed healthy, so there is nothing left to fix.",
  alarm: renderAlarm,
  "deploy-stuck": ({ reason }, repository) =>
    `The next deploy waits for ${renderVariant(deployWaitReasonRenderers, reason, repository)}.`,
  "rolled-back": (notification, repository) => {
    const { actor, sha, run, freezeReason } = notification;
    return (
      `${formatMention(actor)}Production was rolled back to ${formatShortSha(sha)}: ${formatRunLink(repository, run)}\n\n` +
      `${formatUserCommits(notification)}Deploys are frozen (${renderFreezeReason(freezeReason, repository)}); to end that, ${UNFREEZE_HINT}.`
    );
  },
  "withdrawn-deploy-rolled-back": ({ sha, run }, repository) =>
    `A deploy began although its approval had just been withdrawn. It was cancelled, and production is back at ${formatShortSha(sha)}: ${formatRunLink(repository, run)}`,
  "no-rollback-target": () =>
    `There is no earlier good deploy to roll back to. Deploys are frozen; to end that, ${UNFREEZE_HINT}.`,
  "redeploy-has-no-green-commit": () =>
    "The freeze has ended. Nothing was deployed: no commit that may ship has green CI.",
  "redeploy-has-no-new-commit": ({ sha }) =>
    `The freeze has ended. ${formatShortSha(sha)} was rolled back and nothing newer may ship, so nothing was deployed.`,
  "issue-removed": ({ card, hadOrder, openPull }) =>
    [
      `The issue of card ${card} was deleted or transferred.`,
      hadOrder && "Its run is cancelled.",
      openPull !== null && `Its pull request #${openPull} is closed, and its branch is kept.`,
    ]
      .filter(Boolean)
      .join(" "),
  "removed-card-holds-deploys": ({ owner, card, pulls }) => formatMention(owner) + renderRemovedHold(card, pulls),
  "removed-card-approved": ({ actor, card }) =>
    `\`${actor}\` has approved the merge of card ${card}, which no longer holds deploys.`,
  ...milestoneNotificationRenderers,
  ...repositoryNotificationRenderers,
};
