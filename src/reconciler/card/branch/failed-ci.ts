// Failed checks are rerun once, and then go to the fixer.
import { isReverting } from "../../../domain/card-queries.ts";
import type { CardCi } from "../../../domain/ci.ts";
import { createListExcerpt } from "../../../domain/reasons/excerpts.ts";
import type { Check } from "../../../domain/resources.ts";
import { truncate } from "../../../text/characters.ts";
import { getLogTail } from "../../../text/logs.ts";
import { planCiRetry } from "../../ci/retry.ts";
import { listRunIds } from "../../ci/status.ts";
import type { CardContext } from "../context.ts";
import type { FindingDraft } from "../results/findings.ts";
import { sendToFixer } from "../results/fix-loop.ts";
import { enqueueWrite } from "../transitions.ts";
import { getCiWatch, updateCiWatch } from "./card-ci-status.ts";
import { blockOnCi } from "./ci-block.ts";
import { type CiResult, evaluateAfter, waitForCi, waitForCiRuns } from "./ci-outcome.ts";

const MAX_CI_FIX_COUNT = 2;
const MAX_FINDING_COUNT = 50;
const MAX_LOG_COUNT = 5;
const MAX_CHECK_NAME_LENGTH = 500;

const listNames = (checks: readonly Check[]): string[] => checks.map(({ name }) => name);

const getBaseState = ({ onDefaultBranch }: CardCi, check: Check): Check["state"] | undefined =>
  onDefaultBranch.find(({ name }) => name === check.name)?.state;

export function handleActionRequired({ cardState }: CardContext, checks: readonly Check[], { sha }: CardCi): CiResult {
  const names = listNames(checks);
  const isSignOffCheck = names.some((name) => /\bdco\b|sign.?off/i.test(name));
  return blockOnCi({
    kind: "ci-action-required",
    sha,
    pull: cardState.work.pull,
    checks: createListExcerpt(names),
    isSignOffCheck,
  });
}

export function handleFailedChecks(context: CardContext, failed: readonly Check[], ci: CardCi): CiResult {
  const ownFailures = failed.filter((check) => getBaseState(ci, check) !== "failed");
  // An inherited failure is no longer on the default branch, so a merge of the base or a rerun may pass.
  const isBaseFixed = getCiWatch(context, ci.sha).inherited.length > 0 && ownFailures.length > 0;
  if (isBaseFixed && context.observed.branch?.update) return { result: "inherited", transition: null };

  return evaluateAfter(context, updateCiWatch(ci.sha, isBaseFixed ? { inherited: [], retried: null } : {}), (next) => {
    const retry = getCiWatch(next, ci.sha).retried === null && planCiRetry(failed, ci.sha);
    if (retry) {
      const record = updateCiWatch(ci.sha, { retried: retry.retried, since: next.snapshot.now });
      return waitForCi({ kind: "commit-ci-retry", sha: ci.sha }, [record, retry.writes.map(enqueueWrite)]);
    }
    return ownFailures.length > 0
      ? handleOwnFailures(next, ownFailures, ci)
      : { result: "inherited", transition: updateCiWatch(ci.sha, { inherited: listNames(failed) }) };
  });
}

/** `failed` are the checks that have not failed on the default branch. */
function handleOwnFailures(context: CardContext, failed: readonly Check[], ci: CardCi): CiResult {
  const { now, config } = context.snapshot;
  const deadline = getCiWatch(context, ci.sha).since + (config.ci?.finishWithin ?? 0);
  if (now < deadline && failed.every((check) => getBaseState(ci, check) === "pending")) {
    const baseChecks = ci.onDefaultBranch.filter(({ name }) => listNames(failed).includes(name));
    return waitForCiRuns({ kind: "base-ci" }, { runIds: listRunIds(baseChecks), deadline });
  }
  if (isReverting(context.cardState))
    return blockOnCi({ kind: "revert-ci-failed", sha: ci.sha, checks: createListExcerpt(listNames(failed)) });

  const findings = failed.slice(0, MAX_FINDING_COUNT).map((check, index): FindingDraft => {
    const log = index < MAX_LOG_COUNT ? (ci.logs.get(check.job?.id ?? 0) ?? "") : "";
    const text = getLogTail(log || check.summary || "No log could be read.");
    return { source: "ci", origin: truncate(check.name, MAX_CHECK_NAME_LENGTH), file: null, line: null, text };
  });
  return { result: "handled", transition: sendToFixer(context, findings, "ciFixes", MAX_CI_FIX_COUNT) };
}
