// Reads which of the dispatcher's waits an event will end.
import { WORKFLOWS, workflowFiles } from "../../domain/names.ts";
import { NO_WAKE_TRIGGERS, type WakeTriggers } from "../../reconciler/keep-alive.ts";
import type { Decision } from "../../reconciler/reconcile.ts";
import type { Sha } from "../../util/values.ts";
import {
  hasReliableTriggers,
  subscribesToWorkflow,
  wakesOnCommand,
  wakesOnDrag,
  wakesOnRunEnd,
} from "../../workflows/wake-triggers.ts";
import { isReadable, parseWorkflow, type Workflow } from "../../workflows/workflow.ts";
import type { DispatcherContext } from "../context.ts";
import type { ReadContext } from "./read-context.ts";

/** Returns null if `file` is missing or invalid. It uses the API, so that a job that only waits fetches no commit. */
export function readWorkflowAt({ github, cache, clock }: DispatcherContext, file: string, commit: Sha) {
  const read = async (): Promise<Workflow | null> => {
    const content = await github.readFile(`${WORKFLOWS}/${file}`, commit);
    const parsed = content && parseWorkflow(file, new TextDecoder().decode(content));
    return parsed && isReadable(parsed) ? parsed : null;
  };
  return cache.ci.singleWorkflows.get(`${commit} ${file}`, read, { now: clock.now() });
}

/** Reads the run by id, because a stale list can show it unfinished after its event was consumed. */
async function willRunWake(dispatcher: DispatcherContext, dispatch: Workflow, tip: Sha, runId: number) {
  const run = await dispatcher.github.getAnyRun(runId);
  if (!run || run.hasEnded || !wakesOnRunEnd(dispatch, run)) return false;
  // A branch can rename the workflow, and which of the two names GitHub matches is undocumented.
  const versions = await Promise.all(
    [tip, run.sha].map((commit) => readWorkflowAt(dispatcher, run.workflowFile, commit)),
  );
  return versions.every((version) => version !== null && subscribesToWorkflow(dispatch, version));
}

/** Sends no request unless the result can let the dispatcher exit. */
export async function readWakeTriggers(
  dispatcher: DispatcherContext,
  { tip, config: { columnField } }: ReadContext,
  { hasWorkInFlight, runWaits, requeueAt }: Decision,
): Promise<WakeTriggers> {
  if (hasWorkInFlight || (runWaits.length === 0 && requeueAt === null && columnField === null)) return NO_WAKE_TRIGGERS;
  const dispatch = await readWorkflowAt(dispatcher, workflowFiles.dispatch, tip);
  if (!dispatch || !hasReliableTriggers(dispatch)) return NO_WAKE_TRIGGERS;

  const wakingRunIds = new Set<number>();
  for (const { runIds } of runWaits) {
    for (const runId of runIds) {
      if (!wakingRunIds.has(runId) && !(await willRunWake(dispatcher, dispatch, tip, runId))) continue;
      wakingRunIds.add(runId);
      break;
    }
    // One wait that no event ends keeps the dispatcher running, whatever the others are.
    if (!runIds.some((runId) => wakingRunIds.has(runId))) break;
  }
  const announcesDrags = columnField !== null && wakesOnDrag(dispatch, columnField) && wakesOnCommand(dispatch);
  return { hasSchedule: true, announcesDrags, wakingRunIds };
}
