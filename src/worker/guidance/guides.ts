// Finds a commit's guides, and the files that they import.
import { posix } from "node:path";
import type { CommitFiles } from "./commit-files.ts";
import { decodeText, hasOnlyImports, listImportCandidates, parseFrontmatter } from "./parse.ts";
import type { Guidance, Guide, GuideDocument } from "./types.ts";

const MAX_IMPORT_DEPTH = 5;
/** Twice the longest text that a prompt takes. Imports past it are not followed. */
const MAX_PARSED_LENGTH = 200_000;

/** The first group is the directory that the guide applies to. */
const GUIDE_PATTERN = /^(|.*?\/)(?:AGENTS(?:\.override)?\.md|(?:\.claude\/)?CLAUDE\.md|\.claude\/rules\/(.+\.md))$/s;
/** A skill can ship an AGENTS.md, and a committed dependency its own setup. */
const FOREIGN_PATH_PATTERN = /(^|\/)(node_modules|\.(agents|claude|codex)\/skills\/.+)\/./s;

/** Includes the rules in a directory that is a symbolic link. */
async function listGuidePaths(commit: CommitFiles): Promise<string[]> {
  const paths = commit.paths.filter((path) => GUIDE_PATTERN.test(path));
  for (const link of commit.paths.filter((path) => /(^|\/)\.claude(\/rules(\/[^.]+)?)?$/.test(path))) {
    const target = await commit.resolvePath(link);
    if (target) paths.push(...commit.listDirectory(target).map((name) => `${link}/${name}`));
  }
  const allPaths = new Set(paths);
  const isOverridden = (path: string) => path.endsWith("AGENTS.md") && allPaths.has(`${path.slice(0, -2)}override.md`);
  return paths.filter((path) => GUIDE_PATTERN.test(path) && !FOREIGN_PATH_PATTERN.test(path) && !isOverridden(path));
}

function readText(commit: CommitFiles, path: string): string | null {
  const file = commit.files.get(path);
  return file ? decodeText(file.content) : null;
}

/** An import is relative to the file. Behind a symbolic link, authors mean either the link or its target. */
async function readDocument(commit: CommitFiles, path: string, text: string | null): Promise<GuideDocument> {
  const directories = new Set([path, (await commit.resolveFile(path)) ?? path].map(posix.dirname));
  const candidates = listImportCandidates(text?.slice(0, MAX_PARSED_LENGTH) ?? "");
  const imports: string[] = [];
  for (const candidate of candidates) {
    const targets = await Promise.all([...directories].map((each) => commit.resolveFile(posix.join(each, candidate))));
    const target = targets.find((each) => each !== null);
    if (target) imports.push(target);
  }
  return { text: text && imports.length > 0 && hasOnlyImports(text) ? "" : text, imports };
}

export async function readGuides(commit: CommitFiles): Promise<Pick<Guidance, "guides" | "documents">> {
  const candidates = (await listGuidePaths(commit)).map((path) => {
    const [, directory = "", ruleName] = GUIDE_PATTERN.exec(path) ?? [];
    return { path, directory, isRule: ruleName !== undefined, depth: directory.split("/").length };
  });
  candidates.sort((a, b) => a.depth - b.depth || Number(a.isRule) - Number(b.isRule));
  await commit.readFiles(candidates.map(({ path }) => path));

  const guides: Guide[] = [];
  const documents = new Map<string, GuideDocument>();
  for (const { path, directory, isRule } of candidates) {
    if (!(await commit.resolveFile(path))) continue;
    const text = readText(commit, path);
    const rule = isRule && text ? parseFrontmatter(text) : null;
    guides.push({ path, scope: { directory, patterns: rule?.paths.flatMap((glob) => glob.trim() || []) ?? [] } });
    documents.set(path, await readDocument(commit, path, rule?.body ?? text));
  }

  for (let depth = 1; depth <= MAX_IMPORT_DEPTH; depth++) {
    const paths = new Set(documents.values().flatMap(({ imports }) => imports)).difference(documents);
    await commit.readFiles([...paths]);
    for (const path of paths) documents.set(path, await readDocument(commit, path, readText(commit, path)));
  }
  return { guides, documents };
}
