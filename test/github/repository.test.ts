import { expect, test, vi } from "vitest";
import { createStatus } from "../../src/emulator/github/index.ts";
import { MINUTE, Sha } from "../../src/util/values.ts";
import { createFixture } from "./fixture.ts";

const unknown = Sha.parse("1".repeat(40));
const png = Buffer.from(
  "89504e470d0a1a0a0000000d49484452000000010000000108060000001f15c4890000000a49444154789c63000100000500010d0a2db40000000049454e44ae426082",
  "hex",
);
const createSquashOptions = (sha: Sha) => ({ sha, method: "squash" as const, title: "feat: work", message: "Refs #1" });

test("canWrite is true only with write access, and its cache expires after a minute", async () => {
  const { github, client } = createFixture({ roles: { triager: "triage", lead: "maintain", ghost: "write" } });
  const logins = ["Maintainer", "lead", "triager", "stranger", "nobody", "ghost", "shipboard[bot]"];

  expect(await Promise.all(logins.map(client.canWrite))).toEqual([true, true, false, false, false, false, false]);
  github.repo.roles.set("lead", "read");
  expect(await client.canWrite("lead")).toBe(true);
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + MINUTE });
  expect(await client.canWrite("lead")).toBe(false);
});

test("files, branches and tags are read exactly, whatever their names", async () => {
  const name = "docs/ä #1?{x}:y%20.md";
  const { client, maintainer, getTip } = createFixture({ defaultBranch: "trunk", files: { [name]: "\uFEFFtext" } });
  const base = getTip("trunk");
  const head = Sha.parse(maintainer.push({ b: "" }, { branch: "shipboard/1-a#b" }));
  maintainer.push({ c: "" }, { branch: "shipboard-other" });

  expect(await client.getRepository()).toMatchObject({ fullName: "acme/app", defaultBranch: "trunk", isPrivate: true });
  expect(await client.readFile(name, base)).toEqual(Buffer.from("\uFEFFtext"));
  expect([await client.readFile("docs", base), await client.readFile("none", base)]).toEqual([null, null]);
  await expect(client.readFile("../../other", base)).rejects.toThrow('".."');
  expect(await client.listBranches()).toEqual(new Map([["shipboard/1-a#b", head]]));
  expect(await client.resolveRef("heads/shipboard/1-a#b")).toBe(head);
  expect(await client.resolveRef("tags/good")).toBeNull();
  for (const sha of [head, base]) {
    await client.setTag("good", sha);
    expect(await client.resolveRef("tags/good")).toBe(sha);
  }
  const pairs = [
    [head, base],
    [base, base],
    [base, head],
    [unknown, base],
  ] as const;
  expect(await Promise.all(pairs.map(([a, b]) => client.containsCommit(a, b)))).toEqual([true, true, false, false]);
});

test("branch rules are the intersection of the settings and the rulesets", async () => {
  const checks = { required_status_checks: [{ context: "test" }], strict_required_status_checks_policy: true };
  const { client, network } = createFixture({
    mergeMethods: ["merge", "squash"],
    rules: [
      { type: "required_linear_history" },
      { type: "required_signatures" },
      { type: "required_status_checks", parameters: checks },
    ],
  });

  expect(await client.getBranchRules("main")).toEqual({
    ...{ requiredChecks: ["test"], upToDate: true, signedCommits: true, mergeQueue: false },
    methods: ["squash"],
  });

  const message = "Upgrade to GitHub Pro or make this repository public to enable this feature.";
  network.fault = ({ path }, forward) =>
    path.includes("/rules/") ? Response.json({ message }, { status: 403 }) : forward();
  expect(await client.getBranchRules("main")).toMatchObject({ requiredChecks: [], methods: ["squash", "merge"] });
});

