import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { configPaths } from "../config/index.ts";
import type { EngineName } from "../domain/agents.ts";
import { DEFAULT_ENGINE, ENGINE_NAMES } from "../domain/engines.ts";
import type { Rehearsal } from "../rehearsal/scenario/environment.ts";
import { parseScenario } from "../rehearsal/scenario/scenario.ts";
import { getErrorMessage, SetupError } from "../util/errors.ts";
import { getCheckoutRoot, queryGit } from "./checkout.ts";
import { createCheckoutScenario } from "./checkout-scenario.ts";
import { getLiveModel, launchRehearsal } from "./launch.ts";
import { packageRoot } from "./package.ts";

type Options = { out: string; online: boolean; live: boolean; show: boolean; here: boolean };

/** Parses `repo` as `PATH` or `PATH#COMMIT`, relative to the scenario `file`. */
function resolveRepository(repo: string, file: string): NonNullable<Rehearsal["from"]> {
  const literalPath = resolve(dirname(file), repo);
  const [, path = literalPath, commit] = (!existsSync(literalPath) && /^(.*)#([^#]+)$/.exec(repo)) || [];
  const directory = resolve(dirname(file), path);
  if (!existsSync(directory))
    throw new SetupError(`${file}: repo: ${directory} does not exist. Write the path relative to this file.`);
  return { path: directory, commit };
}

/** Searches the text instead of parsing it, because a scenario may contain an invalid config on purpose. */
function listMentionedEngines(scenarioText: string, from: Rehearsal["from"]): EngineName[] {
  const configTexts = configPaths.map(
    (path) => from && queryGit(from.path, "show", "--end-of-options", `${from.commit ?? "HEAD"}:${path}`),
  );
  const texts = [scenarioText, ...configTexts];
  return ENGINE_NAMES.filter((name) => name === DEFAULT_ENGINE || texts.some((text) => text?.includes(name)));
}

/** Returns the exit code. */
export async function runRehearse(
  scenarioPath: string | undefined,
  options: Options,
  env: NodeJS.ProcessEnv,
): Promise<number> {
  const demo = join(packageRoot, "examples", "demo.yml");
  const file = scenarioPath ?? demo;
  if (scenarioPath && options.here)
    throw new SetupError("--here generates its own scenario. Remove the scenario file or --here.");
  const text = options.here
    ? await createCheckoutScenario(getCheckoutRoot(), env)
    : await readFile(file, "utf8").catch((error) => {
        throw new SetupError(`The scenario cannot be read: ${getErrorMessage(error)}. ${demo} is an example.`);
      });
  const scenario = parseScenario(text, file);
  const from = scenario.repo ? resolveRepository(scenario.repo, file) : undefined;
  const out = resolve(options.out);
  return await launchRehearsal(
    { scenario, from, live: options.live ? getLiveModel(env) : undefined, out, show: options.show },
    {
      isOnline: options.online || options.live,
      engines: listMentionedEngines(text, from),
      inputPaths: [resolve(file)],
    },
    env,
  );
}
