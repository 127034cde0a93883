import * as fc from "fast-check";
import { zipSync } from "fflate";
import { expect, test, vi } from "vitest";
import { extractArchive } from "../../src/github/actions/archive.ts";
import { InvalidArtifactError } from "../../src/github/artifacts.ts";
import { createFixture, createWorkflow } from "./fixture.ts";

const files = { ".github/workflows/shipboard-card.yml": createWorkflow("[workflow_dispatch]", "work") };
const data = Buffer.from('{"order":1}');
const createZip = (entries: Record<string, Uint8Array>, level: 0 | 1 = 1) => Buffer.from(zipSync(entries, { level }));

test("an uploaded artifact can be listed, downloaded and deleted", async () => {
  const { github, connect, waitForJob, sent } = createFixture({ files });
  await github.listen();
  const { client, artifacts } = connect();
  const run = await client.dispatchWorkflow("card", {});
  const { env } = await waitForJob("work");
  for (const [name, value] of Object.entries({ ...env, GITHUB_SERVER_URL: github.serverUrl })) vi.stubEnv(name, value);
  const bundle = Buffer.from([0, 255, 1]);

  const id = await artifacts.upload("shipboard-result-1-1", { "data.json": data, "work.bundle": bundle }, 1);

  for (const filter of [undefined, { run }, { prefix: "shipboard-result-" }, { name: "shipboard-result-1-1" }]) {
    expect(await artifacts.list(filter)).toMatchObject([{ id, run, name: "shipboard-result-1-1" }]);
  }
  expect(await artifacts.download(id)).toEqual({ "data.json": data, "work.bundle": bundle });
  expect(sent.at(-1)?.token).toBeNull();
  expect(await artifacts.download(id, ["data.json"])).toEqual({ "data.json": data });
  await artifacts.remove(id);
  await artifacts.remove(id);
  expect(sent.map(({ method }) => method)).not.toContain("DELETE");
  expect([await artifacts.download(id), await artifacts.list()]).toEqual([null, []]);
  const other = await artifacts.upload("shipboard-result-1-2", { "data.json": data }, 1);
  for (const _ of [1, 2]) await connect().artifacts.remove(other);
  expect(await artifacts.list()).toEqual([]);
  await expect(artifacts.upload("shipboard-x", { "../data.json": data }, 1)).rejects.toThrow(InvalidArtifactError);
});

test("listing bounds its requests, matches names exactly, and omits expired artifacts", async () => {
  const { client, artifacts, actions, waitForJob, sent, network } = createFixture({ files });
  await client.dispatchWorkflow("card", {});
  await waitForJob("work");
  const owner = actions.runs[0]?.jobs[0] ?? expect.unreachable();
  const storeArtifact = (name: string) => {
    actions.artifacts.begin(owner, name, "application/zip").bytes = createZip({ "data.json": data });
    return actions.artifacts.finish(owner, name).id;
  };
  const old = storeArtifact("shipboard-old");
  for (let index = 0; index < 450; index++) storeArtifact(`coverage-${index}`);
  const recent = [storeArtifact("shipboard-a"), storeArtifact("shipboard-b")];
  sent.length = 0;

  expect((await artifacts.list()).map(({ id }) => id)).toEqual(recent.toReversed());
  expect(sent).toHaveLength(3);
  const askedBeforeAnswer: number[] = [];
  network.fault = (_, forward) =>
    vi
      .waitUntil(() => sent.length >= 6)
      .then(() => {
        askedBeforeAnswer.push(sent.length - 3);
        return forward();
      });
  expect(await artifacts.list()).toHaveLength(2);
  expect(askedBeforeAnswer).toEqual([3, 3, 3]);
  expect(await artifacts.list({ name: "shipboard-old" })).toMatchObject([{ id: old }]);
  expect(await artifacts.list({ prefix: "shipboard-o" })).toMatchObject([{ id: old }]);
  actions.expireStorage();
  expect([await artifacts.list(), await artifacts.download(old)]).toEqual([[], null]);
});

test.for(["../x", "/etc/x", "a/b", "a\\b", "__proto__", ".hidden", "a\nb"])(
  "a file named %j is refused",
  async (name) => {
    const archive = createZip({ ["x".repeat(name.length)]: data }, 0);
    const renamed = Buffer.from(archive.toString("latin1").replaceAll("x".repeat(name.length), name), "latin1");
    await expect(extractArchive(renamed)).rejects.toThrow(InvalidArtifactError);
  },
);

test("an archive with too many files, too many bytes or an incorrect declared size is rejected", async () => {
  const createZipWithSize = (bytes: number) => {
    const archive = createZip({ big: Buffer.alloc(1_000_000) });
    archive.writeUInt32LE(bytes, archive.lastIndexOf("PK\x01\x02") + 24);
    return archive;
  };
  const many = Object.fromEntries(Array.from({ length: 33 }, (_, index) => [`file${index}`, data]));

  await expect(extractArchive(createZip(many))).rejects.toThrow(/more than 32 files/);
  await expect(extractArchive(createZipWithSize(2 ** 30))).rejects.toThrow(/larger than 64 MiB/);
  await expect(extractArchive(createZipWithSize(10))).rejects.toThrow(/damaged/);
});

test("a corrupt archive yields the original content or throws InvalidArtifactError", async () => {
  const validZip = createZip({ "data.json": data });
  const property = fc.asyncProperty(fc.nat(validZip.length - 1), fc.nat(255), async (offset, byte) => {
    const damaged = Buffer.from(validZip).fill(byte, offset, offset + 1);
    const found = await extractArchive(damaged).catch(
      (error) => void expect(error).toBeInstanceOf(InvalidArtifactError),
    );
    for (const content of Object.values(found ?? {})) expect(content).toEqual(data);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
