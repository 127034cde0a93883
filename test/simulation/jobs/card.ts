// A card run. It finds orders and sends claims and results with the worker's own code; only the agents are scripted.
import { addAbortListener } from "node:events";
import { ZERO_USAGE } from "../../../src/domain/agents.ts";
import { artifactFiles, artifactNames } from "../../../src/domain/names.ts";
import type { WorkOrder } from "../../../src/domain/order.ts";
import type { Outcome } from "../../../src/domain/result.ts";
import { getSpendMarkerName, SPEND_BOUND_STEP_USD } from "../../../src/domain/spend-marker.ts";
import { getRole, steps } from "../../../src/steps/registry.ts";
import { MINUTE, SECOND } from "../../../src/util/values.ts";
import { getPollIntervalMs, isClaimed, waitForOrder } from "../../../src/worker/orders.ts";
import { createFailure, ResultStore, toFailure } from "../../../src/worker/result-store.ts";
import { StepAccumulator } from "../../../src/worker/step-accumulator.ts";
import { createBundle } from "../git/mirror.ts";
import type { StepBehavior } from "../script.ts";
import type { ClaimedOrder } from "../simulator-core.ts";
import { commitWork, createEvidence, createOutcome, getInterruption } from "./agents.ts";
import { connectGitHub, getInput, type JobContext } from "./job-context.ts";

const DEFAULT_STEP = { durationMs: 5 * SECOND, usage: { ...ZERO_USAGE, input: 1_000, output: 200, usd: 0.01 } };
const MARKER_FILES = { [artifactFiles.data]: Buffer.from("{}") };
const MARKER_RETENTION_DAYS = 3;

