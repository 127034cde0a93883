// Applies the gates to an agent's commit while its session can still correct it. The dispatcher repeats them.
import type { WorkOrder } from "../../domain/order.ts";
import type { Change } from "../../domain/resources.ts";
import { listSharedPaths } from "../../gates/changelog-files.ts";
import { listConflictMarkerPaths } from "../../gates/conflicts.ts";
import { listProtectedPaths, listUnplannedPaths } from "../../gates/files.ts";
import { listWeakenedTests } from "../../gates/tests.ts";
import type { SecretMatch } from "../../git/secrets.ts";
import type { Sha } from "../../util/values.ts";
import type { StepContext } from "../step-context.ts";
import type { BareRepository } from "../workspace/bare-repository.ts";
import type { BuildStart } from "../workspace/build-start.ts";
import type { BundledCommit } from "../workspace/commit-work.ts";

/** `changes` is null if the diff is too large to scan. It includes carried work. */
export type Inspection = { changes: readonly Change[] | null; secrets: readonly SecretMatch[] };

/** Per gate, so that a directory of build output does not displace a secret from the correction. */
const MAX_LISTED_COUNT = 6;

export async function readChanges(repository: BareRepository, from: Sha, to: Sha): Promise<readonly Change[] | null> {
  const diff = await repository.computeDiff(from, to);
  return diff.kind === "changes" ? diff.changes : null;
}

export async function inspectWork(
  repository: BareRepository,
  start: BuildStart,
  work: BundledCommit | null,
): Promise<Inspection> {
  if (!work) return { changes: [], secrets: [] };
  const [{ matchSecrets }] = await Promise.all([import("../../git/secrets.ts"), repository.unbundle(work)]);
  const changes = await readChanges(repository, start.parentTree, work.commit);
  return { changes, secrets: await matchSecrets(changes ?? []) };
}

/** The test gate reads the card's whole diff, because a test that the card added earlier is still a new test. */
async function readCardChanges({ order: { base, head, merge }, repository }: StepContext, commit: Sha) {
  return readChanges(
    repository,
    head === null || merge ? base : await repository.history.findMergeBase(base, head),
    commit,
  );
}

/** Omits those that a person accepted or that the agent was given as findings. Each finding covers one. */
function listNewWeakenedTests({ plan, accepted, findings }: WorkOrder, cardChanges: readonly Change[]) {
  const known = new Set([...accepted, ...findings].filter(({ source }) => source === "weakened-test"));
  return listWeakenedTests(cardChanges, plan?.files).filter(({ file, text }) => {
    const finding = known.values().find((candidate) => candidate.file === file && candidate.text === text);
    return !(finding && known.delete(finding));
  });
}

function formatCorrection(problem: string, locations: readonly string[], remedy: string): string[] {
  if (locations.length === 0) return [];
  const omittedCount = locations.length - MAX_LISTED_COUNT;
  const lines = [...locations.slice(0, MAX_LISTED_COUNT), ...(omittedCount > 0 ? [`and ${omittedCount} more`] : [])];
  return [[problem, ...lines.map((line) => `- ${line}`), remedy].join("\n")];
}

/** Returns one message to the agent for each gate that `commit` fails. No message contains a secret's value. */
export async function listGateCorrections(
  context: StepContext,
  start: BuildStart,
  commit: Sha,
  { changes, secrets }: Inspection,
): Promise<string[]> {
  const { order, repository } = context;
  const paths = (changes ?? (await repository.listChanges(start.parentTree, commit))).map(({ path }) => path);
  const protectedPaths = listProtectedPaths(paths, order.settings.protected);
  const plannedPaths = [...(order.plan?.files ?? []), ...start.parentConflicts, ...protectedPaths];
  const cardChanges = order.head === null ? changes : await readCardChanges(context, commit);
  const conflicts = new Set([...start.parentConflicts, ...start.conflicts]);
  return [
    ...formatCorrection(
      "These lines add what looks like a secret:",
      secrets.map(({ path, line, kind }) => `${path}:${line} (${kind})`),
      "Remove it, and do not repeat it in your answer. Read a real one from the environment. In a test, generate it at run time, or use a placeholder such as user:password@example.com.",
    ),
    ...formatCorrection(
      "These paths are protected, and no card may change them:",
      protectedPaths,
      "Undo those changes. If the card needs one, say so in `summary`, so that a person makes it.",
    ),
    ...formatCorrection(
      "These files were changed, and the plan does not list them:",
      listUnplannedPaths(paths, plannedPaths, listSharedPaths(order.settings)),
      "Undo those changes, and keep scratch files in /tmp. If the card needs them, keep them and answer `replan`.",
    ),
    ...formatCorrection(
      "These changes weaken the tests:",
      listNewWeakenedTests(order, cardChanges ?? []).map(
        ({ file, line, text }) => `${file}${line === null ? "" : `:${line}`}: ${text}`,
      ),
      "Undo them. If a deletion is intended, answer `replan`, so that the plan names the file. If a skip is what the card asks for, keep it and say why in `summary`: a person decides.",
    ),
    ...formatCorrection(
      "Conflict markers are left in these files:",
      listConflictMarkerPaths(cardChanges ?? []).filter((path) => conflicts.has(path)),
      "Resolve the conflicts.",
    ),
  ];
}
