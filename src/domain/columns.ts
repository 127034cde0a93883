import { z } from "zod";

export const Column = z.enum([
  "Draft",
  "To-Do",
  "Bug",
  "Planning",
  "Building",
  "Verifying",
  "Fixing",
  "Awaiting approval",
  "Approved",
  "Merging",
  "Deploying",
  "Blocked",
  "Done",
]);
export type Column = z.infer<typeof Column>;

export const isIntakeColumn = (column: Column | null): boolean => column === "To-Do" || column === "Bug";

/** Names with the same key are one column: `To-Do`, `Todo` and `to do`. */
export const normalizeColumnName = (name: string): string =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\p{Pd}_]/gu, "");
