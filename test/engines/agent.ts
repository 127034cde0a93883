// A pinned CLI in the sandbox, behind the key proxy and a scripted provider.
import { execFileSync } from "node:child_process";
import type { EngineName } from "../../src/domain/agents.ts";
import { ENGINES } from "../../src/domain/engines.ts";
import { openEngine } from "../../src/engines/engine.ts";
import type { AgentInvocation } from "../../src/engines/types.ts";
import { getPinnedCli } from "../../src/rehearsal/tools/index.ts";
import { openSandbox } from "../../src/sandbox/sandbox.ts";
import { createDirectory, plainPath } from "../sandbox/support.ts";
import { startModel, type Turn } from "./model.ts";

export const secret = "sk-the-real-key-0123456789";
export const trackerToken = "tracker/token+0123456789";
export const done = { answer: { summary: "done" } };
export const answered = { kind: "answered", ...done };
export const limits = { turns: 10, timeoutMs: 50_000, usd: 5, idleTimeoutMs: 50_000, commandTimeoutMs: 50_000 };
const schema = {
  $schema: "https://json-schema.org/draft/2020-12/schema",
  ...{
    type: "object",
    properties: { summary: { type: "string" } },
    required: ["summary"],
    additionalProperties: false,
  },
};
export const pixel = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

const runnerEnv = { PATH: plainPath };
const sandbox = await openSandbox({ runnerEnv, secrets: { TRACKER_TOKEN: trackerToken } });

export async function createAgent(name: EngineName, turns: Turn[], files: Record<string, string> = {}) {
  const { baseUrl, requests } = await startModel(name, turns);
  const engine = await openEngine({ name, sandbox, runnerEnv, baseUrl, executable: getPinnedCli(name) });
  const checkout = createDirectory(files);
  execFileSync("git", ["init", "-q", checkout], { env: runnerEnv });
  const run = (overrides: Partial<AgentInvocation> = {}) =>
    engine.run({
      ...{ system: "ROLE-PROMPT", message: "THE-CARD", profile: "fast", schema, limits },
      checkout: { path: checkout, writable: true },
      credential: { name: ENGINES[name].credentials[0], secret },
      ...overrides,
    });
  return { run, requests, checkout };
}
