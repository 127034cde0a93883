const CUT = "… [cut]";
const graphemes = new Intl.Segmenter("en", { granularity: "grapheme" });

/** Returns the start of the grapheme cluster that contains the code unit at `index`. */
export function findGraphemeStart(text: string, index: number): number {
  const from = Math.max(0, index - 256);
  const start = graphemes.segment(text.slice(from, index + 2)).containing(index - from)?.index ?? index - from;
  // A cluster that is longer than the window is split between code points.
  if (from > 0 && start < 2) return (text.codePointAt(index - 1) ?? 0) > 0xffff ? index - 1 : index;
  return from + start;
}

/** Returns at most `maxLength` UTF-16 code units, including the truncation marker. Truncate before escaping. */
export function truncate(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text;
  if (maxLength < 1) return "";
  const mark = maxLength > 4 * CUT.length ? CUT : "…";
  return text.slice(0, findGraphemeStart(text, maxLength - mark.length)) + mark;
}

const unseen = /[[\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}\uFFF9-\uFFFB]--[\t\n]]/v;
// Emoji are built with joiners, selectors and tags, and Persian and the Indic scripts spell with joiners.
const joining = /[\p{sc=Arabic}\p{sc=Syriac}\u0900-\u0DFF][\u200C\u200D](?=[\p{L}\p{M}])/v;
const keptOrUnseen = new RegExp(String.raw`((?=\p{Emoji})\p{RGI_Emoji}|${joining.source})|${unseen.source}`, "gv");

/** Removes zero-width and control characters, and normalizes line endings to `\n`. */
export function stripInvisible(text: string): string {
  const lines = text.replace(/\r\n?|[\u0085\u2028\u2029]/g, "\n");
  return unseen.test(lines) ? lines.replace(keptOrUnseen, "$1") : lines;
}

export const toSingleLine = (text: string): string => stripInvisible(text).replace(/\s+/g, " ").trim();
