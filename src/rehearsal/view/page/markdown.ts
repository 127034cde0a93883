import { raw } from "hono/html";
import { micromark } from "micromark";
import { gfm, gfmHtml } from "micromark-extension-gfm";
import sanitize from "sanitize-html";
import type { Markup } from "./context.ts";

const TAGS = `a b blockquote br code dd del details div dl dt em h1 h2 h3 h4 h5 h6 hr i input ins kbd li ol p pre s samp
  span strong sub summary sup table tbody td tfoot th thead tr ul`.split(/\s+/);

const ALERT = /<blockquote>\n<p>\[!(NOTE|TIP|IMPORTANT|WARNING|CAUTION)]\n/g;
/** GitHub shortens the bare URL of an issue or a pull request. */
const BARE_URL = /(?<=<a href="#issue-(\d+)">)http[^<]*/g;

/** The local GitHub no longer runs when the page is opened, so its URLs become anchors or are removed. */
function linkTo(href: string, serverUrl: string): sanitize.Attributes {
  const url = URL.parse(href);
  if (!url) return {};
  if (url.origin !== new URL(serverUrl).origin) return { href, rel: "noreferrer" };
  const [, kind, id] = /\/(issues|pull|runs)\/(\d+)/.exec(url.pathname) ?? [];
  return id ? { href: `#${kind === "runs" ? "run" : "issue"}-${id}` } : {};
}

/** Renders untrusted GitHub Markdown as HTML without scripts or external resources. An image becomes its alt text. */
export function renderMarkdown(markdown: string, serverUrl: string): Markup {
  const unsafe = micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });
  const safe = sanitize(unsafe, {
    allowedTags: TAGS,
    allowedAttributes: {
      a: ["href", "rel"],
      details: ["open"],
      input: ["type", "checked", "disabled"],
      ol: ["start"],
      td: ["align"],
      th: ["align"],
    },
    allowedSchemes: ["http", "https", "mailto"],
    transformTags: {
      a: (tagName, { href = "" }) => ({ tagName, attribs: linkTo(href, serverUrl) }),
      img: (_, { alt }) => ({ tagName: "em", attribs: {}, text: alt ? `Image: ${alt}` : "Image" }),
      input: (tagName, { checked }) => ({
        tagName,
        attribs: { type: "checkbox", disabled: "", ...(checked !== undefined && { checked: "" }) },
      }),
    },
  });
  const renderAlert = (_: string, kind: string) => `<blockquote class="alert"><b>${kind.toLowerCase()}</b><p>`;
  return raw(safe.replace(ALERT, renderAlert).replace(BARE_URL, "#$1"));
}
