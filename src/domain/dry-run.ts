// What a dry run reports.
import { z } from "zod";
import { Column } from "./columns.ts";
import { Notification, WaitReason } from "./reasons/index.ts";
import { defineVariant, Imported } from "./reasons/variant.ts";

/** A write that a real run would have made. */
export const DryRunWrite = z.discriminatedUnion("kind", [
  Imported,
  defineVariant("push", { branch: z.string().nullable(), subject: z.string() }),
  defineVariant("comment", { notification: Notification }),
  defineVariant("move", { column: Column.nullable() }),
]);
export type DryRunWrite = z.infer<typeof DryRunWrite>;

export const DryRunOutcome = z.discriminatedUnion("kind", [
  Imported,
  defineVariant("blocked"),
  defineVariant("verified"),
  defineVariant("has-findings"),
  defineVariant("waiting", { reason: WaitReason }),
]);
export type DryRunOutcome = z.infer<typeof DryRunOutcome>;
