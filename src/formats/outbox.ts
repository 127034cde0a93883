import { z } from "zod";
import { Notification } from "../domain/reasons/index.ts";
import { defineVariant } from "../domain/reasons/variant.ts";
import { Count, Id, Sha } from "../util/values.ts";

const OutboxWrite = z.discriminatedUnion("kind", [
  defineVariant("notify", { notification: Notification }),
  defineVariant("reply", { pull: Id, thread: Id, notification: Notification }),
  defineVariant("react", { comment: Id, inReview: z.boolean(), taken: z.boolean() }),
  defineVariant("set-open", { open: z.boolean() }),
  defineVariant("set-label", { label: z.string(), present: z.boolean() }),
  defineVariant("close-milestone", { milestone: Id }),
  defineVariant("retitle", { pull: Id, title: z.string() }),
  defineVariant("close-pull", { pull: Id }),
  defineVariant("dequeue", { pull: Id }),
  defineVariant("delete-branch", { branch: z.string(), at: Sha }),
  defineVariant("cancel-run", { run: Id }),
  defineVariant("rerun", { run: Id, sha: Sha, attempt: Id }),
]);

export const VersionedStateSchema = z.strictObject({
  revision: Count,
  commentId: Id.nullable(),
  outbox: z.array(z.strictObject({ id: z.string(), write: OutboxWrite })),
  sentNotificationKeys: z.array(z.string()),
});
