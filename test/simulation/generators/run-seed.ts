// Runs one seed: a window of faults and user actions, after which the pipeline must go idle and finish every card.

import { MAX_JOB_DURATION_MS } from "../../../src/dispatcher/loop.ts";
import { LAST_GOOD_TAG } from "../../../src/domain/deploy-order.ts";
import type { Job } from "../../../src/emulator/actions/index.ts";
import { ApiError, requireFound } from "../../../src/emulator/github/index.ts";
import { getErrorMessage } from "../../../src/util/errors.ts";
import { SECOND } from "../../../src/util/values.ts";
import type { WriteKind } from "../calls.ts";
import { listEffects } from "../effects.ts";
import { EventRecorder, InvariantViolation } from "../invariants/event-recorder.ts";
import { watchAll } from "../invariants/index.ts";
import type { Situation } from "../invariants/situations.ts";
import { createInProcessRunner } from "../jobs/runner.ts";
import { getColumn, getStatus, listNotifications } from "../queries.ts";
import { SimulatorCore } from "../simulator-core.ts";
import { scriptCommands } from "./agents.ts";
import { artifactFaults } from "./artifact-faults.ts";
import { drawBoardKind } from "./board-kind.ts";
import { schedulePushes } from "./busy-branch.ts";
import { addCards, scheduleApprovals } from "./cards.ts";
import { drawCiModel, SECRET_NAME } from "./ci-model.ts";
import { installExternalCi } from "./external-ci.ts";
import { type FaultWindow, faults } from "./faults.ts";
import { drawProfile, type Profile } from "./profile.ts";
import { Random } from "./random.ts";
import { finishCards, getRestTimeoutMs, isIdle, runUntilIdle } from "./recovery.ts";
import { drawRepositoryOptions } from "./repository-options.ts";
import { type ActionName, actionHandlers, performAction } from "./user-actions.ts";

const INTERRUPTIONS: ActionName[] = [
  "drags to Draft",
  "cancels",
  "says stop",
  "pushes to the branch",
  "pushes to main",
];

/** By kind of write: the user actions that race with it. */
const RACING_ACTIONS: Partial<Record<WriteKind, ActionName[]>> = {
  merge: INTERRUPTIONS,
  push: ["pushes to the branch"],
  move: ["drags to Draft", "takes it off the board"],
  "open-pull": ["cancels", "closes the issue"],
  "start-card": ["cancels", "instructs"],
  "start-deploy": ["freezes", "reverts", "pushes to main", "cancels", "drags to Draft"],
};

export type SeedResult = {
  seed: number;
  violation: { promise: string; text: string } | null;
  log: string;
  /** The entries of `ACTION_NAMES` that occurred. */
  happened: string[];
  reached: Situation[];
  profile: Profile;
  effects: string[];
};

const REPLACED = "a pending run is replaced";
export const ACTION_NAMES = [...[faults, artifactFaults, actionHandlers].flatMap(Object.keys), REPLACED];

type FaultSchedule = Omit<FaultWindow, "recordFault">;

