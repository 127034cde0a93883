import type { Question } from "../../domain/answers.ts";
import type { ProviderError } from "../../domain/providers.ts";
import { formatListExcerpt } from "../../domain/reasons/excerpts.ts";
import type {
  BaseFailures,
  PlanRisk,
  RequestReply,
  StepBlockReason,
  StepNotification,
  StepRejection,
  StepResult,
  StepWaitReason,
} from "../../domain/reasons/step.ts";
import { describeWorkViolation } from "../../gates/work.ts";
import { truncate } from "../../text/characters.ts";
import { formatCode, sanitizeInline, sanitizeMarkdown } from "../../text/escape.ts";
import { formatCodeList, formatCount, formatMention, formatRunLink, formatTime } from "../../text/format.ts";
import { renderDisputes, renderFindingExcerpt, renderFindings } from "../findings.ts";
import { quoteMarkdown, TRY_AGAIN } from "../phrases.ts";
import { formatCredentialError, formatProviderError, formatProviderRemedy } from "../provider-errors.ts";
import type { Renderers } from "./renderers.ts";

/** Shared by all questions of one comment. */
const MAX_QUESTIONS_LENGTH = 25_000;

const BASE_NAMES: Record<BaseFailures["base"], string> = {
  "default-branch": "the default branch",
  "milestone-branch": "the milestone's branch",
};

const PLAN_RISKS: Record<PlanRisk, string> = {
  migrations: "has migrations",
  "high-risk": "is of high risk",
  widened: "is wider than the one that was approved",
};

const REPLY_OPENINGS: Record<RequestReply["status"], string> = {
  fixed: "Done.",
  "not-fixed": "Not changed.",
  "needs-person": "This needs a person.",
  "needs-plan": "This needs a new plan.",
  answered: "",
  unanswered: "The fixer did not answer this point by itself. Its summary:",
};

const joinParagraphs = (...paragraphs: string[]): string => paragraphs.join("\n\n");

const formatAcceptCommand = (findingId: number | undefined): string => `\`/agent accept ${findingId} <why>\``;

const formatOverload = (error: ProviderError | null): string =>
  error ? formatProviderError(error) : "The provider is overloaded.";

function renderQuestions(questions: readonly Question[]): string[] {
  const maxLength = Math.floor(MAX_QUESTIONS_LENGTH / questions.length);
  return questions.flatMap((question, index) => [
    `**${index + 1}.** ${sanitizeMarkdown(truncate(question.text, maxLength))}`,
    `Default: ${sanitizeInline(truncate(question.default, maxLength))}`,
  ]);
}

export const stepWaitReasonRenderers: Renderers<StepWaitReason> = {
  "provider-overload": () => "a new try, because the model provider is overloaded",
  "base-checks": ({ failures: { commands, base, findingId } }) =>
    `${formatListExcerpt(commands)} to pass on ${BASE_NAMES[base]}, or for ${formatAcceptCommand(findingId)}`,
  "plan-approval": ({ risk }) => `the \`approved\` label, because the plan ${PLAN_RISKS[risk]}`,
  "file-lock": ({ card, paths }) => `#${card} to merge, because both change ${formatListExcerpt(paths)}`,
  "free-slot": ({ maxParallelCount }) =>
    `a free place: ${maxParallelCount} cards may work at once (\`limits.parallel\`)`,
  "reserved-budget": () => "running agents to finish: they hold the rest of the daily budget (`limits.daily-usd`)",
  "usage-limit-reset": ({ credential, until }) =>
    `the usage limit of \`${credential}\` to reset, at ${formatTime(until)}`,
  "credential-fix": ({ credentials }) =>
    `someone to fix the secret ${formatCodeList(credentials)}, which is missing, out of credit or was refused by the provider, and then comment \`/agent resume\``,
  "branch-snapshot": () => "its branch to be read",
};

