import { html, raw } from "hono/html";
import type { Recording, Span } from "../../output/recording.ts";
import type { RehearsalEnvironment } from "../../scenario/environment.ts";

/** The data from which the page is rendered. */
export type PageContext = Pick<RehearsalEnvironment, "github" | "actions" | "model" | "registry"> & {
  recording: Recording;
  ended: number;
};

/** The `html` tag escapes whatever is not markup already. */
export type Markup = ReturnType<typeof html>;

export const getElapsedMs = ({ recording }: PageContext, at: number): number => at - recording.startedAt;

/** Renders the attributes that bind an element to the slider. Without scripts, the page shows the final state. */
export const renderSpanAttributes = (pageContext: PageContext, { from, until }: Omit<Span<unknown>, "value">): Markup =>
  html`data-from="${getElapsedMs(pageContext, from)}" ${until === null ? "" : raw(`data-until="${getElapsedMs(pageContext, until)}" hidden`)}`;

export const formatSeconds = (milliseconds: number): string => `${(milliseconds / 1000).toFixed(1)} s`;

export const formatUsd = (usd: number): string => `$${usd.toFixed(usd < 1 ? 3 : 2)}`;
