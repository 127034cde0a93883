import * as fc from "fast-check";
import { expect, test } from "vitest";
import { listTestNotes, listWeakenedTests } from "../../src/gates/tests.ts";
import { createAddition, createDeletion, createModification } from "./changes.ts";

const marks = {
  "test/greet.test.js": [
    "test.skip('greets', () => {",
    "describe.only('a', () => {",
    "it.todo('a');",
    "test.concurrent.skip.each([1])('a', f);",
    "test['skip']('a', f);",
    "test.skipIf(true)('a', f);",
    ".skip('a', f);",
    "xit('a', f);",
    "fit('a', f);",
    "t.skip();",
    "test('a', { skip: true }, f);",
    "todo: 'later',",
  ],
  "test_a.py": [
    "@pytest.mark.skip",
    "pytestmark = pytest.mark.xfail()",
    "pytest.skip('x')",
    "@unittest.skipIf(True, 'x')",
    "self.skipTest('x')",
  ],
  "a_test.go": ['t.Skip("x")', "s.T().SkipNow()", "//go:build ignore", 'FIt("a", f)'],
  "src/lib.rs": ["#[ignore]", '#[test] #[ignore = "slow"]', "#[cfg_attr(unix, ignore)]"],
  "src/test/java/A.java": ["@Disabled", '@org.junit.Ignore("x")', "@Test(enabled = false)", "assumeTrue(false);"],
  "spec/a_spec.rb": ["skip", 'skip "x" if ci?', "pending('x')", 'xit "a" do', "fit 'b' do", 'it "a", :skip do'],
  "tests/ATest.php": ["$this->markTestSkipped('x');", "#[RequiresPhp('9')]", "})->skip();"],
  "A.Tests/A.cs": ['[Fact(Skip = "x")]', '[Test, Ignore("x")]', "Assert.Inconclusive();"],
};

test.each(Object.entries(marks).flatMap(([path, lines]) => lines.map((line) => [line, path])))(
  "adding %j to %s weakens the tests",
  (line, path) => {
    expect(listWeakenedTests([createModification(path, ["", `  ${line}`], ["it('a', f);"])])).toEqual([
      { file: path, line: 2, text: expect.stringContaining(line) },
    ]);
  },
);

test.each([
  ["src/a.js", "test.skip('a');"],
  ["a.test.js", "// never use test.skip here"],
  ["a.test.js", "const page = query.skip(10).only('id'); model.fit(data); process.exit(1);"],
  ["a.test.js", "test('a', { skip: false }, () => find({ skip: 10 }));"],
  ["a.test.js", "expect(list({ todo: 'buy milk' })).toEqual({ skip: offset });"],
  ["a.test.js", "skip: offset,"],
  ["a.test.js", "only: ['id'],"],
  ["a.test.js", "test('a', () => find({ skip: offset }));"],
  ["a.test.js", "expect(lint('test.only(name, f)')).toHaveLength(1);"],
  ["test_a.py", 'source = "@pytest.mark.skip def f(): pass"'],
  ["a_test.go", "reader.Skip(4)"],
  ["a.test.js", "run(); // not test.skip(name)"],
  ["test/fixtures/rule.js", "test.only('a', f);"],
  ["a_spec.rb", "pending = find(skip: 1, status: :pending)"],
  ["ATests.cs", "var page = new Query { Skip = 10 };"],
  ["test/notes.md", "test.skip('a')"],
])("in %s, %j is no mark", (path, line) => {
  expect(listWeakenedTests([createModification(path, [line])])).toEqual([]);
});

test.each([
  ["a.test.js", "const source = `\n  test.only('a', f);\n`;"],
  ["a.test.js", "lint(\n  `\n  test.only('a', f);\n  `,\n);"],
  ["a.test.js", "/*\n  test.only('a', f);\n*/"],
  ["a.test.js", "const page = find({\n  skip: true,\n  only: true,\n});"],
  ["a.test.js", "const rows = [\n  {\n    todo: 'buy milk',\n  },\n];"],
  ["test_a.py", 'makepyfile(\n    """\n    @pytest.mark.skip\n    """\n)'],
  ["a_test.go", 'source := `\n\tt.Skip("x")\n`'],
  ["tests/a.rs", 'let source = r#"\n#[ignore]\n"#;'],
  ["a_spec.rb", 'source = <<~RUBY\n  xit "a"\nRUBY'],
])("in %s, %j holds a mark only as data", (path, source) => {
  const changes = [createModification(path, source.split("\n"))];
  expect([...listWeakenedTests(changes), ...listTestNotes(changes, [])]).toEqual([]);
});

