// The input and output formats of git's plumbing commands.
import type { GitOutput } from "./run.ts";

/** Splits the output of a command that ran with `-z`. */
export const splitFields = (output: GitOutput): string[] => output.stdout.toString().split("\0").slice(0, -1);

export const splitOutputLines = (output: GitOutput): string[] => output.text.split("\n").filter(Boolean);

export const joinLines = (lines: readonly string[]): string => lines.map((line) => `${line}\n`).join("");

export const joinWithNul = (fields: readonly string[]): string => fields.map((field) => `${field}\0`).join("");

/** The mode and the id are all zeros on the side where `path` does not exist. */
export type RawChange = {
  path: string;
  status: string;
  oldMode: string;
  newMode: string;
  oldId: string;
  newId: string;
};

/** Parses the fields of a diff that ran with `--raw -z --no-renames`. */
export const parseRawDiff = (fields: readonly string[]): RawChange[] =>
  fields.flatMap((field, index) => {
    if (index % 2 === 1) return [];
    const [oldMode = "", newMode = "", oldId = "", newId = "", status = ""] = field.slice(1).split(" ");
    return { path: fields[index + 1] ?? "", status, oldMode, newMode, oldId, newId };
  });

export const isRegularFileMode = (mode: string): boolean => mode.startsWith("100");
