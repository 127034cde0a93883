import { html } from "hono/html";
import type { Job } from "../../../emulator/actions/index.ts";
import type { AgentRun } from "../../../emulator/llm/index.ts";
import { formatCount } from "../../../text/format.ts";
import { calculateRunnerUsd, getBilledMinutes } from "../../output/runner-cost.ts";
import { getWorkflowName } from "../../scenario/environment.ts";
import { formatSeconds, formatUsd, getElapsedMs, type Markup, type PageContext } from "./context.ts";

export type Row = {
  kind: "dispatch" | "card" | "deploy" | "other" | "agent";
  anchor: string;
  name: string;
  detail: string;
  start: number;
  end: number;
  failure: string | null;
  used: string;
  usd: number | null;
};

function createJobRows(pageContext: PageContext, { run, name, runsOn, startedAt, endedAt, conclusion }: Job): Row[] {
  if (startedAt === null) return [];
  const workflow = getWorkflowName(run);
  const kind = (["dispatch", "card", "deploy"] as const).find((known) => known === workflow) ?? "other";
  const end = endedAt ?? pageContext.ended;
  const minutes = getBilledMinutes((end - startedAt) / 1000);
  const job = name.split(" / ").at(-1);
  const row: Row = {
    kind,
    anchor: `run-${run.id}`,
    start: startedAt,
    end,
    name: kind === "card" ? run.title : run.workflowName,
    detail: kind === "card" ? runsOn : `${job}, on ${run.event}`,
    failure: conclusion === "success" ? null : (conclusion ?? "unfinished"),
    used: `${minutes} min`,
    usd: calculateRunnerUsd(runsOn, minutes),
  };
  return [row];
}

function createAgentRow({ recording }: PageContext, run: AgentRun): Row {
  const spend = recording.spend.get(run);
  return {
    kind: "agent",
    anchor: "",
    start: run.start,
    end: run.end,
    failure: null,
    name: run.role,
    detail: `${run.card}, ${run.model}${run.resumed ? ", resumed" : ""}`,
    used: spend ? `${formatCount(spend.tokens)} tokens` : "",
    usd: spend?.usd ?? null,
  };
}

/** Lists the jobs that got a runner by start time, with each card job followed by its agent runs. */
export function createRows(pageContext: PageContext): Row[] {
  const compareByStart = (one: Row, other: Row) => one.start - other.start;
  const jobs = pageContext.actions.runs
    .flatMap(({ jobs }) => jobs.flatMap((job) => createJobRows(pageContext, job)))
    .sort(compareByStart);
  const agents = Map.groupBy(pageContext.model.runs, (run) =>
    jobs.findLast(({ kind, name, start }) => kind === "card" && start <= run.start && name.includes(`#${run.number},`)),
  );
  const listAgentRows = (job: Row | undefined) =>
    (agents.get(job) ?? []).map((run) => createAgentRow(pageContext, run));
  return [...jobs.flatMap((job) => [job, ...listAgentRows(job)]), ...listAgentRows(undefined)];
}

export function renderTimeline(pageContext: PageContext, rows: readonly Row[]): Markup {
  const formatPercent = (time: number) =>
    `${((100 * time) / getElapsedMs(pageContext, pageContext.ended)).toFixed(2)}%`;
  const firstRows = new Map(rows.toReversed().map((row) => [row.anchor, row]));
  const renderRow = (
    row: Row,
  ) => html`<tr class="${row.kind}" ${row.anchor && firstRows.get(row.anchor) === row ? html`id="${row.anchor}"` : ""}>
    <th scope="row">${row.name} ${row.failure && html`<mark>${row.failure}</mark>`} <small>${row.detail}</small></th>
    <td class="lane">
      <i style="left: ${formatPercent(getElapsedMs(pageContext, row.start))}; width: ${formatPercent(row.end - row.start)}"></i>
    </td>
    <td>${formatSeconds(row.end - row.start)}</td>
    <td>${row.used}</td>
    <td>${row.usd === null ? "unknown" : formatUsd(row.usd)}</td>
  </tr>`;
  return html`<div class="scrolls">
    <table class="timeline">
      <thead><tr><th>Job or agent</th><th class="lane">When</th><th>Time</th><th>Used</th><th>Cost</th></tr></thead>
      <tbody>${rows.map(renderRow)}</tbody>
    </table>
  </div>`;
}
