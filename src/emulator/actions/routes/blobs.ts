import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import type { ApiEnv } from "../../github/index.ts";
import type { Actions } from "../service.ts";

const BLOB = "/blob/:container/:name";
// Everything is kept in memory.
const MAX_REQUEST_BYTES = 512 * 1024 * 1024;

/** The subset of Azure Blob Storage that the signed URLs need. */
export function createBlobRoutes({ blobs }: Actions): Hono<ApiEnv> {
  const routes = new Hono<ApiEnv>();

  routes.put(BLOB, bodyLimit({ maxSize: MAX_REQUEST_BYTES }), async (c) => {
    const grant = blobs.findGrant(c.req.query("sig") ?? "");
    if (!grant || !("upload" in grant)) return c.text("AuthenticationFailed", 403);
    const { upload } = grant;
    const body = Buffer.from(await c.req.arrayBuffer());
    const { comp, blockid = "" } = c.req.query();

    if (comp === "block") upload.blocks.set(blockid, body);
    else if (comp === "blocklist") {
      const blocks = [...body.toString().matchAll(/<Latest>([^<]*)</g)].map(([, id = ""]) => upload.blocks.get(id));
      if (!blocks.every((block) => block !== undefined)) return c.text("InvalidBlockList", 400);
      upload.bytes = Buffer.concat(blocks);
      upload.blocks.clear();
    } else upload.bytes = body;
    return c.body(null, 201);
  });

  routes.get(BLOB, (c) => {
    const grant = blobs.findGrant(c.req.query("sig") ?? "");
    if (!grant || !("content" in grant)) return c.text("AuthenticationFailed", 403);
    const { bytes, type } = grant.content;
    return c.body(bytes, 200, { "content-type": type, "content-length": String(bytes.length) });
  });

  return routes;
}
