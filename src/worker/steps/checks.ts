// Runs the config's checks on the card's commit, and classifies a failure as the card's, flaky or the base's.
import { mkdtempDisposable, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { CommandRun } from "../../domain/result.ts";
import { selectChecks } from "../../gates/checks.ts";
import { getLogTail } from "../../text/logs.ts";
import type { Sha } from "../../util/values.ts";
import { settleAll } from "../settle-all.ts";
import type { StepContext } from "../step-context.ts";
import { type Checkout, createCheckoutStart } from "../workspace/checkout.ts";
import { runCommand } from "../workspace/commands.ts";
import { type IndexEntry, isDeleted } from "../workspace/entries.ts";
import { installDependencies, runPrepareCommand } from "./prepare-checkout.ts";

export type MergeBase = { commit: Sha; changes: readonly IndexEntry[] };

const CHANGED_PATHS_FILE = "/shipboard/changed-paths";
/** Every check may fail on the base, and all of their output must fit in one result. */
const MAX_BASE_FAILURE_LENGTH = 2_000;

/** Runs `command` with `SHIPBOARD_BASE_SHA` and `SHIPBOARD_CHANGED_PATHS`. */
export async function runCheck(
  context: StepContext,
  checkout: Checkout,
  mergeBase: MergeBase,
  command: string,
  label: string,
) {
  await using directory = await mkdtempDisposable(join(tmpdir(), "shipboard-check-"));
  const file = join(directory.path, "changed-paths");
  // A path with a line break is quoted, so that it stays one line.
  const lines = mergeBase.changes.map(({ path }) => `${/[\r\n]/.test(path) ? JSON.stringify(path) : path}\n`);
  await writeFile(file, lines.join(""), { mode: 0o644 });
  const env = { SHIPBOARD_BASE_SHA: mergeBase.commit, SHIPBOARD_CHANGED_PATHS: CHANGED_PATHS_FILE };
  const binds = [{ from: file, to: CHANGED_PATHS_FILE }];
  return (await runCommand(context.commandContext, checkout, command, label, { env, binds })).run;
}

/** Repeats a failed `command` once, after `prepare`, because the first run may have left data in a service. */
export async function runCheckWithRetry(
  context: StepContext,
  checkout: Checkout,
  mergeBase: MergeBase,
  command: string,
  label: string,
): Promise<CommandRun> {
  const first = await runCheck(context, checkout, mergeBase, command, label);
  if (first.passed || (await runPrepareCommand(context, checkout))) return first;
  const second = await runCheck(context, checkout, mergeBase, command, `${label}, repeated`);
  return second.passed ? { ...second, flaky: true } : first;
}

type BaseCheckout = { checkout: Checkout; mergeBase: MergeBase; setupFailure: CommandRun | null };

async function checkOutBase(context: StepContext, head: Sha, mergeBase: MergeBase): Promise<BaseCheckout> {
  const [checkout, reverseChanges] = await settleAll([
    context.workspace.createCheckout(createCheckoutStart(mergeBase.commit)),
    context.repository.listChanges(head, mergeBase.commit),
  ]);
  // A path that the card adds does not exist on the base, and would fail a check that is given it.
  const changes = reverseChanges.filter((change) => !isDeleted(change));
  return {
    checkout,
    mergeBase: { ...mergeBase, changes },
    setupFailure: await installDependencies(context, checkout, mergeBase.commit),
  };
}

/** Returns a function that tells whether `commands[index]` fails on the merge base. `index` must not decrease. */
function createBaseProbe(context: StepContext, head: Sha, mergeBase: MergeBase, commands: readonly string[]) {
  let base: BaseCheckout | null = null;
  let nextIndex = 0;
  return async (index: number): Promise<boolean> => {
    const command = commands[index] ?? "";
    base ??= await checkOutBase(context, head, mergeBase);
    // Given other paths than on the card's commit, its result on the base says nothing.
    if (command.includes("SHIPBOARD_CHANGED_PATHS") && base.mergeBase.changes.length < mergeBase.changes.length)
      return false;
    if (base.setupFailure ?? (await runPrepareCommand(context, base.checkout))) return false;
    // A check may need what an earlier one built.
    for (const earlier of commands.slice(nextIndex, index))
      await runCheck(context, base.checkout, base.mergeBase, earlier, "base");
    nextIndex = index + 1;
    return !(await runCheckWithRetry(context, base.checkout, base.mergeBase, command, "base")).passed;
  };
}

/** Marks a failure of `setup` or `prepare` if the same command fails on the merge base. */
async function attributeSetupFailure(
  context: StepContext,
  head: Sha,
  mergeBase: MergeBase,
  failure: CommandRun,
): Promise<CommandRun> {
  const base = await checkOutBase(context, head, mergeBase);
  const baseFailure = base.setupFailure ?? (await runPrepareCommand(context, base.checkout));
  return baseFailure?.command === failure.command ? { ...failure, failsOnBase: true } : failure;
}

/** Stops at the first failure that the base does not have. */
export async function runChecks(context: StepContext, head: Sha, pendingMergeBase: Promise<MergeBase>) {
  const { settings } = context.order;
  const checkout = await context.workspace.createCheckout(createCheckoutStart(head));
  context.workspace.fillSpare(context.order);
  const failedRun =
    (await installDependencies(context, checkout, head)) ?? (await runPrepareCommand(context, checkout));
  const mergeBase = await pendingMergeBase;
  if (failedRun)
    return { checkout, checks: [await attributeSetupFailure(context, head, mergeBase, failedRun)], isComplete: false };

  const changedPaths = mergeBase.changes.map(({ path }) => path);
  const commands = selectChecks(settings, changedPaths);
  const failsOnBase = createBaseProbe(context, head, mergeBase, commands);
  const checks: CommandRun[] = [];
  for (const [index, command] of commands.entries()) {
    const run = await runCheckWithRetry(context, checkout, mergeBase, command, "check");
    if (run.passed) {
      checks.push(run);
      continue;
    }
    if (!(await failsOnBase(index))) return { checkout, checks: [...checks, run], isComplete: false };
    checks.push({ ...run, output: getLogTail(run.output, MAX_BASE_FAILURE_LENGTH), failsOnBase: true });
    // Both checkouts share the job's services, which now hold the base's data.
    const failure = settings.ports.length > 0 ? await runPrepareCommand(context, checkout) : null;
    if (failure) return { checkout, checks: [...checks, failure], isComplete: false };
  }
  return { checkout, checks, isComplete: true };
}
