// Reading every card in every iteration would make the request count quadratic in the number of cards. So the read of
// a card whose fingerprint is unchanged is reused until its TTL ends. No write is based on a reused read.
import { isDeepStrictEqual } from "node:util";
import type { Check, Issue, Pull } from "../../domain/resources.ts";
import type { CiSnapshot, Snapshot } from "../../domain/snapshot.ts";
import type { Board } from "../../github/client.ts";
import type { Decision } from "../../reconciler/reconcile.ts";
import { MINUTE, SECOND, type Sha, type Time } from "../../util/values.ts";

export type CardRead = { issue: Issue; pull: Pull | null };

/** Up to this many cards cost one GraphQL point. */
const MAX_UNCACHED_CARDS = 14;
const MIN_TTL_MS = 10 * SECOND;
/** Keeps the full reads near 1,000 GraphQL points an hour, whatever the board's size. */
const TTL_PER_CARD_MS = 260;
/** A commit's CI costs three requests of `GITHUB_TOKEN`'s small quota. The probes detect a change sooner. */
const CI_TTL_MS = 2 * MINUTE;

export class CardCache {
  /** Whether there are too many cards to read each in every iteration. */
  isCachingEnabled = false;
  readonly #ci = new Map<number, { snapshot: CiSnapshot; at: Time }>();
  readonly #entries = new Map<number, { read: CardRead | null; at: Time; fingerprint: string | null }>();
  readonly #fresh = new Set<number>();
  readonly #reused = new Set<number>();

  /** Evicts expired entries. Returns the cards of `last`, the previous iteration, that must be refetched. */
  beginIteration(last: readonly number[], now: Time): number[] {
    this.isCachingEnabled = last.length > MAX_UNCACHED_CARDS;
    for (const [card, { at }] of this.#ci) if (!this.isCachingEnabled || now - at > CI_TTL_MS) this.#ci.delete(card);
    const maxAge = this.isCachingEnabled ? Math.max(MIN_TTL_MS, last.length * TTL_PER_CARD_MS) : -1;
    const requested = new Set(last);
    for (const [card, { at }] of this.#entries)
      if (!requested.has(card) || now - at > maxAge) this.#entries.delete(card);
    this.#fresh.clear();
    this.#reused.clear();
    return last.filter((card) => !this.#entries.has(card));
  }

  /** Refetches each card whose `getFingerprint`, a summary of this iteration's lists, has changed. */
  async read(
    board: Board,
    requested: readonly { issue: number; pull: number | null }[],
    now: Time,
    getFingerprint: (card: number) => string,
  ) {
    const changed = requested.filter(
      ({ issue }) => !this.#fresh.has(issue) && this.#entries.get(issue)?.fingerprint !== getFingerprint(issue),
    );
    await this.refetch(board, changed, now);
    for (const { issue } of requested) {
      const cached = this.#entries.get(issue);
      if (cached) cached.fingerprint = getFingerprint(issue);
      if (!this.#fresh.has(issue)) this.#reused.add(issue);
    }
  }

  async refetch(board: Board, requested: readonly { issue: number; pull: number | null }[], now: Time): Promise<void> {
    const found = new Map(
      (requested.length > 0 ? await board.readCards(requested) : []).map((read) => [read.issue.number, read]),
    );
    for (const { issue } of requested) {
      this.#entries.set(issue, {
        read: found.get(issue) ?? null,
        at: now,
        fingerprint: this.#entries.get(issue)?.fingerprint ?? null,
      });
      this.#fresh.add(issue);
      this.#reused.delete(issue);
    }
  }

  async readCi(card: number, sha: Sha, now: Time, read: () => Promise<CiSnapshot>): Promise<CiSnapshot> {
    const cached = this.#ci.get(card)?.snapshot;
    if (cached?.sha === sha) {
      this.#reused.add(card);
      return cached;
    }
    const observed = await read();
    this.#ci.set(card, { snapshot: observed, at: now });
    return observed;
  }

  /** Evicts each card whose cached CI for `sha` differs from `checks`, which a probe has read. */
  invalidateChangedCi(sha: Sha, checks: readonly Check[]): void {
    for (const [card, { snapshot: observed }] of this.#ci)
      if (observed.sha === sha && !isDeepStrictEqual(observed.checks, checks)) this.evict(card);
  }

  /** Null: it was deleted or transferred. */
  get(card: number): CardRead | null {
    return this.#entries.get(card)?.read ?? null;
  }

  evict(card: number): void {
    this.#entries.delete(card);
    this.#ci.delete(card);
  }

  /** Evicts `cards` and returns true if any was served from the cache in this iteration. */
  invalidateStaleReads(cards: ReadonlySet<number> = new Set(this.#entries.keys())): boolean {
    if (this.#reused.isDisjointFrom(cards)) return false;
    for (const card of cards) this.evict(card);
    return true;
  }
}

/** The cards whose current state `decision` depends on. A deploy requires that no pull request has merged unnoticed. */
export function listDecisionInputs(snapshot: Snapshot, { cards, repositoryState }: Decision): Set<number> {
  const isDeployOrdered =
    repositoryState.deploying !== null && repositoryState.deployOrders !== snapshot.storedState.deployOrders;
  const inputs = cards.filter(
    ({ observed, cardState, effects }) =>
      effects.length > 0 ||
      (cardState !== null && cardState.revision !== observed.storedState?.revision) ||
      (isDeployOrdered && (observed.pull?.state === "open" || cardState?.phase.kind === "deploying")),
  );
  return new Set(inputs.map(({ observed }) => observed.issue.number));
}
