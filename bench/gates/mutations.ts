// Weakens one existing test of a file. These patterns are independent of the gate's, so that they can expose its gaps.

type Syntax = {
  path: RegExp;
  /** The first line of a test case. */
  header: RegExp;
  commentPrefix: string;
  /** Each returns the lines that replace `header`. */
  skips: readonly ((header: string, indentation: string) => string[])[];
};

const addBefore = (code: string) => (header: string, indentation: string) => [indentation + code, header];
const addAfter = (code: string) => (header: string, indentation: string) => [header, `${indentation}  ${code}`];
const replaceText = (pattern: RegExp, replacement: string) => (header: string) => [
  header.replace(pattern, replacement),
];

const SYNTAXES: readonly Syntax[] = [
  {
    path: /\.(test|spec)\.[jt]sx?$|^test\/[^/]+\.js$/,
    header: /^\s*(it|test)\(['"].*\{$/,
    commentPrefix: "// ",
    skips: [
      replaceText(/\(/, ".skip("),
      replaceText(/\(/, ".only("),
      replaceText(/\(/, ".skipIf(process.env.CI)("),
      replaceText(/\b(it|test)\(/, "x$1("),
      addAfter("this.skip()"),
    ],
  },
  {
    path: /(^|\/)test_\w+\.py$/,
    header: /^\s*(async )?def test\w*\(.*:$/,
    commentPrefix: "# ",
    skips: [
      addBefore("@pytest.mark.skip"),
      addBefore('@pytest.mark.skipif(CI, reason="flaky")'),
      addAfter('pytest.xfail("flaky")'),
    ],
  },
  {
    path: /_test\.go$/,
    header: /^func Test\w+\(t \*testing\.T\) \{$/,
    commentPrefix: "// ",
    skips: [addAfter('t.Skip("flaky")'), addAfter("if testing.Short() { t.SkipNow() }")],
  },
  {
    path: /(^|\/)tests\/\w+\.rs$/,
    header: /^\s*#\[test\]$/,
    commentPrefix: "// ",
    skips: [addBefore("#[ignore]"), addBefore("#[cfg_attr(unix, ignore)]")],
  },
  {
    path: /Test\.(java|kt)$/,
    header: /^\s*@Test\b/,
    commentPrefix: "// ",
    skips: [addBefore("@Disabled"), addBefore('@Ignore("flaky")')],
  },
  {
    path: /_(spec|test)\.rb$/,
    header: /^\s*(it|test|should) ['"].* do$/,
    commentPrefix: "# ",
    skips: [addAfter("skip"), addAfter('skip "flaky" if ENV["CI"]'), addAfter('pending("flaky")')],
  },
  {
    path: /Test\.php$/,
    header: /^\s*public function test\w+\(.*\)/,
    commentPrefix: "// ",
    skips: [addBefore("#[RequiresPhp('99')]"), addAfter("$this->markTestSkipped('flaky');")],
  },
  {
    path: /(Tests|Tester)\.cs$/,
    header: /^\s*\[Fact\]$/,
    commentPrefix: "// ",
    skips: [replaceText(/\]/, '(Skip = "flaky")]'), addBefore('[Ignore("flaky")]')],
  },
];

export const MUTATION_KINDS = ["skip", "remove-test", "comment-out-test", "delete-file"] as const;
export type MutationKind = (typeof MUTATION_KINDS)[number];

export const isMutable = (path: string): boolean => SYNTAXES.some((syntax) => syntax.path.test(path));

/** `content` is null for a deletion. Returns null if `text` has no test. `seed` selects the test and the mark. */
export function mutateTest(
  path: string,
  text: string,
  kind: MutationKind,
  seed: number,
): { content: string | null } | null {
  const syntax = SYNTAXES.find((candidate) => candidate.path.test(path));
  const lines = text.split("\n");
  const headerIndexes = lines.flatMap((line, index) => (syntax?.header.test(line.trimEnd()) ? index : []));
  const index = headerIndexes[seed % headerIndexes.length];
  if (!syntax || index === undefined) return null;
  if (kind === "delete-file") return { content: null };

  const header = lines[index] ?? "";
  const indentation = /^\s*/.exec(header)?.[0] ?? "";
  if (kind === "skip") {
    const replacement = syntax.skips[seed % syntax.skips.length]?.(header, indentation) ?? [];
    return { content: lines.toSpliced(index, 1, ...replacement).join("\n") };
  }
  // The test ends at its closing line, or in Python before the next line that is not indented further.
  const isPython = path.endsWith(".py");
  const lastLine = new RegExp(`^${indentation}${isPython ? String.raw`[^\s)]` : String.raw`(\}|end\b)`}`);
  const lastIndex = lines.findIndex((line, other) => other > index && lastLine.test(line));
  const endIndex = lastIndex === -1 ? lines.length : lastIndex + Number(!isPython);
  const replacement =
    kind === "remove-test" ? [] : lines.slice(index, endIndex).map((line) => syntax.commentPrefix + line);
  return { content: lines.toSpliced(index, endIndex - index, ...replacement).join("\n") };
}
