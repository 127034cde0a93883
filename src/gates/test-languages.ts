// How each language names its test files, declares tests and skips them.
import { getFileName } from "./files.ts";

export type Language = {
  extension: RegExp;
  /** File names that its frameworks run in any directory. */
  testName: RegExp;
  /** Directories in which every file of the language is test code. */
  testDirectory: RegExp | null;
  /** Whether tests are also declared in ordinary source files. */
  inline: boolean;
  marks: readonly RegExp[];
  /** Matches a test, a group of tests or a helper function, with the group `name`. */
  declaration: RegExp;
  /** Matches only a test case, with the group `name`. */
  testCase: RegExp;
};

/** Matches a call such as `test.skipIf(isWindows)("name"`, across lines. */
function createCallPattern(functionNames: string): RegExp {
  const modifier = String.raw`\s{0,40}\.\w{1,20}|\((?:[^()]|\([^()]{0,200}\)){0,400}\)(?=[.(])`;
  const callee = String.raw`(?<![\w.$])(?:(?:t|Deno|QUnit)\.)?[xf]?(?:${functionNames})(?:${modifier}){0,4}\)?`;
  return new RegExp(String.raw`${callee}\(\s{0,80}(?<quote>["'\x60])(?<name>.{1,300}?)(?<!\\)\k<quote>`, "g");
}

