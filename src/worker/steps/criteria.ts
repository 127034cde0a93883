// Runs each criterion's command on the card's commit, and on its base under the card's tests.

import type { CommandRun, Evidence } from "../../domain/result.ts";
import { findCriterionError } from "../../gates/criteria.ts";
import { isTestAsset } from "../../gates/tests.ts";
import { settleAll } from "../settle-all.ts";
import type { StepContext } from "../step-context.ts";
import type { Checkout } from "../workspace/checkout.ts";
import { isDeleted } from "../workspace/entries.ts";
import { type MergeBase, runCheck, runCheckWithRetry } from "./checks.ts";
import { installDependencies, runPrepareCommand } from "./prepare-checkout.ts";

/** Runs `prepare` before each command, so that none depends on data that an earlier one left in a service. */
async function runCommands(
  context: StepContext,
  checkout: Checkout,
  commands: readonly string[],
  run: (command: string) => Promise<CommandRun>,
) {
  const runs = new Map<string, CommandRun>();
  for (const command of commands) {
    runs.set(command, (await runPrepareCommand(context, checkout)) ?? (await run(command)));
  }
  return runs;
}

async function runOnBase(context: StepContext, mergeBase: MergeBase, commands: readonly string[]) {
  if (commands.length === 0) return null;
  const { commit, changes } = mergeBase;
  const tests = changes.filter((change) => !isDeleted(change) && isTestAsset(change.path));
  const tree = await context.repository.withEntries(commit, tests);
  const checkout = await context.workspace.createCheckout({ tree, parents: [commit] });
  return (await installDependencies(context, checkout, tree))
    ? null
    : runCommands(context, checkout, commands, (command) => runCheck(context, checkout, mergeBase, command, "base"));
}

/** `checks` have run in `checkout`. */
export async function runCriteria(
  context: StepContext,
  checkout: Checkout,
  checks: readonly CommandRun[],
  mergeBase: MergeBase,
): Promise<Evidence["criteria"]> {
  const { plan, settings } = context.order;
  const criteria = (plan?.criteria ?? []).flatMap(({ command }, index) => {
    if (command === null) return [];
    // The config may have changed since the plan was checked.
    const error = findCriterionError(command, settings.checks, settings.criteria);
    return { criterion: index + 1, command: command.trim(), error };
  });
  const commands = [...new Set(criteria.filter(({ error }) => !error).map(({ command }) => command))];
  const runsByCommand = new Map(checks.map((run) => [run.command.trim(), run]));
  const unchecked = commands.filter((command) => !runsByCommand.has(command));

  const onHead = runCommands(context, checkout, unchecked, (command) =>
    runCheckWithRetry(context, checkout, mergeBase, command, "criterion"),
  );
  // Both checkouts share the job's services, so they run sequentially if there are any.
  const servicesAvailable = settings.ports.length > 0 ? onHead : Promise.resolve();
  const [after, before] = await settleAll([
    onHead,
    servicesAvailable.then(() => runOnBase(context, mergeBase, commands)),
  ]);

  const getBaseResult = (command: string) => {
    const run = before?.get(command);
    // If `prepare` failed, `run` is that of `prepare`.
    return run?.command === command ? run.passed : null;
  };
  return criteria.map(({ criterion, command, error }) => ({
    criterion,
    before: getBaseResult(command),
    after: runsByCommand.get(command) ??
      after.get(command) ?? { command, passed: false, milliseconds: 0, output: `Not run. ${error}` },
  }));
}
