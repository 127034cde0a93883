// Which paths a card may touch. Paths are compared exactly as git stores them, and a plan's entries are never globs.

import picomatch from "picomatch";
import { ENGINE_PROTECTED_PATTERNS } from "../domain/engines.ts";

const LOCKFILE_NAMES = new Set([
  "package-lock.json",
  "npm-shrinkwrap.json",
  "pnpm-lock.yaml",
  "yarn.lock",
  "bun.lock",
  "bun.lockb",
  "deno.lock",
  "Cargo.lock",
  "go.sum",
  "go.work.sum",
  "poetry.lock",
  "Pipfile.lock",
  "uv.lock",
  "pdm.lock",
  "pylock.toml",
  "pixi.lock",
  "Gemfile.lock",
  "composer.lock",
  "gradle.lockfile",
  "packages.lock.json",
  "mix.lock",
  "pubspec.lock",
  "Podfile.lock",
  "Package.resolved",
  "flake.lock",
  ".terraform.lock.hcl",
]);

export const getFileName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

export const isLockfile = (path: string): boolean => LOCKFILE_NAMES.has(getFileName(path));

/** For `a/b/c`, returns `a/` and `a/b/`. */
const listParentDirectories = (path: string): string[] =>
  Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index + 1));

// Patterns only ever add paths, so a leading `!` is an ordinary character.
const GLOB_OPTIONS = { dot: true, nonegate: true, windows: false };

/** A pattern that matches a directory also matches its contents. */
export function createPathMatcher(patterns: readonly string[]): (path: string) => boolean {
  const globs = patterns.map((pattern) => pattern.replace(/\/(\*\*)?$/, "")).flatMap((glob) => [glob, `${glob}/**`]);
  const matches = picomatch(globs, GLOB_OPTIONS);
  // Git allows a line break in a name, and no wildcard would match it.
  return (path) => matches(path.replace(/[\n\r\u2028\u2029]/g, " "));
}

/** Lockfiles and generated paths need no entry in the plan, and make no card wait. */
function createExemptionMatcher(generated: readonly string[]): (path: string) => boolean {
  const isGenerated = createPathMatcher(generated);
  return (path) => isLockfile(path) || isGenerated(path);
}

/** Whether the entries cover a path, with no exemption for lockfiles. */
export function createPlanMatcher(entries: readonly string[]): (path: string) => boolean {
  const listed = new Set(entries);
  return (path) => listed.has(path) || listParentDirectories(path).some((directory) => listed.has(directory));
}

/** Returns the message for the planner if `entry` is not valid in a plan's `files`. */
export function findPlanEntryError(entry: string): string | null {
  const quotedEntry = JSON.stringify(entry);
  const parts = entry.replace(/\/$/, "").split("/");
  if (/^[./]*$/.test(entry.trim()))
    return `${quotedEntry} names no file. List each file, or a folder that ends in "/".`;
  if (/^(\/|~\/|[a-z]:[\\/])/i.test(entry)) return `${quotedEntry} is absolute. Write it from the repository's root.`;
  if (/\p{Cc}/u.test(entry)) return `${quotedEntry} holds a control character. List one path in each entry.`;
  if (parts.some((part) => part === "" || part === "." || part === "..")) {
    return `${quotedEntry} holds ".", ".." or "//". Write the path as git does, such as "src/a.js".`;
  }
  if (parts.some((part) => part.toLowerCase() === ".git"))
    return `${quotedEntry} is in git's own folder. Leave it out.`;
  if (entry.includes("*")) return `${quotedEntry} is a pattern. List each file, or a folder that ends in "/".`;
  return null;
}

export function listUnplannedPaths(
  paths: readonly string[],
  planFiles: readonly string[],
  generated: readonly string[],
): string[] {
  const isPlanned = createPlanMatcher(planFiles);
  const isExempt = createExemptionMatcher(generated);
  return paths.filter((path) => !isPlanned(path) && !isExempt(path));
}

/** Returns the overlap of two plans, as the narrower entry of each overlapping pair. */
export function listSharedFiles(
  filesA: readonly string[],
  filesB: readonly string[],
  generated: readonly string[],
): string[] {
  const isExempt = createExemptionMatcher(generated);
  const shared = new Set([...filesA.filter(createPlanMatcher(filesB)), ...filesB.filter(createPlanMatcher(filesA))]);
  return [...shared].filter((entry) => !isExempt(entry)).sort();
}

export const defaultProtected: readonly string[] = [
  ".github/**",
  ".gitmodules",
  "**/CODEOWNERS",
  ...ENGINE_PROTECTED_PATTERNS,
];

/** macOS and Windows check out `.GitHub` into `.github`, and macOS also ignores some invisible characters. */
const normalizeCase = (text: string): string =>
  text
    .normalize("NFKC")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .toLowerCase();

/** A directory entry is protected only if every file in it would be. */
export const isProtectedEntry = (entry: string, patterns: readonly string[]): boolean =>
  listProtectedPaths([entry.endsWith("/") ? `${entry}_` : entry], patterns).length > 0;

export function listProtectedPaths(paths: readonly string[], patterns: readonly string[]): string[] {
  const globs = patterns.map(normalizeCase);
  const isProtected = createPathMatcher(globs);
  // A file or link named `infra` would determine the contents of `infra/live/**`.
  const directories = globs.flatMap(listParentDirectories).map((directory) => directory.slice(0, -1));
  const isDirectoryReplacement = picomatch(
    directories.filter((directory) => directory !== "" && !getFileName(directory).includes("*")),
    GLOB_OPTIONS,
  );
  return paths.filter((path) => isProtected(normalizeCase(path)) || isDirectoryReplacement(normalizeCase(path)));
}
