// The names by which runs, artifacts and branches find each other.

import type { Sha } from "../util/values.ts";
import type { RoleName } from "./step-names.ts";

export const WORKFLOWS = ".github/workflows";

export const workflowFiles = {
  dispatch: "shipboard-dispatch.yml",
  card: "shipboard-card.yml",
  deploy: "shipboard-deploy.yml",
  relay: "shipboard-relay.yml",
} as const;
export type WorkflowName = keyof typeof workflowFiles;

export const listRequiredWorkflows = (deploys: boolean): WorkflowName[] =>
  deploys ? ["dispatch", "card", "relay", "deploy"] : ["dispatch", "card", "relay"];

export const runTitles = {
  card: (card: number, order: number) => `Card #${card}, order ${order}`,
  deploy: (sha: Sha) => `Deploy production ${sha}`,
};

export const artifactNames = {
  order: (card: number, order: number) => `shipboard-order-${card}-${order}`,
  claim: (card: number, order: number) => `shipboard-claim-${card}-${order}`,
  result: (card: number, order: number) => `shipboard-result-${card}-${order}`,
  /** Card 0 is the control issue. */
  ledger: (card: number, revision: number) => `shipboard-ledger-${card}-${revision}`,
  deployOrder: (order: number) => `shipboard-deploy-order-${order}`,
  deployResult: (job: "gate" | "deploy" | "rollback") => `shipboard-deploy-result-${job}`,
  override: "shipboard-override",
};

/** The card that an order's or a claim's artifact belongs to. */
export function findActiveCard(artifact: string): number | null {
  const card = /^shipboard-(?:order|claim)-([1-9]\d{0,8})-/.exec(artifact)?.[1];
  return card ? Number(card) : null;
}

export const artifactFiles = {
  /** The order, claim, result or override itself. */
  data: "data.json",
  bundle: "work.bundle",
  session: (role: RoleName) => `session-${role}.jsonl`,
};

export const BRANCH_PREFIX = "shipboard/";

/** Everything that the pipeline posts starts with this, so that a workflow's `if` can skip it. */
export const MARKER = "<!-- shipboard";

export const labels = {
  approved: "approved",
  control: "shipboard:control",
  milestone: "shipboard:milestone",
  frozen: "shipboard:frozen",
} as const;
