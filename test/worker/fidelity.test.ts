// The trip of a working tree from the sandbox, through the bundle and the dispatcher's mirror, to GitHub.
import * as fc from "fast-check";
import { afterAll, assert, expect, test } from "vitest";
import { openMirror } from "../../src/git/open-mirror.ts";
import { Sha } from "../../src/util/values.ts";
import type { Checkout } from "../../src/worker/workspace/checkout.ts";
import { decodePaths, encodePaths } from "../../src/worker/workspace/path-encoding.ts";
import { DEFAULT_BRANCH, generateRepository } from "../git/generated-repository.ts";
import { openWorkspace } from "./open-workspace.ts";

const repository = await generateRepository();
const { github, tip } = repository;
const session = await openWorkspace(repository.createDirectory(), repository.remote, tip, {
  defaultBranch: DEFAULT_BRANCH,
  setup: "git config filter.upper.clean 'tr a-z A-Z'",
});
const mirror = openMirror({ directory: repository.createDirectory(), ...repository.writableRemote });
const movedTip = Sha.parse(github.as("maintainer").push({ "moved.txt": "moved\n" }, { branch: DEFAULT_BRANCH }));
afterAll(async () => {
  await session[Symbol.asyncDispose]();
  await repository[Symbol.asyncDispose]();
});

async function edit(script: string): Promise<Checkout> {
  const checkout = await session.checkOut();
  await checkout.adoptFilters();
  await session.run(checkout, script);
  return checkout;
}

let branchCount = 0;

/** Merges the work with a default branch that has moved, pushes the merge, and returns its commit. */
async function mergeWork(checkout: Checkout, planEntries: string[]): Promise<Sha> {
  const work = await session.commit(checkout, planEntries);
  assert(work);
  await mirror.unbundle(work.bundle, work.commit, [tip]);
  const { tree, conflicts } = await mirror.merge(movedTip, work.commit);
  const commit = await mirror.createCommit({ tree, parents: [movedTip], message: "Merge", at: 0 });
  expect([conflicts, await mirror.push(`refs/heads/merge-${++branchCount}`, null, commit)]).toEqual([[], true]);
  return commit;
}

const listChanges = (commit: Sha) =>
  repository
    .git("diff-tree", "-r", "--name-status", movedTip, commit)
    .toString()
    .trim()
    .replaceAll("\t", " ")
    .split("\n");
const readBlob = (commit: Sha, path: string) => repository.git("cat-file", "blob", `${commit}:${path}`).toString();

test("applies attributes and the filters of setup, and leaves unedited files that are not normalized alone", async () => {
  const checkout = await edit(`
    touch -d tomorrow not-normalized.bat assets/model.bin
    printf 'two\\r\\n' | tee -a windows/notes.txt not-normalized.txt src/crlf.js src/crlf.png
    printf 'a\\0\\n\\0' > windows/app.rc; echo quiet > src/name.upper`);
  const commit = await mergeWork(checkout, ["src/", "windows/", "not-normalized.txt"]);

  expect(Object.fromEntries(listChanges(commit).map((line) => [line, readBlob(commit, line.slice(2))]))).toEqual({
    "M not-normalized.txt": "one\r\ntwo\r\n",
    "A src/crlf.js": "two\n",
    "A src/crlf.png": "two\r\n",
    "A src/name.upper": "QUIET\n",
    "A windows/app.rc": "a\n",
    "M windows/notes.txt": "one\ntwo\n",
  });
});

test("commits an ignored file that the plan names or that is force-added, and reports an entry that it omits", async () => {
  const checkout = await edit(`
    mkdir fixtures build; echo x | tee named.log unplanned.log fixtures/{forced,skipped}.log build/app.js
    git add --force fixtures/forced.log unplanned.log; git rm --quiet --cached tracked.log
    git init --quiet clone; echo x > clone/file`);
  const planEntries = ["named.log", "tracked.log", "fixtures/", "build/", "clone/", "never-written.log"];

  expect((await session.select(checkout, planEntries)).omitted).toEqual(["build/", "clone/"]);
  expect(listChanges(await mergeWork(checkout, planEntries))).toEqual([
    ...["A fixtures/forced.log", "A named.log", "D tracked.log"],
  ]);
});

test("reports a nested repository that holds a planned file or lies in a planned directory", async () => {
  const checkout = await edit(`
    for name in package src/package unplanned; do git init --quiet $name; echo x > $name/index.js; done
    echo two > src/app.js`);

  expect((await session.select(checkout, ["package/index.js", "src/"])).omitted).toEqual(["package/", "src/package/"]);
});

