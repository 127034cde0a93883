import { z } from "zod";
import type { Artifact } from "../../domain/resources.ts";
import type { ApiContext } from "../api/context.ts";
import { createLimitedReader, downloadSignedUrl } from "../api/download.ts";
import { ignoreNotFound } from "../api/errors.ts";
import { Timestamp } from "../api/responses.ts";
import { PAGE_SIZE } from "../api/rest.ts";
import type { ArtifactFilter, ArtifactsApi } from "../artifacts.ts";
import { ARTIFACT_LIMITS, createTooLargeError, extractArchive } from "./archive.ts";
import { deleteOwnArtifact, uploadArtifact } from "./upload.ts";

const ARTIFACTS = "/repos/{owner}/{repo}/actions/artifacts";

/** The number of most recent artifacts that `list` searches if it has no filter. */
export const UNFILTERED_DEPTH = 300;

const StoredArtifact = z.object({
  id: z.int(),
  name: z.string(),
  size_in_bytes: z.int(),
  expired: z.boolean(),
  created_at: Timestamp.nullable(),
  workflow_run: z.object({ id: z.int().optional() }).nullish(),
});
const Page = z.object({ artifacts: z.array(StoredArtifact) }).transform(({ artifacts }) => artifacts);

/** Uses the `pipeline` token, because all card runs share the small quota of `GITHUB_TOKEN`. */
export function createArtifactsApi({ pipeline, fetch }: ApiContext): ArtifactsApi {
  // Every iteration waits for this list, so as many pages as it last had are requested concurrently.
  let previousPageCount = 1;
  async function listNewestArtifacts() {
    const readPage = (page: number) => pipeline.get(`GET ${ARTIFACTS}`, { per_page: PAGE_SIZE, page }, Page);
    const pages = await Promise.all(Array.from({ length: previousPageCount }, (_, index) => readPage(index + 1)));
    while (pages.at(-1)?.length === PAGE_SIZE && pages.length < UNFILTERED_DEPTH / PAGE_SIZE) {
      pages.push(await readPage(pages.length + 1));
    }
    previousPageCount = Math.max(1, pages.filter(({ length }) => length > 0).length);
    return pages.flat();
  }

  async function listStoredArtifacts({ name, run, prefix }: ArtifactFilter) {
    if (prefix !== undefined) {
      return (await pipeline.listAll(`GET ${ARTIFACTS}`, {}, Page)).filter((artifact) =>
        artifact.name.startsWith(prefix),
      );
    }
    if (run !== undefined) {
      const route = "GET /repos/{owner}/{repo}/actions/runs/{run_id}/artifacts";
      return (await pipeline.listAll(route, { run_id: run, name }, Page).catch(ignoreNotFound)) ?? [];
    }
    if (name !== undefined) return pipeline.listAll(`GET ${ARTIFACTS}`, { name }, Page);
    return (await listNewestArtifacts()).filter((artifact) => artifact.name.startsWith("shipboard-"));
  }

  const uploadedNames = new Map<number, string>();
  return {
    async upload(name, files, retentionDays) {
      const id = await uploadArtifact(name, files, retentionDays);
      uploadedNames.set(id, name);
      return id;
    },

    async list(filter = {}) {
      const artifactsById = new Map<number, Artifact>();
      for (const { id, name, size_in_bytes, expired, created_at, workflow_run } of await listStoredArtifacts(filter)) {
        const run = workflow_run?.id ?? filter.run;
        if (expired || run === undefined || name !== (filter.name ?? name)) continue;
        artifactsById.set(id, { id, name, run, bytes: size_in_bytes, createdAt: created_at ?? 0 });
      }
      return [...artifactsById.values()].sort((a, b) => b.createdAt - a.createdAt || b.id - a.id);
    },

    async download(id, fileNames) {
      const signedUrl = await pipeline
        .getRedirectUrl(`GET ${ARTIFACTS}/{artifact_id}/{archive_format}`, { artifact_id: id, archive_format: "zip" })
        .catch(ignoreNotFound);
      const archive =
        signedUrl === null
          ? null
          : await downloadSignedUrl(fetch, signedUrl, createLimitedReader(ARTIFACT_LIMITS.bytes));
      if (archive === "too-large") throw createTooLargeError();
      return archive && extractArchive(archive, fileNames);
    },

    async remove(id) {
      const uploadedName = uploadedNames.get(id);
      if (uploadedName !== undefined) return deleteOwnArtifact(uploadedName);
      await pipeline.writeIdempotent(`DELETE ${ARTIFACTS}/{artifact_id}`, { artifact_id: id }).catch(ignoreNotFound);
    },
  };
}
