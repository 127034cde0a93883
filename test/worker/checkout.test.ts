import { afterAll, expect, test, vi } from "vitest";
import { Sha } from "../../src/util/values.ts";
import { createCheckoutStart } from "../../src/worker/workspace/checkout.ts";
import {
  DEFAULT_BRANCH,
  FONT_CONTENT,
  generateRepository,
  MODEL_CONTENT,
  REVISION_COUNT,
} from "../git/generated-repository.ts";
import { openWorkspace } from "./open-workspace.ts";

const repository = await generateRepository();
const { github, remote, tip } = repository;
const head = Sha.parse(github.as("maintainer").push({ "src/app.js": "card\n" }, { branch: "card" }));
const newTip = Sha.parse(github.as("maintainer").push({ "src/other.js": "other\n" }, { branch: DEFAULT_BRANCH }));
const token = vi.fn(remote.token);
const session = await openWorkspace(repository.createDirectory(), { ...remote, token }, newTip, {
  head,
  defaultBranch: DEFAULT_BRANCH,
  setup: "git submodule update --init vendor/library && echo built > vendor/library/nested/output.o",
});
const checkout = await session.checkOut();
afterAll(async () => {
  await session[Symbol.asyncDispose]();
  await repository[Symbol.asyncDispose]();
});

const read = (script: string) => session.run(checkout, script, { writable: false });

test("has the default branch, the merge base, tags and all commits without a further fetch", async () => {
  token.mockClear();
  const output = await read(`
    git rev-parse origin/trunk trunk origin/HEAD --is-shallow-repository
    git merge-base origin/trunk HEAD
    git diff --name-only origin/trunk...HEAD
    git describe --tags --abbrev=0
    git rev-list --count HEAD
    git remote get-url origin`);

  expect(output.split("\n")).toEqual([
    ...[newTip, newTip, newTip, "false", tip, "src/app.js", "v1.0.0"],
    ...[String(REVISION_COUNT + 2), remote.url],
  ]);
  expect(token).not.toHaveBeenCalled();
});

test("blames a file in a read-only checkout, with fewer fetches than the file has revisions", async () => {
  token.mockClear();
  const summaries = await read("git blame --line-porcelain docs/history.txt | sed -n 's/^summary //p'");

  expect(summaries.split("\n")).toEqual(Array.from({ length: REVISION_COUNT }, (_, index) => `Add line ${index + 1}`));
  expect(token.mock.calls.length).toBeLessThanOrEqual(6);
  expect(await read("git log --format=%s -S'line 17' -- docs")).toBe("Add line 17");
});

test("answers git fetch, and rejects a push and an unknown object", async () => {
  const output = await session.run(
    checkout,
    `git fetch --quiet --tags origin && git fetch --quiet --depth=1 origin trunk && git rev-parse FETCH_HEAD
    git push origin HEAD:trunk || echo push failed
    git cat-file -e ${"1".repeat(40)} || echo object missing`,
  );

  expect(output.split("\n")).toEqual([newTip, "push failed", "object missing"]);
  expect(github.repo.git.refs.get("refs/heads/trunk")).toBe(newTip);
});

test("supports the commands that release and test tools run on old commits", async () => {
  const output = await session.run(
    await session.checkOut(),
    `git archive v1.0.0 | tar -xO docs/history.txt | wc -l
    git worktree add --quiet --detach /tmp/base origin/trunk && cat /tmp/base/src/other.js
    git clone --quiet . /tmp/clone && cat /tmp/clone/src/app.js
    git gc --quiet && git checkout --quiet --force v1.0.0~3 && wc -l < docs/history.txt`,
  );

  expect(output.split("\n")).toEqual([`${REVISION_COUNT - 9}`, "other", "card", `${REVISION_COUNT - 12}`]);
});

test("has the token in no file and no variable", async () => {
  const basic = btoa(`x-access-token:${repository.jobToken}`);
  const search = `{ env; find /shipboard -type f -exec cat {} +; } | grep -acF -e ${repository.jobToken} -e ${basic} || true`;
  expect(await read(search)).toBe("0");
});

test("has readable submodules at their pins, LFS content, and what setup built in a submodule", async () => {
  const output = await read(`
    cd vendor/library; cat ../../assets/model.bin library.txt font.bin nested/nested.txt nested/output.o
    cd ../..; ls -A vendor/private; git status --porcelain --ignore-submodules=untracked -- assets vendor`);

  expect(`${output}\n`).toBe(`${MODEL_CONTENT}pinned\n${FONT_CONTENT}nested\nbuilt\n`);
  expect(session.warnings).toContainEqual(expect.stringMatching(/"vendor\/private" is left empty.*not found/s));
});

test("reports a changed pin, an edit in a submodule and a changed LFS file, and commits none of them", async () => {
  const edited = await session.checkOut();
  await session.run(
    edited,
    `echo new | tee assets/model.bin assets/new.bin src/app.js vendor/library/library.txt
    rmdir vendor/private; git add --all`,
  );
  const { changed, created, unsupported } = await session.select(edited, ["assets/", "src/", "vendor/"]);

  expect([...changed.map(({ path }) => path), ...created]).toEqual(["src/app.js"]);
  expect(unsupported.toSorted()).toEqual([
    expect.stringMatching(/^"assets\/model.bin" is stored in Git LFS/),
    expect.stringMatching(/^"assets\/new.bin" is stored in Git LFS/),
    expect.stringContaining('submodule "vendor/library"'),
    expect.stringContaining('submodule "vendor/private"'),
  ]);
});

test("fetches the history although a tag points to a tree", async () => {
  repository.git("tag", "old-tree", `${tip}~5^{tree}`);
  await using other = await openWorkspace(repository.createDirectory(), remote, newTip);

  expect(await other.run(await other.checkOut(), "git cat-file -t old-tree")).toBe("tree");
});

test("ignores an unedited file that is not yet in LFS, although git add stages a pointer for it", async () => {
  const raw = Sha.parse(github.as("maintainer").push({ "assets/raw.bin": "content\n" }, { branch: "raw" }));
  await using other = await openWorkspace(repository.createDirectory(), remote, newTip, { head: raw });
  const edited = await other.checkOut();
  await other.run(edited, "touch -d tomorrow assets/raw.bin; git add assets");

  expect(await other.select(edited, ["assets/"])).toMatchObject({ changed: [], unsupported: [] });
});

test("rewrites the files of a spare checkout when the attributes differ", async () => {
  const attributes = { "src/.gitattributes": "*.js eol=crlf\n" };
  const changed = Sha.parse(github.as("maintainer").push(attributes, { branch: "attributes" }));
  await using other = await openWorkspace(repository.createDirectory(), remote, newTip, { head: changed });
  other.workspace.fillSpare(other.order);

  expect(await other.run(await other.workspace.createCheckout(createCheckoutStart(changed)), "cat -v src/app.js")).toBe(
    "one^M",
  );
});
