import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ZERO_USAGE } from "../../src/domain/agents.ts";
import { getSpendBoundUsd, getSpendMarkerName } from "../../src/domain/spend-marker.ts";
import { modelKeys } from "../../src/emulator/llm/index.ts";
import { formatModels, formatUnpricedModels } from "../../src/render/models.ts";
import { OrderBudget } from "../../src/worker/order-budget.ts";
import { StepAccumulator } from "../../src/worker/step-accumulator.ts";
import { CARD, createHarness } from "./harness.ts";

test("a runner that dies at any point is charged its spend, and at most $1 and the requests in flight more", async () => {
  const request = fc.record({
    agent: fc.nat(2),
    estimateCents: fc.integer({ min: 1, max: 300 }),
    percent: fc.nat(100),
  });
  const property = fc.asyncProperty(fc.array(request, { maxLength: 40 }), async (requests) => {
    const accumulator = new StepAccumulator();
    const markers: string[] = [];
    const budget = new OrderBudget(null, accumulator, async (usd) => markers.push(getSpendMarkerName(1, 1, usd)));
    const inFlight = new Map();
    let maxExposureUsd = 0;
    for (const { agent, estimateCents, percent } of requests) {
      const previous = inFlight.get(agent);
      if (previous) budget.charge({ ...ZERO_USAGE, usd: previous.costUsd }, []);
      previous?.reservation[Symbol.dispose]();
      const [reservation, estimateUsd] = [budget.reserve(), estimateCents / 100];
      await reservation.setEstimate(estimateUsd);
      inFlight.set(agent, { reservation, estimateUsd, costUsd: (estimateUsd * percent) / 100 });

      const sum = (field: string) =>
        inFlight.values().reduce((total, each) => total + each[field], accumulator.usage.usd);
      maxExposureUsd = Math.max(maxExposureUsd, sum("estimateUsd"));
      const chargedUsd = getSpendBoundUsd(markers, 1, 1);
      expect(chargedUsd).toBeGreaterThanOrEqual(sum("costUsd") - 1e-9);
      expect(chargedUsd).toBeLessThanOrEqual(maxExposureUsd + 1.01 + 1e-9);
    }
    expect(markers.length).toBeLessThanOrEqual(maxExposureUsd + 1);
  });
  await fc.assert(property, { seed: 1 });
});

describe.concurrent("an order's budget", () => {
  test("pauses the step with its work and session kept", async () => {
    await using harness = await createHarness({ model: { implementer: [{ run: "echo changed > src/greet.txt" }] } });
    const result = await harness.step("build", { budgetUsd: 0.000_001 });

    expect(result.outcome).toEqual({ kind: "budget-exhausted" });
    expect([harness.model.requests.length, result.sessions.length]).toEqual([1, 1]);
    expect(result.commit().read("src/greet.txt")).toBe("changed");
    expect(result.models).toEqual([{ name: "claude-sonnet-5-6", isPriced: true, isFallback: false }]);
    expect(harness.artifacts.all.filter(({ name }) => name.includes("spend"))).toEqual([]);
  });

  test("keeps an answer that exceeds it, and publishes a bound above that spend", async () => {
    await using harness = await createHarness({ model: { planner: [{ tokens: 150_000 }] } });
    const result = await harness.step("plan", { budgetUsd: 0.5 });

    expect(result.outcome.kind).toBe("planned");
    expect(result.usage.usd).toBeGreaterThan(1.5);
    const boundUsd = getSpendBoundUsd(
      harness.artifacts.all.map(({ name }) => name),
      CARD,
      1,
    );
    expect(boundUsd - result.usage.usd).toBeCloseTo(1, 1);
  });
});

describe.concurrent("a result", () => {
  test("names an unpriced model, which the card then shows", async () => {
    await using harness = await createHarness();
    const { models } = await harness.step("plan", { agent: { model: "house-model" } });
    expect(formatModels(models)).toBe("`house-model`");
    expect(formatUnpricedModels(models)).toContain("No price is known for `house-model`");
  });

  test("reports a key as refused only after a request without the session, which is kept", async () => {
    await using harness = await createHarness({ model: { planner: [{}, { error: "unauthorized" }] } });
    const first = await harness.step("plan");
    const second = await harness.step("plan", { agent: { resume: first.resume() } });

    expect(second.outcome).toMatchObject({ kind: "refused", error: { status: 401, message: "invalid x-api-key" } });
    expect(harness.calls.map(({ resume }) => resume !== undefined)).toEqual([false, true, false]);
    expect([second.sessions, second.usage]).toEqual([[], ZERO_USAGE]);
  });

  test("needs no stored key with OIDC, and blames no secret when the token is rejected", async () => {
    await using harness = await createHarness();
    const settings = {
      providers: { claude: { organizationId: "o", federationRuleId: "r", audience: "a" }, codex: null },
    };
    const credentials = { ANTHROPIC_API_KEY: "", CLAUDE_CODE_OAUTH_TOKEN: "", OPENAI_API_KEY: "" };
    const runWithToken = (token: string) => {
      const openTokenSource = async () => ({ getToken: async () => token, invalidateToken() {} });
      return harness.step("plan", { settings }, { credentials, openTokenSource });
    };

    expect((await runWithToken(modelKeys.CLAUDE_CODE_OAUTH_TOKEN)).outcome.kind).toBe("planned");
    expect((await runWithToken("expired-token")).as("provider-rejected").error.cause).toBe("oidc-rejected");
  });
});
