import { z } from "zod";
import { defineVariant } from "./variant.ts";

/** The config key that lists who may do something. */
export const Permission = z.enum(["commanders", "approvers"]);
export type Permission = z.infer<typeof Permission>;

export const PermissionDenial = z.discriminatedUnion("kind", [
  defineVariant("no-write-access", { login: z.string() }),
  defineVariant("not-listed", { login: z.string(), permission: Permission }),
]);
export type PermissionDenial = z.infer<typeof PermissionDenial>;