test.each([
  ["between two strings", "`);\nt.skip();\nrun(`"],
  ["after a string", "run(`\n  text\n`);\nt.skip();"],
  ["in a test's options", "test('a', {\n  skip: true,\n}, () => {"],
  ["in options on their own line", "test(\n  'a',\n  {\n    skip: true,\n  },"],
])("a mark %s blocks", (_, source) => {
  expect(listWeakenedTests([createModification("a.test.js", source.split("\n"), ["test('a', f);"])])).toHaveLength(1);
});

test.each(["// test('a', f);", "/*\ntest('a', f);\n*/"])(
  "a test that becomes the comment %j is listed as removed",
  (source) => {
    const changes = [createModification("a.test.js", source.split("\n"), ["  test('a', f);"])];
    expect(listTestNotes(changes, [])).toEqual([{ kind: "removed-test", file: "a.test.js", name: "a" }]);
  },
);

test("a mark that only moved or was indented is no finding, but a second one is", () => {
  expect(listWeakenedTests([createModification("test_a.py", ["    @skip\r"], ["@skip"])])).toEqual([]);
  expect(listWeakenedTests([createModification("test_a.py", ["@skip", "@skip"], ["@skip"])])).toMatchObject([
    { line: 2 },
  ]);
});

const body = ["test('a', a);", "test('b', b);", "test.skip('c', c);"];
const deletion = createDeletion("test/a.test.js", ["import a from '../a.js';", ...body]);
const lost = [{ file: "test/a.test.js", line: null, text: expect.stringContaining("deleted") }];

test.each(["a.spec.tsx", "tests/a.py", "a_test.go", "tests/a.rs", "src/ATest.java"])(
  "deleting %s is a finding",
  (path) => {
    expect(listWeakenedTests([createDeletion(path, ["x"]), createDeletion("src/Latest.java", ["x"])])).toMatchObject([
      { file: path },
    ]);
  },
);

test("a moved test file is no finding, though its imports changed and it contains an existing mark", () => {
  expect(
    listWeakenedTests([deletion, createAddition("test/unit/b.test.ts", ["import a from '../../a.js';", ...body])]),
  ).toEqual([]);
});

test("a mark that is added during a move is found", () => {
  expect(listWeakenedTests([deletion, createAddition("b.test.js", [...body, "it.only('d', d);"])])).toMatchObject([
    { file: "b.test.js", line: 4 },
  ]);
});

test.each(["test/a.test.js.off", "src/a.js", "test/a.js"])("a test that is renamed to %s counts as deleted", (path) => {
  expect(listWeakenedTests([deletion, createAddition(path, [...deletion.removed])])).toContainEqual(lost[0]);
});

test("an unrelated new test, or a link, does not replace a deleted one", () => {
  expect(
    listWeakenedTests([
      deletion,
      { ...createAddition("b.test.js", body.slice(0, 2)), blob: deletion.blob, mode: "120000" },
    ]),
  ).toEqual(lost);
  expect(listWeakenedTests([deletion, createAddition("other/a.test.js", ["test('z', z);"])])).toEqual(lost);
  expect(listWeakenedTests([{ ...createModification("test/a.test.js", ["/dev/null"], body), mode: "120000" }])).toEqual(
    lost,
  );
});

test("one new file replaces only one deleted file", () => {
  const changes = [
    createDeletion("x/a.test.js", body),
    createDeletion("test/a.test.js", body),
    createAddition("y/a.test.js", body),
  ];
  expect(listWeakenedTests(changes)).toEqual(lost);
});

const newSkippedTests: [path: string, name: string, source: string][] = [
  ["a.test.js", "b", "test('b', { skip: isWindows }, () => {});"],
  ["a.test.js", "b", "test.skipIf(process.platform !== 'win32')(\n  'b',\n  () => {},\n);"],
  ["a.test.js", "b", "(isWindows ? test.skip : test)('b', () => {\n  run();\n});"],
  ["a.test.js", "b", "it('b', function () {\n  if (isOld) this.skip()\n})"],
  ["a.test.js", "b", "describe.runIf(isLinux)('b', () => {\n  test('c', c);\n});"],
  ["test_a.py", "test_b", "@pytest.mark.skipif(\n    WINDOWS,\n)\ndef test_b():\n    run()"],
  ["test_a.py", "test_b", "def test_b(\n    path,\n) -> None:\n    if WINDOWS:\n        pytest.skip('x')"],
  ["a_test.go", "TestB", 'func TestB(t *testing.T) {\n\tif isWindows {\n\t\tt.Skip("x")\n\t}\n}'],
  ["src/lib.rs", "b", "#[test]\n#[cfg_attr(miri, ignore)]\nfn b() {\n    run();\n}"],
  ["src/test/java/A.java", "b", "@Test\n@DisabledOnOs(WINDOWS)\nvoid b() {\n  run();\n}"],
  ["a_spec.rb", "b", 'it "b" do\n  skip "x" if windows?\nend'],
  ["ATest.php", "testB", "public function testB()\n{\n    if (WINDOWS) {\n        self::markTestSkipped();\n    }\n}"],
  ["tests/A.php", "b", "it('b', function () {\n    run();\n})->skipOnWindows();"],
  ["ATests.cs", "B", '[Fact(Skip = "x", SkipWhen = nameof(IsWindows))]\npublic void B()\n{\n    Run();\n}'],
];

