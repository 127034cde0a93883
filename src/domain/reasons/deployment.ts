// Reasons and notifications about deploys.
import { z } from "zod";
import { Count, Id, Sha } from "../../util/values.ts";
import { ListExcerpt } from "./excerpts.ts";
import {
  MilestoneBlockReason,
  MilestoneNotification,
  MilestoneWaitReason,
  milestoneBlockCategories,
} from "./milestone.ts";
import { PauseReason, RepositoryNotification } from "./repository.ts";
import { type BlockCategories, defineVariant, Imported } from "./variant.ts";

const Login = z.string();

/** `run`: the run ended without reporting a stage. */
export const FailedStage = z.enum(["gate", "deploy", "smoke", "watch", "run"]);
export type FailedStage = z.infer<typeof FailedStage>;

/** A commit on the default branch that belongs to no card. */
export const UserCommit = z.strictObject({ sha: Sha, author: z.string(), subject: z.string() });
export type UserCommit = z.infer<typeof UserCommit>;

/** `commits` are the newest of `commitCount`. */
const userCommitsShape = { commits: z.array(UserCommit), commitCount: Count };

export const FreezeReason = z.discriminatedUnion("kind", [
  Imported,
  defineVariant("deploy-failed", { stage: FailedStage, sha: Sha }),
  defineVariant("rolled-back", { sha: Sha }),
  defineVariant("rollback-failed"),
  defineVariant("rollback-requested", { actor: Login }),
  defineVariant("freeze-requested", { actor: Login }),
  defineVariant("state-lost"),
]);
export type FreezeReason = z.infer<typeof FreezeReason>;

/** Why the run of a deploy or a rollback created no Deployment. */
export const DeployStartError = z.discriminatedUnion("kind", [
  Imported,
  defineVariant("gate-rejected", { message: z.string() }),
  defineVariant("run-ended-twice", { run: Id.nullable() }),
]);
export type DeployStartError = z.infer<typeof DeployStartError>;

export const AlarmCause = z.discriminatedUnion("kind", [
  defineVariant("no-good-commit"),
  defineVariant("rollback-failed", { sha: Sha, run: Id }),
  defineVariant("rollback-not-started", { sha: Sha, error: DeployStartError }),
]);
export type AlarmCause = z.infer<typeof AlarmCause>;

const Alarm = defineVariant("alarm", { recipients: z.array(Login), cause: AlarmCause, ...userCommitsShape });
export type Alarm = z.infer<typeof Alarm>;

/** What became of production after a failed deploy. */
export const FailureOutcome = z.discriminatedUnion("kind", [
  Imported.extend({ isAlarm: z.boolean() }),
  defineVariant("rolled-back", { sha: Sha }),
  defineVariant("superseded", { sha: Sha }),
  Alarm,
]);
export type FailureOutcome = z.infer<typeof FailureOutcome>;

export const isAlarm = (outcome: FailureOutcome): boolean =>
  outcome.kind === "imported" ? outcome.isAlarm : outcome.kind === "alarm";

/** What a person must do about the default branch's CI. */
export const DeployCiProblem = z.discriminatedUnion("kind", [
  defineVariant("failed", { checks: ListExcerpt }),
  defineVariant("action-required", { checks: ListExcerpt }),
  defineVariant("not-run"),
]);
export type DeployCiProblem = z.infer<typeof DeployCiProblem>;

/** What the next deploy waits for. `isEarlier`: `cards` merged before the card that waits. */
export const DeployWaitReason = z.discriminatedUnion("kind", [
  PauseReason,
  defineVariant("deploy-run"),
  defineVariant("deploy-unapproved-cards", { cards: z.array(Id), isEarlier: z.boolean() }),
  defineVariant("deploy-unread-cards", { cards: z.array(Id), isEarlier: z.boolean() }),
  defineVariant("deploy-removed-card", { card: Id, pull: Id }),
  defineVariant("deploy-freeze", { reason: FreezeReason }),
  defineVariant("deploy-batch"),
  defineVariant("redeploy-ci", { sha: Sha }),
  defineVariant("deploy-ci", { sha: Sha, problem: DeployCiProblem.nullable() }),
  defineVariant("deploy-resume", { error: DeployStartError, hasCard: z.boolean() }),
]);
export type DeployWaitReason = z.infer<typeof DeployWaitReason>;

export const DeploymentWaitReason = z.discriminatedUnion("kind", [DeployWaitReason, MilestoneWaitReason]);
export type DeploymentWaitReason = z.infer<typeof DeploymentWaitReason>;

export const DeploymentBlockReason = z.discriminatedUnion("kind", [
  defineVariant("revert-deploy-failed"),
  MilestoneBlockReason,
]);
export type DeploymentBlockReason = z.infer<typeof DeploymentBlockReason>;

export const deploymentBlockCategories: BlockCategories<DeploymentBlockReason> = {
  "revert-deploy-failed": "needs-person",
  ...milestoneBlockCategories,
};

export const DeploymentNotification = z.discriminatedUnion("kind", [
  // On a card
  defineVariant("deploy-failed", {
    approver: Login.nullable(),
    sha: Sha,
    run: Id,
    stage: FailedStage,
    logTail: z.string(),
    /** The last one makes the fix. */
    cards: z.array(Id),
    ...userCommitsShape,
    outcome: FailureOutcome,
  }),
  defineVariant("card-deploy-stuck", { approver: Login.nullable(), reason: DeployWaitReason }),
  defineVariant("live-without-approval"),
  defineVariant("live-without-fix"),
  // On the control issue
  Alarm,
  defineVariant("deploy-stuck", { reason: DeployWaitReason }),
  defineVariant("rolled-back", {
    actor: Login.nullable(),
    sha: Sha,
    run: Id,
    ...userCommitsShape,
    freezeReason: FreezeReason,
  }),
  defineVariant("withdrawn-deploy-rolled-back", { sha: Sha, run: Id }),
  defineVariant("no-rollback-target"),
  defineVariant("redeploy-has-no-green-commit"),
  defineVariant("redeploy-has-no-new-commit", { sha: Sha }),
  defineVariant("issue-removed", { card: Id, hadOrder: z.boolean(), openPull: Id.nullable() }),
  defineVariant("removed-card-holds-deploys", { owner: Login.nullable(), card: Id, pulls: z.array(Id) }),
  defineVariant("removed-card-approved", { actor: Login, card: Id }),
  MilestoneNotification,
  RepositoryNotification,
]);
export type DeploymentNotification = z.infer<typeof DeploymentNotification>;
