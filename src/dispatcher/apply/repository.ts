import { LAST_GOOD_TAG } from "../../domain/deploy-order.ts";
import type { RepositoryEffect } from "../../domain/effects.ts";
import { artifactNames, labels } from "../../domain/names.ts";
import type { RepositoryState } from "../../domain/repository-state.ts";
import type { Snapshot } from "../../domain/snapshot.ts";
import { formatSubject } from "../../reconciler/card/branch/commit-message.ts";
import { renderMilestoneCardBody } from "../../reconciler/milestone/issue-text.ts";
import { checkPermission } from "../../reconciler/permissions.ts";
import type { Decision } from "../../reconciler/reconcile.ts";
import { renderDashboard } from "../../render/dashboard.ts";
import { renderDryRun } from "../../render/dry-run.ts";
import { renderBatchPullBody } from "../../render/pull.ts";
import { formatCardList } from "../../text/format.ts";
import { getErrorMessage } from "../../util/errors.ts";
import { formatShortSha } from "../../util/values.ts";
import { uploadData } from "../artifacts.ts";
import { type DispatcherContext, logWrite } from "../context.ts";
import { clearStopNotice, ensureControlIssue } from "../control-issue.ts";
import type { ReadContext } from "../observe/read-context.ts";
import { saveState } from "../state-store/store.ts";
import { getRepositoryStore } from "../state-store/stores.ts";
import { settleWrites } from "./card.ts";
import { applyPush } from "./effects.ts";
import { sendOrder } from "./order.ts";
import { flushOutbox, type OutboxTarget, postCommentOnce } from "./outbox.ts";

async function sendDeploy(
  dispatcher: DispatcherContext,
  snapshot: Snapshot,
  { deploying }: RepositoryState,
): Promise<boolean> {
  if (!deploying || deploying.run !== null || deploying.withdrawnAt !== null || !snapshot.deploy) return false;
  const { order } = deploying;
  const name = artifactNames.deployOrder(order.number);
  if (snapshot.storedState.deploying?.order.number !== order.number || !snapshot.deploy.uploaded)
    await uploadData(dispatcher, name, order, 1);
  const run = await dispatcher.github.dispatchWorkflow("deploy", { sha: order.sha, order: String(order.number) });
  dispatcher.writeLog.startedRuns.set(name, run);
  logWrite(
    dispatcher,
    `Started the ${order.kind} of ${formatShortSha(order.sha)}: ${snapshot.repository.url}/actions/runs/${run}`,
  );
  return true;
}

async function sendDryRun(
  dispatcher: DispatcherContext,
  snapshot: Snapshot,
  { dryRun }: RepositoryState,
): Promise<boolean> {
  if (!dryRun || !snapshot.dryRun) return false;
  if (dryRun.outcome)
    dispatcher.writeLog.reports.add(renderDryRun(dryRun, snapshot.dryRun.branch?.diff, snapshot.repository));
  return sendOrder(dispatcher, snapshot, snapshot.dryRun, dryRun.cardState);
}

async function replyToDoctorOverride(
  dispatcher: DispatcherContext,
  snapshot: Snapshot,
  target: OutboxTarget,
): Promise<void> {
  const override = snapshot.overrides.findLast(
    ({ command, by }) => command === "doctor" && checkPermission(snapshot, by, "commanders") === null,
  );
  if (!override || !dispatcher.runDoctor) return;
  const body = await dispatcher.runDoctor();
  dispatcher.writeLog.reports.add(body);
  await postCommentOnce(dispatcher, { id: `doctor-${override.artifact}`, text: body, isQuestion: false }, target);
}

async function executeEffect(
  dispatcher: DispatcherContext,
  snapshot: Snapshot,
  { board }: ReadContext,
  effect: RepositoryEffect,
): Promise<boolean> {
  const { github, writeLog } = dispatcher;
  switch (effect.kind) {
    case "push":
      return (await applyPush(dispatcher, snapshot, effect)) !== null;
    case "open-batch": {
      const body = renderBatchPullBody(effect.cards);
      const title = formatSubject(snapshot.config, "chore", `test ${effect.cards.length} cards together`);
      const pull = await github.createPull({
        branch: effect.branch,
        base: snapshot.repository.defaultBranch,
        title,
        body,
        draft: false,
      });
      writeLog.openedPulls.set(effect.branch, pull);
      logWrite(dispatcher, `Opened pull request ${pull} to test ${formatCardList(effect.cards)} together`);
      return true;
    }
    case "open-milestone-card": {
      const { milestone, title } = effect;
      const body = renderMilestoneCardBody(`${snapshot.repository.url}/milestone/${milestone}`);
      const card = await github.createIssue({ title, body, labels: [labels.milestone], milestone });
      writeLog.createdIssues.set(`milestone ${milestone}`, card);
      logWrite(dispatcher, `Opened #${card} for milestone ${milestone}`);
      return true;
    }
    case "convert-draft":
      // The board's list can still show a converted item as a draft.
      if (writeLog.appliedEffects.has(effect.item)) return false;
      logWrite(dispatcher, `Turned a draft item into #${await board.convertDraft(effect.item)}`);
      writeLog.appliedEffects.set(effect.item, snapshot.now);
      return true;
    case "move-tag":
      if (writeLog.appliedEffects.has(`tag ${snapshot.storedState.lastProcessedDeploymentId} ${effect.sha}`))
        return false;
      writeLog.appliedEffects.set(`tag ${snapshot.storedState.lastProcessedDeploymentId} ${effect.sha}`, snapshot.now);
      // The tag only mirrors the Deployments, and GitHub can refuse it for a commit with older workflow files.
      await github.setTag(LAST_GOOD_TAG, effect.sha).then(
        () => logWrite(dispatcher, `Moved ${LAST_GOOD_TAG} to ${formatShortSha(effect.sha)}`),
        (error) =>
          dispatcher.log.warning(
            `${LAST_GOOD_TAG} could not be moved to ${formatShortSha(effect.sha)}: ${getErrorMessage(error)}`,
          ),
      );
      return false;
  }
}

/** `isIdle`: no card changed in this iteration, so the dashboard is refreshed too. */
export async function applyRepository(
  dispatcher: DispatcherContext,
  snapshot: Snapshot,
  readContext: ReadContext,
  decision: Decision,
  isIdle: boolean,
): Promise<boolean> {
  const { repositoryState, effects } = decision;
  const isRevised = repositoryState.revision !== snapshot.storedState.revision;
  let isChanged = false;
  await clearStopNotice(dispatcher);
  if (repositoryState.revision > 0) {
    const issue = await ensureControlIssue(dispatcher);
    const listComments = async () =>
      (await readContext.board.readCards([{ issue, pull: null }]))[0]?.issue.comments ?? [];
    const target = { issue, repository: snapshot.repository, listComments };
    await replyToDoctorOverride(dispatcher, snapshot, target);
    if (isRevised || isIdle)
      await saveState(
        dispatcher,
        getRepositoryStore(dispatcher),
        issue,
        repositoryState,
        renderDashboard(snapshot, decision),
        readContext,
      );
    // A rollback must not wait for a comment that fails.
    isChanged = await settleWrites([
      sendDeploy(dispatcher, snapshot, repositoryState),
      sendDryRun(dispatcher, snapshot, repositoryState),
      flushOutbox(dispatcher, repositoryState.outbox, target),
    ]);
  }
  return (
    (await settleWrites(effects.map((effect) => executeEffect(dispatcher, snapshot, readContext, effect)))) ||
    isChanged ||
    isRevised
  );
}
