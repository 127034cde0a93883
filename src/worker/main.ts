// Entry point of the card action: reads the inputs, and serves the card's orders.

import { mkdtemp } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import * as core from "@actions/core";
import { getCredentialInputName, mapCredentials } from "../domain/engines.ts";
import { openEngine } from "../engines/engine.ts";
import { openTokenSource } from "../engines/oidc.ts";
import { loadUploader } from "../github/actions/upload.ts";
import { connectToGitHub } from "../github/connect.ts";
import { parseRunContext } from "../runner/context.ts";
import { actionsLog as log } from "../runner/log.ts";
import { parseCardSecrets } from "../runner/secret-variables.ts";
import { writeSummary } from "../runner/summary.ts";
import { openSandbox } from "../sandbox/sandbox.ts";
import { SetupError } from "../util/errors.ts";
import { Id } from "../util/values.ts";
import { serveOrders } from "./serve.ts";
import { BareRepository } from "./workspace/bare-repository.ts";
import { createActionsCache } from "./workspace/setup-cache.ts";

/** Loading the uploader blocks the event loop, so git and the first requests are started before it. */
const UPLOADER_LOAD_DELAY_MS = 40;

function getNumberInput(name: string): number {
  const text = core.getInput(name);
  const number = Id.safeParse(/^\d+$/.test(text) && Number(text)).data;
  if (!number) throw new SetupError(`The input "${name}" is "${text}". Pass on the number that the dispatcher gave.`);
  return number;
}

/** The runner masks only what comes from `secrets`, and a key may come from a vault's action. */
function getSecretInput(name: string): string {
  const secret = core.getInput(name);
  if (secret) core.setSecret(secret);
  return secret;
}

export async function main(): Promise<void> {
  const runnerEnv = process.env;
  const context = parseRunContext(runnerEnv);
  const [card, firstOrder] = [getNumberInput("card"), getNumberInput("order")];
  const githubToken = getSecretInput("github-token");
  if (!githubToken)
    throw new SetupError('The input "github-token" is empty. Leave it out to use the job\'s own token.');
  const { client, artifacts, getGitToken: gitToken } = connectToGitHub({ ...context, githubToken, credential: null });

  const abortController = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => abortController.abort());

  const directory = await mkdtemp(join(context.tempDirectory, "shipboard-card-"));
  const remote = { url: `${context.serverUrl}/${context.repository}.git`, token: gitToken };
  const repository = new BareRepository(join(directory, "copy.git"), remote, runnerEnv);
  // Prefetches during the order lookup: the order's base is usually `context.sha`. Errors recur on first use.
  Promise.allSettled([
    repository.history.ensureCommits([context.sha], 1),
    client.getRepository(),
    sleep(UPLOADER_LOAD_DELAY_MS).then(loadUploader),
  ]);
  await serveOrders({
    card,
    firstOrder,
    client,
    artifacts,
    directory,
    runnerEnv,
    log,
    repository,

    run: context.runId,
    startedAt: () => client.getJobStartTime(context.runId),
    cache: createActionsCache(),
    credentials: mapCredentials((name) => getSecretInput(getCredentialInputName(name))),
    // Asynchronous, so that invalid secrets become the order's result and the card shows the cause.
    openSandbox: async () =>
      openSandbox({
        runnerEnv,
        secrets: parseCardSecrets(core.getInput("card-secrets"), core.setSecret),
        log: log.info,
      }),
    openEngine: (name, sandbox, prices) =>
      openEngine({
        name,
        sandbox,
        runnerEnv,
        prices,
        executable: core.getInput(`${name}-path`) || undefined,
        baseUrl: core.getInput(`${name}-url`) || undefined,
        log: log.info,
      }),
    openTokenSource: (name, providers) =>
      openTokenSource(name, providers, {
        runnerEnv,
        getIdToken: core.getIDToken,
        baseUrl: core.getInput(`${name}-url`),
      }),
    summarize: writeSummary,
    signal: abortController.signal,
  });
}
