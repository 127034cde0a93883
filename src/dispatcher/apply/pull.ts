import type { CardState } from "../../domain/card-state.ts";
import type { CardSnapshot, Snapshot } from "../../domain/snapshot.ts";
import { getCommitSubject } from "../../reconciler/card/branch/commit-message.ts";
import { planPullWrite } from "../../reconciler/card/pull-writes.ts";
import { getBase } from "../../reconciler/milestone/hierarchy.ts";
import { renderPullBody } from "../../render/pull.ts";
import { type DispatcherContext, logWrite } from "../context.ts";

/** Makes the pull request match `cardState`. Returns true if it was opened, or its draft status changed. */
export async function ensurePull(
  dispatcher: DispatcherContext,
  snapshot: Snapshot,
  observed: CardSnapshot,
  cardState: CardState,
): Promise<boolean> {
  const { github, writeLog } = dispatcher;
  const { work, card } = cardState;
  const write = planPullWrite(observed, cardState);
  if (write === null) return false;

  if (write.kind === "create") {
    if (writeLog.openedPulls.has(write.branch)) return false;
    const number = await github.createPull({
      branch: write.branch,
      base: getBase(cardState, snapshot).branch,
      title: getCommitSubject(cardState),
      body: renderPullBody("", cardState, observed, snapshot),
      draft: !work.ready,
    });
    writeLog.openedPulls.set(write.branch, number);
    logWrite(dispatcher, `#${card}: opened ${snapshot.repository.url}/pull/${number}`);
    return true;
  }

  const { pull, shouldMarkReady, shouldMarkDraft } = write;
  const body = renderPullBody(pull.body, cardState, observed, snapshot);
  await Promise.all([
    body === pull.body ? null : github.updatePull(pull.number, { body }),
    shouldMarkDraft ? github.markDraft(pull.number) : null,
    shouldMarkReady ? github.markReady(pull.number) : null,
  ]);
  if (shouldMarkReady) logWrite(dispatcher, `#${card}: pull request ${pull.number} is ready`);
  return shouldMarkReady || shouldMarkDraft;
}
