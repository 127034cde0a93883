// The published typings are for an older markdown-it.
declare module "markdown-it-footnote" {
  export default function footnote(parser: import("markdown-it").MarkdownIt): void;
}
