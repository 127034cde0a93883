import { artifactNames } from "../../domain/names.ts";
import { createRepositoryState, type RepositoryState } from "../../domain/repository-state.ts";
import type { OverrideSnapshot, Snapshot } from "../../domain/snapshot.ts";
import { StoredOverride } from "../../formats/index.ts";
import { SetupError } from "../../util/errors.ts";
import { DAY, HOUR, type Time } from "../../util/values.ts";
import { downloadData } from "../artifacts.ts";
import type { DispatcherContext } from "../context.ts";
import { findControlIssue } from "../control-issue.ts";
import { loadState } from "../state-store/store.ts";
import { getRepositoryStore } from "../state-store/stores.ts";
import type { ReadContext } from "./read-context.ts";

/**
 * Returns the time from which comments count as commands while no control ledger stores one. A run that has not
 * succeeded may have been started by a command that nothing has recorded, however long ago.
 */
async function getInitialCommentCursor({ github }: DispatcherContext, now: Time): Promise<Time> {
  const runs = await github.listRuns("dispatch");
  const unfinished = runs.filter(({ conclusion }) => conclusion !== "success" && conclusion !== "skipped");
  const oldest = Math.min(now, ...unfinished.map(({ createdAt }) => createdAt));
  // A whole hour keeps the request for the comments conditional.
  return oldest - (oldest % HOUR) - HOUR;
}

/** Read once in a job: only the dispatcher writes it, and `saveState` overwrites any edit of its comment. */
export async function readRepositoryState(
  dispatcher: DispatcherContext,
  readContext: ReadContext,
): Promise<RepositoryState> {
  const store = getRepositoryStore(dispatcher);
  const cached = store.cache.get(store.card);
  if (cached) return cached.state;
  const issue = await findControlIssue(dispatcher);
  const [card] = issue === null ? [] : await readContext.board.readCards([{ issue, pull: null }]);
  const found = await loadState(dispatcher, store, { ...readContext, comments: card?.issue.comments ?? [] });
  if (found.kind === "read") return found.state;
  if (found.kind === "newer") {
    throw new SetupError(
      `The control issue #${issue} was written by a newer release of Shipboard. Use that release again.`,
    );
  }

  const [newest] = readContext.config.deploy ? await dispatcher.github.listDeployments() : [];
  const initial = createRepositoryState(await getInitialCommentCursor(dispatcher, readContext.now), newest?.id ?? 0);
  if (found.kind === "none") return initial;
  // The lost state may have had a pause or a freeze, so both are set. An override ends each.
  return {
    ...initial,
    pausedBy: "the loss of the control ledger",
    freeze: { kind: "by-hand", reason: { kind: "state-lost" } },
  };
}

export async function readOverrides(
  dispatcher: DispatcherContext,
  readContext: ReadContext,
  repositoryState: RepositoryState,
): Promise<OverrideSnapshot[]> {
  const waiting = readContext.artifacts.filter(
    ({ name, id }) => name === artifactNames.override && !repositoryState.overrides.includes(id),
  );
  const snapshots = await Promise.all(
    waiting.toReversed().map(async (artifact) => {
      const run = await dispatcher.github.getRun(artifact.run);
      if (run?.workflow !== "dispatch" || run.event !== "workflow_dispatch") return [];
      const override = await downloadData(dispatcher, artifact, StoredOverride);
      return override ? [{ ...override, artifact: artifact.id, by: run.actor, at: run.createdAt }] : [];
    }),
  );
  return snapshots.flat();
}

/** The runs that `minutes` does not include yet. `minutes` is null for a run in progress. */
export async function readUncountedRuns(
  { github }: DispatcherContext,
  { config, now }: ReadContext,
  { minutes }: RepositoryState,
): Promise<Snapshot["uncounted"]> {
  if (config.limits.monthlyMinutes === null) return [];
  const workflows = ["dispatch", "card", "relay", ...(config.deploy ? ["deploy" as const] : [])] as const;
  // The relay is optional, and without its file there is no list.
  const lists = workflows.map((name) =>
    github.listRuns(name).catch((error) => (error instanceof SetupError ? [] : Promise.reject(error))),
  );
  const listed = (await Promise.all(lists)).flat();
  const unlisted = await Promise.all(
    minutes.open.filter((id) => !listed.some((run) => run.id === id)).map(github.getRun),
  );
  // Each comment of the pipeline triggers a skipped run, so recording those would never end.
  const billed = [...listed, ...unlisted.filter((run) => run !== null)].filter(
    ({ id, conclusion, updatedAt }) =>
      conclusion !== "skipped" &&
      updatedAt > now - 31 * DAY &&
      (minutes.open.includes(id) || (id > minutes.until && !minutes.runs.includes(id))),
  );
  return Promise.all(
    billed
      .filter(({ id, state }) => state !== "queued" || minutes.open.includes(id))
      .map(async ({ id, state, updatedAt }) => ({
        run: id,
        at: updatedAt,
        minutes: state === "ended" ? await github.getRunMinutes(id) : null,
      })),
  );
}
