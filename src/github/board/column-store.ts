import { z } from "zod";
import type { Column } from "../../domain/columns.ts";
import type { BoardItem, BoardPosition, Issue } from "../../domain/resources.ts";
import { Timestamp } from "../api/responses.ts";

export const ITEM = `id isArchived createdAt
  status: fieldValueByName(name: "Status") { ... on ProjectV2ItemFieldSingleSelectValue { name updatedAt } }`;

export const ItemNode = z.object({
  id: z.string(),
  isArchived: z.boolean(),
  createdAt: Timestamp,
  status: z.object({ name: z.string().nullable(), updatedAt: Timestamp }).nullable(),
});
export type ItemNode = z.infer<typeof ItemNode>;

/** Where a card's column is stored: in the board's Status, or in a field of the issue. */
export type ColumnStore = {
  /** The selection on `Issue` that `parsePlacement` parses, and the number of its connections. */
  issueSelection: string;
  connectionCount: number;
  parsePlacement(issue: unknown, item: ItemNode | undefined): Pick<Issue, "position" | "moves">;
  listItems(): Promise<BoardItem[]>;
  /** Returns null if the item was removed or archived. */
  readItem(item: string): Promise<{ position: BoardPosition; move(to: Column): Promise<unknown> } | null>;
  /** Runs before the issue with the node id `issue` is added to the board. */
  prepareAddition?(issue: string): Promise<void>;
};
