import { labels, MARKER } from "../../domain/names.ts";
import type { Issue, Milestone } from "../../emulator/github/index.ts";
import type { Script } from "../../emulator/llm/index.ts";
import type { Card } from "./card.ts";

const PLANNED = new RegExp(`^${MARKER}:issue (\\S+) -->`);

/** A scenario's milestone. Tracks the cards that the pipeline creates for it, with their scripts. */
export class ScenarioMilestone {
  readonly milestone: Milestone;
  readonly #id: string;
  readonly #scripts = new Map<string, Script>();
  readonly #seen = new WeakSet<Issue>();

  constructor(id: string, milestone: Milestone) {
    this.#id = id;
    this.milestone = milestone;
  }

  /** A replanned issue keeps its original turns. */
  addScripts(model: Script = {}, cards: Record<string, Script> = {}): void {
    const scripts = this.#scripts;
    scripts.set(this.#id, { ...scripts.get(this.#id), ...model });
    for (const issue of model["milestone-planner"]?.flatMap((turn) => turn.issues ?? []) ?? []) {
      scripts.set(issue.id, { ...issue.model, ...scripts.get(issue.id) });
    }
    for (const [id, script] of Object.entries(cards)) scripts.set(id, { ...scripts.get(id), ...script });
  }

  addCardsTo(cards: Map<string, Card>): void {
    const scripts = this.#scripts;
    for (const issue of this.milestone.repo.issues.values()) {
      const [item] = issue.items;
      if (issue.milestone !== this.milestone || !item || this.#seen.has(issue)) continue;
      const id = issue.labels.some(({ name }) => name === labels.milestone) ? this.#id : PLANNED.exec(issue.body)?.[1];
      if (!id || cards.values().some((card) => card.item === item)) continue;
      this.#seen.add(issue);
      const card = {
        // Two milestones can each have a `fix-1`, and a duplicate must show in the report.
        id: cards.has(id) ? `${id}-${issue.number}` : id,
        title: issue.title,
        item,
        get script() {
          return scripts.get(id) ?? {};
        },
      };
      cards.set(card.id, card);
    }
  }
}
