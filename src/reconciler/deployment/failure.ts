// Records a failed deploy, notifies its cards, and sends one of them to the fixer.
import { getApprover, isMerged, isReverting } from "../../domain/card-queries.ts";
import { type CardState, createAttempts, createBranchState } from "../../domain/card-state.ts";
import { getSubject } from "../../domain/history.ts";
import { wasNotified } from "../../domain/outbox.ts";
import type { DeployFailure } from "../../domain/repository-state.ts";
import type { Deployment } from "../../domain/resources.ts";
import type { DeploySnapshot } from "../../domain/snapshot.ts";
import { truncate } from "../../text/characters.ts";
import { getLogTail } from "../../text/logs.ts";
import type { Sha } from "../../util/values.ts";
import { type CardContext, isInactive } from "../card/context.ts";
import {
  blockCard,
  completeCard,
  endRevert,
  enterStep,
  startRevert,
  type Transition,
  updateState,
} from "../card/transitions.ts";
import { createFindings, notifyCard, notifyOnce } from "../card/updates.ts";
import {
  applyToCard,
  type RepositoryContext,
  type RepositoryTransition,
  updateRepository,
} from "../repository/transitions.ts";
import { createDeployFinding, MISSING_LOG } from "./failure-finding.ts";
import { areMergesLive } from "./pending-merges.ts";

const MAX_LISTED_COMMIT_COUNT = 10;
const MAX_LOG_TAIL_LENGTH = 3_000;
const MAX_PLAN_FILE_COUNT = 300;

/** Whether the card's newest merge is among `mergeShas`, and no further branch has been started. */
const isUnchangedSinceMerge = (cardState: CardState, mergeShas: readonly Sha[]): boolean =>
  isMerged(cardState) && mergeShas.some((sha) => sha === cardState.merges.at(-1)?.sha);

/** The highest rank makes the fix. A fix or revert in progress stays the only one, and an inactive card would make none. */
function getFixerRank(context: CardContext, failedShas: readonly Sha[]): number {
  if (isInactive(context)) return 0;
  if (!isUnchangedSinceMerge(context.cardState, failedShas)) return 3;
  return isReverting(context.cardState) ? 1 : 2;
}

export function recordDeployFailure(
  { cards, repositoryState: { freeze } }: RepositoryContext,
  { results, failed, failedCommits }: DeploySnapshot,
  { id, sha, run }: Deployment,
): RepositoryTransition {
  const result = results.get(run)?.[0];
  const stage = result?.stage ?? "run";
  const owners = failed.flatMap(
    (mergeSha) => cards.find(({ cardState }) => cardState.merges.some((merge) => merge.sha === mergeSha)) ?? [],
  );
  // A card with several merges takes the position of its newest.
  const failedCards = [...new Set(owners.toReversed())].toReversed();
  return updateRepository({
    failure: {
      deployment: id,
      sha,
      run,
      stage,
      log: result?.text ?? MISSING_LOG,
      cards: failedCards
        .toSorted((a, b) => getFixerRank(a, failed) - getFixerRank(b, failed))
        .map(({ cardState }) => cardState.card),
      merges: failed,
      commits: failedCommits.slice(0, MAX_LISTED_COMMIT_COUNT).map((commit) => ({
        sha: commit.sha,
        author: truncate(commit.login ?? commit.author.name, 100),
        subject: truncate(getSubject(commit), 200),
      })),
      commitCount: failedCommits.length,
      outcome: null,
    },
    // The failure causes its own rollback, and a second one would go past the last good commit.
    isRollbackRequested: false,
    freeze: freeze?.kind === "by-hand" ? freeze : { kind: "failure", reason: { kind: "deploy-failed", stage, sha } },
  });
}

/** Uses the stored failure, so that no card goes to the fixer for one that a crash then loses. */
export function handleDeployFailure({ cards, snapshot }: RepositoryContext): RepositoryTransition {
  const { failure } = snapshot.storedState;
  if (!failure?.outcome) return null;
  const { deployment, sha, run, stage, log, commits, commitCount, outcome } = failure;
  const key = `failure-${deployment}`;
  const failedStates = cards.map(({ cardState }) => cardState).filter(({ card }) => failure.cards.includes(card));
  return failedStates
    .filter((cardState) => cardState.phase.kind !== "done" && !wasNotified(cardState, key))
    .map((cardState) => {
      const isFixer = cardState.card === failure.cards.at(-1) && isUnchangedSinceMerge(cardState, failure.merges);
      return applyToCard(cardState.card, [
        notifyOnce(key, {
          kind: "deploy-failed",
          approver: getApprover(cardState),
          sha,
          run,
          stage,
          logTail: getLogTail(log, MAX_LOG_TAIL_LENGTH),
          cards: [...failure.cards],
          commits: [...commits],
          commitCount,
          outcome,
        }),
        isFixer ? sendFailureToFixer(cardState, failure, failedStates) : null,
      ]);
    });
}

function sendFailureToFixer(
  cardState: CardState,
  failure: DeployFailure,
  failedStates: readonly CardState[],
): Transition {
  const { plan } = cardState;
  const hasRevertFailed = isReverting(cardState);
  // Any card of the deploy may be the cause.
  const failedFiles = failedStates.flatMap((failedState) => failedState.plan?.files ?? []);
  const findings = createFindings(cardState, [createDeployFinding(failure)]);
  return [
    findings.transition,
    updateState({
      plan: plan && { ...plan, files: [...new Set([...plan.files, ...failedFiles])].slice(0, MAX_PLAN_FILE_COUNT) },
      work: createBranchState(),
      attempts: createAttempts(),
      tokens: 0,
      hasRevertFailed,
      findings: findings.result,
    }),
    endRevert(),
    enterStep(plan ? "fix" : "plan"),
    hasRevertFailed ? blockCard({ kind: "revert-deploy-failed" }) : null,
  ];
}

/** Completes a card that a failed deploy sent to the fixer, once a later deploy has put it live with no fix started. */
export function completeIfLive({ cardState, observed }: CardContext, deploy: DeploySnapshot): Transition {
  const { phase, merges, findings, work, order, requests, hasRevertFailed } = cardState;
  // `deploy.unshipped` was computed for the stored merges only.
  const isLive =
    merges.length > 0 && merges.length === observed.storedState?.merges.length && areMergesLive(cardState, deploy);
  const awaitsFix = phase.kind === "step" && findings.length > 0 && findings.every(({ source }) => source === "deploy");
  const hasWork = order !== null || work.head !== null || work.unpushedWork !== null || requests.length > 0;
  if (!isLive || !awaitsFix || hasWork || isMerged(cardState)) return null;
  return [
    updateState({ findings: [], work: { ...createBranchState(), pull: merges.at(-1)?.pull ?? null } }),
    hasRevertFailed ? startRevert(null) : null,
    notifyCard({ kind: "live-without-fix" }),
    completeCard(),
  ];
}
