import type { DryRun } from "../../domain/repository-state.ts";
import type { CardSnapshot } from "../../domain/snapshot.ts";
import type { DispatcherContext } from "../context.ts";
import { readBranch } from "./branch.ts";
import { createEmptyCardSnapshot } from "./card.ts";
import { isWarm, readOrder } from "./order.ts";
import type { ReadContext } from "./read-context.ts";
import { fetchUnpushedCommit } from "./result.ts";

/** Shows the agent's commit as if it had been pushed. */
export async function readDryRun(
  dispatcher: DispatcherContext,
  readContext: ReadContext,
  { cardState, base }: DryRun,
  real: CardSnapshot,
): Promise<CardSnapshot> {
  const { work } = cardState;
  const order = cardState.order && (await readOrder(dispatcher, readContext, cardState, cardState.order, work.head));
  const result = order?.result?.kind === "read" ? order.result : null;
  // Unfinished work is pushed only for inspection, and a dry run has no branch to inspect.
  if (result && result.result.outcome.kind !== "built") result.work = null;
  const built = result?.work && result.result.work;
  if (result?.work) result.work.pushPlan = { kind: "pushed" };
  const observed = {
    ...createEmptyCardSnapshot(dispatcher, real.issue, cardState),
    order,
    warm: await isWarm(dispatcher, readContext, cardState),
  };
  const head = built ?? work.head;
  if (head === null) return observed;
  if (!built && work.unpushedWork && base)
    await fetchUnpushedCommit(dispatcher, work.unpushedWork.artifact, head, base);
  return { ...observed, branch: await readBranch(dispatcher, readContext, cardState, head) };
}
