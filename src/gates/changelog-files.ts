// The records that some repositories keep, and in which a plan can require an entry.
import { RecordKind } from "../domain/answers.ts";
import type { WorkSettings } from "../domain/order.ts";
import { createPathMatcher, listProtectedPaths } from "./files.ts";

export const CHANGELOG = "CHANGELOG.md";
export const PROGRESS = "docs/progress.md";
const DECISIONS = "docs/decisions/";

/** Every card may write to these, so they need no entry in a plan and make no card wait. */
export const sharedRecords = [CHANGELOG, PROGRESS, `${DECISIONS}*`];

export const listSharedPaths = ({ generated }: { generated: readonly string[] }): string[] => [
  ...generated,
  ...sharedRecords,
];

/** Append-only files. If two cards add entries at the same line, both entries are kept. */
export const growingRecords = [CHANGELOG, PROGRESS];

const isDoc = (path: string) =>
  /\.(md|mdx|rst|adoc|txt)$/i.test(path) &&
  ![CHANGELOG, PROGRESS].includes(path) &&
  !/^docs\/(decisions|tickets)\//.test(path);

export const records: Record<RecordKind, { description: string; matchesPath(path: string): boolean }> = {
  changelog: { description: `an entry in ${CHANGELOG}`, matchesPath: (path) => path === CHANGELOG },
  decision: { description: `a decision record in ${DECISIONS}`, matchesPath: (path) => path.startsWith(DECISIONS) },
  docs: { description: "the docs brought up to date", matchesPath: isDoc },
  progress: { description: `the work carried forward, in ${PROGRESS}`, matchesPath: (path) => path === PROGRESS },
};

/** Inverse of `listSharedPaths`. */
export const listGeneratedPaths = ({ generated }: { generated: readonly string[] }): string[] =>
  generated.filter((path, index) => !sharedRecords.includes(path) || index !== generated.lastIndexOf(path));

/** Files of tools that write a changelog from commits or from fragments. */
const GENERATOR_FILE =
  /^(\.changeset\/|\.chglog\/|changelog\.d\/|newsfragments\/|(\.github\/)?\.?(release-please|release-plz|cliff\.toml|towncrier\.toml|changie\.|versionrc|auto-changelog|github_changelog_generator))/;

/** The notices and the headings that those tools write. */
const GENERATOR_OUTPUT = [
  /^(?![-*+] ).{0,200}\b(do not edit|(auto(matically)?[- ]?generated|generated (automatically|by|with|from))|standard-version|commit-and-tag-version|conventionalcommits\.org|towncrier)\b/im,
  /^#{1,3} \[v?\d[^\]]*\]\(\S+\/compare\/\S+\) \(\d{4}-\d\d-\d\d\)[\s\S]*\/commit\/[0-9a-f]{7}/m,
  /^### (Major|Minor|Patch) Changes\s+- (\[|[0-9a-f]{7})/m,
  /^\[compare changes\]\(/m,
];

/** Older entries may predate a change of tools. */
const MAX_SCANNED_LENGTH = 3_000;

/** `settings` is an order's, and `text` is the content of `CHANGELOG`. */
function isChangelogGenerated(
  paths: readonly string[],
  text: string,
  settings: Pick<WorkSettings, "generated">,
): boolean {
  const newestEntries = text.slice(0, MAX_SCANNED_LENGTH);
  return (
    createPathMatcher(listGeneratedPaths(settings))(CHANGELOG) ||
    paths.some((path) => GENERATOR_FILE.test(path)) ||
    GENERATOR_OUTPUT.some((pattern) => pattern.test(newestEntries))
  );
}

/** Returns the kinds that a plan can declare in a repository with `paths`. `docs` requires one of the other kinds. */
export function listKeptRecords(
  paths: readonly string[],
  changelog: string,
  settings: Pick<WorkSettings, "generated" | "protected">,
): RecordKind[] {
  const isWritable = (path: string) =>
    listProtectedPaths([path], settings.protected).length === 0 &&
    !(path === CHANGELOG && isChangelogGenerated(paths, changelog, settings));
  const kept = RecordKind.options.filter(
    (kind) => kind !== "docs" && paths.some((path) => records[kind].matchesPath(path) && isWritable(path)),
  );
  return kept.length > 0 ? [...kept, "docs"] : [];
}

/** Whether `after` contains every line of `before`, in order. */
export function hasOnlyAdditions(before: string, after: string): boolean {
  const rest = after.split(/\r?\n/).values();
  return before.split(/\r?\n/).every((line) => line === "" || rest.some((other) => other === line));
}

/** Resolves each conflict in `text` by keeping both sides. Null unless its markers are balanced. */
export function mergeBothSides(text: string): string | null {
  const merged = text.replace(/^<{7} .*\r?\n((?:.*\r?\n)*?)={7}\r?\n((?:.*\r?\n)*?)>{7} .*\r?\n/gm, "$1$2");
  return /^(<{7}|>{7}) /m.test(merged) || merged === text ? null : merged;
}