test("branch rules include classic branch protection", async () => {
  const { github, client, network } = createFixture();
  github.repo.protections.set("main", { contexts: ["lint"], strict: true });
  const rules = { requiredChecks: ["lint"], upToDate: true, mergeQueue: false, signedCommits: false };
  expect(await client.getBranchRules("main")).toMatchObject(rules);

  const errors = [
    { type: "FORBIDDEN", message: "Resource not accessible by integration", path: ["repository", "ref"] },
  ];
  network.fault = ({ path }, forward) => (path === "/graphql" ? Response.json({ errors }) : forward());
  expect(await client.getBranchRules("main")).toMatchObject(rules);
});

test("the ledger uses the pipeline's token, and writes that must trigger no run use GITHUB_TOKEN", async () => {
  const { github, connectAsApp, maintainer, getTip } = createFixture();
  const { client } = connectAsApp();
  const number = await client.createIssue({ title: "Control", body: "One", labels: ["shipboard:control"] });
  const ledger = await client.createComment(number, "Ledger", "pipeline");
  const issue = github.repo.issues.get(number) ?? expect.unreachable();

  await client.updateIssue(number, { body: "Two" });
  expect(await client.updateComment(ledger, "Edited")).toBe(true);
  await client.createComment(number, "For people", "notifier");
  await client.addReaction({ id: ledger, inReview: false }, "eyes");
  for (const present of [true, false, false]) await client.setLabel(number, "shipboard:frozen", present);
  await client.setIssueOpen(number, false);

  expect(await client.listIssuesByLabel("shipboard:control")).toMatchObject([
    { number, author: "shipboard[bot]", open: false },
  ]);
  expect([issue.body, issue.labels.length]).toEqual(["Two", 1]);
  expect(issue.comments.map(({ author, body }) => [author.login, body])).toEqual([
    ["shipboard[bot]", "Edited"],
    ["github-actions[bot]", "For people"],
  ]);
  expect(issue.comments[0]?.reactions[0]?.user.login).toBe("github-actions[bot]");
  expect(issue.timeline.slice(-3).map(({ actor }) => actor.login)).toEqual(Array(3).fill("github-actions[bot]"));
  maintainer.deleteComment(issue.comments[0] ?? expect.unreachable());
  expect(await client.updateComment(ledger, "Again")).toBe(false);

  const tree = Sha.parse(github.repo.git.getCommit(getTip())?.tree);
  expect(await client.createCommit({ tree, parents: [getTip()], message: "Work" })).toMatchObject({ signed: true });
});

test("the activity fingerprint changes with an edit in the same second, and otherwise costs no quota", async () => {
  const { client, maintainer, createCard, sent } = createFixture();
  const comment = maintainer.comment(createCard("Work"), "One");
  const before = await client.getActivityFingerprint();
  sent.length = 0;

  expect(await client.getActivityFingerprint()).toBe(before);
  expect(sent.map(({ status }) => status)).toEqual([304, 304, 304, 304]);
  maintainer.editComment(comment, "Two");
  expect(await client.getActivityFingerprint()).not.toBe(before);
});

test("only a small image that GitHub hosts is downloaded, without a token", async () => {
  const { github, client, maintainer, sent } = createFixture();
  const image = maintainer.attach(png, "image/jpeg");
  const script = maintainer.attach(Buffer.from("#!/bin/sh\n"));
  const huge = maintainer.attach(Buffer.concat([png, Buffer.alloc(5_000_000)]));
  const foreign = image.replace(github.serverUrl, "https://images.invalid");
  const issue = maintainer.createIssue({
    title: "Work",
    body: [script, huge, foreign].map((url) => `![](${url})`).join(),
  });
  const comment = maintainer.comment(issue, `<img width="10" src="${image}">`);

  expect(await client.downloadImage(issue.number, 0, foreign)).toBeNull();
  expect(sent).toEqual([]);
  expect(await client.downloadImage(issue.number, comment.id, image)).toEqual({ bytes: png, extension: "png" });
  expect(sent.at(-1)).toMatchObject({ status: 200, token: null });
  expect([
    await client.downloadImage(issue.number, 0, script),
    await client.downloadImage(issue.number, 0, huge),
  ]).toEqual([null, null]);
});

