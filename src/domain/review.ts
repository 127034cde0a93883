// What reviews of one pull request have found, and what became of each finding.
import { z } from "zod";
import { createTextSchema, Id, Sha } from "../util/values.ts";
import { FindingReply, ResolvedNits, Review, Ruling, Rulings } from "./answers.ts";
import { Finding } from "./finding.ts";
import { RoleName } from "./role-name.ts";

export const MAX_REMARK_LENGTH = 4_000;
const note = createTextSchema(MAX_REMARK_LENGTH);

/** The fixer's reply to a finding, or a later review's ruling on it. */
export const Remark = z.discriminatedUnion("by", [
  z.strictObject({ by: z.literal("fixer"), status: FindingReply.shape.status, note }),
  z.strictObject({ by: z.literal("reviewer"), status: Ruling.shape.status, note }),
]);
export type Remark = z.infer<typeof Remark>;

/** `remarks` are ordered oldest first. */
export const FindingRecord = z.strictObject({ finding: Finding, remarks: z.array(Remark) });
export type FindingRecord = z.infer<typeof FindingRecord>;

/** A finding that does not block. Nits are numbered separately, because no command refers to one. */
export const Nit = z.strictObject({
  id: Id,
  role: RoleName,
  file: z.string(),
  line: z.int(),
  text: z.string(),
  isResolved: z.boolean(),
});
export type Nit = z.infer<typeof Nit>;

/** One reviewer's finished review. A result of format version 1 has no `rulings` or `resolvedNits`. */
export const RoleReview = z.strictObject({
  role: RoleName,
  review: Review,
  rulings: Rulings.optional(),
  resolvedNits: ResolvedNits.optional(),
});
export type RoleReview = z.infer<typeof RoleReview>;

export const RoleReviews = z.array(RoleReview).max(10);

/** The part of a `verify` order that comes from earlier steps. */
export const ReviewContext = z.strictObject({
  /** The commit of the last complete review. */
  reviewedHead: Sha.nullable(),
  /** Excludes the findings that a user has accepted. */
  findings: z.array(FindingRecord),
  /** Only unresolved ones. */
  nits: z.array(Nit),
  /** The decisions that the implementer and the fixer reported. */
  decisions: z.array(z.string()),
  /** Reviews of the order's `head` from an attempt in which another reviewer stopped. They are not repeated. */
  finishedReviews: RoleReviews,
});
export type ReviewContext = z.infer<typeof ReviewContext>;

export const createReviewContext = (): ReviewContext => ({
  reviewedHead: null,
  findings: [],
  nits: [],
  decisions: [],
  finishedReviews: [],
});

/** Only a model's judgement can be missed by the next verification. Code finds every other kind again. */
export const isReviewFinding = ({ source }: Pick<Finding, "source">): boolean =>
  source === "reviewer" || source === "criterion";

/** Whether the next review must rule on the finding. */
export function needsRuling({ finding, remarks }: FindingRecord): boolean {
  const status = remarks.at(-1)?.status;
  return isReviewFinding(finding) && status !== "resolved" && status !== "withdrawn";
}

/** Returns the one of `roles` that raised `finding`. If none did, as for a criterion, all of them rule on it. */
export const listRulingRoles = ({ origin }: Finding, roles: readonly RoleName[]): readonly RoleName[] =>
  roles.includes(origin) ? [origin] : roles;
