import { expect, test, vi } from "vitest";
import { createCheckRun, type Rule } from "../../../src/emulator/github/index.ts";
import { APP, createFixture } from "./fixture.ts";

const MERGE = `PUT ${APP}/pulls/1/merge`;
const createPullQuery = (fields: string) =>
  `{ repository(owner: "acme", name: "app") { pullRequest(number: 1) { ${fields} } } }`;
const needsCi = (strict: boolean): Rule => ({
  type: "required_status_checks",
  parameters: { required_status_checks: [{ context: "ci" }], strict_required_status_checks_policy: strict },
});

test.each([
  ["squash", 1],
  ["rebase", 1],
  ["merge", 2],
])("a %s keeps what the base gained meanwhile", async (method, parents) => {
  const { github, rest, graphql, createPull, maintainer } = createFixture();
  const { pull } = createPull();
  maintainer.push({ "b.txt": "two" });

  const { sha } = (await rest(MERGE, { sha: pull.headSha, merge_method: method })).body;
  expect(github.repo.git.refs.get("refs/heads/main")).toBe(sha);
  expect(github.repo.git.list(sha)).toEqual(["a.txt", "b.txt", "topic.txt"]);
  expect(github.repo.git.getCommit(sha)?.parents).toHaveLength(parents);
  const { data } = await graphql(createPullQuery("state mergeCommit { oid } mergedBy { login }"));
  expect(data.repository.pullRequest).toEqual({
    state: "MERGED",
    mergeCommit: { oid: sha },
    mergedBy: { login: "shipboard" },
  });
});

test("a moved head returns 409; a conflict returns 405, is computed lazily, and runs no CI", async () => {
  const { rest, createPull, maintainer, events } = createFixture();
  const { headSha } = createPull().pull;
  maintainer.push({ "a.txt": "theirs" }, { branch: "topic" });
  expect((await rest(MERGE, { sha: headSha })).status).toBe(409);

  maintainer.push({ "a.txt": "ours" });
  maintainer.push({ "c.txt": "more" }, { branch: "topic" });
  const getMergeable = async () => (await rest(`GET ${APP}/pulls/1`)).body.mergeable;
  expect([await getMergeable(), await getMergeable(), (await rest(MERGE)).status]).toEqual([null, false, 405]);
  expect(events.at(-1)).toMatchObject({ action: "synchronize", triggersWorkflows: false });
});

test("a draft merges only once it is marked ready", async () => {
  const { rest, graphql, maintainer } = createFixture();
  maintainer.push({ "b.txt": "two" }, { branch: "topic" });
  const draft = { head: "topic", base: "main", title: "Draft", draft: true };
  const { node_id } = (await rest(`POST ${APP}/pulls`, draft)).body;

  expect([(await rest(`POST ${APP}/pulls`, draft)).status, (await rest(MERGE)).status]).toEqual([422, 405]);
  await graphql(
    `mutation { markPullRequestReadyForReview(input: { pullRequestId: "${node_id}" }) { clientMutationId } }`,
  );
  expect((await rest(MERGE)).status).toBe(200);
});

test("closing keywords close issues from the body and from commit messages; Refs does not", () => {
  const { createPull, maintainer } = createFixture();
  const issues = ["body", "commit", "refs"].map((title) => maintainer.createIssue({ title }));
  maintainer.push({ "b.txt": "two" }, { branch: "topic", message: "fix: #2" });
  maintainer.merge(createPull("topic", undefined, "Closes acme/app#1. Refs #3"));

  expect(issues.map(({ state }) => state)).toEqual(["closed", "closed", "open"]);
});

test("deleting the head branch closes its pull request", async () => {
  const { rest, createPull } = createFixture();
  const issue = createPull("shipboard/1-card");
  await rest(`DELETE ${APP}/git/refs/heads/shipboard/1-card`);

  expect(issue).toMatchObject({ state: "closed", pull: { merged: null } });
  expect((await rest(`PATCH ${APP}/pulls/1`, { state: "open" })).status).toBe(422);
});

test("a strict rule requires a passing check on an up-to-date branch", async () => {
  const { github, rest, createPull, maintainer } = createFixture({ rules: [needsCi(true)] });
  const [first, second] = [createPull("first"), createPull("second")];
  const reportPassingCheck = (sha: string) =>
    createCheckRun(github.repo, { name: "ci", sha, suiteId: 1, conclusion: "success" });
  expect((await rest(MERGE)).body.message).toContain('"ci" is expected');

  for (const { pull } of [first, second]) reportPassingCheck(pull.headSha);
  maintainer.merge(second);
  expect((await rest(MERGE)).status).toBe(405);
  await rest(`PUT ${APP}/pulls/1/update-branch`);
  reportPassingCheck(first.pull.headSha);
  expect((await rest(MERGE)).status).toBe(200);
});