test("a pull request is opened, found, made ready, and merged only at the given commit", async () => {
  const { github, client, maintainer, getTip } = createFixture();
  const branch = "shipboard/1-work";
  const verified = Sha.parse(maintainer.push({ b: "1" }, { branch }));
  expect(await client.findPull(branch)).toBeNull();
  const open = () => client.createPull({ branch, base: "main", title: "Work", body: "Refs #1", draft: true });
  await client.updatePull(await open(), { open: false });
  const number = await open();

  expect(await client.findPull(branch)).toEqual({ number, open: true });
  expect(await client.mergePull(number, createSquashOptions(verified))).toEqual({
    kind: "refused",
    reason: expect.stringMatching(/draft$/i),
  });
  await client.markReady(number);
  await client.markReady(number);
  const later = Sha.parse(maintainer.push({ b: "2" }, { branch }));
  expect(await client.mergePull(number, createSquashOptions(verified))).toEqual({ kind: "moved" });
  expect(await client.mergePull(number, createSquashOptions(later))).toEqual({ kind: "merged", sha: getTip() });
  expect(github.repo.git.getCommit(getTip())?.message).toMatch(/^feat: work\n\nRefs #1/);
});

test("the pull request is opened as ready if drafts are unsupported", async () => {
  const { github, client, maintainer, network } = createFixture();
  maintainer.push({ b: "1" }, { branch: "work" });
  const rejection = {
    message: "Validation Failed",
    errors: [{ message: "Draft pull requests are not supported in this repository." }],
  };
  network.fault = ({ body }, forward) =>
    body.includes('"draft":true') ? Response.json(rejection, { status: 422 }) : forward();

  const number = await client.createPull({ branch: "work", base: "main", title: "Work", body: "", draft: true });

  expect(github.repo.issues.get(number)?.pull?.draft).toBe(false);
});

test("GitHub's merge queue accepts only the given commit, and a rejection returns its reason", async () => {
  const checks = { required_status_checks: [{ context: "test" }], strict_required_status_checks_policy: false };
  const { github, client, createPull, maintainer } = createFixture({
    rules: [
      { type: "merge_queue", parameters: { merge_method: "SQUASH" } },
      { type: "required_status_checks", parameters: checks },
    ],
  });
  const { pull, sha } = createPull();
  createStatus(github.repo, maintainer.caller, { sha, context: "test", state: "success" });

  expect(await client.enqueuePull(pull.number, unknown)).toMatch(/head/i);
  expect([await client.enqueuePull(pull.number, sha), await client.enqueuePull(pull.number, sha)]).toEqual([
    null,
    null,
  ]);
  expect(github.repo.mergeQueue).toHaveLength(1);
  await client.dequeuePull(pull.number);
  await client.dequeuePull(pull.number);
  expect(github.repo.mergeQueue).toEqual([]);
});

test("recent comments are those created or edited after the given time, on issues and pull requests", async () => {
  const { client, maintainer, createCard, createPull } = createFixture();
  const [issue, { pull }] = [createCard("Work"), createPull("work")];
  maintainer.comment(issue, "Old");
  const edited = maintainer.comment(issue, "Before");
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + MINUTE });
  maintainer.editComment(edited, "After");
  for (let index = 0; index < 100; index++) maintainer.comment(pull, "New");

  const recent = await client.listRecentComments(Date.now());

  expect(recent).toHaveLength(101);
  expect(recent.slice(0, 2)).toMatchObject([
    { on: issue.number, inPull: false, author: "maintainer", body: "After" },
    { on: pull.number, inPull: true },
  ]);
  expect([await client.getPullBranch(pull.number), await client.getPullBranch(issue.number)]).toEqual(["work", null]);
});
