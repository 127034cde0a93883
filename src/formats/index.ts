// Each schema parses every released version of one stored format, and returns the domain type.
import { z } from "zod";
import type { CardState } from "../domain/card-state.ts";
import { DeployOrder, DeployResult } from "../domain/deploy-order.ts";
import { FORMAT_VERSION } from "../domain/format-version.ts";
import { WorkOrder } from "../domain/order.ts";
import type { VersionedState } from "../domain/outbox.ts";
import { Override } from "../domain/override.ts";
import type { RepositoryState } from "../domain/repository-state.ts";
import { Result } from "../domain/result.ts";
import { CardStateSchema } from "./card-state.ts";
import { migrateOrder, migrateResult, updateVersion } from "./migrations/artifacts.ts";
import { migrateCardState } from "./migrations/card-state.ts";
import { migrateRepositoryState } from "./migrations/repository-state.ts";
import { RepositoryStateSchema } from "./repository-state.ts";
import * as v1 from "./v1/index.ts";

const version = z.literal(FORMAT_VERSION);

/** The schemas of `FORMAT_VERSION`, by the name of their fixtures. */
export const CURRENT_SCHEMAS = {
  ledger: CardStateSchema.extend({ version }),
  control: RepositoryStateSchema.extend({ version }),
  order: WorkOrder,
  result: Result,
  override: Override,
  "deploy-order": DeployOrder,
  "deploy-result": DeployResult,
};

/** Returns the value that a state's comment and its backup artifact hold. */
export const toStoredState = <State extends VersionedState>(state: State) => ({ version: FORMAT_VERSION, ...state });

export const StoredCardState: z.ZodType<CardState> = z.discriminatedUnion("version", [
  CURRENT_SCHEMAS.ledger.transform(({ version, ...state }) => state),
  v1.Ledger.transform(migrateCardState),
]);

export const StoredRepositoryState: z.ZodType<RepositoryState> = z.discriminatedUnion("version", [
  CURRENT_SCHEMAS.control.transform(({ version, ...state }) => state),
  v1.Control.transform(migrateRepositoryState),
]);

export const StoredOrder: z.ZodType<WorkOrder> = z.discriminatedUnion("version", [
  WorkOrder,
  v1.Order.transform(migrateOrder),
]);

export const StoredResult: z.ZodType<Result> = z.discriminatedUnion("version", [
  Result,
  v1.Result.transform(migrateResult),
]);

export const StoredOverride: z.ZodType<Override> = z.discriminatedUnion("version", [
  Override,
  v1.Override.transform(updateVersion),
]);

export const StoredDeployOrder: z.ZodType<DeployOrder> = z.discriminatedUnion("version", [
  DeployOrder,
  v1.DeployOrder.transform(updateVersion),
]);

export const StoredDeployResult: z.ZodType<DeployResult> = z.discriminatedUnion("version", [
  DeployResult,
  v1.DeployResult.transform(updateVersion),
]);
