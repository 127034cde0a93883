// Faults of GitHub and its runners during the fault window. Each seed enables a subset, so that each kind recurs.
import { MINUTE, SECOND } from "../../../src/util/values.ts";
import type { Call } from "../calls.ts";
import type { InjectedFault } from "../faulty-transport.ts";
import type { SimulatorCore } from "../simulator-core.ts";
import type { Random } from "./random.ts";

export type FaultWindow = {
  simulator: SimulatorCore;
  random: Random;
  isActive(): boolean;
  /** Schedules `fire` at a random time in the window. */
  scheduleRandomly(fire: () => void): void;
  /** Records that the fault was injected. */
  recordFault(text: string): void;
};

/** Injects the fault that `selectFault` returns for a call. */
function injectIntoCalls(
  { simulator, isActive, recordFault }: FaultWindow,
  selectFault: (call: Call) => InjectedFault | false,
): void {
  const others = simulator.network.selectFault;
  simulator.network.selectFault = (call) => {
    const fault = isActive() && selectFault(call);
    if (!fault) return others(call);
    recordFault(`${fault.kind} ${fault.after ? "after" : "before"} ${call.job}: ${call.text}`);
    return fault;
  };
}

const injectIntoWrites = (kinds: InjectedFault["kind"][], rate: number) => (faultWindow: FaultWindow) =>
  injectIntoCalls(faultWindow, ({ write }) => {
    const { random } = faultWindow;
    // Ledger writes, uploads and removals dominate, so they get a lower rate than the rare writes.
    const common = write === "ledger" || write === "upload" || write === "remove" || write === "token";
    const kind = write !== null && random.drawBoolean(common ? rate / 5 : rate) && random.pick(kinds);
    return !!kind && { kind, after: random.drawBoolean(0.6) };
  });

const injectIntoAllCalls = (kinds: InjectedFault["kind"][], rate: number) => (faultWindow: FaultWindow) =>
  injectIntoCalls(faultWindow, () => {
    const kind = faultWindow.random.drawBoolean(rate) && faultWindow.random.pick(kinds);
    return !!kind && { kind };
  });

/** The lists that GitHub serves from an index, which can be seconds behind. */
const LAGGING = /^POST \/graphql items |^GET .*\/(workflows\/[^/]+\/runs|issues\/comments)$/;

function injectLag({ simulator, random, isActive, recordFault }: FaultWindow): void {
  const { clock, network, changes } = simulator;
  const earlier = new Map<string | undefined, { at: number; body: string }>();
  network.interceptResponse = async (call, truth) => {
    if (!isActive() || !LAGGING.test(call.text)) return truth();
    const old = earlier.get(call.request);
    if (old && clock.now() < old.at + 15 * SECOND && random.drawBoolean(0.6)) {
      recordFault(`an old answer to ${call.text}`);
      clock.timer(SECOND, () => changes.recordChange());
      return new Response(old.body, { headers: { "content-type": "application/json" } });
    }
    const reply = await truth();
    if (reply.status === 200) earlier.set(call.request, { at: clock.now(), body: await reply.clone().text() });
    return reply;
  };
}

export const faults: Record<string, (faultWindow: FaultWindow) => void> = {
  crashes: injectIntoWrites(["crash"], 0.15),
  "failing writes": injectIntoWrites(["error", "error", "graphql-error", "time-out"], 0.2),
  "server errors": injectIntoAllCalls(["error", "graphql-error"], 0.03),
  "time-outs": injectIntoAllCalls(["time-out"], 0.004),
  "rate limits": injectIntoAllCalls(["rate-limit", "secondary-limit"], 0.002),
  "expired tokens": injectIntoAllCalls(["expired-token"], 0.005),
  "an outage": (faultWindow) => {
    let until = 0;
    const part = faultWindow.random.pickOne(
      /./,
      /graphql/,
      /\/actions\//,
      /^(upload|list|download)/,
      /\/(issues|pulls)/,
    );
    faultWindow.scheduleRandomly(() => {
      until = faultWindow.simulator.clock.now() + faultWindow.random.drawInteger(5, 60) * SECOND;
    });
    injectIntoCalls(
      faultWindow,
      ({ text }) => faultWindow.simulator.clock.now() < until && part.test(text) && { kind: "error" },
    );
  },
  "a write that keeps failing": (faultWindow) => {
    const { random } = faultWindow;
    const kind = random.pickOne(
      "comment",
      "comment",
      "ledger",
      "move",
      "push",
      "merge",
      "upload",
      "deployment",
      "label",
      "start-card",
      "start-deploy",
    );
    const fault: InjectedFault = { kind: random.pickOne("error", "error", "crash"), after: random.drawBoolean(0.3) };
    injectIntoCalls(faultWindow, ({ write }) => write === kind && fault);
  },
  "lagging lists": injectLag,
  "unreliable events": ({ simulator, random, isActive, recordFault }) => {
    simulator.deliver = ({ name, triggersWorkflows }, hear) => {
      // GitHub's own merge queue would wait for its lost event until a time limit that is not modelled.
      if (!isActive() || !triggersWorkflows || name === "merge_group" || !random.drawBoolean(0.2)) return hear();
      const delays = random.pickOne<number[]>(
        [],
        [random.drawInteger(1, 40) * SECOND],
        [0, random.drawInteger(0, 5) * SECOND],
      );
      if (name !== "issue_comment") recordFault(`the event ${name} arrives after [${delays}] ms`);
      for (const delay of delays) simulator.clock.timer(delay, () => isActive() && hear());
    };
  },
  "stray schedules": ({ simulator, scheduleRandomly, recordFault }) => {
    const tick = () => {
      recordFault("a schedule arrives late or twice");
      simulator.actions.tick();
    };
    for (let ticks = 0; ticks < 3; ticks++) scheduleRandomly(tick);
  },
  "dying runners": ({ simulator, random, scheduleRandomly, recordFault }) => {
    const kill = () => {
      const transport = random.pick([...simulator.transports]);
      if (transport) recordFault(`the runner of ${transport.from.job} in run ${transport.from.run} dies`);
      void transport?.kill();
    };
    for (let deaths = 0; deaths < 3; deaths++) scheduleRandomly(kill);
  },
  "late runners": ({ simulator, random, isActive, recordFault }) => {
    const usual = simulator.getRunnerDelayMs;
    simulator.getRunnerDelayMs = (job) => {
      if (!isActive() || !random.drawBoolean(0.15)) return usual(job);
      recordFault(`the runner for ${job.name} of run ${job.run.id} is late`);
      return random.drawInteger(5 * SECOND, MINUTE);
    };
  },
  "runners that never start": ({ simulator, random, isActive, recordFault }) => {
    const usual = simulator.getRunnerDelayMs;
    simulator.getRunnerDelayMs = (job) => {
      if (!isActive() || !random.drawBoolean(0.15)) return usual(job);
      // GitHub cancels a job that gets no runner.
      recordFault(`no runner for ${job.name} of run ${job.run.id}`);
      simulator.clock.timer(20 * SECOND, () => job.run.status === "completed" || simulator.actions.cancel(job.run));
      return 30 * SECOND;
    };
  },
};
