import { constants } from "node:fs";
import { glob, mkdir, open, realpath, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { LaunchSpec } from "./adapter.ts";

export const MAX_SESSION_BYTES = 16 * 1024 * 1024;

export async function writeHomeFiles(directory: string, files: LaunchSpec["files"]): Promise<void> {
  for (const [name, content] of Object.entries(files)) {
    const path = join(directory, name);
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, content);
  }
}

/**
 * The agent can replace the file with a symlink to a secret of the runner, so symlinks are rejected. All sandbox
 * processes have exited, so the file cannot change between the check and the read.
 */
export async function readSessionFile(directory: string, pattern: string): Promise<Uint8Array | undefined> {
  try {
    for await (const name of glob(pattern, { cwd: directory })) {
      const path = join(directory, name);
      if ((await realpath(path)) !== path) return undefined;
      // Without O_NONBLOCK, opening a FIFO would block.
      await using file = await open(path, constants.O_RDONLY | constants.O_NONBLOCK);
      const stats = await file.stat();
      return stats.isFile() && stats.size <= MAX_SESSION_BYTES ? await file.readFile() : undefined;
    }
  } catch {
    // The agent made the file unreadable. The next run starts a new session.
  }
  return undefined;
}
