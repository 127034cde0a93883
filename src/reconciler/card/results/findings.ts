// Derives the findings that block a commit from its evidence and its diff.
import type { Plan } from "../../../domain/answers.ts";
import type { CardState } from "../../../domain/card-state.ts";
import type { Finding } from "../../../domain/finding.ts";
import type { CommandRun, Evidence } from "../../../domain/result.ts";
import { records } from "../../../gates/changelog-files.ts";
import { getCheckOrigin, isWaived } from "../../../gates/checks.ts";
import { isReviewOptional } from "../../../gates/documentation.ts";
import { listWeakenedTests } from "../../../gates/tests.ts";
import { listRoles } from "../../../steps/registry.ts";
import type { CardContext } from "../context.ts";

/** It has an `id` only if it is an earlier finding that is still open. */
export type FindingDraft = Omit<Finding, "id" | "thread"> & { id?: number };

const NO_LOCATION = { file: null, line: null };

export const isSameFinding = (a: FindingDraft, b: FindingDraft): boolean =>
  a.source === b.source && a.file === b.file && (a.source === "criterion" ? a.origin === b.origin : a.text === b.text);

const toCheckFinding = (run: CommandRun): FindingDraft => ({
  source: run.failsOnBase ? "base-check" : "check",
  origin: getCheckOrigin(run),
  text: run.output,
  ...NO_LOCATION,
});

/** Each acceptance covers one finding, because two skip marks can have the same text. */
function excludeAccepted(drafts: readonly FindingDraft[], { accepted }: CardState): FindingDraft[] {
  const unused = new Set(accepted);
  return drafts.filter((draft) => {
    const acceptance = unused.values().find(({ finding }) => isSameFinding(finding, draft));
    return !(acceptance && unused.delete(acceptance));
  });
}

/** Returns the failed checks, unmet criteria and blocking review findings. No agent's overall verdict is used. */
export function listFindings(evidence: Evidence, plan: Plan, cardState: CardState): FindingDraft[] {
  const { reviews } = evidence;
  const unmetCriteria = plan.criteria.flatMap(({ text: origin }, index): FindingDraft[] => {
    const run = evidence.criteria.find(({ criterion }) => criterion === index + 1)?.after;
    // A criterion that is one of the checks is reported as that check.
    if (run?.passed === false) return run.failsOnBase ? [] : [toCheckFinding(run)];
    const unmetReview = reviews
      .flatMap(({ review }) => review.criteria)
      .find(({ criterion, met }) => criterion === index + 1 && !met);
    return unmetReview ? [{ source: "criterion", origin, text: unmetReview.evidence, ...NO_LOCATION }] : [];
  });
  const accepted = cardState.accepted.map(({ finding }) => finding);
  const failedChecks = evidence.checks.filter((run) => !run.passed && !isWaived(run, accepted)).map(toCheckFinding);
  const reviewFindings = reviews.flatMap(({ role, review }) =>
    review.findings
      .filter((finding) => finding.blocking)
      .map(
        ({ file, line, text, proof }): FindingDraft => ({
          source: "reviewer",
          origin: role,
          file,
          line,
          text: proof ? `${text}\n\nProof: ${proof}` : text,
        }),
      ),
  );
  return excludeAccepted([...failedChecks, ...unmetCriteria, ...reviewFindings], cardState);
}

/** The worker decides whether to skip an optional review. This repeats the rule on the dispatcher's own diff. */
export function isReviewed({ observed, snapshot }: CardContext, evidence: Evidence | null): boolean {
  const changes = observed.branch?.diff.kind === "changes" ? observed.branch.diff.changes : [];
  const files = changes.map(({ path, mode, status }) => ({ path, mode: status === "deleted" ? null : mode }));
  return listRoles("verify", snapshot.config.reviewers).every(
    (role) => evidence?.reviews.some((review) => review.role === role) || isReviewOptional(role, files),
  );
}

/** Returns the findings that need no run: weakened tests, and records that the plan declares and the diff lacks. */
export function listDiffFindings({ observed, cardState }: CardContext): FindingDraft[] {
  if (observed.branch?.diff.kind !== "changes") return [];
  const { changes } = observed.branch.diff;
  const weakenedTests = listWeakenedTests(changes, cardState.plan?.files).map(
    (test): FindingDraft => ({ source: "weakened-test", origin: "weakened test", ...test }),
  );
  const extendedPaths = changes
    .filter(({ added }) => added.some(({ text }) => text.trim() !== ""))
    .map(({ path }) => path);
  const missingRecords = (cardState.plan?.records ?? [])
    .filter((kind) => !extendedPaths.some(records[kind].matchesPath))
    .map(
      (kind): FindingDraft => ({
        source: "record",
        origin: kind,
        text: `The plan owes ${records[kind].description}, and the change adds none.`,
        ...NO_LOCATION,
      }),
    );
  return excludeAccepted([...weakenedTests, ...missingRecords], cardState);
}
