// Creates the order for a card's step, once nothing else makes the card wait.
import type { CredentialName } from "../../domain/agents.ts";
import { getMilestone } from "../../domain/card-queries.ts";
import type { ActiveOrder } from "../../domain/card-state.ts";
import type { AgentOrder } from "../../domain/order.ts";
import type { RepositoryState } from "../../domain/repository-state.ts";
import type { StepName } from "../../domain/step-names.ts";
import { listRoles, steps } from "../../steps/registry.ts";
import { MINUTE } from "../../util/values.ts";
import type { CardContext } from "../card/context.ts";
import { getCardContent } from "../card/input/card-content.ts";
import { blockCard, type Transition, updateState } from "../card/transitions.ts";
import {
  ensureBranchName,
  markInFlight,
  scheduleRequeue,
  updateBranch,
  updateMilestone,
  waitFor,
} from "../card/updates.ts";
import { selectCredential } from "../credentials.ts";
import { computeSpecDigest } from "../milestone/directive.ts";
import { getBase } from "../milestone/hierarchy.ts";
import { computeContextDigest, resolveAgentConfig, selectSession } from "./agent-config.ts";

/** Waits or blocks instead if the card's text, a credential or its branch is unavailable. */
export function createOrder(context: CardContext, step: StepName, repositoryState: RepositoryState): Transition {
  const { cardState, observed, snapshot } = context;
  const { config, now } = snapshot;
  const content = getCardContent(observed, cardState, snapshot);
  if (!content) return blockCard({ kind: "trusted-text-deleted" });
  const contextDigest = computeContextDigest(content, cardState);
  const agents: AgentOrder[] = [];
  for (const role of listRoles(step, config.reviewers)) {
    const agentConfig = resolveAgentConfig(role, config, observed.issue, cardState);
    const selection = selectCredential(config.credentials[agentConfig.engine], repositoryState, now);
    if (selection.kind === "refused") return waitForCredential(context, selection.credentials);
    if (selection.kind === "limited") {
      const { credential, until } = selection;
      // The card shows whole minutes, so a smaller change must not cause a write.
      return [
        scheduleRequeue(until),
        waitFor({ kind: "usage-limit-reset", credential, until: until - (until % MINUTE) }),
      ];
    }
    const resume = selectSession(agentConfig, config, observed.issue, cardState, contextDigest);
    agents.push({ ...agentConfig, credential: selection.credential, resume });
  }

  const { head } = cardState.work;
  if (head !== null && observed.branch?.head !== head) return [markInFlight(), waitFor({ kind: "branch-snapshot" })];
  const { createsCommit, handlesRequests, readsMilestoneSpec } = steps[step];
  const milestone = getMilestone(cardState) && observed.milestone?.resource;
  return [
    createsCommit ? [ensureBranchName(content.title), updateBranch({ building: true })] : null,
    handlesRequests
      ? updateState({ findings: [...cardState.findings, ...cardState.requests], requests: [], reviewed: false })
      : null,
    readsMilestoneSpec && milestone ? updateMilestone({ planned: computeSpecDigest(milestone) }) : null,
    (next) => activateOrder(next, { step, agents, contextDigest }),
    markInFlight(),
  ];
}

/** `budgetUsd` is assigned once all orders of the iteration are known. */
function activateOrder(
  { cardState, observed, snapshot }: CardContext,
  fields: Pick<ActiveOrder, "step" | "agents" | "contextDigest">,
): Transition {
  const { work, counts, lastRun } = cardState;
  const branch = work.head === null ? null : observed.branch;
  const merge = steps[fields.step].createsCommit && work.conflicted;
  const isLastRunAlive = lastRun !== null && (observed.warm || observed.order?.run?.state === "running");
  const warm = isLastRunAlive && snapshot.config.work.warmWait > 0;
  const number = counts.orders + 1;
  return updateState({
    counts: { ...counts, orders: number },
    order: {
      ...fields,
      number,
      at: snapshot.now,
      run: warm ? lastRun : null,
      warm,
      trusted: snapshot.tip,
      base: branch && !merge ? branch.fork : getBase(cardState, snapshot).tip,
      head: work.head,
      merge,
      budgetUsd: null,
      stopped: false,
    },
  });
}

/** Blocks only the card whose run reported the rejection in this iteration. Any other card waits. */
function waitForCredential({ cardState, snapshot }: CardContext, rejected: readonly CredentialName[]): Transition {
  const credentials = [...rejected];
  const signal = cardState.signals.at(-1);
  if (signal?.kind !== "credential-rejected" || signal.at !== snapshot.now)
    return waitFor({ kind: "credential-fix", credentials });
  const { credential, error } = signal;
  return blockCard(
    error ? { kind: "credential-rejected", credential, error } : { kind: "credential-missing", credentials },
  );
}