export async function runCardJob(context: JobContext): Promise<void> {
  const { simulator, job, transport, log, watcher } = context;
  const { clock, changes } = simulator;
  const { repo, id: run } = job.run;
  const git = simulator.getGit(repo);
  const { client, artifacts } = connectGitHub(context);
  const inbox = { card: Number(getInput(context, "card")), client, artifacts, log, signal: watcher.cancel };
  const script = simulator.getScript(repo, inbox.card);
  let behavior: StepBehavior = {};
  const results = new ResultStore({
    ...inbox,
    run,
    credentials: { ANTHROPIC_API_KEY: "", CLAUDE_CODE_OAUTH_TOKEN: "", OPENAI_API_KEY: "" },
    artifacts: {
      ...artifacts,
      upload: (name, files, days) =>
        artifacts.upload(name, (name.includes("-result-") && behavior.forge?.(files)) || files, days),
    },
  });

  async function receiveOrder(number: number, timeoutMs: number): Promise<WorkOrder | null> {
    const startedAt = clock.now();
    for (;;) {
      const name = artifactNames.order(inbox.card, number);
      const mayExist = simulator.options.exact || simulator.actions.artifacts.all.some((one) => one.name === name);
      const delivery = mayExist ? await waitForOrder(inbox, number, 0) : null;
      const left = startedAt + timeoutMs - clock.now();
      if (delivery || left <= 0 || watcher.cancel.aborted) return delivery?.order ?? null;
      if (!mayExist) await changes.waitForChange(name, left);
      await transport.sleep(Math.min(getPollIntervalMs(clock.now() - startedAt), startedAt + timeoutMs - clock.now()));
    }
  }

  async function sleepUnlessCancelled(milliseconds: number): Promise<void> {
    const { promise, resolve } = Promise.withResolvers<void>();
    using _timer = clock.timer(milliseconds, resolve);
    using _cancel = addAbortListener(watcher.cancel, () => resolve());
    await transport.ifAlive(promise);
  }

  /** Spends as the key proxy does. Returns the outcome if the step cannot send all of its requests. */
  async function sendRequests(taken: ClaimedOrder): Promise<Outcome | null> {
    const { order, requestUsd, requestTimes } = taken;
    const { requestCount = 1, durationMs = DEFAULT_STEP.durationMs } = behavior;
    let boundUsd = SPEND_BOUND_STEP_USD;
    do {
      if (taken.usage.usd >= (order.budgetUsd ?? Number.POSITIVE_INFINITY)) return { kind: "budget-exhausted" };
      const usd = requestUsd * (requestTimes.length + 1);
      if (usd > boundUsd) {
        boundUsd = Math.max(usd, taken.usage.usd + SPEND_BOUND_STEP_USD);
        const name = getSpendMarkerName(order.card, order.number, boundUsd);
        const [upload] = await Promise.allSettled([artifacts.upload(name, MARKER_FILES, MARKER_RETENTION_DAYS)]);
        if (upload.status === "rejected") return toFailure(upload.reason);
      }
      taken.usage = { ...DEFAULT_STEP.usage, ...behavior.usage, usd };
      requestTimes.push(clock.now());
      await sleepUnlessCancelled(durationMs / requestCount);
    } while (requestTimes.length < requestCount && !watcher.cancel.aborted);
    return null;
  }

  async function executeOrder(order: WorkOrder): Promise<void> {
    const earlier = simulator.claimedOrders.filter((one) => one.repo === repo && one.order.card === order.card);
    const nth = earlier.filter((one) => one.order.step === order.step).length + 1;
    const behaviors = script[order.step];
    behavior = (typeof behaviors === "function" ? behaviors(order, nth) : behaviors?.[nth - 1]) ?? {};
    const requestUsd = (behavior.usage?.usd ?? DEFAULT_STEP.usage.usd) / (behavior.requestCount ?? 1);
    const taken: ClaimedOrder = {
      repo,
      order,
      run,
      at: clock.now(),
      endedAt: null,
      usage: ZERO_USAGE,
      requestUsd,
      requestTimes: [],
    };
    simulator.claimedOrders.push(taken);
    if (behavior.dies === "before-claim") return transport.kill();
    await results.claimOrder(order.number);

    const tally = new StepAccumulator();
    const interruption = await sendRequests(taken);
    tally.recordUsage(taken.usage);
    if (behavior.dies === "after-claim") return transport.kill();

    const stop = watcher.cancel.aborted
      ? createFailure("The run was cancelled.")
      : (interruption ?? getInterruption(order, behavior, clock.now()));
    if (steps[order.step].createsCommit) {
      const carried = order.unpushedWork && (await results.loadWork(order.unpushedWork));
      const hasWorked = stop ? stop.kind === "budget-exhausted" : (behavior.report?.outcome ?? "done") === "done";
      const edits = behavior.files ?? (hasWorked ? "usual" : {});
      const commit = commitWork(git, order, edits, carried === "gone" ? null : (carried?.commit ?? null), clock.now());
      tally.work = commit && { commit, bundle: createBundle(commit) };
    }
    if (behavior.finishedRoles) {
      const { reviews } = createEvidence(git, order, behavior);
      tally.reviews.push(...reviews.filter(({ role }) => behavior.finishedRoles?.includes(role)));
    }
    for (const text of behavior.planted ?? []) tally.injectionReports.add(text);
    for (const { role, resume } of behavior.forgets ? [] : order.agents) {
      const id = resume?.session ?? `${getRole(role).session}-${order.card}-${order.number}`;
      tally.sessions.set(getRole(role).session, { id, file: Buffer.from(id) });
    }
    taken.endedAt = clock.now();
    await results.publishResult(order.number, stop ?? createOutcome(git, order, script, behavior), tally);
    if (behavior.dies === "after-result") return transport.kill();
  }

  const first = Number(getInput(context, "order"));
  if (await isClaimed(inbox, first)) return;
  let order = await receiveOrder(first, MINUTE);
  if (!order && !watcher.cancel.aborted) throw new Error(`The dispatcher has no order ${first}.`);
  while (order) {
    await executeOrder(order);
    const { number, settings }: WorkOrder = order;
    order = settings.warmWait > 0 ? await receiveOrder(number + 1, settings.warmWait) : null;
    if (order && order.run !== run) return;
  }
}