function scheduleUserActions(
  recorder: EventRecorder,
  { simulator, random, isActive, scheduleRandomly }: FaultSchedule,
): void {
  const pickCard = () => random.pick(recorder.cards);
  const actionNames = [
    ...random.sample(Object.keys(actionHandlers) as ActionName[], 0.15),
    ...random.sample(INTERRUPTIONS, 0.25),
  ];
  const performRandomAction = (card = pickCard(), userActions = actionNames) => {
    const name = isActive() && random.pick(userActions);
    // A milestone has no card until the pipeline opens one.
    if (name && card)
      performAction(recorder, random.pickOne("colleague", "colleague", "maintainer", "stranger"), name, card);
    if (name && random.drawBoolean(0.25))
      simulator.clock.timer(random.drawInteger(0, 2_000), () => performRandomAction(card));
  };
  for (let count = random.pickOne(0, 1, 2, 4, 8); count > 0; count--) scheduleRandomly(() => performRandomAction());

  // Races occur between the dispatcher's read and its write.
  const races = random.pickOne(0, 0, 0.1, 0.3);
  const others = simulator.network.selectFault;
  simulator.network.selectFault = (call) => {
    const racingActions = call.write && RACING_ACTIONS[call.write];
    const isRare = call.write === "push" || call.write === "merge" || call.write === "start-deploy";
    if (isActive() && racingActions && random.drawBoolean(isRare ? 3 * races : races))
      performRandomAction(pickCard(), random.pickOne(actionNames, racingActions));
    return others(call);
  };

  simulator.github.subscribe(({ name, issue }) => {
    if (name !== "projects_v2_item" || !issue || getColumn(issue) !== "Awaiting approval") return;
    if (random.drawBoolean(races))
      simulator.clock.timer(random.drawInteger(1_000, 4_000), () => performRandomAction(issue));
  });
}

function scheduleFaults(recorder: EventRecorder, faultWindow: FaultSchedule): void {
  const { simulator, random, scheduleRandomly } = faultWindow;
  const drawn = random.sample(Object.entries(faults), random.pickOne(0.1, 0.2, 0.35));
  for (const [name, arrange] of drawn) {
    const recordFault = (text: string) => {
      recorder.actionNames.add(name);
      if (name !== "late runners") recorder.lastCallFaultAt = simulator.clock.now();
      simulator.log("fault", text);
    };
    arrange({ ...faultWindow, recordFault });
  }
  simulator.log("faults", drawn.map(([name]) => name).join(", ") || "none");
  for (const [name, injectFault] of random.sample(Object.entries(artifactFaults), 0.08)) {
    scheduleRandomly(() =>
      Promise.try(() => injectFault(recorder, requireFound(random.pick(recorder.cards)), random)).then(
        () => {
          simulator.changes.recordChange();
          recorder.actionNames.add(name);
          simulator.log("fault", name);
        },
        (error) => error instanceof ApiError || Promise.reject(error),
      ),
    );
  }
}

/** Advances time to the start of the fault window. A window that always began at time 0 would rarely overlap a merge. */
async function waitForOnset(recorder: EventRecorder, profile: Profile, timing: Random): Promise<void> {
  const { simulator, cards } = recorder;
  const column = timing.pickOne(null, null, "Verifying", "Awaiting approval", "Merging", "Merging", "Deploying");
  const waitsForHandover = profile === "long-ci" && timing.drawBoolean(0.4);
  simulator.actions.tick();
  if (!column && !waitsForHandover) return;
  const hasReachedOnset = () => !waitsForHandover && cards.some((card) => getColumn(card) === column);
  const timeoutMs = waitsForHandover
    ? MAX_JOB_DURATION_MS - timing.drawInteger(0, 10) * SECOND
    : getRestTimeoutMs(recorder);
  await simulator.run(() => recorder.step() && (hasReachedOnset() || isIdle(recorder)), timeoutMs);
  if (isIdle(recorder)) simulator.actions.tick();
}

