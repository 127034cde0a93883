import { globSync } from "node:fs";
import { mkdtemp, readFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { z } from "zod";
import { readSource } from "../config/document.ts";
import { configPaths, listCardSecretNames, loadConfig, parseConfig } from "../config/index.ts";
import { listEngines } from "../doctor/requirements.ts";
import type { Config } from "../domain/config.ts";
import { mapCredentials } from "../domain/engines.ts";
import type { Live } from "../emulator/llm/index.ts";
import { outputs } from "../rehearsal/output/directory.ts";
import { listCommits } from "../rehearsal/replay/commits.ts";
import { type CardResult, describeSkipReason, summarizeResults } from "../rehearsal/replay/results.ts";
import { createLiveSettings, createScriptedSettings } from "../rehearsal/replay/settings.ts";
import { Scenario } from "../rehearsal/scenario/scenario.ts";
import { SetupError } from "../util/errors.ts";
import { getCheckoutRoot, queryGit, readFileOrNull } from "./checkout.ts";
import { getCardSecrets } from "./job-environment.ts";
import { getLiveModel, launchRehearsal } from "./launch.ts";
import { formatResults } from "./replay-output.ts";
import { printJson, printLines, stripControlCharacters } from "./terminal.ts";

type Options = {
  commits: number;
  ref: string;
  config?: string;
  out?: string;
  live: boolean;
  modelUrl?: string;
  json: boolean;
};

const PROMPTS_PATTERN = ".github/shipboard/**/*.md";

/** Reads the working tree, so that a config can be tried before it is committed. */
async function readConfig(root: string, configPath: string | undefined) {
  const candidates = configPath ? [resolve(configPath)] : configPaths.map((path) => join(root, path));
  const bytes = candidates.map(readFileOrNull).find(Boolean);
  if (!bytes) {
    const remedy = configPath ? "Check the value of --config." : "Run `shipboard init --files-only` to write it.";
    throw new SetupError(`${candidates[0]} does not exist. ${remedy}`);
  }
  const config = configPath
    ? parseConfig(bytes, configPath)
    : await loadConfig(async (path) => readFileOrNull(join(root, path)));
  const { data } = z.object({ data: z.record(z.string(), z.unknown()) }).parse(readSource(bytes));
  return { config, userSettings: data };
}

async function readPrompts(root: string): Promise<Record<string, string>> {
  const paths = globSync(PROMPTS_PATTERN, { cwd: root });
  return Object.fromEntries(
    await Promise.all(paths.map(async (path) => [path, await readFile(join(root, path), "utf8")])),
  );
}

function getReplayModel(config: Config, origin: string | undefined, env: NodeJS.ProcessEnv): Live {
  const { keys } = getLiveModel(env);
  for (const engine of listEngines(config)) {
    const names = config.credentials[engine];
    if (!names.some((name) => keys[name]))
      throw new SetupError(`--live needs ${names.join(" or ")}, which the config's \`credentials.${engine}\` names.`);
  }
  return { keys, origin };
}

/** Returns the exit code. */
export async function runReplay(options: Options, env: NodeJS.ProcessEnv): Promise<number> {
  if (options.modelUrl && !options.live) throw new SetupError("--model-url needs --live.");
  const root = getCheckoutRoot();
  const { config, userSettings } = await readConfig(root, options.config);
  const tipSha = queryGit(root, "rev-parse", "--verify", "--end-of-options", `${options.ref}^{commit}`);
  if (!tipSha) throw new SetupError(`${options.ref} is not a commit in ${root}. Name a commit or a branch with --ref.`);
  const commits = listCommits(root, tipSha, options.commits, config);
  const baseSha = commits.find(({ skipReason }) => !skipReason)?.parentSha;
  if (!baseSha) {
    const reasons = commits.map(
      ({ sha, skipReason }) => skipReason && `${sha.slice(0, 7)}: ${describeSkipReason(skipReason)}`,
    );
    throw new SetupError(["No commit can be replayed. Select others with --commits or --ref.", ...reasons].join("\n"));
  }

  const live = options.live ? getReplayModel(config, options.modelUrl, env) : undefined;
  const secretNames = listCardSecretNames(config.work);
  const scenario = Scenario.parse({
    config: live ? createLiveSettings(userSettings) : createScriptedSettings(userSettings),
    files: await readPrompts(root),
    github: {
      // Checks may name the branch, as in `git diff origin/master`.
      "default-branch": getDefaultBranch(root),
      secrets: {
        ...(!live && mapCredentials(() => true)),
        SHIPBOARD_CARD_SECRETS: getCardSecrets(secretNames, env),
      },
    },
    story: [],
  });
  // The default is outside the repository, which a replay never changes.
  const out = options.out ? resolve(options.out) : await mkdtemp(join(tmpdir(), "shipboard-replay-"));
  const exitCode = await launchRehearsal(
    {
      scenario,
      from: { path: root, commit: baseSha },
      live,
      replay: { repositoryPath: root, commits, userSettings, dailyUsd: config.limits.dailyUsd },
      out,
      show: false,
    },
    { isOnline: true, engines: listEngines(config), inputPaths: [] },
    env,
  );

  const cards: CardResult[] = JSON.parse(readFileOrNull(join(out, outputs.replay))?.toString() ?? "[]");
  const summary = {
    live: options.live,
    complete: exitCode === 0,
    outputDirectory: out,
    cards,
    totals: summarizeResults(cards),
  };
  if (options.json) printJson(summary);
  else if (cards.length > 0) printLines("", stripControlCharacters(formatResults(cards, options.live)));
  // An unsolved card is a measurement of a live model, not a failure of the replay.
  const hasFailure = !live && cards.some(({ outcome }) => outcome === "blocked" || outcome === "mismatch");
  return exitCode || Number(hasFailure);
}

function getDefaultBranch(root: string): string {
  const remoteHead = queryGit(root, "symbolic-ref", "--short", "refs/remotes/origin/HEAD")?.replace(/^origin\//, "");
  return remoteHead || queryGit(root, "branch", "--show-current") || "main";
}
