import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { getErrorMessage, SetupError } from "../../util/errors.ts";
import type { ArtifactFiles } from "../artifacts.ts";
import { checkNames, checkSizes } from "./archive.ts";

/** The library is slow to load, so a job that will upload can call this in advance. */
export const loadUploader = async () => (await import("@actions/artifact")).default;

/** Deletes an artifact that this job uploaded. Unlike the REST API, this uses no token's quota. */
export async function deleteOwnArtifact(name: string): Promise<void> {
  const client = await loadUploader();
  await client.deleteArtifact(name).catch((error) => {
    if (error.name !== "ArtifactNotFoundError") throw error;
  });
}

export async function uploadArtifact(name: string, files: ArtifactFiles, retentionDays: number): Promise<number> {
  checkNames(Object.keys(files));
  checkSizes(Object.values(files).map(({ length }) => length));
  // The library follows symbolic links, so it reads from a private directory.
  const directory = await mkdtemp(join(tmpdir(), "shipboard-artifact-"));
  try {
    await Promise.all(Object.entries(files).map(([file, content]) => writeFile(join(directory, file), content)));
    const paths = Object.keys(files).map((file) => join(directory, file));
    const client = await loadUploader();
    const { id } = await client.uploadArtifact(name, paths, directory, { retentionDays });
    if (id === undefined) throw new Error(`GitHub returned no id for the artifact ${name}.`);
    return id;
  } catch (error) {
    if (!/storage quota/i.test(getErrorMessage(error))) throw error;
    throw new SetupError(
      "The account's storage for Actions artifacts is full. Delete old artifacts or raise its budget. " +
        "GitHub can take 12 hours to notice.",
    );
  } finally {
    await rm(directory, { recursive: true, force: true });
  }
}
