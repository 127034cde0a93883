import { BRANCH_PREFIX } from "../../domain/names.ts";
import type { RepositoryState } from "../../domain/repository-state.ts";
import { hasCommand } from "../../reconciler/card/input/events.ts";
import { MINUTE, type Time } from "../../util/values.ts";
import type { DispatcherContext } from "../context.ts";

const CARD_BRANCH = new RegExp(`^${BRANCH_PREFIX}(\\d+)-`);
/** How far a read of comments overlaps the previous one, because the list can lag. */
const OVERLAP_MS = 3 * MINUTE;

async function readCommands(
  { github, cache, clock }: DispatcherContext,
  { commentCursor }: RepositoryState,
): Promise<void> {
  const now = clock.now();
  const since = Math.max(commentCursor, cache.commentsReadAt - OVERLAP_MS);
  const commands = (await github.listRecentComments(since)).filter(({ author, body }) => hasCommand(author, body));
  const addressed = await Promise.all(
    commands.map(async ({ on, inPull, author, at }) => {
      if (!(await github.canWrite(author))) return [];
      const card = inPull ? Number(CARD_BRANCH.exec((await github.getPullBranch(on)) ?? "")?.[1]) : on;
      return Number.isInteger(card) ? [{ card, at }] : [];
    }),
  );
  cache.commands = [...cache.commands.filter(({ at }) => at >= commentCursor && at < since), ...addressed.flat()];
  // Rounding to the minute keeps the URL stable, so that the request can be conditional.
  cache.commentsReadAt = now - (now % MINUTE);
}

/** By card: the times of maintainers' recent commands. The board's list omits cards in Draft and Done. */
export async function readCommandTimes(
  dispatcher: DispatcherContext,
  repositoryState: RepositoryState,
): Promise<ReadonlyMap<number, Time[]>> {
  const { cache, clock } = dispatcher;
  await cache.shortLived.comments.get("", () => readCommands(dispatcher, repositoryState), { now: clock.now() });
  return new Map(
    [...Map.groupBy(cache.commands, ({ card }) => card)].map(([card, commands]) => [
      card,
      commands.map(({ at }) => at),
    ]),
  );
}
