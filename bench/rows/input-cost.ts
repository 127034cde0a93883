import { calculateUsage, getPrice } from "../../src/sandbox/key-proxy/prices.ts";
import { MINUTE, SECOND } from "../../src/util/values.ts";
import { BASELINE_COMMIT } from "../baseline.ts";
import { PromptCache, parsePrompt } from "../prompt-cache.ts";
import type { Row } from "../row.ts";
import type { BenchmarkRun } from "../run-scenario.ts";
import { formatUsd, sumValues } from "../statistics.ts";

const REQUEST_MS = 15 * SECOND;
const CHECKS_MS = 5 * MINUTE;

type Request = Pick<BenchmarkRun["requests"][number], "role" | "body">;

const getStepName = ({ role }: Request) => (role?.endsWith("-reviewer") ? "reviewers" : String(role));

/** The scripted model answers at once, so `requests` are metered at the times that real agents and checks would take. */
export function meterRequests(requests: readonly Request[]) {
  const cache = new PromptCache();
  const steps: { name: string; usd: number; requestCount: number }[] = [];
  let now = 0;
  let stepStart = 0;
  let requestCounts = new Map<string | null, number>();
  for (const request of requests) {
    const name = getStepName(request);
    let step = steps.at(-1);
    if (step?.name !== name) {
      step = { name, usd: 0, requestCount: 0 };
      steps.push(step);
      stepStart = now + (name === "reviewers" ? CHECKS_MS : 0);
      requestCounts = new Map();
    }
    // The roles of one step run concurrently.
    requestCounts.set(request.role, (requestCounts.get(request.role) ?? 0) + 1);
    now = stepStart + Math.max(...requestCounts.values()) * REQUEST_MS;
    step.usd += calculateUsage(cache.meterRequest(request.body, now), getPrice(parsePrompt(request.body).model)).usd;
    step.requestCount += 1;
  }
  return steps;
}

type Steps = ReturnType<typeof meterRequests>;

const sumUsd = (steps: Steps) => sumValues(steps.map(({ usd }) => usd));
const formatTotal = (steps: Steps) =>
  `${formatUsd(sumUsd(steps))} in ${sumValues(steps.map(({ requestCount }) => requestCount))} requests`;
const formatSteps = (steps: Steps) => steps.map(({ name, usd }) => `${name} ${formatUsd(usd)}`).join(", ");

export const inputCost: Row = {
  name: "input-cost",
  description: "Model input for a small card with one round of fixes",
  target: "ratio at most 0.5",
  timed: false,
  async measure(getRun) {
    const current = meterRequests((await getRun("small-card")).requests);
    const baseline = meterRequests((await getRun("baseline-card")).requests);
    const ratio = sumUsd(current) / sumUsd(baseline);
    const ratioWithoutFix = sumUsd(current.slice(0, 3)) / sumUsd(baseline.slice(0, 3));
    return {
      value: formatTotal(current),
      baseline: `${formatTotal(baseline)} at commit ${BASELINE_COMMIT}`,
      ratio,
      met: ratio <= 0.5,
      detail: `By step: ${formatSteps(current)}. Baseline: ${formatSteps(baseline)}. Up to the first review, which is a card without a fix, the ratio is ${ratioWithoutFix.toFixed(2)}.`,
    };
  },
};
