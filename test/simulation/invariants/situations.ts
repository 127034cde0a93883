// The situations whose seeds `npm run simulate` counts.
export const SITUATIONS = [
  "several CI jobs",
  "an external check",
  "a late check",
  "CI that skips drafts",
  "CI held for a secret",
  "CI of realistic length",
  "a dispatcher handover",
  "a busy default branch",
  "a field board",
  "a batch",
  "a merge onto a moved base",
  "a withdrawn approval",
  "a deleted issue",
  "a rollback after a good deploy",
  "a run stopped by the budget",
  "a card waiting for the budget",
  "a milestone's cards at work",
] as const;
export type Situation = (typeof SITUATIONS)[number];
