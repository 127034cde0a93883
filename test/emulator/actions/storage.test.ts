import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import type { JobRequest } from "../../../src/emulator/actions/index.ts";
import { createFixture, createJob } from "./fixture.ts";

const main = { on: "workflow_dispatch", jobs: { held: createJob() } };
const zip = zipSync({ "a.txt": Buffer.from("a") });

async function callService({ env }: JobRequest, method: string, body: object) {
  const reply = await fetch(`${env.ACTIONS_RESULTS_URL}twirp/github.actions.results.api.v1.${method}`, {
    method: "POST",
    headers: { authorization: `Bearer ${env.ACTIONS_RUNTIME_TOKEN}` },
    body: JSON.stringify(body),
  });
  return reply.json();
}

async function uploadArtifact(order: JobRequest, name: string, body = zip) {
  const { signed_upload_url } = await callService(order, "ArtifactService/CreateArtifact", { name });
  await fetch(signed_upload_url, { method: "PUT", body });
  return (await callService(order, "ArtifactService/FinalizeArtifact", { name })).artifact_id;
}

async function saveCache(order: JobRequest, key: string) {
  const { signed_upload_url } = await callService(order, "CacheService/CreateCacheEntry", { key });
  await fetch(signed_upload_url, { method: "PUT", body: key });
  await callService(order, "CacheService/FinalizeCacheEntryUpload", { key });
}

const lookupCache = (order: JobRequest, key: string) =>
  callService(order, "CacheService/GetCacheEntryDownloadURL", { key });

test("artifacts are listed newest first during their run, until they are deleted or expire", async () => {
  await using fixture = await createFixture({ main });
  const runs = [fixture.dispatch("main"), fixture.dispatch("main")];
  const older = await uploadArtifact((await fixture.job(0)).order, "result");
  const newer = await uploadArtifact((await fixture.job(1)).order, "result");
  await uploadArtifact((await fixture.job(1)).order, "other");
  const listArtifacts = async () =>
    (await (await fixture.api("GET", "/actions/artifacts?name=result")).json()).artifacts;

  expect(await listArtifacts()).toMatchObject(runs.toReversed().map(({ id }) => ({ workflow_run: { id } })));
  expect(await (await fixture.api("GET", `/actions/artifacts/${older}/zip`)).bytes()).toEqual(zip);
  expect((await fixture.api("DELETE", `/actions/artifacts/${older}`)).status).toBe(204);
  expect((await fixture.api("GET", `/actions/artifacts/${older}/zip`)).status).toBe(404);
  fixture.actions.expireStorage();
  expect(await listArtifacts()).toMatchObject([{ expired: true }]);
  expect((await fixture.api("GET", `/actions/artifacts/${newer}/zip`)).status).toBe(410);
});

test("a job may create 500 artifacts, and none after its end", async () => {
  await using fixture = await createFixture({ main }, { artifacts: undefined });
  const run = fixture.dispatch("main");
  const { order, end } = await fixture.job(0);
  for (const job of run.jobs) {
    for (let index = 0; index < 500; index++) {
      fixture.actions.artifacts.begin(job, `a${index}`, "application/zip").bytes = zip;
      fixture.actions.artifacts.finish(job, `a${index}`);
    }
  }
  const createArtifact = () => callService(order, "ArtifactService/CreateArtifact", { name: "more" });
  expect((await createArtifact()).msg).toContain("500");
  end();
  await fixture.actions.waitUntilIdle();
  expect((await createArtifact()).code).toBe("unauthenticated");
});

test("an archive whose paths escape its directory is not unpacked", async () => {
  await using fixture = await createFixture({ main });
  fixture.dispatch("main");
  await uploadArtifact((await fixture.job(0)).order, "bad", zipSync({ "../../escaped": Buffer.from("x") }));

  expect(existsSync(join(fixture.directory, "escaped"))).toBe(false);
  expect(readdirSync(join(fixture.directory, "artifacts"))).toContainEqual(expect.stringContaining("not-unpacked"));
});

test("a branch reads the default branch's cache but not the reverse, and an entry never changes", async () => {
  await using fixture = await createFixture({ main });
  fixture.maintainer.push({ a: "1" }, { branch: "topic" });
  fixture.dispatch("main");
  fixture.actions.dispatch({ workflow: "main.yml", by: fixture.maintainer.caller, ref: "topic" });
  const [trunk, topic] = [(await fixture.job(0)).order, (await fixture.job(1)).order];
  await saveCache(trunk, "trunk");
  await saveCache(topic, "topic");

  expect([(await lookupCache(topic, "trunk")).ok, (await lookupCache(trunk, "topic")).ok]).toEqual([true, false]);
  expect((await callService(trunk, "CacheService/CreateCacheEntry", { key: "trunk" })).code).toBe("already_exists");
});

test("a caller's cache-mode caps the workflow that it calls", async () => {
  await using fixture = await createFixture({
    main: { ...main, "cache-mode": "none", jobs: { call: { uses: "./.github/workflows/called.yml" } } },
    called: { on: "workflow_call", "cache-mode": "write", jobs: main.jobs },
  });
  fixture.dispatch("main");
  const { order } = await fixture.job(0);

  expect((await lookupCache(order, "key")).msg).toContain("cache read denied");
  expect((await callService(order, "CacheService/CreateCacheEntry", { key: "key" })).message).toContain(
    "cache write denied",
  );
});
