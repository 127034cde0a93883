import { z } from "zod";
import { Count, Id, Sha } from "../util/values.ts";

/** The CI state that persists across the commits of one branch. */
export const CiState = z.strictObject({
  /** The branch may contain commits with `[skip ci]`. */
  hasSkipMarkers: z.boolean(),
  /** With `approve: before-deploy`, the card awaits an approver's `/agent go`. */
  isAwaitingRelease: z.boolean(),
  /** While the head is `from`, another commit of `tree` must be pushed. */
  restart: z.strictObject({ from: Sha, tree: Sha }).nullable(),
  /** The tree whose missing runs were triggered again. Each tree gets one such attempt. */
  retriggeredTree: Sha.nullable(),
  /** The runs of `sha` with an id up to `lastRunId` were created while the pull request was a draft. */
  draftRuns: z.strictObject({ sha: Sha, lastRunId: Count }).nullable(),
  /** The pull request must become a draft, so that marking it ready starts a required check. */
  needsDraft: z.boolean(),
  /** Checks from outside Actions that reported on an earlier head. */
  externalChecks: z.array(z.string()),
  /** Expected external checks that did not report in time. They are not awaited again. */
  vanishedChecks: z.array(z.string()),
  /** Path filters left no expected check, so the local checks replace CI. */
  usesLocalChecks: z.boolean(),
  /** The head on which CI failed to start. It outlives the block, so that `resume` triggers CI again. */
  unstartedSha: Sha.nullable(),
});
export type CiState = z.infer<typeof CiState>;

export const createCiState = (): CiState => ({
  hasSkipMarkers: false,
  isAwaitingRelease: false,
  restart: null,
  retriggeredTree: null,
  draftRuns: null,
  needsDraft: false,
  externalChecks: [],
  vanishedChecks: [],
  usesLocalChecks: false,
  unstartedSha: null,
});

/** The failed checks that were rerun, with the attempt that failed. */
export const Retried = z.array(
  z.strictObject({
    name: z.string(),
    attempt: Id,
    run: Id.optional(),
    /** False for a cancelled job, and for the check that represents a whole run: the rerun need not show that name. */
    reappears: z.boolean().optional(),
  }),
);
export type Retried = z.infer<typeof Retried>;
