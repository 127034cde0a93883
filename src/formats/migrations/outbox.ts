import type { z } from "zod";
import type { OutboxWrite, VersionedState } from "../../domain/outbox.ts";
import type * as v1 from "../v1/index.ts";

type BookV1 = z.infer<typeof v1.Book>;

function migrateWrite(task: BookV1["chores"][number]["task"]): OutboxWrite {
  if (task.kind === "note")
    return { kind: "notify", notification: { kind: "imported", text: task.body, isQuestion: task.question } };
  if (task.kind !== "reply") return task;
  const { body, ...reply } = task;
  return { ...reply, notification: { kind: "imported", text: body, isQuestion: false } };
}

/** Entries keep their ids, by which a comment that version 1 has already posted is found. */
export const migrateVersionedState = ({ revision, comment, chores, told }: BookV1): VersionedState => ({
  revision,
  commentId: comment,
  outbox: chores.map(({ id, task }) => ({ id, write: migrateWrite(task) })),
  sentNotificationKeys: told,
});
