import type { MilestoneSnapshot } from "../domain/snapshot.ts";
import type { Time } from "../util/values.ts";

/** What one job has written. GitHub's reads can lag behind a write, and this record keeps it from being repeated. */
export class WriteLog {
  /** Cards that may have a state comment whose id this job does not know. */
  readonly untrackedStateComments = new Set<number>();
  /** By card: the key of the last move. */
  readonly moves = new Map<number, string>();
  /** By outbox entry: the issue comment that it posted, if any. */
  readonly completedOutboxIds = new Map<string, number | null>();
  readonly appliedEffects = new Map<string, Time>();
  /** By name. */
  readonly uploadedArtifacts = new Set<string>();
  readonly deletedArtifacts = new Set<number>();
  /** Settles when every deletion that has been started has finished. */
  garbageCollection: Promise<unknown> = Promise.resolve();
  /** By the name of an order's artifact: the run that was started for it. */
  readonly startedRuns = new Map<string, number>();
  /** By branch. */
  readonly openedPulls = new Map<string, number>();
  /** By a key that names the issue's purpose. */
  readonly createdIssues = new Map<string, number>();
  /** By a milestone's card. */
  readonly writtenChildren = new Map<number, MilestoneSnapshot["written"]>();
  /** One line of Markdown for each write, for the job's summary. */
  readonly journal: { at: Time; text: string }[] = [];
  /** Further sections of the job's summary. */
  readonly reports = new Set<string>();
}