test("a required review must come from someone else with write access", async () => {
  const rules: Rule[] = [
    { type: "pull_request", parameters: { required_approving_review_count: 1, allowed_merge_methods: ["squash"] } },
  ];
  const { github, rest, createPull, maintainer } = createFixture({ rules, roles: { reviewer: "write" } });
  const issue = createPull();

  expect(() => maintainer.review(issue, { state: "APPROVED" })).toThrow("your own pull request");
  github.as("stranger").review(issue, { state: "APPROVED" });
  expect(() => maintainer.merge(issue)).toThrow("approving review");
  github.as("reviewer").review(issue, { state: "APPROVED" });
  expect((await rest(MERGE, { merge_method: "merge" })).status).toBe(405);
  expect((await rest(MERGE, { merge_method: "squash" })).status).toBe(200);
});

test.each([
  ["required_signatures", "verified signatures"],
  ["required_linear_history", "Merge commits are not allowed"],
] as const)("the rule %s is listed and enforced", async (type, message) => {
  const { rest, createPull } = createFixture({ rules: [{ type }] });
  createPull();

  expect((await rest(`GET ${APP}/rules/branches/main`)).body).toMatchObject([{ type }]);
  expect(await rest(MERGE)).toMatchObject({ status: 405, body: { message: expect.stringContaining(message) } });
});

test("the merge queue merges a passing group and removes a failing one", async () => {
  const rules: Rule[] = [needsCi(false), { type: "merge_queue", parameters: { merge_method: "SQUASH" } }];
  const { github, rest, graphql, createPull } = createFixture({ rules });
  const [good, bad] = [createPull("good"), createPull("bad")];
  github.subscribe(({ name, sha }) => {
    const conclusion = name === "merge_group" && (github.repo.git.read(sha, "bad.txt") ? "failure" : "success");
    if (conclusion) createCheckRun(github.repo, { name: "ci", sha, suiteId: 2, conclusion });
  });
  for (const { pull } of [good, bad])
    createCheckRun(github.repo, { name: "ci", sha: pull.headSha, suiteId: 1, conclusion: "success" });
  expect((await rest(MERGE)).body.message).toContain("merge queue");

  for (const { nodeId } of [good, bad])
    await graphql(`mutation { enqueuePullRequest(input: { pullRequestId: "${nodeId}" }) { clientMutationId } }`);
  await vi.waitFor(() => expect(bad.timeline.at(-1)).toMatchObject({ reason: "failed_checks" }));
  expect([good.pull.merged?.sha, bad.state]).toEqual([github.repo.git.refs.get("refs/heads/main"), "open"]);
});

test("a reply joins its review thread", async () => {
  const { github, rest, graphql, createPull } = createFixture();
  const comments = [{ path: "topic.txt", line: 1, body: "Why?" }];
  github.as("stranger").review(createPull(), { state: "CHANGES_REQUESTED", comments });
  const [{ id }] = (await rest(`GET ${APP}/pulls/1/comments`)).body;
  await rest(`POST ${APP}/pulls/1/comments/${id}/replies`, { body: "Because." });

  const { data } = await graphql(
    createPullQuery("reviewThreads(first: 5) { nodes { path comments(first: 5) { nodes { body } } } }"),
  );
  expect(data.repository.pullRequest.reviewThreads.nodes).toEqual([
    { path: "topic.txt", comments: { nodes: [{ body: "Why?" }, { body: "Because." }] } },
  ]);
});

test("classic protection is enforced, and shows on the branch but not among the rules", async () => {
  const { github, rest, graphql, createPull } = createFixture();
  github.repo.protections.set("main", { contexts: ["ci"], strict: false });
  createPull();

  expect((await rest(`GET ${APP}/rules/branches/main`)).body).toEqual([]);
  expect((await rest(`GET ${APP}/branches/main`)).body.protection.required_status_checks.contexts).toEqual(["ci"]);
  const { data } = await graphql(`{ repository(owner: "acme", name: "app") {
    mergeQueue(branch: "main") { id } ref(qualifiedName: "main") { refUpdateRule { requiredStatusCheckContexts } } } }`);
  expect(data.repository).toEqual({
    mergeQueue: null,
    ref: { refUpdateRule: { requiredStatusCheckContexts: ["ci"] } },
  });
  expect((await rest(MERGE)).status).toBe(405);
  await rest(
    `POST ${APP}/statuses/topic`,
    { context: "ci", state: "success" },
    { authorization: `token ${github.tokens.issuePersonalToken("maintainer")}` },
  );
  expect((await rest(MERGE)).status).toBe(200);
});
