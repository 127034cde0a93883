import { z } from "zod";
import { Usage } from "../../domain/agents.ts";
import type { ActiveOrder } from "../../domain/card-state.ts";
import { artifactFiles } from "../../domain/names.ts";
import type { Artifact } from "../../domain/resources.ts";
import type { OrderSnapshot, ParsedResult, WorkSnapshot } from "../../domain/snapshot.ts";
import { StoredResult } from "../../formats/index.ts";
import { listConflictMarkerPaths } from "../../gates/conflicts.ts";
import { InvalidBundleError } from "../../git/mirror.ts";
import { type ArtifactFiles, InvalidArtifactError } from "../../github/artifacts.ts";
import { steps } from "../../steps/registry.ts";
import type { Sha } from "../../util/values.ts";
import { parseData } from "../artifacts.ts";
import type { DispatcherContext } from "../context.ts";
import { getDiffLimits, readTree } from "./branch.ts";
import type { ReadContext } from "./read-context.ts";

type InspectedWork = Omit<WorkSnapshot, "pushPlan">;

const getStartCommit = (order: ActiveOrder): Sha => order.head ?? order.base;

async function inspectWork(
  dispatcher: DispatcherContext,
  readContext: ReadContext,
  order: ActiveOrder,
  commit: Sha,
): Promise<InspectedWork> {
  const { mirror } = dispatcher;
  const tree = await readTree(dispatcher, commit);
  // Changes from git's automatic merge are not attributed to the agent.
  const given = order.merge
    ? await mirror.merge(getStartCommit(order), order.base)
    : { tree: await readTree(dispatcher, getStartCommit(order)), conflicts: [] };
  const diff = await mirror.diff(given.tree, tree, getDiffLimits(readContext));
  const fullDiff = order.merge
    ? await mirror.diff(await readTree(dispatcher, order.base), tree, { files: 20_000, lines: 500_000 })
    : null;
  const marked = fullDiff?.kind === "changes" ? listConflictMarkerPaths(fullDiff.changes) : [];
  return {
    diff: fullDiff?.kind === "too-large" ? fullDiff : diff,
    secrets: diff.kind === "changes" ? await mirror.findSecrets(diff.changes) : [],
    conflicts: given.conflicts,
    unresolved: marked.filter((path) => given.conflicts.includes(path)),
  };
}

/** Reads only `usage`, which the key proxy metered, from a result that is rejected as a whole. */
function findUsage(files: ArtifactFiles, card: number, order: ActiveOrder): Usage | null {
  try {
    return parseData(files, z.object({ card: z.literal(card), order: z.literal(order.number), usage: Usage })).usage;
  } catch {
    return null;
  }
}

async function downloadResult(
  dispatcher: DispatcherContext,
  readContext: ReadContext,
  card: number,
  order: ActiveOrder,
  artifact: number,
): Promise<ParsedResult> {
  let files: ArtifactFiles | null = null;
  try {
    files = await dispatcher.artifacts.download(artifact, [artifactFiles.data, artifactFiles.bundle]);
    if (!files) throw new InvalidArtifactError("it has expired");
    const result = parseData(files, StoredResult);
    if (result.card !== card || result.order !== order.number)
      throw new InvalidArtifactError("it belongs to another order");
    if (result.work === null || !steps[order.step].createsCommit) return { kind: "read", artifact, result, work: null };
    try {
      const bundle = files[artifactFiles.bundle];
      if (!bundle) throw new InvalidBundleError("its bundle is missing");
      const parents = order.merge ? [getStartCommit(order), order.base] : [getStartCommit(order)];
      await dispatcher.mirror.unbundle(bundle, result.work, parents);
    } catch (error) {
      // A question or a usage limit remains valid without the unfinished work.
      if (result.outcome.kind === "built" || !(error instanceof InvalidBundleError)) throw error;
      return { kind: "read", artifact, result, work: null };
    }
    return { kind: "read", artifact, result, work: await inspectWork(dispatcher, readContext, order, result.work) };
  } catch (error) {
    if (error instanceof InvalidArtifactError || error instanceof InvalidBundleError)
      return { kind: "unreadable", artifact, reason: error.message, usage: files && findUsage(files, card, order) };
    throw error;
  }
}

/** Uses only the tree of `work`. The dispatcher creates the commit, so the agent controls no message or parent. */
async function planPush(
  dispatcher: DispatcherContext,
  order: ActiveOrder,
  work: Sha,
  present: Sha | null,
): Promise<WorkSnapshot["pushPlan"]> {
  const { mirror } = dispatcher;
  const { tree, parents } = await mirror.readCommit(work);
  if (present === order.head) return { kind: "ready", tree, parents };
  // Merging after a force push would restore what a person removed.
  if (present === null || !(await mirror.containsCommit(present, getStartCommit(order)))) return { kind: "conflict" };
  const merged = await mirror.merge(present, work);
  if (merged.conflicts.length > 0) return { kind: "conflict" };
  const lacksBase = order.merge && !(await mirror.containsCommit(present, order.base));
  if (!lacksBase && merged.tree === (await readTree(dispatcher, present))) return { kind: "pushed" };
  return { kind: "ready", tree: merged.tree, parents: lacksBase ? [present, order.base] : [present] };
}

export async function readResult(
  dispatcher: DispatcherContext,
  readContext: ReadContext,
  card: number,
  order: ActiveOrder,
  artifact: Artifact,
  head: Sha | null,
): Promise<OrderSnapshot["result"]> {
  const cached = dispatcher.cache.results.get(card);
  const read =
    cached?.artifact === artifact.id ? cached : await downloadResult(dispatcher, readContext, card, order, artifact.id);
  dispatcher.cache.results.set(card, read);
  if (read.kind === "unreadable") return read;
  const { work, result } = read;
  return {
    ...read,
    work: work && result.work && { ...work, pushPlan: await planPush(dispatcher, order, result.work, head) },
  };
}

/** Fetches `commit` from a result's bundle, for a job that did not process that result. */
export async function fetchUnpushedCommit(
  { artifacts, mirror, cache }: DispatcherContext,
  artifact: number,
  commit: Sha,
  parent: Sha,
) {
  await cache.unbundled.get(artifact, async () => {
    const bundle = (await artifacts.download(artifact, [artifactFiles.bundle]))?.[artifactFiles.bundle];
    if (!bundle) throw new InvalidArtifactError("The dry run's commit has expired.");
    await mirror.unbundle(bundle, commit, [parent]);
  });
}
