import { existsSync, statSync } from "node:fs";
import { mkdir, readdir, rm, writeFile } from "node:fs/promises";
import { isAbsolute, join, relative } from "node:path";
import { SetupError } from "../../util/errors.ts";

const MARKER_FILE = ".shipboard-rehearsal";

export const outputs = {
  repo: "repo.git",
  site: "site",
  logs: "logs",
  artifacts: "artifacts",
  model: "model.jsonl",
  github: "github.jsonl",
  report: "report.json",
  replay: "replay.json",
  page: "report.html",
} as const;

const containsPath = (directory: string, path: string) =>
  !/^\.\.(\/|$)/.test(relative(directory, path)) && isAbsolute(path);

/**
 * Accepts a new or empty `directory`, or an earlier rehearsal's. Removes only rehearsal outputs, and never `inputs`.
 */
export async function prepareOutputDirectory(directory: string, inputs: readonly string[]): Promise<void> {
  const isTaken =
    existsSync(directory) && (!statSync(directory).isDirectory() || (await readdir(directory)).length > 0);
  if (isTaken && !existsSync(join(directory, MARKER_FILE))) {
    throw new SetupError(
      `${directory} exists and is not an earlier rehearsal's output. Name another directory with --out.`,
    );
  }
  const replaced = Object.values(outputs).map((name) => join(directory, name));
  const overwrittenInput = inputs.find((input) => replaced.some((path) => containsPath(path, input)));
  if (overwrittenInput)
    throw new SetupError(`This rehearsal would replace ${overwrittenInput}. Name another directory with --out.`);

  await mkdir(directory, { recursive: true });
  await writeFile(join(directory, MARKER_FILE), "The next rehearsal into this directory replaces its output.\n");
  await Promise.all(replaced.map((path) => rm(path, { recursive: true, force: true })));
  await Promise.all([outputs.site, outputs.logs, outputs.artifacts].map((name) => mkdir(join(directory, name))));
}
