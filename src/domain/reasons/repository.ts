// Reasons and notifications about pauses, overrides and credentials.
import { z } from "zod";
import { Count, Id } from "../../util/values.ts";
import { CredentialName } from "../agents.ts";
import { ProviderError } from "../providers.ts";
import { PermissionDenial } from "./permission.ts";
import { defineVariant } from "./variant.ts";

/** The first three also pause merges and deploys. */
export const PauseReason = z.discriminatedUnion("kind", [
  /** `card` is null for a draft item. */
  defineVariant("stop-card", { card: Id.nullable() }),
  defineVariant("pause-variable"),
  defineVariant("pause-override", { actor: z.string() }),
  defineVariant("circuit-breaker", { maxFailedCount: Count }),
  defineVariant("daily-budget", { dailyUsd: z.number() }),
  defineVariant("monthly-minutes", { reservedMinutes: Count }),
]);
export type PauseReason = z.infer<typeof PauseReason>;

export const OverrideRejection = z.discriminatedUnion("kind", [
  defineVariant("permission-denied", { denial: PermissionDenial }),
  defineVariant("card-missing"),
  defineVariant("card-unknown", { card: Id }),
  defineVariant("deploy-not-configured"),
  defineVariant("dry-run-needs-open-issue"),
  defineVariant("dry-run-card-started", { card: Id }),
  defineVariant("dry-run-in-progress", { card: Id }),
]);
export type OverrideRejection = z.infer<typeof OverrideRejection>;

export const RepositoryNotification = z.discriminatedUnion("kind", [
  defineVariant("override-rejected", { command: z.string(), rejection: OverrideRejection }),
  defineVariant("credential-unusable", { credential: CredentialName, error: ProviderError.nullable() }),
  defineVariant("circuit-breaker-opened", { cards: z.array(Id) }),
  defineVariant("card-unwritable", { card: Id, message: z.string() }),
]);
export type RepositoryNotification = z.infer<typeof RepositoryNotification>;
