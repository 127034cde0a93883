import { html } from "hono/html";
import type { EditableText, Issue } from "../../../emulator/github/index.ts";
import { type Heading, listComments, type Span } from "../../output/recording.ts";
import { findIssue, listPulls } from "../../scenario/card.ts";
import { formatSeconds, getElapsedMs, type Markup, type PageContext, renderSpanAttributes } from "./context.ts";
import { renderMarkdown } from "./markdown.ts";

/** A text with more revisions is sampled evenly, always including the last. */
const MAX_VERSION_COUNT = 40;

function sampleVersions(versions: readonly Span<string>[]): Span<string>[] {
  const step = Math.ceil(versions.length / MAX_VERSION_COUNT);
  const sampledVersions = versions.filter((_, index) => index % step === 0 || index === versions.length - 1);
  return sampledVersions.map((version, index) => ({ ...version, until: sampledVersions[index + 1]?.from ?? null }));
}

function renderPost(pageContext: PageContext, post: EditableText, action: string): Markup[] {
  const versions = sampleVersions(pageContext.recording.texts.getSpans(post));
  const [name, bot] = post.author.login.split("[");
  return versions.map(
    (version, index) => html`<div class="post" ${renderSpanAttributes(pageContext, version)}>
      <header>
        <b>${name}</b> ${bot && html`<span class="tag">bot</span>`} ${action}
        <small>${index > 0 ? "edited " : ""}at ${formatSeconds(getElapsedMs(pageContext, version.from))}</small>
      </header>
      <div class="markdown">${renderMarkdown(version.value || "*No description provided.*", pageContext.github.serverUrl)}</div>
    </div>`,
  );
}

function describeAction(comment: ReturnType<typeof listComments>[number]): string {
  if (comment.type === "IssueComment") return "commented";
  if (comment.type === "PullRequestReviewComment") return `on ${comment.thread.path}:${comment.thread.line}`;
  return { APPROVED: "approved", CHANGES_REQUESTED: "requested changes", COMMENTED: "reviewed", DISMISSED: "reviewed" }[
    comment.state
  ];
}

function renderThread(pageContext: PageContext, issue: Issue): Markup {
  const renderHeading = (span: Span<Heading>) => html`<header ${renderSpanAttributes(pageContext, span)}>
    <h3>${span.value.title} <span>#${issue.number}</span></h3>
    <span class="state ${span.value.state}">${span.value.state}</span>
    ${issue.pull && html`<small><code>${issue.pull.head}</code> into <code>${issue.pull.base}</code></small>`}
    ${span.value.labels.map((label) => html`<span class="tag">${label}</span> `)}
  </header>`;
  return html`<article id="issue-${issue.number}" class="thread ${issue.pull ? "pull" : "issue"}">
    ${pageContext.recording.headings.getSpans(issue).map(renderHeading)} ${renderPost(pageContext, issue, "opened this")}
    ${listComments(issue).map((comment) => renderPost(pageContext, comment, describeAction(comment)))}
  </article>`;
}

/** Renders each card with its pull requests, and then the other issues, such as the control issue. */
export function renderThreads(pageContext: PageContext): Markup[] {
  const cards = [...pageContext.registry.cards.values()].flatMap((card) => {
    const issue = findIssue(card);
    return issue ? { issue, pulls: listPulls(card) } : [];
  });
  const shown = new Set<Issue>(cards.flatMap(({ issue, pulls }) => [issue, ...pulls]));
  const others = pageContext.recording.headings.subjects.filter((issue) => !shown.has(issue));
  return [...cards, ...others.map((issue) => ({ issue, pulls: [] }))].map(
    ({ issue, pulls }) => html`<div class="pair">
      ${renderThread(pageContext, issue)}
      <div>${pulls.map((pull) => renderThread(pageContext, pull))}</div>
    </div>`,
  );
}
