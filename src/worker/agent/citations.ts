// Resolves the file and line that an agent cites to a line of a commit.
import { posix } from "node:path";
import { SANDBOX_PATHS } from "../../sandbox/types.ts";
import type { Sha } from "../../util/values.ts";
import type { BareRepository } from "../workspace/bare-repository.ts";

type Citation = { file: string; line: number };
type CitationSource = Pick<BareRepository, "readTexts">;

/** A citation may refer to a line or a file that the change since `commit` deleted. */
type MergeBase = { commit: Sha };

/** An empty file can be cited by its line 1. */
const countLines = (text: string): number => text.replace(/\n$/, "").split("\n").length;

/** The paths that `file` can mean, most literal first. */
function listPathCandidates(file: string): string[] {
  const unquoted = file.trim().replace(/^([`"'])(.*)\1$/, "$2");
  const withoutLine = unquoted.replace(/(:\d+([:-]\d+)?|#L\d+(-L?\d+)?)$/, "").replace(/^file:\/\//, "");
  const path = posix.normalize(withoutLine.replaceAll("\\", "/"));
  const prefix = `${SANDBOX_PATHS.checkout}/`;
  const relativePath = path.startsWith(prefix) ? path.slice(prefix.length) : path.replace(/^\//, "");
  // A diff prefixes its paths with `a/` and `b/`.
  return [file, relativePath, relativePath.replace(/^[ab]\//, "")];
}

async function createResolver(
  repository: CitationSource,
  commit: Sha,
  citations: readonly Citation[],
  mergeBase: MergeBase | undefined,
) {
  const paths = citations.flatMap(({ file }) => listPathCandidates(file));
  const [texts, baseTexts] = await Promise.all([
    repository.readTexts(commit, paths),
    mergeBase && repository.readTexts(mergeBase.commit, paths),
  ]);
  return ({ file, line }: Citation): Citation | { error: string } => {
    const path = listPathCandidates(file).find((candidate) => texts.has(candidate) || baseTexts?.has(candidate));
    if (path === undefined)
      return {
        error: `${JSON.stringify(file)}, line ${line}, does not exist. Write paths from the repository's root.`,
      };
    const baseLineCount = countLines(baseTexts?.get(path) ?? "");
    const text = texts.get(path);
    const lineCount = text === undefined ? baseLineCount : countLines(text);
    if (line < 0 || line > Math.max(lineCount, baseLineCount))
      return { error: `${JSON.stringify(path)} has no line ${line}; its last is ${lineCount}.` };
    // Line 0 means the whole file, and a line past the end was deleted.
    return { file: path, line: Math.min(Math.max(line, 1), lineCount) };
  };
}

/** Maps each citation that `normalizeCitations` cannot resolve to an error message for the agent. */
export async function validateCitations<Cited extends Citation>(
  repository: CitationSource,
  commit: Sha,
  citations: readonly Cited[],
  mergeBase?: MergeBase,
): Promise<Map<Cited, string>> {
  const resolveCitation = await createResolver(repository, commit, citations, mergeBase);
  return new Map(
    citations.flatMap((citation) => {
      const resolved = resolveCitation(citation);
      return "error" in resolved ? [[citation, resolved.error] as const] : [];
    }),
  );
}

/** Rewrites each citation to git's path and an existing line. Omits those that `validateCitations` rejects. */
export async function normalizeCitations<Cited extends Citation>(
  repository: CitationSource,
  commit: Sha,
  citations: readonly Cited[],
  mergeBase?: MergeBase,
): Promise<Cited[]> {
  const resolveCitation = await createResolver(repository, commit, citations, mergeBase);
  return citations.flatMap((citation) => {
    const resolved = resolveCitation(citation);
    return "error" in resolved ? [] : [{ ...citation, ...resolved }];
  });
}
