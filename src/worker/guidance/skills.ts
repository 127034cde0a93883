// Finds a commit's skills.
import { posix } from "node:path";
import { toSingleLine, truncate } from "../../text/characters.ts";
import type { CommitFiles } from "./commit-files.ts";
import { decodeText, parseFrontmatter } from "./parse.ts";
import type { Skill } from "./types.ts";

const MAX_NAME_LENGTH = 64;
const MAX_DESCRIPTION_LENGTH = 1_024;
const MAX_SEARCH_DEPTH = 3;
const SKILL_FILE = "SKILL.md";

/** The first group is the directory that the skills apply to. */
const CONFIG_DIRECTORY_PATTERN = /^(|.*?\/)\.(?:agents|claude|codex)(?=\/|$)/s;

type SkillDirectory = { path: string; names: readonly string[] };

/** `visited` holds real paths, so that a skill that is linked into several directories is found once. */
async function findSkillDirectories(
  commit: CommitFiles,
  path: string,
  visited: Set<string>,
  depth = 0,
): Promise<SkillDirectory[]> {
  const realPath = await commit.resolvePath(path);
  if (!realPath || visited.has(realPath) || depth > MAX_SEARCH_DEPTH) return [];
  visited.add(realPath);
  const names = commit.listDirectory(realPath);
  if (names.includes(SKILL_FILE)) return [{ path, names }];
  const directories: SkillDirectory[] = [];
  for (const child of new Set(names.map((name) => name.split("/", 1)[0]))) {
    directories.push(...(await findSkillDirectories(commit, `${path}/${child}`, visited, depth + 1)));
  }
  return directories;
}

/** Also reads each skill's other files, such as its scripts and references. */
export async function readSkills(commit: CommitFiles): Promise<Skill[]> {
  const matches = commit.paths.flatMap((path) => {
    const [configDirectory, directory = ""] = CONFIG_DIRECTORY_PATTERN.exec(path) ?? [];
    return configDirectory && !directory.includes("node_modules/") ? [[configDirectory, directory] as const] : [];
  });
  const found: (SkillDirectory & { directory: string })[] = [];
  for (const [directory, group] of Map.groupBy(new Map(matches), ([, directory]) => directory)) {
    const visited = new Set<string>();
    for (const [configDirectory] of group) {
      const skillDirectories = await findSkillDirectories(commit, `${configDirectory}/skills`, visited);
      found.push(...skillDirectories.map((each) => ({ ...each, directory })));
    }
  }
  await commit.readFiles([
    ...found.map(({ path }) => `${path}/${SKILL_FILE}`),
    ...found.flatMap(({ path, names }) => names.map((name) => `${path}/${name}`)),
  ]);

  const skills = new Map<string, Skill>();
  for (const { path: skillDirectory, directory } of found) {
    const path = `${skillDirectory}/${SKILL_FILE}`;
    const file = commit.files.get(path);
    const fields = file && parseFrontmatter(decodeText(file.content));
    if (!fields || fields["disable-model-invocation"]) continue;
    const name = truncate(toSingleLine(fields.name ?? posix.basename(skillDirectory)), MAX_NAME_LENGTH);
    const [firstParagraph = ""] = fields.body.split("\n\n", 1);
    const description = truncate(toSingleLine(fields.description ?? firstParagraph), MAX_DESCRIPTION_LENGTH);
    // Teams keep a copy of each skill for each CLI.
    const key = JSON.stringify([directory, name]);
    if (!skills.has(key)) skills.set(key, { path, name, description, scope: { directory, patterns: [] } });
  }
  return [...skills.values()];
}
