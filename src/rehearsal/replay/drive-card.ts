// Acts as the maintainer of one card: hands it over, grants the `approved` label and approves the pull request.

import { getBlock } from "../../domain/card-queries.ts";
import type { CardState } from "../../domain/card-state.ts";
import { labels } from "../../domain/names.ts";
import type { ScriptedCard } from "../../emulator/llm/index.ts";
import { type Card, getIssue } from "../scenario/card.ts";
import { readCardState } from "../scenario/card-state.ts";
import type { RehearsalEnvironment } from "../scenario/environment.ts";
import { waitUntil } from "../scenario/wait-until.ts";

/** `key` identifies the request that the action answers, so that each request is answered once. */
type Action = { kind: "label" | "pass" | "approve" | "stop"; key: string };

const MAX_TITLE_LENGTH = 256;
const MAX_BODY_LENGTH = 65_536;

function getNextAction(cardState: CardState, shouldMerge: boolean): Action | null {
  const { phase, findings, plan, work } = cardState;
  const isBlocked = getBlock(cardState) !== null;
  if (isBlocked && findings.some(({ source }) => source === "weakened-test"))
    return { kind: "label", key: `findings-${cardState.foundAt}` };
  if (isBlocked || phase.kind === "done" || (!shouldMerge && work.evidence)) return { kind: "stop", key: "stop" };
  if (phase.kind === "awaiting-approval") {
    const kind = plan?.manualTests.length && !work.hasPassedManualTests ? "pass" : "approve";
    return { kind, key: `${kind}-${phase.since}` };
  }
  const needsPlanApproval = cardState.waitReason?.kind === "plan-approval";
  return needsPlanApproval ? { kind: "label", key: `plan-${cardState.plannedAt}` } : null;
}

export function createCard({ github, registry }: RehearsalEnvironment, scriptedCard: ScriptedCard, body: string): Card {
  const maintainer = github.as("maintainer");
  const title = scriptedCard.title.slice(0, MAX_TITLE_LENGTH).toWellFormed();
  const issue = maintainer.createIssue({ title, body: body.slice(0, MAX_BODY_LENGTH).toWellFormed() });
  const card = { ...scriptedCard, item: maintainer.addToBoard(issue, "To-Do") };
  registry.cards.set(card.id, card);
  return card;
}

/**
 * Returns the card's last state once it is Done or Blocked, or once nothing runs. Without `shouldMerge`, it returns
 * as soon as the checks have a result. A card that did not merge is closed, so that it locks no files and never resumes.
 */
export async function runCardToCompletion(
  environment: RehearsalEnvironment,
  card: Card,
  shouldMerge: boolean,
): Promise<CardState | null> {
  const maintainer = environment.github.as("maintainer");
  const issue = getIssue(card);
  const handledKeys = new Set<string>();
  const getPendingAction = () => {
    const cardState = readCardState(environment.registry, card);
    const action = cardState && getNextAction(cardState, shouldMerge);
    return action && !handledKeys.has(action.key) ? action : null;
  };

  while (true) {
    await waitUntil(environment, () => getPendingAction() !== null);
    const action = getPendingAction();
    if (!action || action.kind === "stop") break;
    handledKeys.add(action.key);
    if (action.kind === "label") {
      // Only a label that was set after the request counts.
      if (issue.labels.some(({ name }) => name === labels.approved)) maintainer.unlabel(issue, labels.approved);
      maintainer.label(issue, labels.approved);
    } else {
      environment.registry.userTexts.add(maintainer.comment(issue, `/agent ${action.kind}`));
    }
  }

  const cardState = readCardState(environment.registry, card);
  if (cardState?.phase.kind !== "done") maintainer.close(issue, "not_planned");
  return cardState;
}
