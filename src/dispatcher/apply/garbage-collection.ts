// A full storage quota fails every upload, so artifacts that no state references are deleted.
import pLimit from "p-limit";
import type { CardState } from "../../domain/card-state.ts";
import type { RepositoryState } from "../../domain/repository-state.ts";
import type { Artifact } from "../../domain/resources.ts";
import { getErrorMessage } from "../../util/errors.ts";
import type { DispatcherContext } from "../context.ts";

const CARD_ARTIFACT_PATTERN = /^shipboard-(order|claim|spend|result|ledger)-(\d+)-(\d+)(?:-\d+)?$/;
const DEPLOY_ORDER_PATTERN = /^shipboard-deploy-order-(\d+)$/;

function isUnreferenced(
  { id, name }: Artifact,
  getCardState: (card: number) => CardState | undefined,
  repositoryState: RepositoryState | undefined,
): boolean {
  if (repositoryState?.overrides.includes(id)) return true;
  const deployOrder = DEPLOY_ORDER_PATTERN.exec(name)?.[1];
  if (deployOrder)
    return Number(deployOrder) < (repositoryState?.deploying?.order.number ?? (repositoryState?.deployOrders ?? 0) + 1);

  const [, kind, card, number] = CARD_ARTIFACT_PATTERN.exec(name) ?? [];
  const cardState = getCardState(Number(card));
  if (kind === "ledger") return Number(number) < ((card === "0" ? repositoryState : cardState)?.revision ?? 0);
  if (!cardState || Number(number) === cardState.order?.number || Number(number) > cardState.counts.orders)
    return false;
  const references = [cardState.work.unpushedWork, ...Object.values(cardState.sessions).map(({ from }) => from)];
  return !references.some((reference) => reference?.artifact === id);
}

/** Of the 500 MB that a free account has for all its artifacts. */
const MAX_RESULT_BYTES = 300_000_000;

/** The oldest results above `MAX_RESULT_BYTES` that only sessions reference. An agent can start a new session. */
function selectEvictions(
  referenced: readonly Artifact[],
  getCardState: (card: number) => CardState | undefined,
): Artifact[] {
  const results = referenced.filter(({ name }) => CARD_ARTIFACT_PATTERN.exec(name)?.[1] === "result");
  let excessBytes = results.reduce((sum, { bytes }) => sum + bytes, 0) - MAX_RESULT_BYTES;
  return results.toReversed().filter(({ id, name, bytes }) => {
    const cardState = getCardState(Number(CARD_ARTIFACT_PATTERN.exec(name)?.[2]));
    if (excessBytes <= 0 || !cardState || cardState.order !== null || cardState.work.unpushedWork?.artifact === id)
      return false;
    excessBytes -= bytes;
    return true;
  });
}

/** Runs concurrently with the next iteration. `writeLog.garbageCollection` settles when it has finished. */
export function collectGarbage(
  { cache, writeLog, artifacts, log }: DispatcherContext,
  listed: readonly Artifact[],
): void {
  const getCardState = (card: number) => cache.cardStates.get(card)?.state;
  const present = listed.filter(({ id }) => !writeLog.deletedArtifacts.has(id));
  const { unreferenced = [], referenced = [] } = Object.groupBy(present, (artifact) =>
    isUnreferenced(artifact, getCardState, cache.repositoryStates.get(0)?.state) ? "unreferenced" : "referenced",
  );
  const garbage = [...unreferenced, ...selectEvictions(referenced, getCardState)];
  for (const { id } of garbage) writeLog.deletedArtifacts.add(id);
  const deleteArtifact = ({ id, name }: Artifact) =>
    artifacts.remove(id).catch((error) => log.warning(`${name} could not be deleted: ${getErrorMessage(error)}`));
  writeLog.garbageCollection = writeLog.garbageCollection.then(() => pLimit(2).map(garbage, deleteArtifact));
}