const languages: readonly Language[] = [
  {
    extension: /\.[cm]?[jt]sx?$/,
    testName: /[._-](test|spec|cy)\.\w+$|^test(-|\.\w+$)/,
    testDirectory: /(^|\/)(tests?|__tests__|specs?|e2e)\//,
    inline: false,
    marks: [
      /\b(test|it|describe|suite|context|specify|bench|t|ctx|this|QUnit)(\s?\??\.\s?\w{1,20}){0,3}?\s?(\??\.\s?|\[["'`])(skip|only|todo|fixme|fails|failing|skipIf|runIf|ignore)\b/,
      /^\.(skip|only|todo|fixme)\s?[(.]/,
      /(?<![\w.$])(xit|xtest|xdescribe|xcontext|xspecify|fdescribe)\s?[(.]/,
      /(?<![\w.$])(fit|pending)\s?\(\s?["'`]/,
      // As an option: after the test's name, or on a line of its own. Elsewhere it is the test's data.
      /\b(test|it|describe|suite)\(((?!=>|function\b).){0,300}[{,]\s?["']?(skip|only|todo)["']?\s?:\s?(?![\s\d]|false\b)/,
      /^(\{ ?)?["']?(only["']?\s?:\s?true|(skip|todo)["']?\s?:\s?(true\b|["'`!]|(is|has)[A-Z]|process\.|[\w.()]+ [!=]==? ))/,
    ],
    declaration: createCallPattern("test|it|specify|describe|suite|context"),
    testCase: createCallPattern("test|it|specify"),
  },
  {
    extension: /\.py$/,
    testName: /^(test_|tests?\.py$|conftest\.py$)|_test\.py$/,
    testDirectory: /(^|\/)tests?\//,
    inline: false,
    marks: [
      /\bmark\.(skip|skipif|xfail)\b/,
      /\bpytest\.(skip|xfail|importorskip)\b/,
      /(@|\bunittest\.)(skip|skipIf|skipUnless|expectedFailure)\b/,
      /\b(skipTest\s?\(|SkipTest\b|collect_ignore|__test__\s?=\s?False)/,
    ],
    declaration: /\b(def|class) (?<name>\w+)/g,
    testCase: /\bdef (?<name>test\w*)/g,
  },
  {
    extension: /\.go$/,
    testName: /^[^_.].*_test\.go$/s,
    testDirectory: null,
    inline: false,
    marks: [
      /(\b(t|b|f|tb|tt)|\bT\(\))\.Skip(f|Now)?\(/,
      /^\/\/\s?(go:build|\+build) ignore\b/,
      /\b[FPX](It|Describe|Context|When|Entry)\(/,
    ],
    declaration:
      /(\bfunc (\([^()]{1,100}\) )?|\b(t\.Run|[FPX]?(It|Describe|Context|When))\(")(?<name>(?<=")[^"\n]{1,300}|\w+)/g,
    testCase: /\bfunc (\([^()]{1,100}\) )?(?<name>(Test|Fuzz|Example)\w*)/g,
  },
  {
    extension: /\.rs$/,
    testName: /(^|_)tests?\.rs$/,
    testDirectory: /(^|\/)tests\//,
    inline: true,
    marks: [/#\s?\[\s?ignore\b/, /#\[cfg_attr\(.{0,200},\s?ignore\b/],
    declaration: /\b(fn|mod) (?<name>\w+)/g,
    testCase: /#\[(\w{1,30}::)?test\b[^{};]{0,500}?\bfn (?<name>\w+)/g,
  },
  {
    extension: /\.(java|kt)$/,
    testName: /^Test[A-Z]|(Tests?|TestCase|[a-z]IT)\.\w+$/,
    testDirectory: /(^|\/)src\/(test|\w{1,30}Test)\//,
    inline: false,
    marks: [
      /@([\w.]{1,60}\.)?(Disabled\w*|Ignore|Enabled(If|On|For)\w*)\b/,
      /@Test\s?\(.{0,200}\benabled\s?=\s?false/,
      /\b(assumeTrue\(\s?false|assumeFalse\(\s?true|new SkipException\b)/,
    ],
    declaration: /\b(void|fun|(?<!\.)class) (?<name>`[^`\n]{1,300}`|\w+)/g,
    testCase: /@\w{0,20}Test\b[^;]{0,500}?\b(void|fun) (?<name>`[^`\n]{1,300}`|\w+)/g,
  },
  {
    extension: /\.rb$/,
    testName: /_(test|spec)\.rb$|^(test|spec)_(?!helper)/,
    testDirectory: /(^|\/)(tests?|specs?)\//,
    inline: false,
    marks: [
      /(^|\b(then|do) |[{;] )(skip|pending|omit)(_if|_unless)?($|\(| (["'%]|if\b|unless\b))/,
      /^(RSpec\.)?[xf](it|specify|describe|context|scenario|example)[ (]/,
      /^(RSpec\.)?(it|specify|describe|context|scenario)\b.{0,300}, (:(skip|pending|focus)\b|(skip|pending|focus): (?!false\b))/,
    ],
    declaration:
      /\b(def|class) (?<name>\w+)|^ *(RSpec\.)?[xf]?(it|test|specify|should|scenario|describe|context)[ (](?<quote>["'])(?<name>.{1,300}?)(?<!\\)\k<quote>/gm,
    testCase:
      /\bdef (?<name>test_\w*)|^ *[xf]?(it|test|specify|should|scenario)[ (](?<quote>["'])(?<name>.{1,300}?)(?<!\\)\k<quote>/gm,
  },
  {
    extension: /\.php$/,
    testName: /Test\.php$/,
    testDirectory: /(^|\/)[Tt]ests?\//,
    inline: false,
    marks: [/\bmarkTest(Skipped|Incomplete)\(/, /^#\[Requires[A-Z]/, /^\}?\)->(skip\w*|todo|only)\(/],
    declaration:
      /\b(function|(?<!::)class) (?<name>\w+)|^ *(it|test|describe)\((?<quote>["'])(?<name>.{1,300}?)(?<!\\)\k<quote>/gm,
    testCase:
      /\bfunction (?<name>test\w*)|(@test\b|#\[Test\])[^;{]{0,500}?\bfunction (?<name>\w+)|^ *(it|test)\((?<quote>["'])(?<name>.{1,300}?)(?<!\\)\k<quote>/gm,
  },
  {
    extension: /\.cs$/,
    testName: /(Tests?|Tester|Specs?|Facts)\.cs$/,
    testDirectory: /(^|\/)([Tt]ests?|[\w.]{1,100}Tests?)\//,
    inline: false,
    marks: [
      /^\[.{0,200}\bSkip(When|Unless)? ?=/,
      /^\[(.{0,200}[ ,[])?(Ignore|Explicit)[(\],]/,
      /\bAssert\.(Ignore|Inconclusive|Skip\w*)\(/,
    ],
    declaration: /\b(void|Task|class) (?<name>\w+)/g,
    testCase: /\[\w{0,20}(Fact|Theory|Test|TestCase|TestMethod)\b[^;]{0,1000}?\b(void|Task) (?<name>\w+)/g,
  },
];

export const getLanguage = (path: string) => languages.find(({ extension }) => extension.test(path));
export const hasTestName = (path: string): boolean => getLanguage(path)?.testName.test(getFileName(path)) ?? false;

const FIXTURE_DIRECTORY = /(^|\/)(testdata|fixtures?|__(fixtures|mocks|snapshots)__)\//i;

export const isTestFile = (path: string): boolean =>
  hasTestName(path) || (!FIXTURE_DIRECTORY.test(path) && (getLanguage(path)?.testDirectory?.test(path) ?? false));

/** Test code in any language, and the fixtures and snapshots that it reads. */
export const isTestAsset = (path: string): boolean =>
  isTestFile(path) ||
  /(^|\/)(tests?|specs?|e2e|testdata|fixtures?|__(tests|snapshots|fixtures|mocks)__|[\w.]+\.Tests?)\/|\.snap$/i.test(
    path,
  );

export const listNames = (lines: readonly string[], pattern: RegExp): string[] =>
  Array.from(
    lines
      .filter((line) => !isComment(line.trim()))
      .join("\n")
      .matchAll(pattern),
    ({ groups }) => groups?.name ?? "",
  );

export const isComment = (line: string): boolean => /^(\/\/(?!go:build| ?\+build)|#(?! ?\[))/.test(line);

export const normalizeWhitespace = (line: string): string => line.replace(/\s+/g, " ").trim();
