import { findGraphemeStart, stripInvisible } from "./characters.ts";

const REDACTED = "[redacted]";
const CUT = "[earlier output cut]\n";

const tokenShapes = [
  /\b(?:gh[pousr]_[\w.-]{20,}|github_pat_\w{20,}|glpat-[\w-]{20,}|npm_\w{36,}|pypi-[\w-]{50,})/g,
  /\b(?:sk-[\w-]{20,}|[sr]k_(?:live|test)_\w{16,}|xox[abeprs]-[\w-]{10,}|AIza[\w-]{35}|A[KS]IA[A-Z0-9]{16})/g,
  /(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/g,
  /-----BEGIN [A-Z ]{0,30}PRIVATE KEY-----.*?(?:-----END [A-Z ]{0,30}PRIVATE KEY-----|$)/gs,
  /(?<=\bauthorization["']?: {0,3}["']?(?:bearer|basic|token) )[\w.~+/=-]{8,}/gi,
  /(?<=:\/\/[^\s:/@]{0,100}:)[^\s/@]{1,500}(?=@)/g,
  /(?<=[?&](?:sig|token|access_token|X-Amz-Signature)=)[\w%.~+/=-]{16,}/g,
];

/** The encodings in which programs print a secret: verbatim, line by line, in JSON, in a URL and in base64. */
const listEncodings = (secret: string): string[] => [
  secret,
  ...secret.split(/\r?\n/).filter((line) => line.length >= 16),
  JSON.stringify(secret).slice(1, -1),
  encodeURIComponent(secret.toWellFormed()),
  Buffer.from(secret).toString("base64").replaceAll("=", ""),
];

/** Redacts the given secrets, and every string that matches a well-known token format. */
export function redactSecrets(text: string, secrets: readonly string[]): string {
  const forms = new Set(secrets.map((secret) => secret.trim()).flatMap(listEncodings));
  forms.delete("");
  const longestFirst = [...forms].sort((a, b) => b.length - a.length).map((form) => RegExp.escape(form));
  const known = forms.size > 0 ? [new RegExp(longestFirst.join("|"), "g")] : [];
  return [...known, ...tokenShapes].reduce((rest, shape) => rest.replace(shape, REDACTED), text);
}

/** The runner executes a workflow command in any line of output. */
export const withoutWorkflowCommands = (text: string): string =>
  text.replace(/^([^\S\n]*):(?=:)/gm, "$1: ").replaceAll("##[", "## [");

// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's escape sequences begin with them
const terminalCodes = /(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1b[ -/]*[0-~]/g;
// biome-ignore lint/suspicious/noControlCharactersInRegex: these go back to the first column, as a carriage return does
const toFirstColumn = /\x1b\[[01]?G/g;
const timestamp = /^\uFEFF?\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d+)?Z ?/;
const cleanUp = /^(?:Post job cleanup\.|Cleaning up orphan processes)$/;

/** Returns the line as a terminal would show it, or null if it is only a directive for the Actions log viewer. */
function renderLogLine(raw: string): string | null {
  const segments = raw.replace(timestamp, "").replace(toFirstColumn, "\r").replace(terminalCodes, "").split("\r");
  const line = stripInvisible(segments.findLast((draw) => draw.trim() !== "") ?? "").trimEnd();
  if (/^(?:##\[(?:endgroup|debug)\]|::endgroup::)/.test(line)) return null;
  return line.replace(/^(?:##\[(?:group|command)\]|::group::)/, "").replace(/^##\[(error|warning|notice)\]/, "$1: ");
}

/** Returns the cleaned and redacted end of a log, at most `maxLength` long including the truncation marker. */
export function getLogTail(log: string, maxLength = 8_000): string {
  const lines = log.split("\n").flatMap((raw) => renderLogLine(raw) ?? []);
  // The runner's clean-up follows the failure, and would push it out of the tail.
  const lastError = lines.findLastIndex((line) => line.startsWith("error: "));
  const end = lines.findIndex((line, index) => index > lastError && cleanUp.test(line));
  const relevantLines = (end < 0 ? lines : lines.slice(0, end)).filter(
    (line, index) => line !== "" || lines[index - 1],
  );
  // Redaction precedes truncation, because a partial token matches no pattern.
  const text = redactSecrets(withoutWorkflowCommands(relevantLines.join("\n").trimEnd()), []);
  if (text.length <= maxLength) return text;
  if (maxLength <= CUT.length) return CUT.slice(0, maxLength);

  const earliest = text.length - (maxLength - CUT.length);
  const nextLine = text.indexOf("\n", earliest - 1) + 1;
  if (nextLine > 0 && nextLine - earliest < maxLength / 4) return CUT + text.slice(nextLine);
  let start = earliest;
  while (start < text.length && findGraphemeStart(text, start) < start) start++;
  return CUT + text.slice(start);
}
