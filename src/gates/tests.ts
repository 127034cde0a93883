// The test gate. It blocks what disables an existing test, and lists other changes to tests for the approver.
import type { Change } from "../domain/resources.ts";
import { truncate } from "../text/characters.ts";
import { listCodeHunks } from "./code-hunks.ts";
import { getFileName } from "./files.ts";
import {
  getLanguage,
  hasTestName,
  isTestFile,
  type Language,
  listNames,
  normalizeWhitespace,
} from "./test-languages.ts";
import { isConditionalMark, isFocusMark, isMark, listAddedMarks, type Mark } from "./test-marks.ts";

export { isTestAsset, isTestFile } from "./test-languages.ts";

export type WeakenedTest = { file: string; line: number | null; text: string };

/** `name` is the test's name, or else the line of code. It is null for a deleted file. */
export type TestNote = {
  kind: "deleted-file" | "removed-test" | "skipped-new-test" | "changed-skip";
  file: string;
  name: string | null;
};

type Observation = { weakened: WeakenedTest } | { note: TestNote };

const splitLines = (lines: readonly string[]): string[] =>
  lines.map(normalizeWhitespace).filter((line) => /\w/.test(line));

/** Pairs each deleted test file with the added file that replaces it, if any. */
function countMovedLines(changes: readonly Change[]): Map<Change, Change | undefined> {
  const addedTests = changes.filter(
    ({ status, path, mode }) => status === "added" && mode.startsWith("100") && isTestFile(path),
  );
  const unpairedLines = new Map(
    addedTests.map((change) => [change, new Set(splitLines(change.added.map(({ text }) => text)))]),
  );
  const byBlob = Map.groupBy(addedTests, ({ blob }) => blob);
  const byStem = Map.groupBy(addedTests, ({ path }) => getFileStem(path));
  const moves = new Map<Change, Change | undefined>();
  for (const deletedTest of changes.filter(({ status, path }) => status === "deleted" && isTestFile(path))) {
    const lines = splitLines(deletedTest.removed);
    // A move changes imports, so most of the lines are enough. The cap avoids quadratic time on a large diff.
    const candidates = [byBlob.get(deletedTest.blob), byStem.get(getFileStem(deletedTest.path)), addedTests].flatMap(
      (group) => group?.slice(0, 50) ?? [],
    );
    const replacement = candidates.find((candidate) => {
      const addedLines = unpairedLines.get(candidate);
      // Most runners no longer find a test that moves from `a.test.js` to `test/a.js`.
      if (!addedLines || (hasTestName(deletedTest.path) && !hasTestName(candidate.path))) return false;
      return candidate.blob === deletedTest.blob || containsMajority(addedLines, lines);
    });
    if (replacement) unpairedLines.delete(replacement);
    moves.set(deletedTest, replacement);
  }
  return moves;
}

const getFileStem = (path: string): string => getFileName(path).split(".")[0] ?? "";

