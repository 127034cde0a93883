import type { Evidence, Outcome } from "../../domain/result.ts";
import { isWaived } from "../../gates/checks.ts";
import type { Sha } from "../../util/values.ts";
import { formatTestChangesNote } from "../agent/test-notes.ts";
import { formatFindingLine } from "../outcome-description.ts";
import { createFailure } from "../result-store.ts";
import { settleAll } from "../settle-all.ts";
import type { StepContext, StepDefinition } from "../step-context.ts";
import { runChecks } from "./checks.ts";
import { runCriteria } from "./criteria.ts";
import { prepareReviewCheckout, readIncrementalDiff } from "./review-checkout.ts";
import { formatIncrementalDiffNote, formatReviewNotes } from "./review-notes.ts";
import { runReviews } from "./reviews.ts";

/** The newest commit of `head` that GitHub has. In a dry run `head` itself is only in the builder's bundle. */
async function findPushedCommit({ order, unpushedWork, repository }: StepContext, head: Sha): Promise<Sha | null> {
  if (!order.unpushedWork) return head;
  return unpushedWork !== "gone" && unpushedWork?.commit === head ? (await repository.unbundle(unpushedWork))[0] : null;
}

async function runVerifyStep(context: StepContext): Promise<Outcome> {
  const { order } = context;
  const { head } = order;
  if (!head) return createFailure("The order to verify names no commit.", true);
  const pushed = await findPushedCommit(context, head);
  if (!pushed)
    return createFailure("The unpushed commit to verify is no longer stored. Start the dry run again.", true);
  const createOutcome = (evidence: Partial<Evidence>): Outcome => ({
    kind: "verified",
    evidence: { checks: [], criteria: [], reviews: [], ...evidence },
  });

  const pendingInput = prepareReviewCheckout(context, head, pushed);
  const pendingMergeBase = pendingInput.then(({ mergeBase }) => mergeBase);
  const [{ checkout, checks, isComplete }, input, mergeBase, incrementalDiff] = await settleAll([
    runChecks(context, head, pendingMergeBase),
    pendingInput,
    pendingMergeBase,
    pendingInput.then((reviewInput) => readIncrementalDiff(context, reviewInput)),
  ]);
  if (!isComplete) return createOutcome({ checks });
  const criteria = await runCriteria(context, checkout, checks, mergeBase);
  // Reviews are skipped for a commit that will be fixed, or merged with a newer base and verified again.
  const runs = [...checks, ...criteria.map(({ after }) => after)];
  if (runs.some((run) => !run.passed && !isWaived(run, order.accepted))) return createOutcome({ checks, criteria });

  const result = await runReviews(context, input, [
    await formatTestChangesNote(context, mergeBase.commit, head),
    ...formatReviewNotes(order, { checks, criteria }, input.diff),
    incrementalDiff && formatIncrementalDiffNote(incrementalDiff),
  ]);
  return "outcome" in result ? result.outcome : createOutcome({ checks, criteria, reviews: result.reviews });
}

const listCommandRuns = ({ checks, criteria }: Evidence) => [
  ...new Map([...checks, ...criteria.map(({ after }) => after)].map((run) => [run.command, run])).values(),
];

export const verifyStep: StepDefinition = {
  run: runVerifyStep,
  describe(outcome) {
    if (outcome.kind !== "verified") return undefined;
    const commandRuns = listCommandRuns(outcome.evidence);
    const failedRun = commandRuns.find(({ passed }) => !passed);
    if (failedRun) return { status: "a command failed", detail: failedRun.output, commandRuns };
    const lines = outcome.evidence.reviews.flatMap(({ review }) => review.findings.map(formatFindingLine));
    const rulingLines = outcome.evidence.reviews.flatMap(({ rulings = [] }) =>
      rulings.map(({ finding, status, note }) => `Finding ${finding} is ${status}. ${note}`),
    );
    return {
      status: `reviewed, findings: ${lines.length}`,
      detail: [...lines, ...rulingLines].join("\n"),
      commandRuns,
    };
  },
  isHeadUnpushed: (order) => order.unpushedWork !== null,
};
