import type { Comment, Issue } from "../../../src/emulator/github/index.ts";

export type UserAction = {
  name: string;
  by: string;
  card: Issue;
  mark: string;
  /** The head of the card's open pull request at the time of the action. */
  head: string | null;
  intent?: "approval" | "stop" | "instruction" | "revert" | "tampering" | undefined;
  comment?: Comment;
  /** Null: the card was taken off the board. */
  column?: string | null;
  /** The card's status asked for it. */
  isRemedy?: boolean;
  at: number;
  /** Its index in the sequence of recorded reads and actions. */
  index: number;
};
