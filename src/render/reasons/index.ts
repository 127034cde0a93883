// The wording of wait reasons, block reasons, step outcomes and notifications, as Markdown.
import type { BlockReason, CardStatus, Notification, StepOutcome, WaitReason } from "../../domain/reasons/index.ts";
import { formatMention, formatUsd } from "../../text/format.ts";
import { branchBlockReasonRenderers, branchNotificationRenderers, branchWaitReasonRenderers } from "./branch.ts";
import {
  deploymentBlockReasonRenderers,
  deploymentNotificationRenderers,
  deploymentWaitReasonRenderers,
} from "./deployment.ts";
import { inputBlockReasonRenderers, inputNotificationRenderers } from "./input.ts";
import { type RenderContext, type Renderers, renderVariant } from "./renderers.ts";
import {
  stepBlockReasonRenderers,
  stepNotificationRenderers,
  stepResultRenderers,
  stepWaitReasonRenderers,
} from "./step.ts";

const renderImported = ({ text }: { text: string }): string => text;

const waitReasonRenderers: Renderers<WaitReason> = {
  imported: renderImported,
  ...stepWaitReasonRenderers,
  ...branchWaitReasonRenderers,
  ...deploymentWaitReasonRenderers,
};

/** Completes the sentence "Waits for …". */
export const renderWaitReason = (reason: WaitReason, repository: RenderContext): string =>
  renderVariant(waitReasonRenderers, reason, repository);

const blockReasonRenderers: Renderers<BlockReason> = {
  imported: renderImported,
  ...inputBlockReasonRenderers,
  ...stepBlockReasonRenderers,
  ...branchBlockReasonRenderers,
  ...deploymentBlockReasonRenderers,
};

/** The cause, and then its remedy. */
export const renderBlockReason = (reason: BlockReason, repository: RenderContext): string =>
  renderVariant(blockReasonRenderers, reason, repository);

export const renderStepOutcome = (outcome: StepOutcome, repository: RenderContext): string =>
  renderVariant<StepOutcome>({ imported: renderImported, ...stepResultRenderers }, outcome, repository);

const statusRenderers: Renderers<CardStatus> = {
  finished: ({ isReverted }) => (isReverted ? "Reverted." : "Finished."),
  removed: () => "Taken out of the pipeline. To go on, move it to To-Do or comment `/agent go`.",
  blocked: ({ reason }, repository) => renderBlockReason(reason, repository),
  cancelling: () => "Its run is being stopped.",
  running: ({ agents }) => `At work: ${agents.map(({ role, engine }) => `${role} (${engine})`).join(", ")}.`,
  waiting: ({ reason }, repository) => `Waits for ${renderWaitReason(reason, repository)}.`,
  advancing: () => "Moving on to its next step.",
  closed: () => "Stopped while its issue is closed.",
};

/** One sentence, except for a blocked card, whose whole reason is given. */
export const renderCardStatus = (status: CardStatus, repository: RenderContext): string =>
  renderVariant(statusRenderers, status, repository);

const notificationRenderers: Renderers<Notification> = {
  imported: renderImported,
  "card-blocked": ({ owner, reason }, repository) => formatMention(owner) + renderBlockReason(reason, repository),
  "status-reply": ({ actor, card }, repository) => {
    const mention = formatMention(actor);
    if (!card)
      return `${mention}This card has not been handed over. To start it, move it to To-Do or comment \`/agent go\`.`;
    const pull = card.pull === null ? "" : ` Its pull request is #${card.pull}.`;
    const summary = `**${card.column ?? "Off the board"}**, ${formatUsd(card.spentUsd)} spent.${pull}`;
    return `${mention}${summary}\n\n${renderCardStatus(card.status, repository)}`;
  },
  ...inputNotificationRenderers,
  ...stepNotificationRenderers,
  ...branchNotificationRenderers,
  ...deploymentNotificationRenderers,
};

export const renderNotification = (notification: Notification, repository: RenderContext): string =>
  renderVariant(notificationRenderers, notification, repository);
