// Reads a card's state from its ledger, as a user would see it.
import type { CardState } from "../../domain/card-state.ts";
import { getWebUrl } from "../../emulator/github/index.ts";
import { StoredCardState } from "../../formats/index.ts";
import { decodeStateComment } from "../../formats/state-comment.ts";
import { getStatusText, type StatusText } from "../../render/card-status.ts";
import { TRY_AGAIN } from "../../render/phrases.ts";
import { renderForTerminal } from "../view/markdown.ts";
import { type Card, findIssue } from "./card.ts";
import type { CardRegistry } from "./card-registry.ts";

export function readCardState(registry: CardRegistry, card: Card): CardState | null {
  const decoded = decodeStateComment(registry.findLedgerComment(card)?.body ?? "", StoredCardState);
  return decoded.kind === "valid" ? decoded.state : null;
}

/** Returns null if `card` has no readable ledger. */
export function readStatusText(registry: CardRegistry, card: Card): StatusText | null {
  const [issue, cardState] = [findIssue(card), readCardState(registry, card)];
  // The issue counts as open, because a replay closes a stopped card before it reports the cause.
  return issue && cardState && getStatusText(cardState, true, { url: getWebUrl(issue.repo) });
}

/** Returns, in plain text, why `card` does not advance. Omits the retry command, which nobody can post afterwards. */
export function describeStop(registry: CardRegistry, card: Card): string {
  const status = readStatusText(registry, card);
  if (!status) return "The card has no readable ledger. The dispatcher's log has the cause.";
  return renderForTerminal(status.blockReason?.replace(TRY_AGAIN, "") ?? status.headline);
}
