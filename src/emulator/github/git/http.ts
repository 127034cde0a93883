import { gunzipSync } from "node:zlib";
import { type Context, Hono } from "hono";
import type { ApiEnv } from "../http/context.ts";
import { getToken } from "../http/gateway.ts";
import { canSee, hasPermission } from "../model/access.ts";
import { ApiError } from "../model/errors.ts";
import type { Tokens } from "../model/tokens.ts";
import { handleLfsBatch, LFS_DOWNLOAD_PATH, serveLfsDownload } from "./lfs.ts";
import { encodePacket, receivePack } from "./receive.ts";
import type { Service } from "./store.ts";

const REPO = "/:owner/:repo";
const CHALLENGE = { "www-authenticate": 'Basic realm="GitHub"' };

const getProtocol = (c: Context) => c.req.header("git-protocol") ?? "";

/** Git's smart HTTP protocol, and Git LFS downloads. */
export function createGitRoutes(tokens: Tokens): Hono<ApiEnv> {
  const lfsDownloads = new Map<string, string>();

  function resolveAuthorizedRepo(c: Context<ApiEnv>, service: Service) {
    const caller = tokens.identify(getToken(c));
    const name = `${c.req.param("owner")}/${c.req.param("repo")}`.replace(/\.git$/, "");
    const repo = c.var.db.repos.get(name.toLowerCase());
    if (repo && hasPermission(caller, repo, "contents", service === "upload-pack" ? "read" : "write"))
      return { repo, caller };
    if (caller.kind === "anonymous") throw new ApiError(401, "Authentication required.");
    if (!repo || !canSee(caller, repo)) throw new ApiError(404, "Repository not found.");
    throw new ApiError(403, `Permission to ${name}.git denied to ${caller.account.login}.`);
  }

  return new Hono<ApiEnv>()
    .onError((error, c) => {
      if (!(error instanceof ApiError)) throw error;
      return c.text(error.message, error.status, error.status === 401 ? CHALLENGE : {});
    })
    .get(`${REPO}/info/refs`, async (c) => {
      const service = c.req.query("service") === "git-receive-pack" ? "receive-pack" : "upload-pack";
      const refs = await resolveAuthorizedRepo(c, service).repo.git.serve(service, getProtocol(c));
      const body = Buffer.concat([encodePacket(`# service=git-${service}\n`), Buffer.from("0000"), refs]);
      return sendGitResponse(c, body, `${service}-advertisement`);
    })
    .post(`${REPO}/git-upload-pack`, async (c) => {
      const { git } = resolveAuthorizedRepo(c, "upload-pack").repo;
      return sendGitResponse(
        c,
        await git.serve("upload-pack", getProtocol(c), await readRequestBody(c)),
        "upload-pack-result",
      );
    })
    .post(`${REPO}/info/lfs/objects/batch`, (c) =>
      handleLfsBatch(c, resolveAuthorizedRepo(c, "upload-pack").repo, lfsDownloads),
    )
    .get(`${LFS_DOWNLOAD_PATH}/:key`, (c) => serveLfsDownload(c, lfsDownloads))
    .post(`${REPO}/git-receive-pack`, async (c) => {
      const { repo, caller } = resolveAuthorizedRepo(c, "receive-pack");
      return sendGitResponse(c, receivePack(repo, caller, await readRequestBody(c)), "receive-pack-result");
    });
}

const sendGitResponse = (c: Context, body: Buffer, type: string) =>
  c.body(new Uint8Array(body), 200, { "content-type": `application/x-git-${type}`, "cache-control": "no-cache" });

async function readRequestBody(c: Context): Promise<Buffer> {
  const body = Buffer.from(await c.req.arrayBuffer());
  return c.req.header("content-encoding") === "gzip" ? gunzipSync(body) : body;
}
