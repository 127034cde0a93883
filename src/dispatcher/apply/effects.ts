import type { Effect, Push } from "../../domain/effects.ts";
import type { Snapshot } from "../../domain/snapshot.ts";
import { formatShortSha } from "../../util/values.ts";
import { type DispatcherContext, logWrite } from "../context.ts";
import type { ReadContext } from "../observe/read-context.ts";
import { applySignOff, pushCommit } from "./commits.ts";
import { flushOutbox } from "./outbox.ts";

export async function applyPush(
  dispatcher: DispatcherContext,
  snapshot: Snapshot,
  effect: Push,
): Promise<string | null> {
  const sha = await pushCommit(dispatcher, snapshot, effect);
  return sha && `pushed ${formatShortSha(sha)} to ${effect.branch}`;
}

/** Returns a description for the log, or null if a precondition no longer holds. */
async function executeEffect(
  dispatcher: DispatcherContext,
  snapshot: Snapshot,
  readContext: ReadContext,
  card: number,
  effect: Effect,
): Promise<string | null> {
  switch (effect.kind) {
    case "push":
      return applyPush(dispatcher, snapshot, effect);
    case "branch":
      return (await dispatcher.mirror.push(`refs/heads/${effect.branch}`, null, effect.sha))
        ? `began ${effect.branch}`
        : null;
    case "merge": {
      const message = await applySignOff(dispatcher, snapshot, effect.message);
      // Passing `sha` makes GitHub reject the merge if someone pushed after the snapshot was read.
      const response = await dispatcher.github.mergePull(effect.pull, { ...effect, message });
      if (response.kind === "refused")
        throw new Error(`GitHub refused to merge pull request ${effect.pull}: ${response.reason}`);
      return response.kind === "merged"
        ? `merged pull request ${effect.pull} as ${formatShortSha(response.sha)}`
        : null;
    }
    case "enqueue": {
      const rejection = await dispatcher.github.enqueuePull(effect.pull, effect.sha);
      if (rejection !== null) throw new Error(`GitHub's merge queue refused pull request ${effect.pull}: ${rejection}`);
      return `put pull request ${effect.pull} in GitHub's merge queue`;
    }
    case "reply": {
      const listComments = async () => snapshot.cards.find(({ issue }) => issue.number === card)?.issue.comments ?? [];
      const target = { issue: card, repository: snapshot.repository, listComments };
      return (await flushOutbox(dispatcher, effect.outbox, target)) ? "replied to a command" : null;
    }
    case "add-to-board":
      await readContext.board.addIssue(card);
      return "added to the board";
    case "back-to-draft":
      return (await readContext.board.moveItem(effect.position, "Draft")) ? `${effect.position.column} → Draft` : null;
  }
}

/** How long a read may lag behind a write before that write is repeated. */
const READ_LAG_MS = 20_000;

export async function applyEffect(
  dispatcher: DispatcherContext,
  snapshot: Snapshot,
  readContext: ReadContext,
  card: number,
  effect: Effect,
): Promise<boolean> {
  const { appliedEffects } = dispatcher.writeLog;
  const key = JSON.stringify([card, { ...effect, at: 0 }]);
  if (snapshot.now < (appliedEffects.get(key) ?? Number.NEGATIVE_INFINITY) + READ_LAG_MS) return false;
  const description = await executeEffect(dispatcher, snapshot, readContext, card, effect);
  if (description === null) return false;
  appliedEffects.set(key, snapshot.now);
  logWrite(dispatcher, `#${card}: ${description}`);
  return true;
}
