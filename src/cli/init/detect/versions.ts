// Workflow steps that install a language in the version that the repository states.
import { basename, dirname, join } from "node:path/posix";
import type { Project, ToolStep } from "./toolchain.ts";

/** Where the workflows check the version files out. No other file of the repository is there. */
export const VERSION_FILES_DIRECTORY = "shipboard-versions";

/** `files` hold only a version. `managerFiles` are the version managers' files that the action itself can read. */
const languages = {
  node: {
    action: "actions/setup-node@8fccf151e3ba8038c300f83b40c8fd1e94f9c5ce",
    release: "v7.2.0",
    inputs: { "package-manager-cache": false },
    names: "node|nodejs",
    files: [".node-version", ".nvmrc"],
    managerFiles: [".tool-versions", "mise.toml", ".mise.toml"],
  },
  python: {
    action: "actions/setup-python@6d4fd22b20465ccc0f7354476588e8df7c9ca0e0",
    release: "v7.1.0",
    inputs: {},
    names: "python",
    files: [".python-version"],
    managerFiles: [".tool-versions"],
  },
  go: {
    action: "actions/setup-go@d8cbb8045d7f43706b9177cceb36c1f91a6644d5",
    release: "v7.1.0",
    inputs: { cache: false },
    names: "go|golang",
    files: [".go-version"],
    managerFiles: [],
  },
  java: {
    action: "actions/setup-java@d1374f8ac74474200d16ef8ecee22c7ae7a51880",
    release: "v6.3.0",
    inputs: { distribution: "temurin" },
    names: "java",
    files: [".java-version"],
    managerFiles: [".tool-versions", ".sdkmanrc"],
  },
  ruby: {
    action: "ruby/setup-ruby@34b365e1e32b15356c6b9ac5c747c8bcfc9ffd5b",
    release: "v1.353.0",
    inputs: {},
    names: "ruby",
    files: [".ruby-version"],
    managerFiles: [".tool-versions", "mise.toml"],
  },
};
export type Language = keyof typeof languages;

const managerFiles = [".tool-versions", "mise.toml", ".mise.toml", ".config/mise.toml", ".sdkmanrc"];

/** A path goes from the repository into a workflow, so it may hold no expression or shell syntax. */
export const isPlainPath = (path: string): boolean => /^[\w.][\w./-]*$/.test(path) && !path.includes("..");

/** An extended regular expression, for sed too. Its second group is the version: digits and dots only. */
const getEntryPattern = (names: string): string => `^(${names}) *[ =] *"?[a-z-]*([0-9][0-9.]*).*`;

export function createVersionStep(language: Language, version: string): ToolStep {
  const { action, release, inputs } = languages[language];
  return { uses: action, release, with: { [`${language}-version`]: version, ...inputs } };
}

export function createVersionFileStep(language: Language, versionFile: string): ToolStep {
  const { action, release, inputs } = languages[language];
  const path = join(VERSION_FILES_DIRECTORY, versionFile);
  const source =
    language === "ruby"
      ? { "ruby-version": basename(path), "working-directory": dirname(path) }
      : { [`${language}-version-file`]: path };
  return { uses: action, release, with: { ...source, ...inputs }, versionFile };
}

/** Returns the file of a version manager, such as asdf or mise, that pins the tool `names`, and a step that reads it. */
export function findManagerEntry({ readFromRoot }: Project, names: string) {
  const pattern = getEntryPattern(names);
  const versionFile = managerFiles.find((file) => new RegExp(pattern, "m").test(readFromRoot(file) ?? ""));
  if (!versionFile) return undefined;
  const id = `${names.split("|")[0]}-version`;
  const run = `sed -nE 's/${pattern}/version=\\2/p' ${VERSION_FILES_DIRECTORY}/${versionFile} >> "$GITHUB_OUTPUT"`;
  return { versionFile, readStep: { id, run, versionFile }, expression: `\${{ steps.${id}.outputs.version }}` };
}

const listCiInputs = ({ jobs }: Project, language: Language) =>
  jobs
    .flatMap(({ actions }) => actions)
    .filter(
      ({ uses }) => uses.includes(`/setup-${language}@`) || (language === "python" && uses.includes("/setup-uv@")),
    )
    .map(({ inputs }) => inputs);

/** Returns the steps for a version file of the project or its CI, or undefined if there is none. */
export function findVersionFileSteps(project: Project, language: Language): ToolStep[] | undefined {
  const { files, names } = languages[language];
  const hasPlainFile = (path: string) => isPlainPath(path) && project.readFromRoot(path) !== null;
  const ownFile = [...files.map((file) => join(project.directory, file)), ...files].find(hasPlainFile);
  if (ownFile) return [createVersionFileStep(language, ownFile)];

  const entry = findManagerEntry(project, names);
  if (entry) {
    return languages[language].managerFiles.some((file) => file === entry.versionFile)
      ? [createVersionFileStep(language, entry.versionFile)]
      : [entry.readStep, createVersionStep(language, entry.expression)];
  }
  const ciFile = listCiInputs(project, language)
    .flatMap((inputs) => inputs[`${language}-version-file`] ?? [])
    .map((path) => join(path))
    .find(hasPlainFile);
  return ciFile ? [createVersionFileStep(language, ciFile)] : undefined;
}

/** Lists the released versions that CI's jobs install, newest first, once for each job. */
export function listCiVersions(project: Project, language: Language): string[] {
  const sortNewestFirst = (versions: string[]) =>
    versions.toSorted((a, b) => b.localeCompare(a, "en", { numeric: true }));
  return sortNewestFirst(
    listCiInputs(project, language).flatMap((inputs) => {
      const versions = sortNewestFirst(
        (inputs[`${language}-version`] ?? []).filter((each) => /^(\d+(\.(\d+|x)){0,2}|lts\/\*|stable)$/.test(each)),
      );
      return inputs["allow-prereleases"] && versions.length > 1 ? versions.slice(1) : versions;
    }),
  );
}

/** Returns the version that most of CI's jobs install; of several, the newest. */
export function findCiVersion(project: Project, language: Language): string | undefined {
  const groups = [...Map.groupBy(listCiVersions(project, language), (version) => version)];
  return groups.toSorted(([, left], [, right]) => right.length - left.length)[0]?.[0];
}

/** Prefers a version file, then CI's version, then `defaultVersion`. Without any, the runner's own is used. */
export function listLanguageSteps(project: Project, language: Language, defaultVersion?: string): ToolStep[] {
  const version = findCiVersion(project, language) ?? defaultVersion;
  return findVersionFileSteps(project, language) ?? (version ? [createVersionStep(language, version)] : []);
}
