// What agents, CI and deploy commands do in a seed.
import { artifactFiles } from "../../../src/domain/names.ts";
import type { WorkOrder } from "../../../src/domain/order.ts";
import { StepName } from "../../../src/domain/step-names.ts";
import type { Issue } from "../../../src/emulator/github/index.ts";
import { SECOND } from "../../../src/util/values.ts";
import { containsText, failureMarkers, type StepBehavior } from "../script.ts";
import type { SimulatorCore } from "../simulator-core.ts";
import { type CiModel, TITLE_CHECK } from "./ci-model.ts";
import type { Random } from "./random.ts";
import { SHARED_FILE } from "./repository-options.ts";

type StepFailure = (order: WorkOrder) => StepBehavior;

const createWrite =
  (text: string): StepFailure =>
  ({ plan, card, number }) => ({ files: { [plan?.files[0] ?? "lost.ts"]: `${text} ${card}.${number}\n` } });

const commonFailures: StepFailure[] = [
  () => ({ asks: "Which way?" }),
  () => ({ limitedFor: 8 * SECOND }),
  () => ({ fails: "The agent ran out of time." }),
  () => ({ outcome: { kind: "overloaded" } }),
  () => ({ outcome: { kind: "refused", credential: "ANTHROPIC_API_KEY" } }),
  () => ({ dies: "before-claim" }),
  () => ({ dies: "after-claim" }),
  () => ({ dies: "after-result" }),
  () => ({ forge: (files) => ({ ...files, [artifactFiles.data]: Buffer.from("{") }) }),
];

const buildFailures: StepFailure[] = [
  ...Object.values(failureMarkers).flatMap((words) => [createWrite(words), createWrite(words)]),
  () => ({ files: { "src/unplanned.ts": "stray\n" } }),
  () => ({ files: { ".github/shipboard.yml": "{}" } }),
  () => ({ files: {} }),
  () => ({ report: { outcome: "replan" } }),
  () => ({ report: { outcome: "no-change" } }),
  () => ({ forge: (files) => ({ ...files, [artifactFiles.bundle]: Buffer.from("noise") }) }),
  (order) => ({ ...createWrite("half")(order), limitedFor: 8 * SECOND }),
];

const failuresByStep: Partial<Record<StepName, StepFailure[]>> = {
  plan: [() => ({ plan: { risk: "high" } }), () => ({ outcome: { kind: "not-needed", reason: "It is there." } })],
  build: buildFailures,
  fix: buildFailures,
  verify: [
    ({ number }) => ({ findings: [{ file: `src/faulty-${number}.ts` }] }),
    () => ({ findings: [{}] }),
    () => ({ failingCheck: "1 test failed" }),
    () => ({ evidence: { reviews: [] } }),
  ],
};

export type Conditions = {
  /** Whether agents, CI and deploys still fail. */
  isFailing(): boolean;
  /** Whether orders cost a large part of their caps. */
  isExpensive(): boolean;
};

export function scriptAgents(
  simulator: SimulatorCore,
  card: Issue,
  random: Random,
  { isFailing, isExpensive }: Conditions,
  sharedFileChance = 0.35,
): void {
  const files = [random.drawBoolean(sharedFileChance) ? SHARED_FILE : `src/card-${card.number}.ts`];
  const rate = random.pickOne(0, 0.15, 0.3);
  const drawFailure = (step: StepName) =>
    random.pick((random.drawBoolean(0.65) && failuresByStep[step]) || commonFailures);
  // `failingStep` always fails, so only the attempt limits end its loop.
  const failingStep = random.drawBoolean(0.04) ? random.pickOne("plan", "build", "verify") : null;
  const permanentFailure = failingStep && drawFailure(failingStep);
  for (const step of StepName.options) {
    simulator.getScript(card.repo, card.number)[step] = (order) => {
      const failure =
        isFailing() && (step === failingStep ? permanentFailure : random.drawBoolean(rate) && drawFailure(step));
      const failingPaths = Object.entries(simulator.getGit().readFiles(order.head ?? order.base))
        .filter(([, text]) => text.includes("BREAKS"))
        .map(([path]) => path);
      const outOfReach = step === "fix" && failingPaths.some((path) => !order.plan?.files.includes(path));
      const behavior: StepBehavior = failure ? failure(order) : outOfReach ? { report: { outcome: "replan" } } : {};
      // No two orders cost the same, so that each can be found in the ledger.
      const shareOfCap = isExpensive() ? random.drawInteger(10, 80) / 100 : 0;
      const usage = { usd: shareOfCap * (order.agents[0]?.usd ?? 0) + (100 * order.number + card.number) / 100_000 };
      return {
        durationMs: random.drawInteger(200, 3_000),
        usage,
        requestCount: shareOfCap > 0 ? random.drawInteger(4, 12) : 1,
        ...behavior,
        plan: { files: [...new Set([...files, ...failingPaths])], ...behavior.plan },
      };
    };
  }
}

export function scriptCommands(
  simulator: SimulatorCore,
  ciModel: CiModel,
  random: Random,
  isFailing: () => boolean,
): void {
  const [ciFailureRate, deployFailureRate] = [random.pickOne(0, 0, 0.2), random.pickOne(0, 0.2, 0.5)];
  const { durationMs, sensitiveCheck } = ciModel;
  simulator.scripts.ci = ({ check, files }) => {
    if (check === TITLE_CHECK) return { durationMs: 200, passes: true };
    const isBroken = check === sensitiveCheck && containsText(files, failureMarkers.ci);
    return {
      durationMs: random.drawInteger(durationMs.min, durationMs.max),
      passes: !isBroken && !(isFailing() && random.drawBoolean(ciFailureRate)),
    };
  };
  simulator.scripts.deploy = () => ({
    durationMs: random.drawInteger(500, 4_000),
    ...(isFailing() &&
      random.drawBoolean(deployFailureRate) &&
      random.pickOne<object>({ failsAt: "watch" }, { dies: true })),
  });
}
