import { execFile } from "node:child_process";
import { mkdir, mkdtempDisposable, readFile, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { stringify } from "smol-toml";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import type { EngineName } from "../../../src/domain/agents.ts";
import { BuildAnswer } from "../../../src/domain/answers.ts";
import { modelKeys, Script, ScriptedModel } from "../../../src/emulator/llm/index.ts";
import { getPinnedCli } from "../../../src/rehearsal/tools/index.ts";
import { formatPromptHeading } from "../../../src/steps/registry.ts";

const schema = JSON.stringify(z.toJSONSchema(BuildAnswer, { target: "draft-7" }));

function collectEvents(engine: EngineName, args: string[], home: string, env: object, prompt: string) {
  return new Promise<Record<string, unknown>[]>((resolve) => {
    const options = { cwd: join(home, "work"), env: { HOME: home, PATH: "/usr/bin:/bin", ...env } };
    execFile(getPinnedCli(engine), args, options, (_, stdout) =>
      resolve(stdout.split("\n").flatMap((line) => (line ? [JSON.parse(line)] : []))),
    ).stdin?.end(prompt);
  });
}

/** Each sends one prompt, and returns the answer, if any. */
const clis = {
  async claude(home: string, url: string, prompt: string, resume: boolean) {
    const env = {
      ANTHROPIC_BASE_URL: url,
      ANTHROPIC_API_KEY: modelKeys.ANTHROPIC_API_KEY,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
      CLAUDE_CODE_MAX_RETRIES: "0",
    };
    const args = [
      "-p",
      "--tools",
      "Bash",
      "--allowedTools",
      "Bash",
      "--json-schema",
      schema,
      "--output-format",
      "json",
    ];
    return (await collectEvents("claude", resume ? [...args, "--continue"] : args, home, env, prompt))[0]
      ?.structured_output;
  },
  async codex(home: string, url: string, prompt: string, resume: boolean) {
    await mkdir(join(home, ".codex"), { recursive: true });
    await writeFile(join(home, "schema.json"), schema);
    const config = {
      model_provider: "scripted",
      approval_policy: "never",
      sandbox_mode: "danger-full-access",
      analytics: { enabled: false },
      features: { plugins: false, apps: false },
      model_providers: { scripted: { name: "scripted", base_url: url, env_key: "KEY", wire_api: "responses" } },
    };
    await writeFile(join(home, ".codex", "config.toml"), stringify(config));
    const flags = ["--json", "--skip-git-repo-check", "--output-schema", join(home, "schema.json"), "-"];
    const args = ["exec", ...(resume ? ["resume", "--last"] : []), ...flags];
    const events = await collectEvents("codex", args, home, { KEY: modelKeys.OPENAI_API_KEY }, prompt);
    const Message = z.object({ item: z.object({ type: z.literal("agent_message"), text: z.string() }) });
    const text = events.map((event) => Message.safeParse(event).data?.item.text).findLast(Boolean);
    return text && JSON.parse(text);
  },
};

describe.each(["claude", "codex"] as const)("the real %s CLI", (engine) => {
  test("runs a turn's command, hits a usage limit, and resumes with the next turns", async () => {
    await using home = await mkdtempDisposable(join(tmpdir(), "shipboard-model-"));
    await mkdir(join(home.path, "work"));
    const script = Script.parse({
      implementer: [
        { run: "echo one >> log", error: "usage-limit" },
        { run: "echo two >> log", summary: "Built." },
      ],
      fixer: [{ run: "echo three >> log" }],
    });
    await using model = await new ScriptedModel({ findCard: () => ({ id: "a", title: "Add a", script }) }).listen();
    const sendPrompt = (prompt: string, resume: boolean) => clis[engine](home.path, model.urls[engine], prompt, resume);

    expect(await sendPrompt(`${formatPromptHeading(7, 1, 1, "implementer")}\nBuild it.`, false)).toBeUndefined();
    const built = await sendPrompt(`${formatPromptHeading(7, 2, 1, "implementer")}\nGo on.`, true);
    const fixed = await sendPrompt(`${formatPromptHeading(7, 3, 1, "fixer")}\nFinding 4: a typo`, true);

    expect(BuildAnswer.parse(built).summary).toBe("Built.");
    expect(BuildAnswer.parse(fixed).replies).toMatchObject([{ finding: 4, status: "fixed" }]);
    expect(await readFile(join(home.path, "work", "log"), "utf8")).toBe("one\ntwo\nthree\n");
    expect(model.runs).toMatchObject([
      { card: "a", role: "implementer", engine, resumed: false },
      { role: "implementer", resumed: true },
      { role: "fixer", resumed: true },
    ]);
  });
});
