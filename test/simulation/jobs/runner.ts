import { addAbortListener } from "node:events";
import type { JobEnd, Runner } from "../../../src/emulator/actions/index.ts";
import { requireFound } from "../../../src/emulator/github/index.ts";
import type { Log } from "../../../src/runner/log.ts";
import { getErrorMessage } from "../../../src/util/errors.ts";
import type { JobKind } from "../calls.ts";
import { FaultyTransport } from "../faulty-transport.ts";
import { readShippedFile } from "../repository.ts";
import type { SimulatorCore } from "../simulator-core.ts";
import { runCardJob } from "./card.ts";
import { runCiJob } from "./ci.ts";
import { runDeployJob, runGateJob, runRollbackJob } from "./deploy.ts";
import { runDispatchJob, runRecordJob, runRelayJob } from "./dispatcher.ts";
import type { JobContext } from "./job-context.ts";

const jobHandlers: Record<JobKind, (context: JobContext) => Promise<unknown>> = {
  ...{ dispatch: runDispatchJob, record: runRecordJob, relay: runRelayJob, card: runCardJob, ci: runCiJob },
  ...{ gate: runGateJob, deploy: runDeployJob, rollback: runRollbackJob },
};

/** By the action that the job's first step uses. Any other job is CI. */
const jobKindsByAction: Record<string, JobKind> = {
  "$/actions/dispatch": "dispatch",
  "$/actions/record": "record",
  "$/actions/card": "card",
  "$/actions/deploy-gate": "gate",
  "$/actions/deploy": "deploy",
  "$/actions/rollback": "rollback",
  "shipboard@v1": "relay",
};

/** Runs each job of the shipped workflows in this process. */
export const createInProcessRunner = (simulator: SimulatorCore): Runner => ({
  readWorkflow: async ({ path }) => readShippedFile(path),
  async run(order, watcher) {
    const kind = jobKindsByAction[String(order.definition.steps[0]?.uses).replace(/^[\w-]+\//, "")] ?? "ci";
    const { job } = requireFound(simulator.actions.runtimeTokens.findHolder(order.env.ACTIONS_RUNTIME_TOKEN ?? ""));
    const transport = new FaultyTransport(simulator.network, { job: kind, run: job.run.id });
    simulator.transports.add(transport);
    const logLine = (text: string) => simulator.log(`${kind} ${job.run.number}`, text);
    const log: Log = { info: logLine, warning: (text) => logLine(`Warning: ${text}`), group: (_, work) => work() };
    // Only the card job handles cancellation; the others are killed.
    using _stop = addAbortListener(kind === "card" ? watcher.kill : watcher.cancel, () => void transport.kill());
    using _kill = addAbortListener(watcher.kill, () => void transport.kill());
    const work = jobHandlers[kind]({ simulator, job, order, watcher, transport, log }).then(
      (outputs): JobEnd => ({ succeeded: true, outputs: (outputs ?? {}) as Record<string, string> }),
      (error): JobEnd => {
        logLine(`Error: ${getErrorMessage(error)}`);
        simulator.failures.push({ job: kind, error });
        watcher.output(`::error::${getErrorMessage(error)}`);
        return { succeeded: false, outputs: {} };
      },
    );
    const end = await Promise.race([work, transport.killed]);
    if (!end) logLine("The runner is gone.");
    void transport.kill();
    simulator.transports.delete(transport);
    return end ?? { succeeded: false, outputs: {} };
  },
});
