// Baselines without the pipeline: the pinned Claude Code against the scripted model.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, mkdtempDisposable } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ENGINES } from "../src/domain/engines.ts";
import { type ModelRequest, modelKeys, ScriptedModel } from "../src/emulator/llm/index.ts";
import type { LaunchSpec } from "../src/engines/adapter.ts";
import { claude } from "../src/engines/claude/cli.ts";
import { writeHomeFiles } from "../src/engines/home.ts";
import type { AgentInvocation } from "../src/engines/types.ts";
import { ensureCli } from "../src/rehearsal/tools/index.ts";
import { SANDBOX_PATHS } from "../src/sandbox/types.ts";
import { MINUTE } from "../src/util/values.ts";

const model = claude.models.strong;
const credential = { name: "ANTHROPIC_API_KEY", value: modelKeys.ANTHROPIC_API_KEY } as const;

const launches = {
  /** Uses Shipboard's CLI flags, with one-word prompts and no sandbox. */
  lean(url: string): LaunchSpec {
    const limits = { timeoutMs: 600_000, idleTimeoutMs: 600_000, commandTimeoutMs: 600_000 };
    const call = {
      model,
      credential,
      limits,
      system: "Plan.",
      message: "Go.",
      schema: { type: "object" },
    };
    return claude.createLaunchSpec(call as unknown as AgentInvocation & { model: string }, url, {});
  },
  defaults: (url: string): LaunchSpec => ({
    args: ["-p", `--model=${model}`],
    env: { ANTHROPIC_BASE_URL: url, CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1" },
    files: {},
    input: "Go.",
  }),
};

/** Starts the CLI with an empty HOME, and kills it at its first model request. */
export async function measureFirstRequest(
  kind: keyof typeof launches,
): Promise<{ milliseconds: number; bytes: number }> {
  const executable = await ensureCli("claude", process.env);
  await using home = await mkdtempDisposable(join(tmpdir(), "shipboard-bench-"));
  await using scripted = await new ScriptedModel().listen();
  const { args, env, files, input } = launches[kind](scripted.urls.claude);
  const cwd = join(home.path, "checkout");
  await Promise.all([mkdir(cwd), writeHomeFiles(join(home.path, ENGINES.claude.configDirectory), files)]);

  const startedAt = Date.now();
  const cli = spawn(
    executable,
    args.map((arg) => arg.replace(SANDBOX_PATHS.home, home.path)),
    {
      cwd,
      env: { ...env, PATH: "/usr/bin:/bin", HOME: home.path, [credential.name]: credential.value },
      stdio: ["pipe", "ignore", "inherit"],
    },
  );
  const closed = once(cli, "close");
  cli.stdin.end(input);
  try {
    const [{ at, bytes }] = (await once(scripted, "request", { signal: AbortSignal.timeout(MINUTE) })) as [
      ModelRequest,
    ];
    return { milliseconds: at - startedAt, bytes };
  } finally {
    cli.kill("SIGKILL");
    await closed;
  }
}
