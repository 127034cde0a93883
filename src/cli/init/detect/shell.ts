// Extracts the unconditional, self-contained commands of a shell script. Everything else is skipped.
import { join } from "node:path/posix";

/** Returns the text of `path`, which is relative to the project's directory, or null if there is no such file. */
export type FileReader = (path: string) => string | null;

export type ShellCommand = { command: string; directory: string; env: Record<string, string> };

/** Bounds scripts and make targets that call each other. */
const MAX_CALL_DEPTH = 3;
const MAX_COMMAND_LENGTH = 500;
const assignment = /^([A-Za-z_]\w*)=("[^"]*"|'[^']*'|\S*)\s+/;

export const joinDirectory = (...parts: string[]): string => join(...parts, ".").replace(/^\.$/, "");

function listUnconditionalLines(script: string): string[] {
  let depth = 0;
  // A here-document's lines are data.
  const [code = ""] = script.replace(/\\\r?\n/g, " ").split(/<<-?\s*["']?\w/);
  return code.split(/\r?\n/).flatMap((raw) => {
    const line = raw.replace(/(^|\s)#.*/, "").trim();
    if (/^(if|for|while|until|case)\b|\{$/.test(line)) depth += 1;
    const isTopLevel = depth === 0;
    if (/(^|;\s*)(fi|done|esac|})(\s|;|$)/.test(line)) depth = Math.max(0, depth - 1);
    return isTopLevel && line ? line : [];
  });
}

/** Returns the recipe of `target`, after a `make` call for each prerequisite. Without `target`, the first rule's. */
export function findMakeRecipe(makefile: string, target?: string): string | undefined {
  const name = target ? RegExp.escape(target) : "\\w[\\w-]*";
  const [, prerequisites, recipe = ""] =
    new RegExp(`^${name} *:(?!=)(.*)\\n?((?:\\t.*\\n?)*)`, "m").exec(makefile) ?? [];
  if (prerequisites === undefined) return undefined;
  const makeCommands = (prerequisites.replace(/#.*/, "").match(/\S+/g) ?? []).map((each) => `make ${each}\n`);
  // make ignores the failure of a line that starts with "-".
  return makeCommands.join("") + recipe.replace(/^\t-.*$/gm, "").replace(/^\t@?/gm, "");
}

function findCalledScript({ command, directory }: ShellCommand, read: FileReader): string | undefined {
  const make = /^make(?: ([\w./-]+))?$/.exec(command);
  if (make) return findMakeRecipe(read(join(directory, "Makefile"))?.replaceAll("\r", "") ?? "", make[1]);
  const path = /^(?:(?:ba)?sh )?([\w.-]+\/[\w./-]+)$/.exec(command)?.[1];
  const script = path && read(join(directory, path));
  return script && /^#!.*\b(ba)?sh\b/.test(script) && !/[gm]\w+w$/.test(path) ? script : undefined;
}

/** Lists the commands of `script`, with those of the make targets and shell scripts that it calls. */
export function listShellCommands(script: string, startDirectory: string, read: FileReader, depth = 0): ShellCommand[] {
  let directory = startDirectory;
  const parts = listUnconditionalLines(script)
    .filter((line) => line.length <= MAX_COMMAND_LENGTH && !line.includes("||"))
    .flatMap((line) => line.split("&&"));
  return parts.flatMap((part) => {
    let command = part.trim().replace(/\s+/g, " ");
    const env: Record<string, string> = {};
    for (let match = assignment.exec(command); match; match = assignment.exec(command)) {
      env[match[1] ?? ""] = (match[2] ?? "").replace(/^(["'])(.*)\1$/, "$2");
      command = command.slice(match[0].length);
    }
    if (/^(cd|pushd) /.test(command)) {
      directory = joinDirectory(directory, command.replace(/^\S+ |["']/g, ""));
      return [];
    }
    const unquoted = command.replace(/'[^']*'|"[^"]*"/g, "");
    if (/[$`\p{Cc}]/u.test(command) || /[|;&<>()"']/.test(unquoted)) return [];
    const parsed = { command, directory, env };
    const called = depth < MAX_CALL_DEPTH ? findCalledScript(parsed, read) : undefined;
    return [parsed, ...(called ? listShellCommands(called, directory, read, depth + 1) : [])];
  });
}
