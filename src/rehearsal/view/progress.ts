import { listRunnerUsage, type Run } from "../../emulator/actions/index.ts";
import { formatShortSha, Sha } from "../../util/values.ts";
import { getIssueState } from "../output/recording.ts";
import { createDeployReports } from "../output/report.ts";
import { listPulls } from "../scenario/card.ts";
import { getWorkflowName, type RehearsalEnvironment } from "../scenario/environment.ts";
import type { StyleText } from "./markdown.ts";

/** `key` deduplicates events. */
export type ProgressEvent = { key: string; source: string; text: string; style?: Parameters<StyleText>[0] };

/** Returns the first error in the run's log, or else its last line. */
function getFailureCause(run: Run): string {
  const lines =
    run.jobs
      .findLast((job) => job.conclusion === "failure")
      ?.log.trim()
      .split("\n") ?? [];
  const line = lines.find((each) => each.includes("##[error]")) ?? lines.at(-1) ?? "";
  return (run.error ?? line.replace(/^\S+Z (##\[error])?/, "")).slice(0, 300);
}

function* listRunEvents(run: Run): Generator<ProgressEvent> {
  const workflow = getWorkflowName(run);
  const name = ["card", "deploy"].includes(workflow) ? run.title : `${workflow} (${run.event})`;
  const key = `run ${run.id} ${run.attempt}`;
  const started = run.jobs.some((job) => job.attempt === run.attempt && job.startedAt !== null);
  if (started) yield { key, source: "run", text: `${name} started`, style: "dim" };
  if (run.status !== "completed") return;

  const end = { key: `${key} end`, source: "run" };
  const seconds = listRunnerUsage(run).reduce((sum, job) => sum + job.seconds, 0);
  if (run.conclusion?.endsWith("failure"))
    yield { ...end, text: `${name} failed: ${getFailureCause(run)}`, style: "red" };
  else if (started) yield { ...end, text: `${name}: ${run.conclusion}, ${seconds.toFixed(1)} s`, style: "dim" };
}

/** Yields all progress events so far. */
export function* listProgressEvents({
  registry,
  model,
  actions,
  github,
}: RehearsalEnvironment): Generator<ProgressEvent> {
  for (const card of registry.cards.values()) {
    for (const [at, column] of card.item.path.entries()) {
      const style = column === "Blocked" ? "yellow" : "cyan";
      yield { key: `move ${card.id} ${at}`, source: "board", text: `${card.id} → ${column}`, style };
    }
    for (const pull of listPulls(card)) {
      const state = getIssueState(pull) === "open" ? (pull.pull.draft ? "a draft" : "ready") : getIssueState(pull);
      const text = `${card.id}: #${pull.number} is ${state}`;
      yield { key: text, source: "pull", text };
    }
  }
  for (const [at, run] of model.runs.entries()) {
    const text = `${run.card}: ${run.role} ${run.resumed ? "resumes" : "starts"} on ${run.model}`;
    yield { key: `agent ${at}`, source: "agent", text };
  }
  for (const text of github.faults) yield { key: text, source: "fault", text, style: "red" };
  for (const run of actions.runs) yield* listRunEvents(run);
  for (const deployment of github.repo.deployments) {
    const [deploy] = createDeployReports([deployment]);
    if (!deploy || !deployment.statuses.some(({ state }) => ["success", "failure", "error"].includes(state))) continue;
    const text = `${deploy.kind} of ${formatShortSha(Sha.parse(deploy.sha))} ${deploy.ok ? "is live" : "failed"}`;
    yield { key: `deploy ${deployment.id}`, source: "deploy", text, style: deploy.ok ? "green" : "red" };
  }
}
