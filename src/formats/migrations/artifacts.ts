// Version 1 to the current version: orders, results and overrides.

import type { z } from "zod";
import { mapEngines } from "../../domain/engines.ts";
import { FORMAT_VERSION } from "../../domain/format-version.ts";
import type { AgentOrder, TextBlock, WorkOrder } from "../../domain/order.ts";
import type { Outcome, Result } from "../../domain/result.ts";
import { createReviewContext } from "../../domain/review.ts";
import type * as v1 from "../v1/index.ts";

type OrderV1 = z.infer<typeof v1.Order>;
type ResultV1 = z.infer<typeof v1.Result>;

/** For a format whose fields did not change. */
export const updateVersion = <Value extends { version: 1 }>({ version, ...fields }: Value) =>
  ({ ...fields, version: FORMAT_VERSION }) as const;

export const migrateAgentOrder = ({ resume, ...agent }: z.infer<typeof v1.AgentOrder>): AgentOrder => ({
  ...agent,
  effort: null,
  resume: resume && { from: resume.from, session: resume.session, changedSinceResume: resume.news },
});

const migrateTextBlock = ({ standing, ...block }: OrderV1["body"]): TextBlock => ({ ...block, trustLevel: standing });

export const migrateOrder = ({ carry, milestone, ...order }: OrderV1): WorkOrder => ({
  ...updateVersion(order),
  // Version 1 did not store the name. It only labels `trusted` in the checkout.
  defaultBranch: "main",
  unpushedWork: carry,
  body: migrateTextBlock(order.body),
  thread: order.thread.map(migrateTextBlock),
  milestone: milestone && {
    title: milestone.title,
    spec: migrateTextBlock(milestone.spec),
    thread: milestone.thread.map(migrateTextBlock),
  },
  review: createReviewContext(),
  agents: order.agents.map(migrateAgentOrder),
  budgetUsd: null,
  settings: {
    ...order.settings,
    scopedChecks: [],
    registries: [],
    mcpServers: [],
    commitConvention: "conventional",
    providers: mapEngines(() => null),
  },
});

const migrateOutcome = (outcome: ResultV1["outcome"]): Outcome =>
  outcome.kind === "failed" ? { kind: "failed", reason: outcome.reason, permanent: outcome.lasting } : outcome;

export const migrateResult = (result: ResultV1): Result => ({
  ...updateVersion(result),
  outcome: migrateOutcome(result.outcome),
  models: [],
});
