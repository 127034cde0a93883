import { splitFields } from "./output.ts";
import type { Git } from "./run.ts";

export type TrackedFile = { path: string; mode: string; id: string };

export const listFiles = (git: Git, tree: string): Promise<TrackedFile[]> => listTreeEntries(git, ["-r", tree]);

/** Runs `git ls-tree` with `args`. */
export async function listTreeEntries(git: Git, args: readonly string[]): Promise<TrackedFile[]> {
  return splitFields(await git(["ls-tree", "-z", ...args])).map((field) => {
    const [mode = "", , id = ""] = field.slice(0, field.indexOf("\t")).split(" ");
    return { path: field.slice(field.indexOf("\t") + 1), mode, id };
  });
}

/** Parses `path` of `tree` as a git config file. The map is empty if the file is missing or malformed. */
export async function readConfigFile(git: Git, tree: string, path: string): Promise<Map<string, string>> {
  const output = await git(["config", "--no-includes", "-z", `--blob=${tree}:${path}`, "--list"], {
    allowedExitCodes: [1, 128],
  });
  return new Map(
    splitFields(output).map((field) => {
      const [key = "", ...lines] = field.split("\n");
      return [key, lines.join("\n")];
    }),
  );
}
