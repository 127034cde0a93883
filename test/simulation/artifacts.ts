import { unzipSync, zipSync } from "fflate";
import type { Actions, Artifact, Job } from "../../src/emulator/actions/index.ts";
import { checkNames, checkSizes } from "../../src/github/actions/archive.ts";
import { UNFILTERED_DEPTH } from "../../src/github/actions/artifacts.ts";
import { type ArtifactFiles, type ArtifactsApi, InvalidArtifactError } from "../../src/github/artifacts.ts";
import { getErrorMessage } from "../../src/util/errors.ts";
import { DAY, truncateToSecond } from "../../src/util/values.ts";

export const unpackArtifact = ({ content }: Artifact, only?: readonly string[]): ArtifactFiles =>
  unzipSync(content.bytes, { filter: ({ name }) => only?.includes(name) ?? true });

/** The local Actions' own storage as one job sees it, with no HTTP and no temporary files in between. */
export function createMemoryArtifacts({ artifacts }: Actions, job: Job): ArtifactsApi {
  const { repo } = job.run;
  const listStored = (name?: string) => artifacts.list((run) => run.repo === repo, name);
  const findById = (id: number) => listStored().find((artifact) => artifact.id === id);
  return {
    async upload(name, files, retentionDays) {
      checkNames(Object.keys(files));
      checkSizes(Object.values(files).map(({ length }) => length));
      const upload = artifacts.begin(job, name, "application/zip", repo.db.clock.now() + retentionDays * DAY);
      upload.bytes = zipSync(files, { level: 0, mtime: "2027-01-01" }) as Uint8Array<ArrayBuffer>;
      return artifacts.finish(job, name).id;
    },
    async list({ name, run, prefix } = {}) {
      const unfiltered = name === undefined && run === undefined && prefix === undefined;
      return listStored(name)
        .slice(0, unfiltered ? UNFILTERED_DEPTH : undefined)
        .filter((one) => one.name.startsWith(prefix ?? (unfiltered ? "shipboard-" : "")))
        .filter((one) => one.job.run.id === (run ?? one.job.run.id) && !artifacts.isExpired(one))
        .map((one) => ({
          id: one.id,
          name: one.name,
          run: one.job.run.id,
          bytes: one.content.bytes.length,
          createdAt: truncateToSecond(one.createdAt),
        }));
    },
    async download(id, only) {
      const artifact = findById(id);
      if (!artifact || artifacts.isExpired(artifact)) return null;
      try {
        return unpackArtifact(artifact, only);
      } catch (error) {
        throw new InvalidArtifactError(`The artifact is damaged: ${getErrorMessage(error)}`);
      }
    },
    async remove(id) {
      const artifact = findById(id);
      if (artifact) artifact.deleted = true;
    },
  };
}
