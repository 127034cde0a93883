import { z } from "zod";

const IssuesPayload = z.object({ issue: z.object({ number: z.int() }) });

/** Returns the number of the issue of an `issues` event, and undefined for any other event. */
export const getEventIssue = (eventName: string, payload: unknown): number | undefined =>
  eventName === "issues" ? IssuesPayload.safeParse(payload).data?.issue.number : undefined;
