import type { DryRunOutcome, DryRunWrite } from "../../domain/dry-run.ts";
import { renderNotification, renderWaitReason } from "./index.ts";
import { type RenderContext, type Renderers, renderVariant } from "./renderers.ts";

const writeRenderers: Renderers<DryRunWrite> = {
  imported: ({ text }) => text,
  push: ({ branch, subject }) => `Push to ${branch}, and open a draft pull request: ${subject}`,
  comment: ({ notification }, repository) => `Comment: ${renderNotification(notification, repository)}`,
  move: ({ column }) => `Move the card to ${column}, and write its ledger`,
};

export const renderDryRunWrite = (write: DryRunWrite, repository: RenderContext): string =>
  renderVariant(writeRenderers, write, repository);

const outcomeRenderers: Renderers<DryRunOutcome> = {
  imported: ({ text }) => text,
  blocked: () => "The card would be Blocked.",
  verified: () => "The change is verified. The card would now wait for CI, and then for approval.",
  "has-findings": () => "The change has findings. The card would go to the fixer.",
  waiting: ({ reason }, repository) => `The card would wait for ${renderWaitReason(reason, repository)}.`,
};

export const renderDryRunOutcome = (outcome: DryRunOutcome, repository: RenderContext): string =>
  renderVariant(outcomeRenderers, outcome, repository);