export const stepBlockReasonRenderers: Renderers<StepBlockReason> = {
  "card-tokens-exhausted": ({ tokenCount, maxTokenCount }) =>
    `This card has used ${formatCount(tokenCount)} tokens, and its budget is ${formatCount(maxTokenCount)} (\`limits.card-tokens\`). Comment \`/agent resume\` to give it as many again.`,
  "competing-pull": ({ author, url }) =>
    joinParagraphs(
      `An open pull request by \`${author}\` already covers this issue: ${url}`,
      "Close or unlink that one, then comment `/agent resume`.",
    ),
  "trusted-text-deleted": () =>
    "The card was edited after it was handed over, and the earlier text is gone. Read it, and comment `/agent go`.",
  "credential-missing": ({ credentials }) =>
    `New work is paused. Fix the secret ${formatCodeList(credentials)}, which is missing or was refused by the provider, then comment \`/agent resume\`.`,
  "credential-rejected": ({ credential, error }) => formatCredentialError(credential, error),
  "orders-unclaimed": ({ runCount, run }, repository) =>
    joinParagraphs(
      `${runCount} card runs ended before taking their order. The log says why: ${formatRunLink(repository, run)}`,
      TRY_AGAIN,
    ),
  "agent-questions": ({ role, questions, isLastRound }) =>
    joinParagraphs(
      `The ${role} asks:`,
      ...renderQuestions(questions),
      "Reply with `/agent <your answer>`, or `/agent go` to take the defaults.",
      ...(isLastRound
        ? ["This is the last round of questions in this step. After it, the agent decides the rest itself."]
        : []),
    ),
  "step-failed": ({ step, isPermanent, message }) =>
    joinParagraphs(`The ${step} step failed${isPermanent ? "" : " twice"}:`, quoteMarkdown(message), TRY_AGAIN),
  "replans-exhausted": ({ replanCount, message }) =>
    joinParagraphs(
      `The plan was redone ${replanCount} times, and still does not fit:`,
      quoteMarkdown(message),
      TRY_AGAIN,
    ),
  "no-change-needed": ({ message }) =>
    joinParagraphs(
      "The agent says that no change is needed:",
      quoteMarkdown(message),
      "Close the issue if you agree, or comment `/agent <what is missing>`.",
    ),
  "usage-limit-pauses-exhausted": ({ pauseCount }) =>
    joinParagraphs(`A usage limit has stopped this card ${pauseCount} times.`, TRY_AGAIN),
  "overload-retries-exhausted": ({ overloadCount, error }) =>
    joinParagraphs(`The model provider was overloaded ${overloadCount} times. ${formatOverload(error)}`, TRY_AGAIN),
  "provider-rejected": ({ step, role, model, error }) =>
    joinParagraphs(
      `The ${step} step cannot run its ${role} on ${formatCode(model)}. ${formatProviderError(error)}`,
      formatProviderRemedy(error),
    ),
  "work-rejected": ({ violation }) =>
    joinParagraphs(`The change was refused, and nothing was pushed: ${describeWorkViolation(violation)}.`, TRY_AGAIN),
  "fixer-needs-person": ({ replies }) =>
    joinParagraphs(
      "The fixer needs a person.",
      ...replies.flatMap(({ findingId, note }) => [`**Finding ${findingId}:**`, quoteMarkdown(note)]),
      TRY_AGAIN,
    ),
  "fixer-changed-nothing": ({ summary, findings }) =>
    joinParagraphs(
      "The fixer changed no file, so its findings stay open. It says:",
      quoteMarkdown(summary),
      renderFindings(findings),
    ),
  "fix-loop-detected": ({ repeatedKey, findings }) =>
    joinParagraphs(
      `The fixer is going in circles: ${formatCode(repeatedKey)} has blocked two rounds running.`,
      renderFindings(findings),
    ),
  "fix-attempts-exhausted": ({ attemptCount, findings }) =>
    joinParagraphs(
      `This is still not right, and the fixer has used its ${attemptCount} attempts.`,
      renderFindings(findings),
    ),
  "dispute-upheld": (reason) => renderDisputes("The fixer and the reviewer disagree.", reason),
  "finding-unresolved": (reason) =>
    renderDisputes("The fixer is going in circles: the same finding has blocked two rounds running.", reason),
  "base-merges-exhausted": ({ mergeCount, failures: { commands, base, findingId } }) =>
    `${formatListExcerpt(commands)} still fails on ${BASE_NAMES[base]}, which was merged in ${mergeCount} times. Fix it there and comment \`/agent resume\`, or waive it with ${formatAcceptCommand(findingId)}.`,
};

