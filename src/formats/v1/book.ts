// The fields that both ledgers of version 1 share.
import { z } from "zod";
import { Count, Id, Sha } from "./values.ts";

const Task = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("note"), body: z.string(), question: z.boolean() }),
  z.strictObject({ kind: z.literal("reply"), pull: Id, thread: Id, body: z.string() }),
  z.strictObject({ kind: z.literal("react"), comment: Id, inReview: z.boolean(), taken: z.boolean() }),
  z.strictObject({ kind: z.literal("set-open"), open: z.boolean() }),
  z.strictObject({ kind: z.literal("set-label"), label: z.string(), present: z.boolean() }),
  z.strictObject({ kind: z.literal("close-milestone"), milestone: Id }),
  z.strictObject({ kind: z.literal("retitle"), pull: Id, title: z.string() }),
  z.strictObject({ kind: z.literal("close-pull"), pull: Id }),
  z.strictObject({ kind: z.literal("dequeue"), pull: Id }),
  z.strictObject({ kind: z.literal("delete-branch"), branch: z.string(), at: Sha }),
  z.strictObject({ kind: z.literal("cancel-run"), run: Id }),
  z.strictObject({ kind: z.literal("rerun"), run: Id, sha: Sha, attempt: Id }),
]);

export const Book = z.strictObject({
  version: z.literal(1),
  revision: Count,
  comment: Id.nullable(),
  chores: z.array(z.strictObject({ id: z.string(), task: Task })),
  told: z.array(z.string()),
});
