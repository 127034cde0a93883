import { expect, test } from "vitest";
import { openSandbox } from "../../src/sandbox/sandbox.ts";
import { createRunnerTrust, startHttpsServer } from "../sandbox/registry-fixtures.ts";
import { createHarness, systemPath } from "./harness.ts";

const PATH = systemPath.join(":");

test("`setup` reads a private registry, and the token is in neither the log nor the result", async () => {
  const token = "token-0123456789abcdef";
  const port = await startHttpsServer("localhost", ({ headers }, response) =>
    response
      .writeHead(headers.authorization === `Bearer ${token}` ? 200 : 401)
      .end(`package for ${headers.authorization}`),
  );
  const url = `https://localhost:${port}`;
  await using harness = await createHarness({
    files: { ".gitignore": "deps\n" },
    settings: {
      registries: [{ url, secret: "TOKEN" }],
      setup: `curl -sSf ${url}/package | tee deps`,
      checks: ["cat deps; false"],
    },
  });
  const options = { runnerEnv: { PATH, ...createRunnerTrust() }, secrets: { TOKEN: token } };

  const result = await harness.step("verify", { head: harness.main }, { openSandbox: () => openSandbox(options) });

  expect(result.as("verified").evidence.checks[0]?.output).toMatch(/^package for Bearer \*+/);
  expect(JSON.stringify([harness.log, result])).not.toContain(token);
});

test("a check that exceeds a limit fails with the cause, and the worker reports it", async () => {
  await using harness = await createHarness({ settings: { checks: ["for i in {1..110}; do sleep 60 & done; wait"] } });
  const options = { runnerEnv: { PATH }, limits: { memoryBytes: 2 ** 32, taskCount: 100 } };

  const result = await harness.step("verify", { head: harness.main }, { openSandbox: () => openSandbox(options) });

  expect(result.as("verified").evidence.checks[0]).toMatchObject({
    passed: false,
    output: expect.stringContaining("exceeded the limit of 100 processes and threads"),
  });
});
