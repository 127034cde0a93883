import { expect, test } from "vitest";
import { createCheckRun } from "../../../src/emulator/github/index.ts";
import { APP, createFixture } from "./fixture.ts";

const DEPLOY = `POST ${APP}/deployments`;

test("a rerun hides the earlier check run, and no statuses read as pending", async () => {
  const { github, rest, maintainer } = createFixture();
  const sha = maintainer.push({ "b.txt": "two" });
  createCheckRun(github.repo, { name: "ci", sha, suiteId: 1, conclusion: "failure" });
  createCheckRun(github.repo, { name: "ci", sha, suiteId: 1 });

  expect((await rest(`GET ${APP}/commits/${sha}/check-runs`)).body.check_runs).toMatchObject([{ status: "queued" }]);
  expect((await rest(`GET ${APP}/commits/${sha}/check-runs?filter=all`)).body.total_count).toBe(2);
  expect((await rest(`GET ${APP}/commits/${sha}/status`)).body).toMatchObject({ state: "pending", statuses: [] });
});

test("by default a deployment merges into a stale branch, and is rejected while a check is pending", async () => {
  const { github, rest, maintainer } = createFixture();
  maintainer.push({ "b.txt": "two" }, { branch: "stale" });
  const sha = maintainer.push({ "c.txt": "three" });
  createCheckRun(github.repo, { name: "deploy", sha, suiteId: 1, status: "in_progress" });

  expect((await rest(DEPLOY, { ref: "stale" })).status).toBe(202);
  expect((await rest(DEPLOY, { ref: sha })).status).toBe(409);
  expect(github.repo.deployments).toEqual([]);
  expect((await rest(DEPLOY, { ref: sha, auto_merge: false, required_contexts: [] })).status).toBe(201);
});

test("a success makes earlier deployments inactive, except in production", async () => {
  const { rest, graphql } = createFixture();
  for (const environment of ["staging", "staging", "production", "production"]) {
    const { id } = (await rest(DEPLOY, { ref: "main", environment })).body;
    expect((await rest(`${DEPLOY}/${id}/statuses`, { state: "success", description: "x".repeat(141) })).status).toBe(
      422,
    );
    await rest(`${DEPLOY}/${id}/statuses`, { state: "success" });
  }

  const { data } = await graphql(
    `{ repository(owner: "acme", name: "app") { deployments(first: 9) { nodes { latestStatus { state } } } } }`,
  );
  expect(data.repository.deployments.nodes).toEqual(
    ["INACTIVE", "SUCCESS", "SUCCESS", "SUCCESS"].map((state) => ({ latestStatus: { state } })),
  );
});