test("keeps a staged blob only while the working tree matches it", async () => {
  const checkout = await edit(`
    printf 'echo on\\r\\n' > not-normalized.bat
    git update-index --cacheinfo "100644,$(git hash-object -w --no-filters not-normalized.bat),not-normalized.bat"
    git add --renormalize not-normalized.txt
    echo staged > src/app.js; git add src/app.js; echo unstaged > src/app.js`);
  const paths = ["not-normalized.bat", "not-normalized.txt", "src/app.js"];
  const commit = await mergeWork(checkout, paths);

  expect(paths.map((path) => readBlob(commit, path))).toEqual(["echo on\r\n", "one\n", "unstaged\n"]);
});

test("commits staged files whose names are not UTF-8", async () => {
  const checkout = await edit("echo x | tee $'src/caf\\xe9' src/next.js; git add src");

  expect(listChanges(await mergeWork(checkout, ["src/"]))).toEqual(['A "src/caf\\351"', "A src/next.js"]);
});

const quoteBytes = (bytes: Uint8Array) => `$'${Buffer.from(bytes).toString("hex").replace(/../g, "\\x$&")}'`;

const fileNames = fc.oneof(
  fc.constantFrom(
    "app.js",
    "notes.txt",
    "a.bat",
    "a.png",
    "a.log",
    "a.id",
    "a.upper",
    "build",
    "src",
    "link",
    "run.sh",
  ),
  fc.constantFrom("-rf", ":(top)", "*", "a b ", "a\nb", 'a"\\', "é", "e\u0301", "😀", "\tx"),
);
const pathBytes = fc
  .tuple(
    fc.constantFrom("", "src/", "windows/", "docs/", "new/deep/", "link/", "run.sh/"),
    fc.oneof(
      { weight: 8, arbitrary: fileNames.map((name) => Buffer.from(name)) },
      { weight: 1, arbitrary: fc.constant(Buffer.from("caf\xe9", "latin1")) },
    ),
  )
  .map(([directory, name]) => ({
    directory: directory.slice(0, -1),
    path: quoteBytes(Buffer.concat([Buffer.from(`./${directory}`), name])),
  }));
const contents = fc.oneof(
  fc.constantFrom("", "a\n", "a\r\nb\r\n", "a\r\nb\nc\r", "$Id: 1 $\n").map((text) => Buffer.from(text)),
  fc.uint8Array({ maxLength: 40 }),
);
const operations = fc
  .tuple(pathBytes, contents, fc.constantFrom("write", "write", "executable", "symlink", "delete", "stage"))
  .map(([{ directory, path }, content, kind]) => {
    const write = `echo ${Buffer.from(content).toString("base64")} | base64 -d > ${path}`;
    const create = {
      write,
      executable: `${write}; chmod +x ${path}`,
      symlink: `ln -s /missing/target ${path}`,
      delete: ":",
      stage: `${write}; git --literal-pathspecs add --force -- ${path}`,
    }[kind];
    return `[ -d ./${directory} ] || { rm -f ./${directory}; mkdir -p ./${directory}; }; rm -rf ${path}; ${create}`;
  });
const attributeEdits = fc.constantFrom(
  ":",
  "echo '* -text' > docs/.gitattributes",
  "echo '*.js text eol=crlf' >> .gitattributes",
);

test("any working tree reaches GitHub as the tree that git add makes of it", async () => {
  const property = fc.asyncProperty(
    fc.array(operations, { minLength: 15, maxLength: 30 }),
    attributeEdits,
    async (steps, attributeEdit) => {
      const checkout = await edit([attributeEdit, ...steps, "echo changed > changed.txt"].join("\n"));
      const listing = "git ls-files -z --cached --others | sed -z 's|/.*|/|' | sort -zu | base64 -w0";
      const planEntries = decodePaths(Buffer.from(await session.run(checkout, listing), "base64"))
        // A plan that named the ignored a.log would force it into the commit.
        .filter((entry) => entry !== "a.log" && entry.isWellFormed());
      const commit = await mergeWork(checkout, planEntries);

      const expectedTree = await session.run(
        checkout,
        `git add --all -- . ':!not-normalized.bat'; git rm --quiet --cached --force --ignore-unmatch a.log
      echo moved > moved.txt; git add moved.txt; git write-tree`,
      );
      expect(repository.git("rev-parse", `${commit}^{tree}`).toString().trim()).toBe(expectedTree);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: Number(process.env.FIDELITY_RUNS ?? 3), endOnFailure: true });
});

test("any file name survives decoding and encoding", () => {
  const names = fc.array(fc.uint8Array({ min: 1, minLength: 1 }));
  const property = fc.property(names, (list) => {
    const bytes = Buffer.concat(list.flatMap((name) => [name, Uint8Array.of(0)]));
    expect(encodePaths(decodePaths(bytes))).toEqual(bytes);
  });
  fc.assert(property, { seed: 1 });
});
