import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Environment } from "../util/values.ts";
import { createTemporaryDirectory, resolveExistingPaths } from "./paths.ts";

/** Paths on the runner's disk that exist for the duration of one command. */
export interface TemporaryStorage extends AsyncDisposable {
  tmp: string;
  varTmp: string;
  /** HOME, for a command that has none of its own. */
  home: string;
  emptyFile: string;
}

export async function createTemporaryStorage(runnerEnv: Environment): Promise<TemporaryStorage> {
  await using stack = new AsyncDisposableStack();
  // The runner's /tmp is the last choice, because many distributions mount a tmpfs there.
  const { path } = stack.use(
    await createTemporaryDirectory(resolveExistingPaths([runnerEnv.RUNNER_TEMP, "/var/tmp"])[0]),
  );
  const directories = { tmp: join(path, "tmp"), varTmp: join(path, "var-tmp"), home: join(path, "home") };
  const emptyFile = join(path, "empty");
  await Promise.all([...Object.values(directories).map((directory) => mkdir(directory)), writeFile(emptyFile, "")]);
  const resources = stack.move();
  return { ...directories, emptyFile, [Symbol.asyncDispose]: () => resources.disposeAsync() };
}
