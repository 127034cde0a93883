import { z } from "zod";
import { createTextSchema, Id, Sha } from "../util/values.ts";
import { FORMAT_VERSION } from "./format-version.ts";

export const DEPLOY_TASK = "shipboard:deploy";
export const LAST_GOOD_TAG = "production-last-good";

export const DeployKind = z.enum(["deploy", "rollback"]);
export type DeployKind = z.infer<typeof DeployKind>;

/** The gate's proof that the pipeline started a run: only the dispatcher can have uploaded it. */
export const DeployOrder = z.strictObject({
  version: z.literal(FORMAT_VERSION),
  number: Id,
  kind: DeployKind,
  sha: Sha,
  /** It carries the fix or the revert that ends a freeze. */
  endsFreeze: z.boolean(),
  /** After this time the deploy must not begin, because no dispatcher is polling for a withdrawal. */
  startBy: z.number().optional(),
});
export type DeployOrder = z.infer<typeof DeployOrder>;

/** Why a job of a deploy run failed. Whether it did is read from the Deployments. */
export const DeployResult = z.strictObject({
  version: z.literal(FORMAT_VERSION),
  stage: z.enum(["gate", "deploy", "smoke", "watch"]),
  /** The gate's reason, or the cleaned tail of the command's output. */
  text: createTextSchema(16_000),
});
export type DeployResult = z.infer<typeof DeployResult>;
