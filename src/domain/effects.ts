import type { Sha, Time } from "../util/values.ts";
import type { MergeMethod } from "./config.ts";
import type { VersionedState } from "./outbox.ts";
import type { BoardPosition } from "./resources.ts";
import type { CommitSpec } from "./snapshot.ts";

export type Push = {
  kind: "push";
  branch: string;
  from: Sha | null;
  commit: CommitSpec;
  message: string;
  at: Time;
  /** Rewrites the commits between this base and `from` without `[skip ci]`, keeping their trees and authors. */
  removeSkipMarkersSince?: Sha;
};

/** A write whose result the next iteration observes, so that a crash directly after it repeats nothing. */
export type Effect =
  | Push
  | { kind: "branch"; branch: string; sha: Sha }
  | { kind: "merge"; pull: number; sha: Sha; method: MergeMethod; title: string; message: string }
  | { kind: "enqueue"; pull: number; sha: Sha }
  /** Comments on an issue that has no ledger to hold them. */
  | { kind: "reply"; outbox: VersionedState["outbox"] }
  | { kind: "add-to-board" }
  | { kind: "back-to-draft"; position: BoardPosition };

export type RepositoryEffect =
  | Push
  | { kind: "open-batch"; branch: string; cards: readonly number[] }
  | { kind: "open-milestone-card"; milestone: number; title: string }
  | { kind: "convert-draft"; item: string }
  | { kind: "move-tag"; sha: Sha };
