import { html } from "hono/html";
import type { Item } from "../../../emulator/github/index.ts";
import type { Span } from "../../output/recording.ts";
import { type Markup, type PageContext, renderSpanAttributes } from "./context.ts";

function renderCard(pageContext: PageContext, { content }: Item, span: Span<unknown>): Markup {
  const isDraft = content.type === "DraftIssue";
  return html`<li ${renderSpanAttributes(pageContext, span)}>
    <a class="item" href="${isDraft ? "#board" : `#issue-${content.number}`}">
      <small>${isDraft ? "Draft" : `#${content.number}`}</small>${content.title}
    </a>
  </li>`;
}

/** Renders one element for each interval that a card spent in a column. The slider shows the current one. */
export function renderBoard(pageContext: PageContext): Markup {
  const { columns } = pageContext.recording;
  const spans = columns.subjects.flatMap((item) => columns.getSpans(item).map((span) => ({ item, stay: span })));
  const byColumn = Map.groupBy(spans, ({ stay: span }) => span.value);
  const names = pageContext.github.board.field.columns.map(({ name }) => name);
  const hasUnplaced = byColumn.get(null)?.some(({ stay: span }) => span.until === null);
  return html`<div class="board">
    ${[...(hasUnplaced ? [null] : []), ...names].map((name) => {
      const here = byColumn.get(name) ?? [];
      const title = name ?? "No status";
      return html`<section class="column" aria-label="${title}">
        <h3 ${here.length > 0 ? "data-visited" : ""}>${title}</h3>
        <ul>${here.map(({ item, stay: span }) => renderCard(pageContext, item, span))}</ul>
      </section>`;
    })}
  </div>`;
}
