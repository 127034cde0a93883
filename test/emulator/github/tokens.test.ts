import { getOctokit } from "@actions/github";
import { createAppAuth } from "@octokit/auth-app";
import { expect, test } from "vitest";
import { APP, createFixture } from "./fixture.ts";

const BOARD = `{ organization(login: "acme") { projectV2(number: 1) { title } } }`;

test("an App's key is exchanged for a token that expires after one hour", async () => {
  const { github, clock, using } = createFixture();
  await github.listen();
  const { request } = getOctokit("unused", { baseUrl: github.apiUrl });
  const { clientId, privateKey } = github.githubApp;
  const auth = createAppAuth({ appId: clientId, privateKey, request: request.defaults({ request: { hook: null } }) });
  const asApp = using((await auth({ type: "app" })).token);
  const installationId = (await asApp.rest(`GET ${APP}/installation`)).body.id;
  const { token } = await auth({ type: "installation", installationId, repositoryNames: ["app"] });

  expect(token).toContain("REHEARSAL-SECRET");
  expect((await asApp.rest("GET /app")).body.slug).toBe("shipboard");
  expect((await using(token).rest("GET /user")).status).toBe(403);
  expect((await using(token).rest(`GET ${APP}`)).status).toBe(200);
  await clock.sleep(3_600_000);
  expect((await using(token).rest(`GET ${APP}`)).status).toBe(401);
  expect((await asApp.rest("GET /app")).status).toBe(401);
});

test("a job's token has only its permissions, starts no workflow, and is revoked when the job ends", async () => {
  const { github, using, events } = createFixture();
  const token = github.tokens.issueJobToken(github.repo, { issues: "write" });
  const job = using(token);

  expect((await job.rest(`POST ${APP}/issues`, { title: "Hello" })).body.user.login).toBe("github-actions[bot]");
  expect(events).toMatchObject([{ name: "issues", action: "opened", triggersWorkflows: false }]);
  const refused = await job.rest(`GET ${APP}/pulls`);
  expect([refused.status, refused.headers.get("x-accepted-github-permissions")]).toEqual([403, "pull_requests=read"]);
  expect((await job.graphql(BOARD)).errors).toMatchObject([{ type: "NOT_FOUND" }]);
  github.tokens.revoke(token);
  expect((await job.rest(`GET ${APP}`)).status).toBe(401);
});

test("a personal token needs the project scope, and its owner's permissions", async () => {
  const { github, using, maintainer } = createFixture();
  maintainer.createIssue({ title: "Card" });

  const narrow = using(github.tokens.issuePersonalToken("maintainer", ["repo"]));
  expect((await narrow.graphql(BOARD)).errors).toMatchObject([{ type: "INSUFFICIENT_SCOPES" }]);
  const stranger = using(github.tokens.issuePersonalToken("stranger"));
  expect((await stranger.rest(`POST ${APP}/issues/1/comments`, { body: "Hi" })).status).toBe(201);
  expect((await stranger.rest(`POST ${APP}/issues/1/labels`, { labels: ["approved"] })).status).toBe(403);
  expect((await stranger.rest(`GET ${APP}/collaborators/stranger/permission`)).body.permission).toBe("read");
  expect((await using(github.tokens.issuePersonalToken("outsider")).rest(`GET ${APP}`)).status).toBe(404);
});

test("no App can access a user's board", async () => {
  const { github, using, graphql } = createFixture({ board: { owner: "user" } });
  const query = `{ user(login: "maintainer") { projectV2(number: 1) { title } } }`;

  expect((await graphql(query)).errors).toMatchObject([{ type: "NOT_FOUND" }]);
  expect((await using(github.tokens.issuePersonalToken("maintainer")).graphql(query)).data.user.projectV2.title).toBe(
    "Roadmap",
  );
});

test("an ETag belongs to one token, and a 304 costs no quota", async () => {
  const { github, rest, using, maintainer } = createFixture();
  const first = await rest(`GET ${APP}/issues`);
  const condition = { "if-none-match": first.headers.get("etag") ?? "" };

  expect(first.headers.get("content-type")).toContain("application/json");
  const again = await rest(`GET ${APP}/issues`, undefined, condition);
  expect([again.status, again.headers.get("x-ratelimit-remaining")]).toEqual([304, "4999"]);
  expect(
    (await using(github.tokens.issueInstallationToken()).rest(`GET ${APP}/issues`, undefined, condition)).status,
  ).toBe(200);
  maintainer.createIssue({ title: "News" });
  expect((await rest(`GET ${APP}/issues`, undefined, condition)).status).toBe(200);
  expect(github.counters).toMatchObject({ rest: 3, notModified: 1 });
});

test("all jobs share a quota of 1,000 calls an hour", async () => {
  const { github, using, clock } = createFixture();
  const [one, other] = [
    using(github.tokens.issueJobToken(github.repo, {})),
    using(github.tokens.issueJobToken(github.repo, {})),
  ];
  for (let call = 0; call < 1000; call++) await one.rest(`GET ${APP}`);

  const refused = await other.rest(`GET ${APP}`);
  expect([refused.status, refused.headers.get("x-ratelimit-remaining")]).toEqual([403, "0"]);
  await clock.sleep(3_600_000);
  expect((await other.rest(`GET ${APP}`)).status).toBe(200);
});
