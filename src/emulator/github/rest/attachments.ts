import { Hono } from "hono";
import type { ApiContext, ApiEnv } from "../http/context.ts";
import { isGranted } from "../model/attachments.ts";
import { requireFound } from "../model/errors.ts";

function sendAttachment(c: ApiContext, id: string | null) {
  const { bytes, contentType } = requireFound(c.var.db.attachments.get(id ?? ""));
  return c.body(new Uint8Array(bytes), 200, { "content-type": contentType });
}

/** In a private repository the Markdown URL works only in a browser. API clients use the URL in `bodyHTML`. */
export const attachmentRoutes = new Hono<ApiEnv>()
  .get("/user-attachments/assets/:id", (c) => {
    const id = c.req.param("id");
    return sendAttachment(c, c.var.db.attachments.get(id)?.repo.private ? null : id);
  })
  .get("/private-user-images/:name", (c) => {
    const id = c.req.param("name").replace(/^\d+-|\..*$/g, "");
    return sendAttachment(c, isGranted(c.var.db, id, c.req.query("jwt") ?? "") ? id : null);
  });
