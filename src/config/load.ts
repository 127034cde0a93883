import type { Config } from "../domain/config.ts";
import { SetupError } from "../util/errors.ts";
import { configPaths, parseConfig } from "./parse.ts";

/** `read` returns a file of the default branch, or null if it does not exist. */
export async function loadConfig(read: (path: string) => Promise<Uint8Array | null>): Promise<Config> {
  const [primaryPath, other] = configPaths;
  const [first, second] = await Promise.all([read(primaryPath), read(other)]);
  if (first && second) throw new SetupError(`Both ${primaryPath} and ${other} exist. Keep one, and delete the other.`);
  if (first) return parseConfig(first, primaryPath);
  if (second) return parseConfig(second, other);
  throw new SetupError(`The default branch has no ${primaryPath}. Add it, with the keys board and checks.`);
}
