import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, test } from "vitest";
import { createConfigFiles, createProduction } from "./production.ts";

const probe = `
  const reply = await fetch(process.env.SERVICE + process.argv[2]);
  console.log(reply.status, await reply.text());
  process.exitCode = reply.ok ? 0 : 1;
`;

test("a version that passes the smoke test and fails the health checks is rolled back", async () => {
  await using fixture = await createProduction();
  const answers: string[] = [];
  await using service = createServer(async (request, response) => {
    const version = await fixture.readLiveFile("version");
    const ill = version === "bad" && request.url === "/health" && answers.includes("bad /health 200");
    response.statusCode = ill ? 503 : 200;
    answers.push(`${version} ${request.url} ${response.statusCode}`);
    response.end(ill ? "out of memory" : version);
  });
  await once(service.listen(0, "127.0.0.1"), "listening");
  const env = { SERVICE: `http://127.0.0.1:${(service.address() as AddressInfo).port}` };
  const commands = { command: 'cp version "$SITE"', smoke: "node probe.mjs /", health: "node probe.mjs /health" };

  await fixture.runWorkflow(
    await fixture.commit({
      ...createConfigFiles({ ...commands, watch: { checks: 1 } }),
      "probe.mjs": probe,
      version: "good",
    }),
    { env },
  );
  const failures = await fixture.runWorkflow(await fixture.commit({ ...createConfigFiles(commands), version: "bad" }), {
    env,
  });

  expect(failures).toEqual(["Health check 4 of 20 failed the watch."]);
  expect(answers).toEqual([
    ...["good / 200", "good /health 200"],
    ...["bad / 200", "bad /health 200", "bad /health 503", "bad /health 503", "bad /health 503"],
    "good / 200",
  ]);
  expect(await (await fetch(env.SERVICE)).text()).toBe("good");
  expect(fixture.listDeployments()).toEqual(["deploy good", "deploy failed", "rollback good"]);
  expect(fixture.readResult("deploy")).toMatchObject({
    stage: "watch",
    text: expect.stringContaining("503 out of memory"),
  });
});
