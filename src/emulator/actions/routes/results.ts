import { Hono } from "hono";
import { z } from "zod";
import { type ApiEnv, ApiError, parseBody, requireFound, toTimestamp } from "../../github/index.ts";
import type { Job } from "../run.ts";
import type { Actions } from "../service.ts";
import type { Holder } from "../storage/runtime-tokens.ts";

const Named = z.object({ name: z.string().min(1) });
const NewArtifact = Named.extend({
  mime_type: z.string().default("application/zip"),
  expires_at: z.iso.datetime().transform(Date.parse).optional(),
});
const ArtifactFilter = z.object({ name_filter: z.string().optional(), id_filter: z.string().optional() });
const Keyed = z.object({ key: z.string().min(1).max(512), restore_keys: z.array(z.string()).default([]) });

const twirpCodes: Record<number, string> = {
  401: "unauthenticated",
  403: "permission_denied",
  404: "not_found",
  409: "already_exists",
};

/** The artifact and cache services, as @actions/artifact and @actions/cache call them. */
export function createResultsRoutes({ artifacts, blobs, caches, runtimeTokens }: Actions): Hono<ApiEnv> {
  const routes = new Hono<ApiEnv>();

  function addMethod<T>(name: string, schema: z.ZodType<T>, handler: (request: T, holder: Holder) => object): void {
    routes.post(`/twirp/github.actions.results.api.v1.${name}`, async (c) => {
      try {
        const holder = runtimeTokens.findHolder(c.req.header("authorization")?.replace(/^Bearer /, "") ?? "");
        if (!holder) throw new ApiError(401, "invalid auth token");
        return c.json(handler(await parseBody(c, schema), holder));
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        return c.json({ code: twirpCodes[error.status] ?? "invalid_argument", msg: error.message }, error.status);
      }
    });
  }

  const listRunArtifacts = (job: Job, name?: string) =>
    artifacts.list((run) => run === job.run, name).filter((artifact) => !artifacts.isExpired(artifact));

  addMethod("ArtifactService/CreateArtifact", NewArtifact, ({ name, mime_type, expires_at }, { job }) => ({
    ok: true,
    signed_upload_url: blobs.createUploadUrl(artifacts.begin(job, name, mime_type, expires_at)),
  }));

  addMethod("ArtifactService/FinalizeArtifact", Named, ({ name }, { job }) => ({
    ok: true,
    artifact_id: String(artifacts.finish(job, name).id),
  }));

  addMethod("ArtifactService/ListArtifacts", ArtifactFilter, ({ name_filter, id_filter }, { job }) => ({
    artifacts: listRunArtifacts(job, name_filter)
      .filter(({ id }) => id_filter === undefined || String(id) === id_filter)
      .map((artifact) => ({
        workflow_run_backend_id: String(job.run.id),
        workflow_job_run_backend_id: String(artifact.job.id),
        database_id: String(artifact.id),
        name: artifact.name,
        size: String(artifact.content.bytes.length),
        digest: artifact.digest,
        created_at: toTimestamp(artifact.createdAt),
      })),
  }));

  addMethod("ArtifactService/GetSignedArtifactURL", Named, ({ name }, { job }) => ({
    signed_url: blobs.createDownloadUrl(requireFound(listRunArtifacts(job, name)[0], "artifact not found").content),
  }));

  addMethod("ArtifactService/DeleteArtifact", Named, ({ name }, { job }) => {
    const artifact = requireFound(listRunArtifacts(job, name)[0], "artifact not found");
    artifact.deleted = true;
    return { ok: true, artifact_id: String(artifact.id) };
  });

  addMethod("CacheService/GetCacheEntryDownloadURL", Keyed, ({ key, restore_keys }, { job, cache }) => {
    if (!cache.read) throw new ApiError(403, "cache read denied: token has no readable scopes");
    const entry = caches.find(job.run, [key, ...restore_keys]);
    if (!entry?.content) return { ok: false };
    return { ok: true, matched_key: entry.key, signed_download_url: blobs.createDownloadUrl(entry.content) };
  });

  addMethod("CacheService/CreateCacheEntry", Keyed, ({ key }, { job, cache }) =>
    cache.write
      ? { ok: true, signed_upload_url: blobs.createUploadUrl(caches.reserve(job, key)) }
      : { ok: false, message: "cache write denied: token has no writable scopes" },
  );

  addMethod("CacheService/FinalizeCacheEntryUpload", Keyed, ({ key }, { job }) => ({
    ok: true,
    entry_id: String(caches.finish(job, key).id),
  }));

  return routes;
}
