// What a mail client adds to a reply: the quoted message, its attribution, and a signature.

const MAX_SIGNATURE_LINES = 8;
const MAX_SIGNATURE_LINE_LENGTH = 100;

const QUOTED_MESSAGE_SEPARATOR = /^-{2,} ?(?:original|forwarded) message ?-{2,}$/i;
const SENDER_HEADER = /^\*{0,2}(?:from|von|de|van|da) ?:/i;
const DATE_HEADER = /^\*{0,2}(?:sent|date|gesendet|datum|envoyé|enviado|verzonden|inviato) ?:/i;

/** Returns the index at which a message begins that is quoted by its headers and without `>`, or `lines.length`. */
export function findQuotedMessageStart(lines: readonly string[]): number {
  const start = lines.findIndex(
    (line, index) =>
      QUOTED_MESSAGE_SEPARATOR.test(line.trim()) ||
      (SENDER_HEADER.test(line) && DATE_HEADER.test(lines[index + 1] ?? "")),
  );
  return start === -1 ? lines.length : start;
}

const FOOTER_START =
  /^(?:--|—|sent from .{1,50}|get outlook for .*|(?:\S+ ){2,4}(?:iphone|ipad|android)(?: \S+)?|.*\b(?:confidential|intended recipient).*\b(?:e-?mail|message)\b.*|.*\b(?:e-?mail|message)\b.{0,200}\b(?:confidential|intended recipient).*)$/i;
const VALEDICTION =
  /^(?:(?:many )?thanks|thank you|cheers|(?:best |kind |warm )?regards|all the best|best(?: wishes)?|sincerely)\b[\s,.!]*|^[–—~] ?/i;
const NAME = /^(?:\p{Lu}[\p{L}.'-]*(?: |$)){1,4}$/u;
/** Words that make a line a condition or a request, which a name or a job title is not. */
const QUALIFIER =
  /\b(?:only|but|not|no|don't|wait|hold|until|after|before|if|unless|once|when|first|later|except|please|today|tomorrow|\w+day|next|staging)\b| the /i;

const isQuotation = (line = ""): boolean => line.startsWith(">");

/** The text, in any language, with which a mail client introduces a quotation. It has a date or an address. */
const isAttribution = (text: string, next?: string): boolean =>
  /^on .*wrote:$/i.test(text) || (text.endsWith(":") && /\d{4}|@/.test(text) && isQuotation(next));

function stripQuotations(lines: readonly string[]): string[] {
  // Mail clients wrap a long attribution, of which the first line has the year.
  const isWrapped = (index: number) =>
    /\b\d{4}\b/.test(lines[index] ?? "") &&
    !/\b\d{4}\b/.test(lines[index + 1] ?? "") &&
    isAttribution(`${lines[index]} ${lines[index + 1]}`, lines[index + 2]);
  return lines.filter(
    (line, index) =>
      !isQuotation(line) && !isAttribution(line, lines[index + 1]) && !isWrapped(index) && !isWrapped(index - 1),
  );
}

function isSignature(lines: readonly string[]): boolean {
  if (lines.some((line) => line.length > MAX_SIGNATURE_LINE_LENGTH || QUALIFIER.test(line.replace(VALEDICTION, ""))))
    return false;
  const [first = "", ...rest] = lines;
  const [name = ""] = [first.replace(VALEDICTION, ""), ...rest].filter(Boolean);
  return NAME.test(name) || (VALEDICTION.test(first) && !name.includes(" "));
}

/** Returns those of the trimmed, non-empty `lines` that the sender wrote for this reply. */
export function stripEmailText(lines: readonly string[]): string[] {
  const footer = lines.findIndex((line) => FOOTER_START.test(line.slice(0, 500)));
  const own = stripQuotations(footer === -1 ? lines : lines.slice(0, footer)).filter((line) => !/^_{5,}$/.test(line));
  const signature = own.findIndex(
    (_, index) => own.length - index <= MAX_SIGNATURE_LINES && isSignature(own.slice(index)),
  );
  return signature === -1 ? own : own.slice(0, signature);
}
