// Formats guidance for a prompt.
import { createPathMatcher } from "../../gates/files.ts";
import { toSingleLine } from "../../text/characters.ts";
import { GUIDANCE_MOUNT_POINT, type Guidance, type Guide, type Scope, type Skill } from "./types.ts";

export const MAX_ROOT_LENGTH = 80_000;
export const MAX_NESTED_LENGTH = 40_000;
const MAX_SKILL_LIST_LENGTH = 16_000;
const MAX_PATH_LIST_LENGTH = 4_000;

type Section = { path: string; text: string | null };

const isRootScope = ({ scope }: Guide) => scope.directory === "" && scope.patterns.length === 0;
const formatMountedPath = (path: string) => toSingleLine(`${GUIDANCE_MOUNT_POINT}/${path}`);
const joinParagraphs = (parts: readonly (string | null)[]) => parts.filter(Boolean).join("\n\n") || null;

/** `entry` is a planned file, or a planned directory with a trailing slash. */
function isInScope(entry: string, { directory, patterns }: Scope): boolean {
  const isDirectory = entry.endsWith("/");
  if (isDirectory && directory.startsWith(entry)) return true;
  if (!entry.startsWith(directory)) return false;
  if (patterns.length === 0) return true;
  const relativePath = entry.slice(directory.length);
  if (!isDirectory) return createPathMatcher(patterns.map(normalizePattern))(relativePath);
  const literalPrefixes = patterns.map((pattern) => normalizePattern(pattern).replace(/[*?[{].*/s, ""));
  return literalPrefixes.some((prefix) => prefix.startsWith(relativePath) || relativePath.startsWith(prefix));
}

/** As in .gitignore, a pattern without a slash matches in any directory. */
const normalizePattern = (pattern: string) => (pattern.includes("/") ? pattern.replace(/^\.?\//, "") : `**/${pattern}`);

/** Breadth first, so that a long import cannot displace a guide. Each text occurs once, and none of `known`. */
function listSections({ documents }: Guidance, guides: readonly Guide[], known: readonly Section[] = []): Section[] {
  const texts = new Set(known.map(({ text }) => text));
  const paths = new Set(guides.map(({ path }) => path));
  const sections: Section[] = [];
  for (const path of paths) {
    const { text = "", imports = [] } = documents.get(path) ?? {};
    for (const importedPath of imports) paths.add(importedPath);
    if (text === null || (text !== "" && !texts.has(text))) sections.push({ path, text });
    texts.add(text);
  }
  return sections;
}

const listRootSections = (guidance: Guidance) => listSections(guidance, guidance.guides.filter(isRootScope));

function formatList(title: string, items: readonly string[], maxLength: number): string | null {
  let length = 0;
  const lines = items
    .map((item) => `- ${item}`)
    .filter((line) => {
      length += line.length + 1;
      return length <= maxLength;
    });
  const overflow =
    lines.length < items.length ? [`- ${items.length - lines.length} more in ${GUIDANCE_MOUNT_POINT}`] : [];
  return items.length > 0 ? [title, ...lines, ...overflow].join("\n") : null;
}

/** Past `maxLength`, the agent gets the paths from which it can read the rest. */
function formatSections(sections: readonly Section[], maxLength: number): (string | null)[] {
  let remainingLength = maxLength;
  const parts: string[] = [];
  const incompletePaths: string[] = [];
  for (const { path, text } of sections) {
    if (text === null) incompletePaths.push(`${toSingleLine(path)} in the checkout`);
    else if (text.length > remainingLength) incompletePaths.push(formatMountedPath(path));
    if (text === null || remainingLength <= 0) continue;
    const heading = `The repository's own guidance, from ${toSingleLine(path)}:`;
    parts.push(`${heading}\n\n${text.slice(0, remainingLength).toWellFormed()}`);
    remainingLength -= heading.length + text.length;
  }
  const title = "This guidance is truncated or omitted for length. Read the parts that concern the task:";
  return [...parts, formatList(title, incompletePaths, MAX_PATH_LIST_LENGTH)];
}

const formatSkills = (skills: readonly Skill[]) =>
  formatList(
    "The repository's skills. If one fits the task, read its file first and follow it. Its other files are beside it:",
    skills.map(({ name, description, path }) => `${name} (${formatMountedPath(path)}): ${description}`),
    MAX_SKILL_LIST_LENGTH,
  );

/** Depends on neither the card nor the role, so that it can be part of a cached prefix. */
export function formatRootGuidance(guidance: Guidance): string | null {
  const nestedGuides = guidance.guides.filter((guide) => !isRootScope(guide) && !isDuplicate(guidance, guide));
  return joinParagraphs([
    ...formatSections(listRootSections(guidance), MAX_ROOT_LENGTH),
    formatList(
      `These guides in ${GUIDANCE_MOUNT_POINT} apply to parts of the repository. Those for a plan's files come with ` +
        "the plan. Before you plan a change in such a part, read its guide:",
      nestedGuides.map(({ path, scope }) => toSingleLine([path, ...scope.patterns].join(" "))),
      MAX_PATH_LIST_LENGTH,
    ),
    formatSkills(guidance.skills.filter(isRootScope)),
  ]);
}

/** Whether `guide` is a CLAUDE.md that repeats or only imports the AGENTS.md beside it. */
function isDuplicate({ documents }: Guidance, { path, scope }: Guide): boolean {
  const siblingPath = `${scope.directory}AGENTS.md`;
  const [document, sibling] = [documents.get(path), documents.get(siblingPath)];
  if (!document || !sibling || path === siblingPath) return false;
  return document.text === sibling.text || (document.text === "" && document.imports.join() === siblingPath);
}

/** The guides and skills that apply to `plannedPaths`, without what `formatRootGuidance` contains. */
export function formatNestedGuidance(guidance: Guidance, plannedPaths: readonly string[]): string | null {
  const isPlanned = (guide: Guide) => !isRootScope(guide) && plannedPaths.some((path) => isInScope(path, guide.scope));
  const sections = listSections(guidance, guidance.guides.filter(isPlanned), listRootSections(guidance));
  return joinParagraphs([
    sections.length > 0 ? "Guides for the planned files follow. In a conflict, the one nearest to a file wins." : null,
    ...formatSections(sections, MAX_NESTED_LENGTH),
    formatSkills(guidance.skills.filter(isPlanned)),
  ]);
}

export const measureRootGuides = (guidance: Guidance): number =>
  listRootSections(guidance).reduce((sum, { text }) => sum + (text?.length ?? 0), 0);
