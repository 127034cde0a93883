import { getBlock } from "../../domain/card-queries.ts";
import { isBot, type Login } from "../../domain/resources.ts";
import type { CardSnapshot, OverrideSnapshot, Snapshot } from "../../domain/snapshot.ts";
import type { DispatcherContext } from "../context.ts";
import { REPOSITORY_KEY } from "../retry-tracker.ts";
import { readBatch } from "./batch.ts";
import { readCards } from "./cards.ts";
import { readDeploy, readProduction } from "./deploy.ts";
import { readDryRun } from "./dry-run.ts";
import { readDependencies } from "./milestones.ts";
import { createReadContext, type ReadContext } from "./read-context.ts";
import { readOverrides, readRepositoryState, readUncountedRuns } from "./repository-state.ts";

function listLogins({ issue, pull, milestone }: CardSnapshot): (Login | null | undefined)[] {
  const comments = [
    ...issue.comments,
    ...(pull?.comments ?? []),
    ...(pull?.threads ?? []).flatMap((thread) => thread.comments),
  ];
  return [
    issue.author,
    milestone?.resource?.creator,
    ...(milestone?.issues ?? []).map(({ author }) => author),
    issue.moves.at(-1)?.by,
    pull?.merge?.by,
    ...[...issue.revisions, ...issue.renames].map(({ by }) => by),
    ...issue.labels.map(({ set }) => set?.by),
    ...comments.flatMap(({ author, edit }) => [author, edit?.by]),
    ...(pull?.reviews ?? []).map(({ author }) => author),
  ];
}

async function readWriters(
  { github }: DispatcherContext,
  cards: readonly CardSnapshot[],
  overrides: readonly OverrideSnapshot[],
): Promise<Set<Login>> {
  const logins = new Set([...cards.flatMap(listLogins), ...overrides.map(({ by }) => by)]);
  const users = [...logins].filter((login): login is Login => typeof login === "string" && !isBot(login));
  const canWrite = await Promise.all(users.map((login) => github.canWrite(login)));
  return new Set(users.filter((_, index) => canWrite[index]));
}

/** Writes nothing. If the batch or the deploy cannot be read, that field is null and the rules wait. */
export async function readSnapshot(
  dispatcher: DispatcherContext,
): Promise<{ snapshot: Snapshot; readContext: ReadContext }> {
  const readContext = await createReadContext(dispatcher);
  const { config, repository, tip, branches, identity } = readContext;
  const repositoryState = await readRepositoryState(dispatcher, readContext);
  const recordReadFailure = (error: unknown) => {
    dispatcher.retries.recordFailure(REPOSITORY_KEY, error);
    return null;
  };

  const reading = readOverrides(dispatcher, readContext, repositoryState);
  const [{ cards, ...board }, overrides, rules, batch, production, uncounted] = await Promise.all([
    readCards(dispatcher, readContext, repositoryState, reading),
    reading,
    dispatcher.cache.shortLived.rules.get("", () => dispatcher.github.getBranchRules(repository.defaultBranch), {
      now: readContext.now,
    }),
    repositoryState.batch && readBatch(dispatcher, readContext, repositoryState.batch).catch(recordReadFailure),
    config.deploy && readProduction(dispatcher, repositoryState).catch(recordReadFailure),
    readUncountedRuns(dispatcher, readContext, repositoryState),
  ]);
  const cardStates = cards.flatMap(({ storedState: cardState }) => cardState ?? []);
  const dryCard = cards.find(({ issue }) => issue.number === repositoryState.dryRun?.cardState.card);
  const [dependencies, dryRun, writers, deploy] = await Promise.all([
    readDependencies(readContext, cards),
    repositoryState.dryRun && dryCard
      ? readDryRun(dispatcher, readContext, repositoryState.dryRun, dryCard).catch(recordReadFailure)
      : null,
    readWriters(dispatcher, cards, overrides),
    production &&
      readDeploy(dispatcher, readContext, repositoryState, production, cardStates, board.unreadStates).catch(
        recordReadFailure,
      ),
  ]);
  const snapshot: Snapshot = {
    config,
    repository,
    tip,
    rules,
    writers,
    storedState: repositoryState,
    cards,
    overrides,
    batch,
    deploy,
    uncounted,
    branches,
    identity,
    dependencies,
    dryRun,
    ...board,
    now: dispatcher.clock.now(),
    paused: dispatcher.isPaused,
    completedOutboxIds: dispatcher.writeLog.completedOutboxIds,
    persistentError: dispatcher.retries.getPersistentError(REPOSITORY_KEY),
    unwritableCards: cards.flatMap(({ issue, storedState: cardState }) => {
      const message = cardState && getBlock(cardState) ? dispatcher.retries.getPersistentError(issue.number) : null;
      return message === null ? [] : { card: issue.number, message };
    }),
  };
  return { snapshot, readContext };
}
