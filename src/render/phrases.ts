// Markdown that several messages share.
import { truncateQuote } from "../domain/reasons/excerpts.ts";
import { sanitizeMarkdown } from "../text/escape.ts";

export const TRY_AGAIN = "Comment `/agent resume` to try again, or `/agent <instruction>` to steer.";

export const quoteMarkdown = (text: string): string =>
  sanitizeMarkdown(truncateQuote(text)).trimEnd().replace(/^/gm, "> ");
