// What a line that begins with `/agent` means.
import type { CommandSyntaxError } from "./command-errors.ts";
import { type CommandLine, findCommandLines } from "./command-lines.ts";
import { hasFurtherText, isCourtesy, stripCourtesy } from "./courtesy.ts";
import { type BareKind, commandWords, findSimilarCommand, isStopRequest, isTypo } from "./similar-command.ts";

/** `text` is all that was written after `/agent`. While a question is open, it is the answer. */
export type Command =
  | { kind: BareKind }
  | { kind: "cancel"; text: string }
  | { kind: "fail"; what: string; text: string }
  | { kind: "accept"; finding: number; why: string; text: string }
  | { kind: "instruction"; text: string }
  | { kind: "malformed"; error: CommandSyntaxError; text: string | null };

/** A comment with more commands than this is a pasted log or a list, and none of them is acted on. */
const MAX_COMMAND_COUNT = 20;

const rejectLine = (error: CommandSyntaxError, text: string | null): Command => ({ kind: "malformed", error, text });

const createSuggestion = (usage: string, text: string): Command =>
  rejectLine({ kind: "resembles-command", usage }, text);

const removeSeparator = (text: string): string => text.replace(/^(?:[\s:,.!]|[-–—]\s)+/, "");

const ACCEPT =
  /^accept[\s:]*(?:findings?\s+)?((?:#?f?[1-9]\d{0,8}(?:, ?(?:and )?| and )){0,19}#?f?[1-9]\d{0,8})(?=$|\s|[:,.](?!\d))/i;

function parseAccept(text: string): Command[] | null {
  const [match = "", numbers] = ACCEPT.exec(text) ?? [];
  const why = removeSeparator(text.slice(match.length));
  // "accept 2 or more arguments" is an instruction.
  if (numbers && /^or /i.test(why)) return null;
  if (numbers && why)
    return (numbers.match(/\d+/g) ?? []).map((id) => ({ kind: "accept", finding: Number(id), why, text }));
  // "accept both date formats" is an instruction.
  const isAttempt =
    /^accept[\s:,.!]*(?:$|#?f?\d|\s(?:it|this|that|all|(?:the |these |both )?findings?)(?:[\s:,.!]*$|[:,.]| is\b| because\b)|\sfinding\b)/i.test(
      text,
    );
  return isAttempt ? [rejectLine({ kind: "incomplete-accept" }, text)] : null;
}

/** `approve` and `revert` cannot be taken back in time, so any text that might qualify them makes them ambiguous. */
function parseIrreversible({ argument, followingLines }: CommandLine, text: string): Command | null {
  const [match = "", word] = /^(approve|revert)(?![\w-])/i.exec(argument) ?? [];
  const kind = commandWords.get(word?.toLowerCase() ?? stripCourtesy(argument));
  if (kind !== "approve" && kind !== "revert") return null;
  if ((!word || isCourtesy(argument.slice(match.length))) && !hasFurtherText(followingLines)) return { kind };
  return rejectLine({ kind: "has-further-text", command: kind }, text);
}

function parseBare(argument: string, text: string): Command | null {
  const [first = "", ...rest] = stripCourtesy(argument).split(" ");
  const kind = commandWords.get(first.replace(/^(help|status)\?+$/, "$1"));
  if (kind && isCourtesy(rest.join(" "))) return { kind };
  if (!isStopRequest(argument)) return null;
  // "stop, and report the row" can be the answer to a question.
  return /^\w+, (?:and|but|then) /i.test(argument) ? { kind: "cancel", text } : { kind: "cancel" };
}

function parseLine(line: CommandLine): Command | Command[] {
  const { argument, followingLines } = line;
  // It may be someone else's words.
  if (line.continuesQuotation) return rejectLine({ kind: "continues-quotation" }, null);
  const text = [argument, ...followingLines].join("\n").trim();
  const exact = parseIrreversible(line, text) ?? parseBare(argument, text) ?? parseAccept(text);
  if (exact) return exact;
  if (/^fail(?=$|[\s:,.!])/i.test(text)) {
    const what = removeSeparator(text.slice("fail".length));
    return what ? { kind: "fail", what, text } : rejectLine({ kind: "incomplete-fail" }, text);
  }
  if (!/[^\s.!]/.test(text)) {
    return rejectLine({ kind: "empty-command" }, null);
  }

  const [firstLine = "", ...otherLines] = text.split("\n");
  const words = stripCourtesy(firstLine);
  const [, verb = ""] = /^(\S+) #?\d+(?: |$)/.exec(words) ?? [];
  if (!["accept", "except"].includes(verb) && isTypo(verb, "accept"))
    return createSuggestion("accept <finding> <why>", text);
  const similar = findSimilarCommand(firstLine, hasFurtherText(otherLines));
  return similar ? createSuggestion(similar, text) : { kind: "instruction", text };
}

/** Text after a later command that takes none still qualifies an earlier `approve` or `revert`. */
function attachTrailingText(line: CommandLine, index: number, lines: readonly CommandLine[]): CommandLine {
  const bareLines = lines.slice(index + 1).filter(({ argument }) => commandWords.has(stripCourtesy(argument)));
  if (!/^(?:approve|revert)$/.test(stripCourtesy(line.argument))) return line;
  return { ...line, followingLines: [line, ...bareLines].flatMap(({ followingLines }) => followingLines) };
}

/** Returns the commands of a comment, in the order in which they were written. */
export function parseCommands(body: string): Command[] {
  const lines = findCommandLines(body);
  if (lines.length <= MAX_COMMAND_COUNT) return lines.map(attachTrailingText).flatMap(parseLine);
  return [rejectLine({ kind: "too-many-commands", maxCount: MAX_COMMAND_COUNT }, null)];
}
