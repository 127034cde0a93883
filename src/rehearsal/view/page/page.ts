// Renders report.html, a single self-contained file.
import { hash } from "node:crypto";
import { html, raw } from "hono/html";
import type { Recording } from "../../output/recording.ts";
import { renderBoard } from "./board.ts";
import { formatSeconds, formatUsd, getElapsedMs, type Markup, type PageContext } from "./context.ts";
import { player } from "./player.ts";
import { style } from "./style.ts";
import { renderThreads } from "./threads.ts";
import { createRows, type Row, renderTimeline } from "./timeline.ts";

/** Defence in depth behind the sanitizer: the browser runs no other script and fetches nothing. */
const POLICY = [
  "default-src 'none'",
  "style-src 'unsafe-inline'",
  `script-src 'sha256-${hash("sha256", player, "base64")}'`,
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

const renderDocument = (failure: string | null, figures: Markup | null, body: Markup | null): string =>
  String(html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Shipboard rehearsal</title>
<style>${raw(style)}</style>
<header class="top">
  <div>
    <h1>Shipboard rehearsal</h1>
    <p>${failure === null ? "The story ran to its end." : html`<mark>The story did not run to its end.</mark>`}</p>
  </div>
  ${figures}
</header>
${failure !== null && html`<pre class="failure" role="alert">${failure}</pre>`}
${body}
</html>
`);

function renderTotals(pageContext: PageContext, rows: readonly Row[]): Markup {
  const { agents = [], jobs = [] } = Object.groupBy(rows, ({ kind }) => (kind === "agent" ? "agents" : "jobs"));
  const formatCost = (subset: Row[]) =>
    subset.length > 0 && subset.every(({ usd }) => usd === null)
      ? "unknown"
      : formatUsd(subset.reduce((sum, { usd }) => sum + (usd ?? 0), 0));
  const figures = {
    Time: formatSeconds(getElapsedMs(pageContext, pageContext.ended)),
    Jobs: jobs.length,
    "Agent runs": agents.length,
    "Runner cost": formatCost(jobs),
    "Model cost": formatCost(agents),
  };
  return html`<dl class="figures">
    ${Object.entries(figures).map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}
  </dl>`;
}

function renderPlayer(pageContext: PageContext): Markup {
  const { columns } = pageContext.recording;
  const moves = columns.subjects.flatMap((item) =>
    columns.getSpans(item).map(({ from }) => getElapsedMs(pageContext, from)),
  );
  const end = getElapsedMs(pageContext, pageContext.ended);
  return html`<div id="player" hidden>
    <button id="play">Play</button>
    <button id="back" aria-label="Previous move" title="Previous move">‹</button>
    <button id="next" aria-label="Next move" title="Next move">›</button>
    <input id="time" type="range" aria-label="Time" max="${end}" value="${end}"
      data-moves="${JSON.stringify(moves.sort((a, b) => a - b))}">
    <output id="clock" aria-live="off"></output>
  </div>`;
}

export const renderEmptyPage = (failure: string): string => renderDocument(failure, null, null);

export function renderPage(
  { github, actions, model, registry }: Omit<PageContext, "recording" | "ended">,
  recording: Recording,
  failure: string | null,
): string {
  const pageContext = { github, actions, model, registry, recording, ended: Date.now() + 1 };
  const rows = createRows(pageContext);
  const body = html`${renderPlayer(pageContext)}
    <main>
      <h2 id="board">Board</h2>
      ${renderBoard(pageContext)}
      <h2>Jobs and agents
        <small>at list prices, each job rounded up to a minute. A scripted model's tokens follow the size of its requests.</small>
      </h2>
      ${renderTimeline(pageContext, rows)}
      <h2>Issues and pull requests <small>as they stood at the slider's moment</small></h2>
      ${renderThreads(pageContext)}
    </main>
    ${raw(`<script>${player}</script>`)}`;
  return renderDocument(failure, renderTotals(pageContext, rows), body);
}
