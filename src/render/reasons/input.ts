// The wording of commands, moves, intake and approvals.
import type { InputBlockReason, InputNotification, Rejection } from "../../domain/reasons/input.ts";
import type { CommandSyntaxError } from "../../text/command-errors.ts";
import { sanitizeInline } from "../../text/escape.ts";
import { formatCodeList, formatMention } from "../../text/format.ts";
import { formatShortSha } from "../../util/values.ts";
import { quoteMarkdown, TRY_AGAIN } from "../phrases.ts";
import { branchRejectionRenderers, renderCiApprovalNotice } from "./branch.ts";
import { renderPermissionDenial } from "./permission.ts";
import { type RenderContext, type Renderers, renderVariant } from "./renderers.ts";
import { stepRejectionRenderers } from "./step.ts";

const rejectionRenderers: Renderers<Rejection> = {
  "permission-denied": ({ denial }) => renderPermissionDenial(denial),
  "unknown-move-actor": () => "GitHub kept no record of who moved the card. Please comment `/agent approve`",
  "removed-after-command": () => "the card was moved away after it",
  "card-finished": () => "the card is finished. To start it again, move it to To-Do",
  "issue-closed": () => "the issue is closed. Reopen it first",
  "not-awaiting-approval": () => "the card is not awaiting approval. It will ask once its present commit is verified",
  "removed-during-approval": () => "the card was taken off the board at about the same time. Please approve again",
  "approval-too-early": () => "it was given before the present commit was ready. Please approve again",
  "manual-tests-pending": () =>
    "its manual tests have not passed. Try them, and comment `/agent pass` or `/agent fail <what>`",
  "manual-test-too-early": () =>
    "the card was not awaiting approval, so its present commit cannot have been tested yet",
  "nothing-to-stop": () => "the card has merged, so there is nothing left to stop",
  "deploy-has-begun": () => "the card has merged and its deploy has begun. `/agent revert` takes it back",
  "instruction-during-revert": () => "a revert is under way, and no agent works on it",
  "instruction-after-merge": () => "the card has merged. Open a new card, or take it back with `/agent revert`",
  "instruction-after-milestone-merge": () =>
    "the card has merged into its milestone's branch. Add a card to the milestone instead",
  ...stepRejectionRenderers,
  ...branchRejectionRenderers,
};

const syntaxErrorRenderers: Renderers<CommandSyntaxError> = {
  "resembles-command": ({ usage }) =>
    `Did you mean \`/agent ${usage}\`? An instruction needs a few more words, and \`/agent help\` lists the commands.`,
  "has-further-text": ({ command }) =>
    `Did you mean to ${command}, or to give an instruction? To ${command}, comment \`/agent ${command}\` with nothing after it. For an instruction, begin with another word.`,
  "too-many-commands": ({ maxCount }) =>
    `Write at most ${maxCount} commands in one comment, or put them in a code block.`,
  "continues-quotation": () => "Leave an empty line between the quotation and `/agent`.",
  "empty-command": () => "Write an instruction or an answer after `/agent`, or a command such as `/agent help`.",
  "incomplete-accept": () => "Give the finding's number and a reason: `/agent accept 3 the input is already checked`.",
  "incomplete-fail": () => "Say what failed: `/agent fail <what>`.",
};

export const renderCommandSyntaxError = (error: CommandSyntaxError, repository: RenderContext): string =>
  renderVariant(syntaxErrorRenderers, error, repository);

const renderIntakeRejection = (cause: string): string =>
  `This card was not started: ${cause}. Someone with write access can read the card and comment \`/agent go\`.`;

const renderGitHubError = ({ message }: { message: string }): string =>
  `GitHub keeps refusing or failing:\n\n${quoteMarkdown(message)}\n\n${TRY_AGAIN}`;

export const inputBlockReasonRenderers: Renderers<InputBlockReason> = {
  cancelled: ({ actor }) => `Cancelled by \`${actor}\`. Finished work is kept; \`/agent resume\` goes on from there.`,
  "intake-denied": ({ denial }) => renderIntakeRejection(renderPermissionDenial(denial)),
  "draft-author-unknown": () => renderIntakeRejection("it was a draft item, and nothing shows who wrote it"),
  "untrusted-text": () =>
    renderIntakeRejection(
      "some of its text is by someone who has no write access or may not hand cards over, and nothing shows that a maintainer has read it",
    ),
  "github-error": renderGitHubError,
  "github-merge-error": renderGitHubError,
};

