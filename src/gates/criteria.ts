// A criterion's command comes from an agent and runs in a shell, so it may add nothing but plain arguments.
import { listNarrowings } from "./narrowing.ts";

const MAX_COMMAND_LENGTH = 1_000;

// Narrower than any shell's grammar on purpose: any other syntax is rejected.
const PLAIN_WORD = /^(?:[\p{L}\p{M}\p{N}_@%+=:,./-]|'[^'\p{Cc}]*'|"(?:[^"$`\\\p{Cc}]|\\[^$`\p{Cc}]|\$(?="))*")+$/u;

const splitWords = (command: string): string[] => command.match(/(?:'[^']*'|"(?:[^"\\]|\\.)*"|[^ ])+/gs) ?? [];

/** `*` stands for any part of one plain word. */
function matchesShape(word: string, pattern: string): boolean {
  if (word === pattern && !pattern.includes("*")) return true;
  const [first = "", ...pieces] = pattern.split("*");
  const last = pieces.pop();
  if (last === undefined || !PLAIN_WORD.test(word) || !word.startsWith(first)) return false;
  // In `--filter *`, the wildcard matches a value, not another option.
  if (first === "" && /^["']*-/.test(word)) return false;
  let offset = first.length;
  for (const piece of pieces) {
    offset = word.indexOf(piece, offset);
    if (offset < 0) return false;
    offset += piece.length;
  }
  return word.slice(offset).endsWith(last);
}

/** Returns the message for the planner if `command` is not allowed as a criterion's command. */
export function findCriterionError(
  command: string,
  checks: readonly string[],
  shapes: readonly string[],
): string | null {
  const trimmedCommand = command.trim();
  if (checks.some((check) => check.trim() === trimmedCommand)) return null;
  if (trimmedCommand.length > MAX_COMMAND_LENGTH)
    return `The command has more than ${MAX_COMMAND_LENGTH} characters. Shorten it.`;

  const words = splitWords(trimmedCommand);
  const afterShapes = shapes
    .map(splitWords)
    .filter((shape) => shape.every((pattern, index) => matchesShape(words[index] ?? "", pattern)))
    .map((shape) => words.slice(shape.length));
  const afterChecks = checks
    .map((check) => check.trim())
    // After `;`, `&` or `|`, further words would be a command of their own.
    .filter((check) => trimmedCommand.startsWith(`${check} `) && !/[;&|]$/.test(check))
    .map((check) => splitWords(trimmedCommand.slice(check.length)));
  const narrowings = checks.flatMap((check) => listNarrowings(words, splitWords(check.trim())));
  const additions = [...afterChecks, ...afterShapes, ...narrowings];
  if (additions.some((added) => added.every((word) => PLAIN_WORD.test(word)))) return null;

  const quotedCommand = JSON.stringify(trimmedCommand);
  if (additions.length > 0) {
    return `${quotedCommand} adds shell syntax. Add only plain arguments, and put any with special characters in single quotes.`;
  }
  const allowed = [...checks, ...shapes].map((start) => JSON.stringify(start)).join(", ");
  return `${quotedCommand} is not one of this repository's commands. Start with one of ${allowed}, and add only plain arguments. A path in a check may be replaced by paths inside it.`;
}