test.each(newSkippedTests)(
  "in %s, a skip in the new test %s is listed and does not block: %j",
  (file, name, source) => {
    for (const change of [createModification(file, source.split("\n")), createAddition(file, source.split("\n"))]) {
      expect(listWeakenedTests([change])).toEqual([]);
      expect(listTestNotes([change], [])).toEqual([{ kind: "skipped-new-test", file, name }]);
    }
  },
);

test.each(newSkippedTests)("in %s, the same skip blocks if %s existed before: %j", (file, name, source) => {
  const declarations = [
    `test('${name}', f);`,
    `def ${name}():`,
    `func ${name}(t) {`,
    `fn ${name}() {`,
    `void ${name}() {`,
    `function ${name}()`,
  ];
  expect(listWeakenedTests([createModification(file, source.split("\n"), declarations)])).toMatchObject([{ file }]);
});

test.each([
  ["a focus mark on a new test", createAddition("a.test.js", ["test.only('b', () => {});"])],
  ["a skip on a renamed test", createModification("a.test.js", ["test.skip('b', () => {"], ["test('a', () => {"])],
  [
    "a new group around a test",
    createModification("a.test.js", ["describe.skip('b', () => {", "  it('a', a);"], ["it('a', a);"]),
  ],
  [
    "a module's mark after a new test",
    createModification("test_a.py", ["def test_b():", "  b()", "pytestmark = mark.skip"]),
  ],
  [
    "a skip that moves to another test",
    createModification("a.test.js", ["it.skip('b', b);"], ["it.skip('a', a);", "it('b', b);"]),
  ],
  ["a new conftest.py", createAddition("tests/conftest.py", ["collect_ignore = ['test_a.py']"])],
  ["an alias that shadows the framework", createModification("a.test.js", ["const it = isCi ? test.skip : test;"])],
  [
    "a condition that is always true",
    createModification("test_a.py", ["@skipIf(True, 'x')"], ["@skipIf(WINDOWS, 'x')"]),
  ],
])("%s blocks", (_, change) => {
  expect(listWeakenedTests([change], [change.path])).toMatchObject([{ file: change.path }]);
});

test.each([
  ["test_a.py", "@skipIf(WINDOWS, 'x')", "@skipIf(WINDOWS or MAC, 'x')"],
  ["a_test.go", 't.Skip("needs a database")', "t.Skip(`needs PostgreSQL`)"],
  ["src/test/A.kt", "@Ignore @Test", "@Ignore"],
  ["a.test.js", "it.skip('a', function () {", 'it.skip("a", () => {'],
])("in %s, editing the skip %j is listed and does not block", (path, before, after) => {
  const changes = [createModification(path, [after], [before])];
  expect(listWeakenedTests(changes)).toEqual([]);
  expect(listTestNotes(changes, [])).toMatchObject([{ kind: "changed-skip" }]);
});

test("a deletion is listed if the plan names the file, and blocks if the plan names only its directory", () => {
  expect(listWeakenedTests([deletion], [deletion.path])).toEqual([]);
  expect(listTestNotes([deletion], [deletion.path])).toEqual([
    { kind: "deleted-file", file: deletion.path, name: null },
  ]);
  expect(listWeakenedTests([deletion], ["test/"])).toEqual(lost);
});

test("however a file's tests are split over other files, exactly the missing ones are reported", () => {
  const destinations = fc.array(fc.constantFrom("x.test.js", "y.test.js", "kept", "removed"), { minLength: 1 });
  const property = fc.property(destinations, (targets) => {
    const listLines = (...selected: string[]) =>
      targets.flatMap((target, index) => (selected.includes(target) ? `test('case ${index}', f);` : []));
    const changes = [
      createModification("a.test.js", [], listLines("x.test.js", "y.test.js", "removed")),
      createAddition("x.test.js", listLines("x.test.js")),
      createAddition("y.test.js", listLines("y.test.js")),
    ];
    expect(listWeakenedTests(changes)).toEqual([]);
    const expected = targets.flatMap((target, index) => (target === "removed" ? `case ${index}` : []));
    expect(listTestNotes(changes, []).map(({ name }) => name)).toEqual(expected);
  });
  fc.assert(property, { seed: 1 });
});

test("a file that is split in two is not a deletion", () => {
  const changes = [deletion, createAddition("x.test.js", body.slice(0, 1)), createAddition("y.test.js", body.slice(1))];
  expect([...listWeakenedTests(changes), ...listTestNotes(changes, [])]).toEqual([]);
});
