// Commands that arrive as inputs of the dispatch workflow. A card's own rules handle those that concern only that card.
import type { OverrideRejection } from "../../domain/reasons/repository.ts";
import type { OverrideSnapshot } from "../../domain/snapshot.ts";
import { approveRemovedCard, hasUnapprovedMerge } from "../deployment/removed-cards.ts";
import { checkPermission } from "../permissions.ts";
import { beginDryRun } from "./dry-run.ts";
import { setFreezeLabel } from "./freeze-label.ts";
import {
  findCardContext,
  notifyRepository,
  type RepositoryContext,
  type RepositoryTransition,
  updateRepository,
} from "./transitions.ts";

const MAX_STORED_OVERRIDE_COUNT = 100;
const APPROVER_COMMANDS: readonly OverrideSnapshot["command"][] = ["approve", "revert", "unfreeze", "rollback"];

/** An override for an unread or skipped card is left for a later iteration. */
export function handleOverrides({ snapshot, skippedCards }: RepositoryContext): RepositoryTransition {
  const deferredCards = [...snapshot.unread, ...skippedCards.map(({ cardState }) => cardState.card)];
  return snapshot.overrides
    .filter(({ card }) => card === null || !deferredCards.includes(card))
    .map((override) => (context: RepositoryContext) => [
      updateRepository({
        overrides: [...context.repositoryState.overrides, override.artifact].slice(-MAX_STORED_OVERRIDE_COUNT),
      }),
      handleOverride(context, override),
    ]);
}

function handleOverride(context: RepositoryContext, override: OverrideSnapshot): RepositoryTransition {
  const { snapshot, repositoryState } = context;
  const { command, by: actor, card } = override;
  const rejectOverride = (rejection: OverrideRejection) =>
    notifyRepository({ kind: "override-rejected", command, rejection });
  const requireCard = () => {
    if (card === null) return rejectOverride({ kind: "card-missing" });
    return findCardContext(context, card) ? null : rejectOverride({ kind: "card-unknown", card });
  };

  const denial = checkPermission(snapshot, actor, APPROVER_COMMANDS.includes(command) ? "approvers" : "commanders");
  if (denial) return rejectOverride({ kind: "permission-denied", denial });
  if (override.dryRun) {
    const { result: rejection, transition } = beginDryRun(context, override);
    return rejection ? rejectOverride(rejection) : transition;
  }

  switch (command) {
    case "pause":
      return updateRepository({ pausedBy: actor });
    case "resume":
      return card === null ? resumeRepository() : requireCard();
    case "freeze":
      return updateRepository({ freeze: { kind: "by-hand", reason: { kind: "freeze-requested", actor } } });
    case "unfreeze":
      return unfreezeDeploys(context);
    case "rollback":
      if (snapshot.config.deploy === null) return rejectOverride({ kind: "deploy-not-configured" });
      return updateRepository({
        freeze: repositoryState.freeze ?? { kind: "rollback", reason: { kind: "rollback-requested", actor } },
        rollbackBy: actor,
        isRollbackRequested: true,
      });
    case "approve": {
      const removed = repositoryState.removedCards.find((entry) => entry.card === card && hasUnapprovedMerge(entry));
      return removed ? approveRemovedCard(context, removed, actor) : requireCard();
    }
    case "go":
    case "cancel":
    case "revert":
      return requireCard();
    case "tick":
    case "doctor":
      return null;
  }
}

const resumeRepository = (): RepositoryTransition =>
  updateRepository({
    pausedBy: null,
    isCircuitBreakerOpen: false,
    consecutiveFailedCards: [],
    rejectedCredentials: [],
    limited: {},
    blockedDeploy: null,
  });

function unfreezeDeploys({ snapshot, repositoryState }: RepositoryContext): RepositoryTransition {
  const { freeze, blockedDeploy, redeploy, failure } = repositoryState;
  return [
    // The gate reads the label, which can outlive a lost repository state.
    snapshot.storedState.freeze === null ? setFreezeLabel(false) : null,
    updateRepository({
      redeploy: freeze || blockedDeploy ? { tip: snapshot.tip, at: snapshot.now } : redeploy,
      freeze: null,
      // The gate may have rejected a run because of the freeze.
      blockedDeploy: null,
      failure: failure?.outcome ? null : failure,
    }),
  ];
}
