// The jobs of the dispatch and relay workflows, wired as their entry points wire them.
import { createDispatcherContext } from "../../../src/dispatcher/context.ts";
import { getEventIssue } from "../../../src/dispatcher/event-issue.ts";
import { runDispatcher } from "../../../src/dispatcher/loop.ts";
import { parseOverride } from "../../../src/dispatcher/record-override.ts";
import { artifactFiles, artifactNames } from "../../../src/domain/names.ts";
import type { Mirror } from "../../../src/git/mirror.ts";
import type { Credential, GitHubConnection } from "../../../src/github/connect.ts";
import { renderJobSummary } from "../../../src/render/job-summary.ts";
import { createMemoryMirror } from "../git/mirror.ts";
import { connectGitHub, getInput, type JobContext } from "./job-context.ts";

const USER_EVENTS = ["issues", "issue_comment", "milestone", "repository_dispatch"];

function createMirror({ simulator, job, transport }: JobContext, github: GitHubConnection): Mirror {
  const { repo } = job.run;
  const createMirrorFor = (token: string) =>
    createMemoryMirror(simulator.getGit(repo), repo, async () => simulator.github.tokens.identify(token));
  const mirror = createMirrorFor("");
  return {
    ...mirror,
    findSecrets: (changes) => simulator.clock.pauseDuring(mirror.findSecrets(changes)),
    async push(ref, from, to) {
      const token = await github.getGitToken();
      return transport.send({ write: "push", text: `${to ? "push" : "delete"} ${ref}` }, () =>
        createMirrorFor(token).push(ref, from, to),
      );
    },
  };
}

export async function runDispatchJob(context: JobContext): Promise<void> {
  const { simulator, job, transport, log, watcher } = context;
  const token = getInput(context, "token");
  const credential: Credential = token
    ? { kind: "token", token }
    : { kind: "app", clientId: getInput(context, "app-client-id"), privateKey: simulator.github.githubApp.privateKey };
  const github = connectGitHub(context, credential);
  const dispatcher = createDispatcherContext({
    github: github.client,
    artifacts: github.artifacts,
    openBoard: github.openBoard,
    mirror: createMirror(context, github),
    clock: { now: simulator.clock.now, sleep: transport.sleep },
    log,
    eventIssue: getEventIssue(job.run.event, job.run.payload),
    isPaused: !/^(|0|false|no|off)$/i.test(getInput(context, "paused")),
  });
  try {
    await runDispatcher(
      simulator.mutateDispatcher(dispatcher),
      USER_EVENTS.includes(job.run.event) ? simulator.clock.now() : 0,
    );
  } finally {
    watcher.summary(renderJobSummary(dispatcher.writeLog));
  }
}

export async function runRecordJob(context: JobContext): Promise<void> {
  const [command = "", card = "", dryRun = ""] = ["command", "card", "dry-run"].map((name) => getInput(context, name));
  const data = Buffer.from(JSON.stringify(parseOverride({ command, card, dryRun })));
  await connectGitHub(context).artifacts.upload(artifactNames.override, { [artifactFiles.data]: data }, 1);
}

export async function runRelayJob(context: JobContext): Promise<void> {
  await connectGitHub(context).client.dispatchWorkflow("dispatch", {});
}
