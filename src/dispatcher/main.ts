import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import * as core from "@actions/core";
import { openMirror } from "../git/open-mirror.ts";
import { type Credential, connectToGitHub } from "../github/connect.ts";
import { isPausedValue } from "../reconciler/repository/pause-conditions.ts";
import { renderJobSummary } from "../render/job-summary.ts";
import { parseRunContext } from "../runner/context.ts";
import { actionsLog } from "../runner/log.ts";
import { writeSummary } from "../runner/summary.ts";
import { SetupError } from "../util/errors.ts";
import { createDispatcherContext } from "./context.ts";
import { getEventIssue } from "./event-issue.ts";
import { runDispatcher } from "./loop.ts";

/** After these events a user is likely to move a card next, which raises no event. */
const USER_EVENTS = ["issues", "issue_comment", "milestone", "repository_dispatch"];

function readCredential(): Credential {
  const [clientId, privateKey, token] = ["app-client-id", "app-key", "token"].map((name) => core.getInput(name));
  if (clientId && privateKey) return { kind: "app", clientId, privateKey };
  if (token) return { kind: "token", token };
  throw new SetupError(
    clientId || privateKey
      ? "A GitHub App needs both the variable SHIPBOARD_APP_CLIENT_ID and the secret SHIPBOARD_APP_KEY. Add the one that is missing."
      : "GITHUB_TOKEN cannot reach a board. Add a GitHub App (the variable SHIPBOARD_APP_CLIENT_ID and the secret SHIPBOARD_APP_KEY), or the secret SHIPBOARD_TOKEN.",
  );
}

async function readEventPayload(): Promise<unknown> {
  const path = process.env.GITHUB_EVENT_PATH;
  return path ? JSON.parse(await readFile(path, "utf8")) : null;
}

export async function main(): Promise<void> {
  const context = parseRunContext(process.env);
  const credential = readCredential();
  const github = connectToGitHub({
    ...context,
    githubToken: core.getInput("github-token"),
    credential,
    onSecret: core.setSecret,
  });
  const url = `${context.serverUrl}/${context.repository}.git`;
  const dispatcher = createDispatcherContext({
    github: github.client,
    artifacts: github.artifacts,
    openBoard: github.openBoard,
    mirror: openMirror({ directory: join(context.tempDirectory, "shipboard-mirror"), url, token: github.getGitToken }),
    async runDoctor() {
      const { runChecks, renderDiagnostics } = await import("../doctor/index.ts");
      const present =
        credential.kind === "app" ? ["SHIPBOARD_APP_KEY", "SHIPBOARD_APP_CLIENT_ID"] : ["SHIPBOARD_TOKEN"];
      return renderDiagnostics(await runChecks(github, { present, isWorkflowRun: true }));
    },
    clock: { now: Date.now, sleep },
    log: actionsLog,
    eventIssue: getEventIssue(context.event, await readEventPayload()),
    isPaused: isPausedValue(core.getInput("paused")),
  });
  try {
    await actionsLog.group("Moving the board on", () =>
      runDispatcher(dispatcher, USER_EVENTS.includes(context.event) ? Date.now() : 0),
    );
  } finally {
    await writeSummary(renderJobSummary(dispatcher.writeLog));
  }
}
