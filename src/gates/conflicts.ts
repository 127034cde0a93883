import type { Change } from "../domain/resources.ts";

// A line of equals signs alone also underlines a heading, so only the outer markers count.
const marker = /^(<{7}|>{7}|\|{7}) \S/;

/** The paths to which the changes add a conflict marker. */
export const listConflictMarkerPaths = (changes: readonly Change[]): string[] =>
  changes.filter(({ added }) => added.some(({ text }) => marker.test(text))).map(({ path }) => path);
