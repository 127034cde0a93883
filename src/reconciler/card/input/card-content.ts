// The content of a card that an order contains, before hidden text is removed.

import type { CardState } from "../../../domain/card-state.ts";
import type { Login } from "../../../domain/resources.ts";
import type { CardSnapshot, Snapshot } from "../../../domain/snapshot.ts";
import { findParent } from "../../milestone/hierarchy.ts";
import { isPlanned } from "../../milestone/issue-text.ts";
import { isWriter } from "../../permissions.ts";
import { type CardText, getCardText } from "./card-text.ts";

export type CardContent = CardText & { milestone: (CardText & { card: number }) | null };

/** An issue that the pipeline wrote from a spec has the trust level of that spec's author. */
export const isSpecAuthor = (
  { issue }: CardSnapshot,
  cardState: CardState,
  { identity }: Snapshot,
  login: Login,
): boolean => login === identity && !cardState.anonymous && isPlanned(issue, identity);

function getTrustedText(observed: CardSnapshot, cardState: CardState, snapshot: Snapshot): CardText | null {
  const isTrusted = (login: Login) => isWriter(snapshot, login) || isSpecAuthor(observed, cardState, snapshot, login);
  const text = getCardText(observed.issue, observed.pull, cardState, isTrusted);
  const milestone = observed.milestone?.resource;
  if (!text || !milestone) return text;
  // Only people with write access can write a milestone.
  return {
    ...text,
    title: milestone.title,
    body: { id: 0, author: milestone.creator, trustLevel: "maintainer", text: milestone.description },
  };
}

/** Null if the revision that was handed over has been deleted. */
export function getCardContent(observed: CardSnapshot, cardState: CardState, snapshot: Snapshot): CardContent | null {
  const own = getTrustedText(observed, cardState, snapshot);
  const parent = findParent(observed, snapshot);
  const spec = parent?.observed.milestone?.resource && getTrustedText(parent.observed, parent.cardState, snapshot);
  return own && { ...own, milestone: spec ? { ...spec, card: parent.cardState.card } : null };
}
