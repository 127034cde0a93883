import type { Column } from "../../domain/columns.ts";
import type { Config } from "../../domain/config.ts";
import type { BoardItem, Issue, Pull } from "../../domain/resources.ts";

export type BoardConfig = Pick<Config, "board" | "columns" | "columnField">;

export type CardNumbers = { issue: number; pull: number | null };

/** One project board, limited to the items of one repository. */
export type Board = {
  /** The repository's open issues and all drafts in the columns between Draft and Done, in board order. It may be stale. */
  listItems(): Promise<BoardItem[]>;
  /** Reads by number, which is never stale, in batched queries. A deleted or transferred issue is omitted. */
  readCards(requested: readonly CardNumbers[]): Promise<{ issue: Issue; pull: Pull | null }[]>;
  /** Compare-and-swap: reads the item again, and moves it only if it is at `expected`. Returns true if it moved it. */
  moveItem(expected: { item: string; column: Column | null; movedAt: number }, to: Column): Promise<boolean>;
  /** Returns the number of the new issue. */
  convertDraft(item: string): Promise<number>;
  /** Adds the issue without a column. Does nothing if it is on the board. */
  addIssue(issue: number): Promise<void>;
  /** Changes when the board changes. It is one conditional request. */
  getFingerprint(): Promise<string>;
};
