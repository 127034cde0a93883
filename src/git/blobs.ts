import { joinLines } from "./output.ts";
import type { Git } from "./run.ts";

export type BlobLimits = { maxBlobBytes: number; maxTotalBytes: number };

/** Reads `ids` with two processes. Omits each blob that exceeds `maxBlobBytes` or the rest of `maxTotalBytes`. */
export async function readBlobs(git: Git, ids: readonly string[], limits: BlobLimits): Promise<Map<string, Buffer>> {
  const blobs = new Map<string, Buffer>();
  if (ids.length === 0) return blobs;
  const listing = await git(["cat-file", "--batch-check=%(objectname) %(objectsize)"], {
    input: joinLines([...new Set(ids)]),
  });
  let remainingBytes = limits.maxTotalBytes;
  const sizes = new Map<string, number>();
  for (const [, id = "", digits] of listing.text.matchAll(/^(\w+) (\d+)$/gm)) {
    const size = Number(digits);
    if (size > Math.min(limits.maxBlobBytes, remainingBytes)) continue;
    remainingBytes -= size;
    sizes.set(id, size);
  }
  if (sizes.size === 0) return blobs;

  // With an empty format, each blob stands between two line feeds.
  const { stdout } = await git(["cat-file", "--batch="], { input: joinLines([...sizes.keys()]) });
  let offset = 1;
  for (const [id, size] of sizes) {
    blobs.set(id, stdout.subarray(offset, offset + size));
    offset += size + 2;
  }
  return blobs;
}
