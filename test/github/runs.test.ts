import { expect, test } from "vitest";
import { Sha } from "../../src/util/values.ts";
import { createFixture, createWorkflow, matchSetupError } from "./fixture.ts";

const on = "{ workflow_dispatch: { inputs: { card: {} } }, pull_request: {} }";
const files = {
  ".github/workflows/shipboard-card.yml": `run-name: Card \${{ inputs.card }}\n${createWorkflow(on, "work")}`,
  ".github/workflows/shipboard-card.yml@main.yml": createWorkflow(on, "other"),
};

test("a run is dispatched, found, cancelled and billed", async () => {
  const { client, waitForJob, actions } = createFixture({ files });

  const id = await client.dispatchWorkflow("card", { card: "7" });
  await waitForJob("work");

  expect(await client.listRuns("card")).toMatchObject([
    { id, workflow: "card", title: "Card 7", actor: "maintainer", state: "running" },
  ]);
  await client.cancelRun(id);
  await actions.waitUntilIdle();
  await client.cancelRun(id);
  expect(await client.getRun(id)).toMatchObject({ state: "ended", conclusion: "cancelled" });
  expect(await client.getRunMinutes(id)).toBe(1);
});

test("a run of another branch, event, file or repository is not a pipeline run", async () => {
  const { client, actions, createPull, maintainer, waitForJob, network } = createFixture({ files });
  createPull("work");
  await waitForJob("work");
  actions.dispatch({ workflow: "shipboard-card.yml", by: maintainer.caller, ref: "work" });
  actions.dispatch({ workflow: "shipboard-card.yml@main.yml", by: maintainer.caller });

  expect(await Promise.all(actions.runs.map(({ id }) => client.getRun(id)))).toEqual([null, null, null, null]);
  expect([await client.listRuns("card"), await client.getRun(1)]).toEqual([[], null]);

  const id = await client.dispatchWorkflow("card", {});
  for (const change of [{ head_repository: { id: 1 } }, { event: "pull_request_target" }]) {
    network.fault = async (_, forward) => Response.json({ ...((await (await forward()).json()) as object), ...change });
    expect(await client.getRun(id)).toBeNull();
  }
});

test("an unfinished run is listed regardless of the number of newer runs", async () => {
  const { client, actions, maintainer, waitForJob } = createFixture({ files });
  const id = await client.dispatchWorkflow("card", {});
  const oldest = await waitForJob("work");
  for (let index = 0; index < 55; index++)
    actions.cancel(actions.dispatch({ workflow: "shipboard-card.yml", by: maintainer.caller }));
  await actions.waitUntil(() => actions.runs.filter(({ status }) => status !== "completed").length === 1);

  expect((await client.listRuns("card")).at(-1)).toMatchObject({ id, state: "running" });
  oldest.end(true);
  await actions.waitUntilIdle();
  expect((await client.listRuns("card")).filter(({ state }) => state !== "ended")).toEqual([]);
});

test("the error names a missing or outdated workflow file", async () => {
  const { client } = createFixture({ files });
  await expect(client.dispatchWorkflow("deploy", {})).rejects.toEqual(
    matchSetupError(/no .github\/workflows\/shipboard-deploy.yml/),
  );
  await expect(client.listRuns("deploy")).rejects.toEqual(matchSetupError(/Copy it/));
  await expect(client.dispatchWorkflow("card", { order: "1" })).rejects.toEqual(matchSetupError(/order.*template/));
});

test("only the pipeline's Deployments are listed, and final states are cached", async () => {
  const { github, client, connect, maintainer, sent, getTip } = createFixture();
  const githubToken = github.tokens.issueJobToken(github.repo, { deployments: "write", contents: "read" });
  const job = connect({ credential: null, githubToken }).client;
  const person = connect({ credential: null, githubToken: github.tokens.issuePersonalToken("maintainer") }).client;
  const logUrl = "https://example.com/log";
  const recordDeployment = async (by: typeof client, sha: Sha, good: boolean | null) => {
    const id = await by.startDeployment({ kind: "deploy", sha, run: 5, logUrl });
    if (good !== null)
      await by.endDeployment(id, { good, text: "🚢 long ".repeat(50), logUrl, url: "https://example.com" });
    return id;
  };
  const [first, second, third] = [
    getTip(),
    Sha.parse(maintainer.push({ b: "" })),
    Sha.parse(maintainer.push({ c: "" })),
  ];
  for (const sha of [first, first, second, second]) await recordDeployment(job, sha, true);
  await person.endDeployment(await recordDeployment(job, third, false), { good: true, text: "", logUrl, url: null });
  await recordDeployment(person, third, true);
  const running = await recordDeployment(job, third, null);

  expect((await client.listDeployments()).map(({ sha, state }) => [sha, state])).toEqual([
    [third, "running"],
    [third, "failed"],
    [second, "good"],
    [second, "good"],
    [first, "good"],
  ]);
  sent.length = 0;
  await client.listDeployments();
  expect(sent.map(({ status }) => status)).toEqual([304, 304]);
  await job.endDeployment(running, { good: true, text: "Live", logUrl, url: null });
  expect((await client.listDeployments())[0]).toMatchObject({ id: running, kind: "deploy", run: 5, state: "good" });
  expect(await client.listPreviewUrls(third)).toEqual([]);
});

test("a preview is another tool's deployment that succeeded", async () => {
  const { github, client, getTip } = createFixture();
  const headers = { authorization: `token ${github.tokens.issueInstallationToken()}` };
  const postJson = async (path: string, data: object) =>
    (
      await github.app.request(`/repos/acme/app/deployments${path}`, {
        method: "POST",
        headers,
        body: JSON.stringify(data),
      })
    ).json();
  for (const [environment, state] of [
    ["docs", "failure"],
    ["preview", "success"],
    ["production", "success"],
  ]) {
    const { id } = (await postJson("", { ref: getTip(), environment })) as { id: number };
    await postJson(`/${id}/statuses`, { state, environment_url: `https://${environment}.example.com` });
  }

  expect(await client.listPreviewUrls(getTip())).toEqual(["https://preview.example.com"]);
});
