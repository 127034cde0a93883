import type { OverrideRejection, PauseReason, RepositoryNotification } from "../../domain/reasons/repository.ts";
import { formatCardList, formatOverrideHint, formatUsd } from "../../text/format.ts";
import { quoteMarkdown } from "../phrases.ts";
import { formatCredentialError } from "../provider-errors.ts";
import { renderPermissionDenial } from "./permission.ts";
import { type Renderers, renderVariant } from "./renderers.ts";

const RESUME_HINT = formatOverrideHint("resume");

export const pauseReasonRenderers: Renderers<PauseReason> = {
  "stop-card": ({ card }) => `the STOP card${card === null ? "" : ` #${card}`} to be closed or moved away`,
  "pause-variable": () => "the variable `PIPELINE_PAUSED` to be removed",
  "pause-override": ({ actor }) => `the pause by \`${actor}\` to end: ${RESUME_HINT}`,
  "circuit-breaker": ({ maxFailedCount }) =>
    `the breaker, which ${maxFailedCount} failed cards in a row have tripped: ${RESUME_HINT}`,
  "daily-budget": ({ dailyUsd }) =>
    `the next day (UTC): the daily budget of ${formatUsd(dailyUsd)} is spent (\`limits.daily-usd\`)`,
  "monthly-minutes": ({ reservedMinutes }) => {
    const reserve = reservedMinutes > 0 ? `, but for ${reservedMinutes} that are kept for a deploy and a rollback` : "";
    return `the next month: the runner minutes are used up${reserve} (\`limits.monthly-minutes\`)`;
  },
};

const overrideRejectionRenderers: Renderers<OverrideRejection> = {
  "permission-denied": ({ denial }) => renderPermissionDenial(denial),
  "card-missing": () => "it needs the input `card`",
  "card-unknown": ({ card }) => `#${card} is closed, or no card of the pipeline`,
  "deploy-not-configured": () => "there is nothing to roll back, because no `deploy` is configured",
  "dry-run-needs-open-issue": () => "a dry run needs an open issue as its `card`",
  "dry-run-card-started": ({ card }) =>
    `#${card} is handed over, so it runs for real. A dry run is for a card in Draft`,
  "dry-run-in-progress": ({ card }) => `the dry run of #${card} is still under way`,
};

export const repositoryNotificationRenderers: Renderers<RepositoryNotification> = {
  "override-rejected": ({ command, rejection }, repository) =>
    `The override \`${command}\` was not taken: ${renderVariant(overrideRejectionRenderers, rejection, repository)}.`,
  "credential-unusable": ({ credential, error }) =>
    error
      ? formatCredentialError(credential, error, RESUME_HINT)
      : `The secret \`${credential}\` is missing, or the provider refused it. Fix it, then ${RESUME_HINT}.`,
  "circuit-breaker-opened": ({ cards }) =>
    `The breaker has paused new work: ${formatCardList(cards)} failed in a row. When the cause is fixed, ${RESUME_HINT}.`,
  "card-unwritable": ({ card, message }) =>
    `#${card} is stopped, and cannot say so itself. GitHub answers:\n\n${quoteMarkdown(message)}\n\nIf its conversation is locked, unlock it. Then comment \`/agent resume\` on it.`,
};
