// Why a card waits or is blocked, how a step ended, and what people are told. `render/reasons/` has the wording.
import { z } from "zod";
import { Question } from "../answers.ts";
import { BranchBlockReason, BranchNotification, BranchWaitReason, branchBlockCategories } from "./branch.ts";
import {
  DeploymentBlockReason,
  DeploymentNotification,
  DeploymentWaitReason,
  deploymentBlockCategories,
} from "./deployment.ts";
import { InputBlockReason, InputNotification, inputBlockCategories } from "./input.ts";
import { StepBlockReason, StepNotification, StepResult, StepWaitReason, stepBlockCategories } from "./step.ts";
import { BlockCategory, defineVariant, Imported } from "./variant.ts";

export { BlockCategory };

export const WaitReason = z.discriminatedUnion("kind", [
  Imported,
  StepWaitReason,
  BranchWaitReason,
  DeploymentWaitReason,
]);
export type WaitReason = z.infer<typeof WaitReason>;

export const BlockReason = z.discriminatedUnion("kind", [
  Imported.extend({ category: BlockCategory, questions: z.array(Question) }),
  InputBlockReason,
  StepBlockReason,
  BranchBlockReason,
  DeploymentBlockReason,
]);
export type BlockReason = z.infer<typeof BlockReason>;

export const StepOutcome = z.discriminatedUnion("kind", [Imported, StepResult]);
export type StepOutcome = z.infer<typeof StepOutcome>;

/** What a card is doing, as its ledger, the dashboard and `status` show it. */
export const CardStatus = z.discriminatedUnion("kind", [
  defineVariant("finished", { isReverted: z.boolean() }),
  defineVariant("removed"),
  defineVariant("blocked", { reason: BlockReason, commentId: z.int().nullable() }),
  defineVariant("cancelling"),
  defineVariant("running", { agents: z.array(z.strictObject({ role: z.string(), engine: z.string() })) }),
  defineVariant("waiting", { reason: WaitReason }),
  defineVariant("advancing"),
  defineVariant("closed"),
]);
export type CardStatus = z.infer<typeof CardStatus>;

export const Notification = z.discriminatedUnion("kind", [
  Imported.extend({ isQuestion: z.boolean() }),
  defineVariant("card-blocked", { owner: z.string().nullable(), reason: BlockReason }),
  /** The reply to `/agent status`. `card` is null for an issue that was never handed over. */
  defineVariant("status-reply", {
    actor: z.string(),
    card: z
      .strictObject({
        column: z.string().nullable(),
        spentUsd: z.number(),
        pull: z.int().nullable(),
        status: CardStatus,
      })
      .nullable(),
  }),
  InputNotification,
  StepNotification,
  BranchNotification,
  DeploymentNotification,
]);
export type Notification = z.infer<typeof Notification>;

const blockCategories = {
  ...inputBlockCategories,
  ...stepBlockCategories,
  ...branchBlockCategories,
  ...deploymentBlockCategories,
};

export const getReasonCategory = (reason: BlockReason): BlockCategory =>
  reason.kind === "imported" ? reason.category : blockCategories[reason.kind];

export const listQuestions = (reason: BlockReason): readonly Question[] =>
  "questions" in reason ? reason.questions : [];
