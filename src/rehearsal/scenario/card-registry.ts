import type { Comment, EditableText } from "../../emulator/github/index.ts";
import { LEDGER_MARKER } from "../../formats/state-comment.ts";
import { SetupError } from "../../util/errors.ts";
import { type Card, findIssue } from "./card.ts";
import type { ScenarioMilestone } from "./milestone.ts";

/** The scenario's cards by id, and the texts that its users wrote. */
export class CardRegistry {
  readonly #cards = new Map<string, Card>();
  readonly milestones = new Map<string, ScenarioMilestone>();
  /** With a personal token the pipeline posts under a user's login, so the author does not identify it. */
  readonly userTexts = new WeakSet<EditableText>();

  /** Includes the cards that the pipeline has created for milestones so far. */
  get cards(): Map<string, Card> {
    for (const milestone of this.milestones.values()) milestone.addCardsTo(this.#cards);
    return this.#cards;
  }

  getCard(id: string): Card {
    const card = this.cards.get(id);
    if (!card) throw new SetupError(`There is no card "${id}" on the board yet.`);
    return card;
  }

  findByNumber(number: number): Card | undefined {
    return this.cards.values().find((card) => findIssue(card)?.number === number);
  }

  getAuthor(post: EditableText): string {
    return this.userTexts.has(post) ? post.author.login.replace(/\[bot]$/, "") : "pipeline";
  }

  findLedgerComment(card: Card): Comment | undefined {
    return findIssue(card)?.comments.findLast(
      (comment) => !this.userTexts.has(comment) && comment.body.startsWith(LEDGER_MARKER),
    );
  }
}
