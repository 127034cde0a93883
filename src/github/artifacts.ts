import type { Artifact } from "../domain/resources.ts";

/** Contents by file name. A name has no directory part, so it cannot escape the extraction directory. */
export type ArtifactFiles = Record<string, Uint8Array>;

/** `prefix` lists every artifact of the repository, so it is expensive. */
export type ArtifactFilter = { name?: string; run?: number; prefix?: string };

/** Any run can upload any name, so validate an artifact's run with `RunsApi.getRun` before trusting it. */
export type ArtifactsApi = {
  /** Uploads to the current run, and returns the artifact's id. */
  upload(name: string, files: ArtifactFiles, retentionDays: number): Promise<number>;
  /** Unexpired artifacts, newest first. Without `filter`, the most recent ones whose name starts with `shipboard-`. */
  list(filter?: ArtifactFilter): Promise<Artifact[]>;
  /** Returns null if it was deleted. Throws `InvalidArtifactError` if it is corrupt or exceeds `ARTIFACT_LIMITS`. */
  download(id: number, fileNames?: readonly string[]): Promise<ArtifactFiles | null>;
  /** Does nothing if it was deleted. */
  remove(id: number): Promise<void>;
};

export class InvalidArtifactError extends Error {
  override name = "InvalidArtifactError";
}
