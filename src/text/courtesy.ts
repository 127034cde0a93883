// Text around a command that does not qualify it: courtesy words, emoji, an email's signature and its quoted reply.
import { toSingleLine } from "./characters.ts";
import { stripEmailText } from "./email.ts";

/** Longer text is never only courtesy, and is not searched. */
const MAX_COURTESY_LENGTH = 300;

const COURTESY =
  /\b(?:please|pls|plz|kindly|(?:many )?thanks(?: a lot| again| so much| all| everyone| team| in advance)?|thank you(?: very much| so much| all)?|thx|ty|tia|cheers|(?:(?:best|kind|warm) )?regards|sincerely|(?:great|good|nice) (?:job|work)|well done)\b/g;
const PRAISE = /\b(?:lgtm|looks (?:good|great)(?: to me)?|great|nice|perfect|awesome)\b/g;
const EMOJI =
  /:[\w+-]+:|[:;]-?[)dp](?!\w)|<3|\+1\b|\p{Extended_Pictographic}|\p{Emoji_Modifier}|\p{RI}|\uFE0F|\u200D/gu;
const PUNCTUATION = /[\s.,;:!…。！()*_`"'–—-]+/g;

/** Returns the words of `line` in lower case, without courtesy words, emoji and punctuation other than `?`. */
export function stripCourtesy(line: string): string {
  const text = toSingleLine(line).toLowerCase();
  if (text.length > MAX_COURTESY_LENGTH) return text;
  return text.replace(EMOJI, " ").replace(COURTESY, " ").replace(PUNCTUATION, " ").trim();
}

export const isCourtesy = (line: string): boolean =>
  stripCourtesy(line)
    .replace(PRAISE, "")
    .replace(/@[\w-]+/g, "")
    .trim() === "";

/** Returns the clauses of `line` as `stripCourtesy` leaves them. Punctuation and emoji end a clause. */
export const splitClauses = (line: string): string[] =>
  toSingleLine(line.slice(0, MAX_COURTESY_LENGTH))
    .replace(EMOJI, ",")
    .split(/[,.;:!…。！(–—]| - /)
    .map(stripCourtesy)
    .filter(Boolean);

/** Whether the lines after a command say anything that could qualify it. */
export const hasFurtherText = (followingLines: readonly string[]): boolean =>
  !stripEmailText(followingLines.map(toSingleLine).filter(Boolean)).every(isCourtesy);
