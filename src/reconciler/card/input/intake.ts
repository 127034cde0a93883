// Admitting a card to the pipeline, and resuming one that was suspended.
import { getBlock, getBlockCategory, getMilestone, isInStep } from "../../../domain/card-queries.ts";
import { createAttempts } from "../../../domain/card-state.ts";
import { type BlockReason, getReasonCategory, listQuestions } from "../../../domain/reasons/index.ts";
import { isBot, type Login } from "../../../domain/resources.ts";
import { pipelines } from "../../../steps/registry.ts";
import { truncate } from "../../../text/characters.ts";
import type { Time } from "../../../util/values.ts";
import { countMilestoneTokens } from "../../milestone/hierarchy.ts";
import { hasPermission } from "../../permissions.ts";
import { clearClosedPull } from "../branch/sync-pull.ts";
import { type CardContext, getOwner, isIssueOpen } from "../context.ts";
import {
  blockCard,
  emitSignal,
  enqueueWrite,
  enterPhase,
  enterStep,
  restartCycle,
  restoreCard,
  setBlock,
  type Transition,
  unblockCard,
  updateState,
} from "../transitions.ts";
import { updateBranch, updateMilestone } from "../updates.ts";
import { isSpecAuthor } from "./card-content.ts";
import { isAllBy } from "./card-text.ts";

/** How an open question ends. */
export type ResumeMode = "answered" | "take-defaults";

const MAX_QUESTIONS_LENGTH = 20_000;

const RESUME_PROMPTS: Record<ResumeMode, string> = {
  answered: "Your questions have been answered in the thread. Where the answer is silent, take the default.",
  "take-defaults": "Go on. Take the default for each of your questions, unless the thread answers it.",
};

function startCycle({ cardState, snapshot }: CardContext): Transition {
  if (!getMilestone(cardState)) return [restartCycle(), enterStep(pipelines[snapshot.config.pipeline].firstStep)];
  return [
    restartCycle(),
    enterPhase({ kind: "awaiting-children" }),
    updateMilestone({ complete: false, started: false, entry: "" }),
  ];
}

/** On a milestone's card that asks a question or has failed, a hand-over only resumes it. */
function startAllDrafts({ cardState }: CardContext): Transition {
  const category = getBlockCategory(cardState);
  const isHandOver = category === null || category === "untrusted";
  return isHandOver && !getMilestone(cardState)?.complete ? updateMilestone({ starts: "all" }) : null;
}

/** `trustedBefore` is null where nobody is known to have read the card, so that only maintainers' text counts. */
export function admitCard(context: CardContext, actor: Login | null, trustedBefore: Time | null): Transition {
  const { cardState, observed } = context;
  const { phase, intake, work } = cardState;
  const { author, position } = observed.issue;
  const isNewCycle = phase.kind === "done" || (intake === null && work.branch === null);
  return [
    isNewCycle ? startCycle : startAllDrafts,
    updateState({
      intake: {
        owner: actor ?? getOwner(context) ?? (isBot(author) ? null : author),
        trustedBefore: trustedBefore ?? intake?.trustedBefore ?? null,
        urgent: position?.column === "Bug" || (position?.column !== "To-Do" && intake?.urgent === true),
      },
    }),
    isIssueOpen(context) ? null : enqueueWrite({ kind: "set-open", open: true }),
    (next) => resumeCard(next, "take-defaults"),
  ];
}

/** Whether the card can start although nobody is known to have read it. */
export function hasOnlyTrustedAuthors({ cardState, observed, snapshot }: CardContext): boolean {
  if (cardState.intake !== null) return true;
  const isCommander = (login: Login) => hasPermission(snapshot, login, "commanders");
  if (observed.milestone) return isCommander(observed.milestone.resource?.creator ?? "ghost");
  const isTrusted = (login: Login) => isCommander(login) || isSpecAuthor(observed, cardState, snapshot, login);
  return !cardState.anonymous && isAllBy(observed.issue, isTrusted);
}

export function rejectIntake({ cardState }: CardContext, reason: BlockReason): Transition {
  const earlierBlock = getBlock(cardState);
  // An open question must still be there for a person who may answer it.
  return [restoreCard(), blockCard(reason), earlierBlock && setBlock(earlierBlock)];
}

export const rejectUntrustedText = (context: CardContext): Transition =>
  rejectIntake(context, { kind: context.cardState.anonymous ? "draft-author-unknown" : "untrusted-text" });

function closeQuestions({ cardState: { phase } }: CardContext, reason: BlockReason, mode: ResumeMode): Transition {
  if (phase.kind !== "step") return null;
  const questions = listQuestions(reason).map((question) => `- ${question.text}\n  Default: ${question.default}`);
  return enterPhase({
    ...phase,
    reason: `${RESUME_PROMPTS[mode]}\n${truncate(questions.join("\n"), MAX_QUESTIONS_LENGTH)}`,
  });
}

function resetLimits({ cardState, snapshot }: CardContext): Transition {
  const { cardTokens, milestoneTokens } = snapshot.config.limits;
  const milestone = getMilestone(cardState);
  const usedTokens = milestone ? countMilestoneTokens(cardState) : 0;
  // The fix that was waiting is the first of the new attempts.
  const pendingFix = isInStep(cardState, "fix") && {
    [cardState.findings[0]?.source === "ci" ? "ciFixes" : "fixes"]: 1,
  };
  return [
    updateState({ attempts: { ...createAttempts(), ...pendingFix } }),
    updateBranch({ ci: null }),
    cardState.tokens >= cardTokens ? updateState({ tokens: 0 }) : null,
    milestone && usedTokens - milestone.tokenBaseline >= milestoneTokens
      ? updateMilestone({ tokenBaseline: usedTokens })
      : null,
  ];
}

/** Ends the card's suspension, and resets the limit that caused it. */
export function resumeCard({ cardState }: CardContext, mode: ResumeMode): Transition {
  const resumption = [restoreCard(), unblockCard(), clearClosedPull];
  const reason = getBlock(cardState)?.reason;
  if (!reason) return resumption;
  const category = getReasonCategory(reason);
  if (category === "question") return [resumption, (next) => closeQuestions(next, reason, mode)];
  return [resumption, resetLimits, category === "rejected-credential" ? retryCredentials : null];
}

export const retryCredentials = ({ snapshot }: CardContext): Transition =>
  snapshot.storedState.rejectedCredentials.map((credential) =>
    emitSignal({ kind: "credential-fixed", at: snapshot.now, credential }),
  );

/** A credential is fixed for the whole repository, on whichever card a person says so. */
export function syncRejectedCredentials({ cardState, snapshot }: CardContext): Transition {
  const { signalsUntil, rejectedCredentials } = snapshot.storedState;
  const areSignalsProcessed = signalsUntil >= (cardState.signals.at(-1)?.at ?? 0);
  const isFixed = areSignalsProcessed && rejectedCredentials.length === 0;
  return getBlockCategory(cardState) === "rejected-credential" && isFixed ? unblockCard() : null;
}