function containsMajority(addedLines: ReadonlySet<string>, lines: readonly string[]): boolean {
  const body = lines.filter((line) => !/^(import|from|package|use)\b|\brequire\(/.test(line));
  return body.length > 0 && body.filter((line) => addedLines.has(line)).length >= body.length * 0.8;
}

function getTestLanguage(path: string): Language | null {
  const language = getLanguage(path);
  return language && (language.inline || isTestFile(path)) ? language : null;
}

const getAddedText = (change: Change): string[] =>
  listCodeHunks(change).flatMap((hunk) => hunk.map(({ text }) => text));

function listRemovedTests({ path, removed }: Change): string[] {
  const language = getTestLanguage(path);
  return language ? listNames(removed, language.testCase) : [];
}

/** Indexes what the whole diff removes and declares, because tests and their marks move between files. */
function indexChanges(changes: readonly Change[]) {
  const testChanges = changes.flatMap((change) => {
    const language = getTestLanguage(change.path);
    return language ? { change, language } : [];
  });
  const declarations = testChanges.flatMap(({ change, language }) =>
    listNames(getAddedText(change), language.declaration).map((name) => ({ name, path: change.path })),
  );
  return {
    removedTestNames: new Set(changes.flatMap(listRemovedTests)),
    removedLines: countLines(testChanges.flatMap(({ change }) => change.removed)),
    declarationsByName: Map.groupBy(declarations, ({ name }) => name),
  };
}
type DiffIndex = ReturnType<typeof indexChanges>;

const countLines = (lines: readonly string[]) => Map.groupBy(lines.map(normalizeWhitespace), (line) => line);

/** Each added declaration accounts for one removed test. A test that leaves a file with a test name for one without no longer runs. */
function listLostTests(change: Change, { declarationsByName }: DiffIndex): string[] {
  return listRemovedTests(change).filter((name) => {
    const declarations = declarationsByName.get(name) ?? [];
    const index = declarations.findLastIndex(({ path }) => hasTestName(path) || !hasTestName(change.path));
    if (index !== -1) declarations.splice(index, 1);
    return index === -1;
  });
}

/** `removed` holds the lines that left this file, or the file that it replaces. */
function inspectMarks(change: Change, removed: readonly string[], index: DiffIndex): Observation[] {
  const language = getTestLanguage(change.path);
  if (!language) return [];
  const file = change.path;
  const isNewFile = change.status === "added" && removed.length === 0;
  const removedLines = isNewFile ? index.removedLines : countLines(removed);
  const marks = listAddedMarks(change, language).filter(({ code }) => removedLines.get(code)?.pop() === undefined);
  if (marks.length === 0) return [];

  const removedNames = new Set(listNames(removed, language.declaration));
  const isExisting = (name: string) => removedNames.has(name) || index.removedTestNames.has(name);
  const getDeclaredName = (code: string) => listNames([code], language.declaration).join();
  const removedMarks = Map.groupBy(
    [...(isNewFile ? [] : removedLines.values())].flat().filter((code) => isMark(code, language)),
    getDeclaredName,
  );
  // A conftest.py applies to the existing tests in its directory.
  const isShared = getFileName(file) === "conftest.py";
  const hasOnlyNewTests = isNewFile && !listNames(getAddedText(change), language.testCase).some(isExisting);

  const getNoteKind = ({ code, owner }: Mark): TestNote["kind"] | null => {
    if (isFocusMark(code)) return null;
    const isNewTest = owner ? ![owner.name, ...owner.nestedNames].some(isExisting) : hasOnlyNewTests;
    // An alias skips nothing until a test uses it, unless it shadows the framework's function.
    const isAlias = /^(const|let|var) (?!(test|it|describe|suite)\b)\w+ = /.test(code) && isConditionalMark(code);
    if ((isNewTest && !isShared) || isAlias) return "skipped-new-test";
    // A mark that was only reworded or reformatted replaces a removed one.
    const previous = removedMarks.get(getDeclaredName(code))?.pop();
    return previous !== undefined && (isConditionalMark(code) || !isConditionalMark(previous)) ? "changed-skip" : null;
  };
  return marks.map((mark) => {
    const kind = getNoteKind(mark);
    if (kind) return { note: { kind, file, name: mark.owner?.name ?? mark.code } };
    const text = `This line keeps tests from running or from failing: ${truncate(mark.code, 200)}`;
    return { weakened: { file, line: mark.line, text } };
  });
}

function inspectTests(changes: readonly Change[], planFiles: readonly string[]): Observation[] {
  const moves = countMovedLines(changes);
  const origins = new Map(Array.from(moves, ([deleted, added]) => [added, deleted]));
  const index = indexChanges(changes);
  const namedFiles = new Set(planFiles);
  return changes.flatMap((change): Observation[] => {
    const file = change.path;
    const lostTests = listLostTests(change, index);
    const notes = lostTests.map((name): Observation => ({ note: { kind: "removed-test", file, name } }));
    const isSplit = lostTests.length === 0 && listRemovedTests(change).length > 0;
    const isDeleted = moves.has(change) && !moves.get(change) && !isSplit;
    if (isDeleted && namedFiles.has(file)) return [{ note: { kind: "deleted-file", file, name: null } }];
    const isReplacedByLink = change.status === "modified" && !change.mode.startsWith("100") && isTestFile(file);
    if (isDeleted || isReplacedByLink) {
      const text = "This test file was deleted, or renamed so that it no longer runs.";
      return [{ weakened: { file, line: null, text } }];
    }
    return [...notes, ...inspectMarks(change, (origins.get(change) ?? change).removed, index)];
  });
}

/** Returns focus marks, skips on existing tests, and deleted test files that `planFiles` does not name exactly. */
export const listWeakenedTests = (changes: readonly Change[], planFiles: readonly string[] = []): WeakenedTest[] =>
  inspectTests(changes, planFiles).flatMap((observation) => ("weakened" in observation ? observation.weakened : []));

/** Returns the changes to tests that do not block the card, but that the approver should see. */
export const listTestNotes = (changes: readonly Change[], planFiles: readonly string[]): TestNote[] =>
  inspectTests(changes, planFiles).flatMap((observation) => ("note" in observation ? observation.note : []));
