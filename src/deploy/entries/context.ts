import { setTimeout as sleep } from "node:timers/promises";
import * as core from "@actions/core";
import { loadConfig } from "../../config/index.ts";
import { parseRunContext } from "../../runner/context.ts";
import { connectAsJob } from "../../runner/github.ts";
import { actionsLog } from "../../runner/log.ts";
import { writeSummary } from "../../runner/summary.ts";
import type { DeployContext } from "../context.ts";
import { collectSecrets, omitInternalVariables } from "../secrets.ts";

export function createDeployContext(name: DeployContext["name"]): DeployContext {
  const context = parseRunContext(process.env);
  const { client: github, artifacts, getGitToken } = connectAsJob(context);
  return {
    name,
    context,
    github,
    artifacts,
    remote: { url: `${context.serverUrl}/${context.repository}.git`, token: getGitToken },
    loadConfig: (commit) => loadConfig((path) => github.readFile(path, commit)),
    // The runner starts an action in the workspace.
    workspace: process.cwd(),
    env: omitInternalVariables(process.env),
    secrets: collectSecrets(core.getInput("secret-env"), process.env, core.setSecret),
    clock: { now: () => performance.now(), sleep },
    log: actionsLog,
    writeSummary,
  };
}
