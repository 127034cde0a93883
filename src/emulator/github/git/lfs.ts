// The download half of the Git LFS batch API: https://github.com/git-lfs/git-lfs/blob/main/docs/api/batch.md
import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Context } from "hono";
import { z } from "zod";
import { ApiError } from "../model/errors.ts";
import type { Repo } from "../model/state.ts";

export const LFS_DOWNLOAD_PATH = "/_lfs/objects/download";

const LFS_HEADERS = { "content-type": "application/vnd.git-lfs+json" };

const BatchRequest = z.object({
  operation: z.literal("download"),
  objects: z.array(z.object({ oid: z.string().regex(/^[0-9a-f]{64}$/), size: z.int().nonnegative() })).max(100),
});

/** As on GitHub, a download URL is itself the credential. `downloads` maps the key in each URL to a file. */
export async function handleLfsBatch(c: Context, repo: Repo, downloads: Map<string, string>): Promise<Response> {
  const request = BatchRequest.safeParse(await c.req.json()).data;
  if (!request) return c.json({ message: "Expected a download request for at most 100 objects." }, 422, LFS_HEADERS);
  const objects = request.objects.map(({ oid, size }) => {
    const file = repo.git.path && join(repo.git.path, "lfs", "objects", oid.slice(0, 2), oid.slice(2, 4), oid);
    if (!file || !existsSync(file)) {
      return { oid, size, error: { code: 404, message: "Object does not exist on the server" } };
    }
    const key = randomUUID();
    downloads.set(key, file);
    const href = `${repo.db.apiUrl}${LFS_DOWNLOAD_PATH}/${key}`;
    return { oid, size, authenticated: true, actions: { download: { href, expires_in: 3600 } } };
  });
  return c.json({ transfer: "basic", objects }, 200, LFS_HEADERS);
}

export async function serveLfsDownload(c: Context, downloads: ReadonlyMap<string, string>): Promise<Response> {
  const file = downloads.get(c.req.param("key") ?? "");
  if (!file) throw new ApiError(404, "Not Found");
  if (c.req.header("authorization")) throw new ApiError(400, "Only one authentication mechanism is allowed.");
  return c.body(new Uint8Array(await readFile(file)), 200, { "content-type": "application/octet-stream" });
}