async function runScenario(seed: number, profile: Profile, recorder: EventRecorder): Promise<void> {
  const { simulator, ciModel } = recorder;
  const { clock, github } = simulator;
  const random = (subject: string) => new Random(seed, subject);
  const [timing, latency] = [random("timing"), random("latency")];
  simulator.network.getLatencyMs = () => latency.drawInteger(10, 80);
  // No real deploy begins in the second in which it was ordered.
  simulator.getRunnerDelayMs = ({ key }) => latency.drawInteger(key.endsWith("gate") ? SECOND : 100, 1_500);
  github.board.writers.add("colleague");
  simulator.actions.secrets.set(SECRET_NAME, "the-e2e-key");
  await installExternalCi(recorder);
  watchAll(recorder);
  if (timing.drawBoolean(0.85)) github.repo.git.setRef(`refs/tags/${LAST_GOOD_TAG}`, recorder.getDefaultBranchSha());

  const isFaultFree = profile === "fault-free" || (profile !== "ordinary" && timing.drawBoolean(0.35));
  recorder.expectsNoBlock = isFaultFree;
  let isOver = false;
  const conditions = {
    isFailing: () => !isOver && !isFaultFree,
    isExpensive: () => !isOver && profile === "tight-budget",
  };
  scriptCommands(simulator, ciModel, random("commands"), conditions.isFailing);
  addCards(recorder, profile, random("cards"), conditions);
  if (profile === "busy-branch") schedulePushes(recorder, random("pushes"), () => !isOver);
  let faultsEndAt = Number.POSITIVE_INFINITY;
  const approvesThroughout = profile !== "ordinary";
  scheduleApprovals(recorder, profile, random("approvers"), () =>
    approvesThroughout ? !isOver : clock.now() < faultsEndAt,
  );

  if (isFaultFree) simulator.actions.tick();
  else {
    await waitForOnset(recorder, profile, timing);
    const length = timing.drawInteger(15, 40) * SECOND;
    faultsEndAt = clock.now() + length;
    const faultSchedule = {
      simulator,
      isActive: () => clock.now() < faultsEndAt,
      scheduleRandomly: (fire: () => void) => void clock.timer(timing.drawInteger(0, length - 1), fire),
    };
    scheduleFaults(recorder, { ...faultSchedule, random: random("faults") });
    scheduleUserActions(recorder, { ...faultSchedule, random: random("people") });
    await simulator.run(() => !recorder.step(), length);
    simulator.log("faults", "are over");
  }
  // A job that was hit during the window can still fail, and then only the schedule starts a successor.
  await simulator.run(() => recorder.step() && isIdle(recorder), getRestTimeoutMs(recorder));
  await runUntilIdle(recorder);
  isOver = true;
  recorder.rest();
  await finishCards(recorder);
}

/** `plant` is called with the simulator before the first event. */
export async function runSeed(seed: number, plant?: (simulator: SimulatorCore) => void): Promise<SeedResult> {
  const profile = drawProfile(seed);
  const ciModel = drawCiModel(new Random(seed, "ci"), profile);
  const setting = drawBoardKind(
    drawRepositoryOptions(new Random(seed, "setting"), profile, ciModel),
    new Random(seed, "board"),
  );
  const simulator = new SimulatorCore(setting, createInProcessRunner);
  simulator.log("setting", JSON.stringify({ profile, ciModel, ...setting, files: undefined, roles: undefined }));
  plant?.(simulator);
  const recorder = new EventRecorder(simulator, ciModel);
  if (setting.config?.["column-field"]) recorder.reached.add("a field board");
  const violation = await runScenario(seed, profile, recorder).then(
    () => null,
    (error) => ({
      promise: error instanceof InvariantViolation ? error.promise : "simulation",
      text: error instanceof InvariantViolation ? getErrorMessage(error) : String(error.stack),
    }),
  );
  const ledgers = recorder.cards.map(
    (card) =>
      `#${card.number}, ${card.state}, in ${getColumn(card)}:\n${getStatus(card).split("<details")[0]}\nLatest comment: ${listNotifications(card).at(-1)?.body ?? "none"}`,
  );
  const wasReplaced = ({ name, conclusion, runsOn, run }: Job) =>
    name.endsWith("dispatch") &&
    conclusion === "cancelled" &&
    !runsOn &&
    !simulator.writes.some(({ text }) => text.endsWith(`/${run.id}/cancel`));
  if (simulator.actions.runs.some(({ jobs }) => jobs.some(wasReplaced))) recorder.actionNames.add(REPLACED);
  const log = [simulator.logText, ...ledgers].join("\n");
  return {
    seed,
    profile,
    violation,
    log,
    happened: [...recorder.actionNames],
    reached: [...recorder.reached],
    effects: listEffects(simulator, seed),
  };
}
