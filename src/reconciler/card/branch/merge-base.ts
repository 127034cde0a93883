import { getBase } from "../../milestone/hierarchy.ts";
import type { CardContext } from "../context.ts";
import type { RuleResult } from "../transitions.ts";
import { addEffect } from "../updates.ts";
import { markPushesIfHeld } from "./ci-hold.ts";
import { createCommitMessage, formatSubject } from "./commit-message.ts";

/** Pushes a merge of the base into the card's branch. The result is false if the branch is up to date or conflicts. */
export function mergeBaseIntoBranch(context: CardContext, options: { skipCi?: boolean } = {}): RuleResult<boolean> {
  const { cardState, observed, snapshot } = context;
  const { branch, head } = cardState.work;
  const commit = observed.branch?.update;
  if (!commit || commit.conflicts.length > 0 || branch === null) return { result: false, transition: null };
  const subject = formatSubject(snapshot.config, "chore", `merge ${getBase(cardState, snapshot).branch}`);
  const message = createCommitMessage(subject, cardState.card, options);
  const push = addEffect({ kind: "push", branch, from: head, commit, message, at: snapshot.now });
  return { result: true, transition: [push, markPushesIfHeld] };
}
