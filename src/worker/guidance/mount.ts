import { mkdir, readdir, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Log } from "../../runner/log.ts";
import { isWithin } from "../../sandbox/paths.ts";
import { formatCodeList, formatCount } from "../../text/format.ts";
import { MAX_ROOT_LENGTH, measureRootGuides } from "./format.ts";
import type { Guidance } from "./types.ts";

/** Replaces the contents of `directory`, which stays in place because existing checkouts mount it. */
export async function writeGuidanceFiles(directory: string, { files }: Guidance): Promise<void> {
  await mkdir(directory, { recursive: true });
  for (const name of await readdir(directory)) await rm(join(directory, name), { recursive: true });
  for (const [name, { content, isExecutable }] of files) {
    const path = join(directory, name);
    // Git can store a tree entry that is named "..".
    if (!isWithin(path, directory)) continue;
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, content, { mode: isExecutable ? 0o755 : 0o644 });
  }
}

export function logExceededLimits(guidance: Guidance, log: Log): void {
  const length = measureRootGuides(guidance);
  if (length > MAX_ROOT_LENGTH) {
    log.warning(
      `The root guides and their imports have ${formatCount(length)} characters. The prompt takes the first ` +
        `${formatCount(MAX_ROOT_LENGTH)} and the paths of the rest. Move details to nested guides or skills.`,
    );
  }
  if (guidance.omittedPaths.length > 0) {
    log.warning(
      `Guides and skills exceed a size limit, so agents do not get ${formatCodeList(guidance.omittedPaths)}. ` +
        "See docs/guidance.md for the limits.",
    );
  }
}
