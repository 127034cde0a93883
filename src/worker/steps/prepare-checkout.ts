// Prepares a checkout for an agent or for the checks.
import type { CommandRun } from "../../domain/result.ts";
import type { SandboxSpec } from "../../sandbox/types.ts";
import type { Sha } from "../../util/values.ts";
import { wrapUntrusted } from "../agent/untrusted-text.ts";
import { settleAll } from "../settle-all.ts";
import type { Agent, StepContext } from "../step-context.ts";
import { type Checkout, type CheckoutStart, createCheckoutStart } from "../workspace/checkout.ts";
import { formatFailedRun, getNetwork, runCommand } from "../workspace/commands.ts";

async function runForFailure(
  { commandContext }: StepContext,
  checkout: Checkout,
  command: string,
  label: string,
): Promise<CommandRun | null> {
  const { run } = await runCommand(commandContext, checkout, command, label);
  return run.passed ? null : run;
}

/** Reruns `setup` if the dependencies of `tree` differ from the default branch's. Returns the run if it failed. */
export async function installDependencies(
  context: StepContext,
  checkout: Checkout,
  tree: Sha,
): Promise<CommandRun | null> {
  const { setup } = context.order.settings;
  return setup && (await context.workspace.isStale(tree, setup))
    ? runForFailure(context, checkout, setup, "setup")
    : null;
}

/** Returns the run if it failed. */
export async function runPrepareCommand(context: StepContext, checkout: Checkout): Promise<CommandRun | null> {
  const command = context.order.settings.prepare;
  return command ? runForFailure(context, checkout, command, "prepare") : null;
}

export async function createSandboxSpec(
  { order, commandContext }: StepContext,
  checkout: Checkout,
  writable: boolean,
): Promise<SandboxSpec> {
  return {
    checkout: { path: checkout.paths.work, writable },
    binds: [...checkout.binds, ...(await checkout.listHomeBinds(writable))],
    env: order.settings.env,
    // Read-only agents can run concurrently, as in an audit, so they must not reach a shared database.
    ...(writable && { network: getNetwork(commandContext) }),
  };
}

export const formatPreparationFailure = (run: CommandRun): string =>
  `Preparing the checkout failed:\n${wrapUntrusted("log", "output", formatFailedRun(run))}`;

/** For a step with one agent. If the card's changes break `setup` or `prepare`, `note` tells the agent the error. */
export async function prepareAgent(
  context: StepContext,
  start: CheckoutStart,
): Promise<{ agent: Agent; checkout: Checkout; note: string | null }> {
  const prepareCheckout = async () => {
    const checkout = await context.workspace.createCheckout(start);
    const failedRun =
      (await installDependencies(context, checkout, start.tree)) ?? (await runPrepareCommand(context, checkout));
    if (failedRun && start.tree === context.order.base) {
      throw new Error(`This fails before the card has changed anything.\n${formatFailedRun(failedRun)}`);
    }
    return { checkout, note: failedRun && formatPreparationFailure(failedRun) };
  };
  const [[agent], prepared] = await settleAll([context.getAgents(), prepareCheckout()]);
  if (!agent) throw new Error("The order names no agent.");
  context.workspace.fillSpare(context.order);
  return { agent, ...prepared };
}

/** For a step with one read-only agent. It checks out the order's `head`, or else its `base`. */
export async function prepareReadOnlyAgent(context: StepContext) {
  const commit = context.order.head ?? context.order.base;
  const { agent, checkout, note } = await prepareAgent(context, createCheckoutStart(commit));
  return { agent, commit, sandboxSpec: await createSandboxSpec(context, checkout, false), note };
}
