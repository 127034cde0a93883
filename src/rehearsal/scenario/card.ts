import { BRANCH_PREFIX } from "../../domain/names.ts";
import type { Issue, Item, Pull } from "../../emulator/github/index.ts";
import type { ScriptedCard } from "../../emulator/llm/index.ts";
import { SetupError } from "../../util/errors.ts";

export type Card = ScriptedCard & { item: Item };

/** Null while the card is a draft item. */
export const findIssue = ({ item }: Card): Issue | null => (item.content.type === "DraftIssue" ? null : item.content);

export function getIssue(card: Card): Issue {
  const issue = findIssue(card);
  if (!issue) throw new SetupError(`The card "${card.id}" is still a draft item. Wait until it has become an issue.`);
  return issue;
}

export const getColumn = ({ item }: Card): string | null => item.status?.column.name ?? null;

/** Oldest first. */
export function listPulls(card: Card): Pull[] {
  const issue = findIssue(card);
  const prefix = `${BRANCH_PREFIX}${issue?.number}-`;
  return [...(issue?.repo.issues.values() ?? [])].filter((each): each is Pull => !!each.pull?.head.startsWith(prefix));
}

export function getPull(card: Card): Pull {
  const pull = listPulls(card).at(-1);
  if (!pull) throw new SetupError(`The card "${card.id}" has no pull request yet. Wait for Awaiting approval first.`);
  return pull;
}
