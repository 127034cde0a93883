import type { Mode } from "../../domain/milestone-state.ts";
import type { Milestone } from "../../domain/resources.ts";
import { extractVisibleText } from "../../text/extract-visible-text.ts";
import { computeDigest } from "../../util/digest.ts";

const DIRECTIVE = /^ {0,3}\/agent\s+(spec(\s+together)?|audit)[\s.!]*$/i;

/** Returns the mode of the first directive on its own line. Hidden, quoted and fenced lines are ignored. */
export function parseMilestoneMode({ description }: Pick<Milestone, "description">): Mode | null {
  let isFenced = false;
  for (const line of extractVisibleText(description).replaceAll("\u00a0", " ").split(/\r?\n/)) {
    if (/^\s*(```|~~~)/.test(line)) isFenced = !isFenced;
    const [, word, together] = (!isFenced && DIRECTIVE.exec(line)) || [];
    if (word) return together ? "together" : word.toLowerCase() === "audit" ? "audit" : "spec";
  }
  return null;
}

/** Ignores whitespace and the title, so that saving the milestone again does not count as a new spec. */
export const computeSpecDigest = ({ description }: Milestone): string =>
  computeDigest(description.replace(/\s+/g, " ").trim());