type ApprovalRequest = Extract<InputNotification, { kind: "approval-requested" }>;

function renderManualTests({ manualTests, manualTestCount }: ApprovalRequest): string[] {
  if (manualTestCount === 0) return [];
  const lines = manualTests.map((test, index) => `${index + 1}. ${sanitizeInline(test)}`);
  const omittedCount = manualTestCount - manualTests.length;
  if (omittedCount > 0) lines.push(`\n…and ${omittedCount} more, in the pull request.`);
  return ["First test it by hand, and comment `/agent pass` or `/agent fail <what>`:", lines.join("\n")];
}

function renderApprovalRequest(request: ApprovalRequest, { url }: RenderContext): string {
  const { owner, pull, head, isMerged, inheritedFailures } = request;
  const status = isMerged
    ? "has merged, and waits for your approval to be deployed"
    : `is ready for your approval${head ? `, at ${formatShortSha(head)}` : ""}`;
  const redBase = `CI is red, but ${formatCodeList(inheritedFailures)} is red on the default branch too, so no agent was asked. It will not merge until CI is green.`;
  return [
    `${formatMention(owner)}${url}/pull/${pull} ${status}.`,
    ...(inheritedFailures.length > 0 ? [redBase] : []),
    ...(request.ciNotice ? renderCiApprovalNotice(request.ciNotice) : []),
    ...renderManualTests(request),
    ...request.previews.map((preview) => `Preview: ${sanitizeInline(preview)}`),
    "Comment `/agent approve`, which acts at once, or drag the card to Approved. For changes, comment `/agent <what to change>`.",
  ].join("\n\n");
}

const HELP = `Write a command on a line of its own:

| Command | Does |
| --- | --- |
| \`/agent go\` | Hands the card over, or takes the defaults of open questions |
| \`/agent <instruction>\` | Asks for a change, or answers a question |
| \`/agent approve\` | Approves a card that awaits approval |
| \`/agent cancel\`, \`/agent stop\` | Stops the card and withdraws its approval. Finished work is kept |
| \`/agent resume\` | Goes on after a stop or a failure |
| \`/agent accept <finding> <why>\` | Overrules a finding |
| \`/agent pass\`, \`/agent fail <what>\` | Records the result of the manual tests |
| \`/agent revert\` | Takes back a card that has merged |
| \`/agent status\` | Says where the card is, and what it waits for |`;

export const inputNotificationRenderers: Renderers<InputNotification> = {
  "approval-requested": renderApprovalRequest,
  "deploy-approval-withdrawn": () =>
    "The approval to deploy is withdrawn. The change has merged, so later cards cannot ship without it: comment `/agent approve` to ship it, or `/agent revert` to take it back.",
  "approved-label-removed": ({ denial }) =>
    `The \`approved\` label was taken off: ${denial ? renderPermissionDenial(denial) : "it was set before what it would now cover"}.`,
  "command-denied": ({ denial }) => `That command was not taken: ${renderPermissionDenial(denial)}.`,
  "command-rejected": ({ actor, rejection }, repository) =>
    `${formatMention(actor)}That command was not taken: ${renderVariant(rejectionRenderers, rejection, repository)}.`,
  "command-malformed": ({ actor, error }, repository) =>
    `${formatMention(actor)}That command was not taken. ${renderCommandSyntaxError(error, repository)}`,
  "help-reply": ({ actor }) => formatMention(actor) + HELP,
  "move-rejected": ({ column, rejection }, repository) =>
    `The move to ${column} does not count: ${renderVariant(rejectionRenderers, rejection, repository)}.`,
  "verified-card-moved-back": () =>
    "This card is built and verified, so it went back. For changes, comment `/agent <what to change>`.",
  "revert-not-started": () => "The revert was not started, because the card was moved away.",
  "revert-cancelled": () => "The revert was not started, because it was cancelled.",
  "state-recovered": () =>
    "This card's ledger was lost, with no copy left. It was rebuilt from the branch and the pull request, so the card needs approval again.",
  "state-too-new": () =>
    "A newer release of Shipboard wrote this card's ledger, so this one leaves the card alone. Pin the workflows to that release again.",
};
