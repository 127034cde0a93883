import { createGit } from "../../src/git/run.ts";

const getFilePath = (file: number) => `packages/p${file % 50}/src/m${file % 1_000}/file-${file}.js`;

const formatDataCommand = (text: string) => `data ${text.length}\n${text}\n`;

const formatModifyCommand = (file: number, version: number) =>
  `M 100644 inline ${getFilePath(file)}\n${formatDataCommand(`export const value${file} = ${version};\n`)}`;

/** Creates one commit with all files, then `commits` commits that each change one file. */
export async function makeRepository(directory: string, files: number, commits: number): Promise<void> {
  const formatCommitCommand = (number: number, changes: string) =>
    `commit refs/heads/main\ncommitter Bench <bench@shipboard.invalid> ${1_600_000_000 + number * 600} +0000\n` +
    `${formatDataCommand(`Change ${number}`)}${changes}`;
  const first = formatCommitCommand(
    0,
    Array.from({ length: files }, (_, file) => formatModifyCommand(file, 0)).join(""),
  );
  const later = Array.from({ length: commits - 1 }, (_, at) =>
    formatCommitCommand(at + 1, formatModifyCommand((at * 7_919) % files, at + 1)),
  );
  const git = createGit(directory);
  await git(["init", "--quiet", "--bare", "--initial-branch=main"]);
  await git(["fast-import", "--quiet"], { input: first + later.join("") });
}
