import { z } from "zod";
import { Count, Id } from "../util/values.ts";
import { ProfileName } from "./agents.ts";
import { PlannedIssue } from "./answers.ts";

export const Mode = z.enum(["spec", "together", "audit"]);
export type Mode = z.infer<typeof Mode>;

/** An issue as the pipeline last wrote it. Any difference from it is a person's edit. */
export const Child = z.strictObject({
  id: z.string(),
  card: Id,
  text: z.string(),
  profile: ProfileName,
  blockers: z.array(Id),
  /** The spec no longer contains it. It is reopened if a later spec does. */
  withdrawn: z.boolean(),
});
export type Child = z.infer<typeof Child>;

/** The part of a card's state that only a milestone's own card has. */
export const MilestoneState = z.strictObject({
  number: Id,
  mode: Mode,
  /** A digest of the spec that was last planned. */
  planned: z.string().nullable(),
  children: z.array(Child),
  /** Issues that are still to be written. `whole`: drafts that are not among them are withdrawn. */
  pending: z.strictObject({ key: z.string(), issues: z.array(PlannedIssue), whole: z.boolean() }).nullable(),
  /** The drafts that are to be started: all, or those with these ids. */
  starts: z.array(z.string()).or(z.literal("all")),
  started: z.boolean(),
  /** Started drafts that no list includes yet, so that the next iteration reads them by number. */
  handed: z.array(Id),
  /** All of its cards have merged. Only the milestone's own pull request can remain. */
  complete: z.boolean(),
  /** The text of its entry in the progress record. */
  entry: z.string(),
  tokens: z.record(z.string(), Count),
  /** Tokens that were spent before the last `/agent resume`. */
  tokenBaseline: Count,
});
export type MilestoneState = z.infer<typeof MilestoneState>;

export const createMilestoneState = (number: number, mode: Mode): MilestoneState => ({
  number,
  mode,
  planned: null,
  children: [],
  pending: null,
  starts: [],
  started: false,
  handed: [],
  complete: false,
  entry: "",
  tokens: {},
  tokenBaseline: 0,
});
