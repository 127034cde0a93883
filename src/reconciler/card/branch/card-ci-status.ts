// The CI status of a card's head, given the state that its earlier heads left.
import { getParentBranch } from "../../../domain/card-queries.ts";
import type { CiWatch } from "../../../domain/card-state.ts";
import type { CommitCi } from "../../../domain/ci.ts";
import type { Sha } from "../../../util/values.ts";
import { type CiStatus, getCiStatus, listUnreportedChecks } from "../../ci/status.ts";
import type { CardContext } from "../context.ts";
import type { Transition } from "../transitions.ts";
import { updateBranch, updateCiState } from "../updates.ts";
import { excludeDraftRuns } from "./draft-ci.ts";

const MAX_EXTERNAL_CHECK_COUNT = 100;

/** Returns a watch that starts now, unless `work.ci` already watches `sha`. */
export const getCiWatch = ({ cardState: { work }, snapshot }: CardContext, sha: Sha): CiWatch =>
  work.ci?.sha === sha ? work.ci : { sha, since: snapshot.now, retried: null, inherited: [] };

/** Also starts the watch of `sha` if there is none. */
export const updateCiWatch =
  (sha: Sha, patch: Partial<CiWatch> = {}): Transition =>
  (context) =>
    updateBranch({ ci: { ...getCiWatch(context, sha), ...patch } });

function withCardHistory(context: CardContext, ci: CommitCi): CommitCi {
  const { externalChecks, vanishedChecks } = context.cardState.work.ciState;
  const names = new Set([...ci.expected.externalChecks, ...externalChecks]).difference(new Set(vanishedChecks));
  return excludeDraftRuns(context, { ...ci, expected: { ...ci.expected, externalChecks: [...names] } });
}

export function getCardCiStatus(context: CardContext, ci: CommitCi): CiStatus {
  const { config, rules, now } = context.snapshot;
  const { since, retried } = getCiWatch(context, ci.sha);
  const required = getParentBranch(context.cardState) ? [] : rules.requiredChecks;
  return getCiStatus(withCardHistory(context, ci), { settings: config.ci, required, since, now, retried });
}

export function recordExternalChecks({ cardState }: CardContext, ci: CommitCi): Transition {
  const { externalChecks, vanishedChecks } = cardState.work.ciState;
  const reported = ci.checks.filter(({ job }) => job === null).map(({ name }) => name);
  return updateCiState({
    externalChecks: [...new Set([...externalChecks, ...reported])].slice(0, MAX_EXTERNAL_CHECK_COUNT),
    vanishedChecks: vanishedChecks.filter((name) => !reported.includes(name)),
  });
}

/** Requires green CI, which implies that every unreported check has passed its deadline. */
export function recordVanishedChecks(context: CardContext, ci: CommitCi): Transition {
  const { vanishedChecks } = context.cardState.work.ciState;
  const unreported = listUnreportedChecks(withCardHistory(context, ci), context.snapshot.config.ci?.ignore ?? []);
  return updateCiState({ vanishedChecks: [...vanishedChecks, ...unreported].slice(0, MAX_EXTERNAL_CHECK_COUNT) });
}
