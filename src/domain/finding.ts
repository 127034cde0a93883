import { z } from "zod";
import { createTextSchema, Id } from "../util/values.ts";

/** Something for the fixer to do. */
export const Finding = z.strictObject({
  /** Unique on its card, so that `/agent accept` can name it. */
  id: Id,
  source: z.enum(["check", "base-check", "criterion", "reviewer", "weakened-test", "record", "ci", "deploy", "person"]),
  /** The command, criterion, reviewer, job or person that it comes from. */
  origin: createTextSchema(2_000),
  file: createTextSchema(4_096).nullable(),
  line: z.int().nullable(),
  /** For a check, a job or a deploy: the cleaned tail of its log. */
  text: createTextSchema(70_000),
  /** The first comment of the review thread that is owed a reply. */
  thread: Id.nullable(),
});
export type Finding = z.infer<typeof Finding>;