export const stepNotificationRenderers: Renderers<StepNotification> = {
  "plan-needs-approval": ({ owner, risk }) =>
    `${formatMention(owner)}The plan ${PLAN_RISKS[risk]}. Read it in this card's ledger, then add the label \`approved\` to have it built.`,
  "unpushed-work-expired": () =>
    "The unpushed work of an earlier attempt was no longer stored, so it was done again. GitHub keeps it for the repository's artifact retention period, and at most 90 days.",
  "injections-reported": ({ owner, reports }) =>
    joinParagraphs(
      `${formatMention(owner)}An agent met what looks like planted instructions. Please have a look:`,
      reports.map((report) => `- ${sanitizeInline(report)}`).join("\n"),
    ),
  "usage-limit-reached": ({ credential, until, fallback }) => {
    const continuation = fallback ? `\`${fallback}\` takes over` : "goes on by itself then";
    return `\`${credential}\` has reached its usage limit, which resets at ${formatTime(until)}. The work so far is kept, and ${continuation}.`;
  },
  "provider-overloaded": ({ error }) =>
    joinParagraphs(formatOverload(error), "The card is paused. The work so far is kept, and goes on by itself."),
  "request-replies": ({ replies }) =>
    joinParagraphs(
      ...replies.map(({ status, text }) => joinParagraphs(REPLY_OPENINGS[status], sanitizeMarkdown(text)).trim()),
    ),
  "base-checks-failed": ({ owner, base, findings }) =>
    joinParagraphs(
      `${formatMention(owner)}A check fails on ${BASE_NAMES[base]} too, without this card's change, so no agent is asked to fix it.`,
      ...findings.map(renderFindingExcerpt),
      `Fix it on ${BASE_NAMES[base]}: the card then merges that in and is verified again, by itself. If the cause was outside the repository, comment \`/agent resume\` once it is gone. To go on without the check, comment ${formatAcceptCommand(findings[0]?.id)}.`,
    ),
  "default-branch-check-failed": ({ card, command }) =>
    `The check ${formatCode(command)} fails on the default branch. #${card}, and any card that runs it, waits until it is fixed there.`,
};

export const stepResultRenderers: Renderers<StepResult> = {
  done: () => "done",
  planned: () => "planned",
  passed: () => "passed",
  split: ({ issueCount }) => `${issueCount} issues`,
  audited: ({ findingCount }) => `${findingCount} findings`,
  findings: ({ findingCount }) => (findingCount === 1 ? "1 finding" : `${findingCount} findings`),
  "finding-upheld": () => "finding upheld",
  "base-check-failed": () => "a check fails on the base too",
  superseded: () => "overtaken by a push",
  "has-migrations": () => "has migrations",
  unchanged: () => "changed nothing",
  "work-rejected": () => "refused",
  "needs-plan": () => "needs a new plan",
  "not-needed": () => "no change needed",
  asked: () => "asked",
  limited: () => "paused by a usage limit",
  "credential-rejected": () => "key refused",
  "provider-rejected": () => "rejected by the provider",
  overloaded: () => "provider overloaded",
  "budget-exhausted": () => "paused by the daily budget",
  failed: () => "failed",
  cancelled: () => "stopped",
  "result-rejected": () => "result rejected",
  "result-missing": () => "no result; charged the most that it can have spent",
};

export const stepRejectionRenderers: Renderers<StepRejection> = {
  "finding-not-open": ({ findingId, openIds }) =>
    `there is no open finding ${findingId}${openIds.length > 0 ? `; the open ones are ${openIds.join(", ")}` : ""}`,
  "finding-not-acceptable": ({ findingId }) =>
    `finding ${findingId} is a failed command or a person's request, which cannot be overruled`,
  "finding-is-setup-failure": ({ findingId }) =>
    `finding ${findingId} is \`setup\` or \`prepare\`, without which no check can run. Fix it on the default branch`,
};
