import type { z } from "zod";
import { artifactFiles } from "../domain/names.ts";
import type { Artifact } from "../domain/resources.ts";
import { type ArtifactFiles, InvalidArtifactError } from "../github/artifacts.ts";
import type { DispatcherContext } from "./context.ts";

export async function uploadData(
  dispatcher: DispatcherContext,
  name: string,
  data: unknown,
  retentionDays: number,
  extraFiles: ArtifactFiles = {},
) {
  // A name can be used only once in a run.
  if (dispatcher.writeLog.uploadedArtifacts.has(name)) return;
  await dispatcher.artifacts.upload(
    name,
    { ...extraFiles, [artifactFiles.data]: Buffer.from(JSON.stringify(data)) },
    retentionDays,
  );
  dispatcher.writeLog.uploadedArtifacts.add(name);
}

export function parseData<T>(files: ArtifactFiles, schema: z.ZodType<T>): T {
  try {
    return schema.parse(JSON.parse(new TextDecoder().decode(files[artifactFiles.data])));
  } catch (cause) {
    throw new InvalidArtifactError(`its ${artifactFiles.data} is missing, or not in the expected format`, { cause });
  }
}

/** Returns null if `artifact` has expired or fails validation. */
export async function downloadData<T>(
  dispatcher: DispatcherContext,
  artifact: Artifact,
  schema: z.ZodType<T>,
): Promise<T | null> {
  try {
    const files = await dispatcher.artifacts.download(artifact.id, [artifactFiles.data]);
    return files && parseData(files, schema);
  } catch (error) {
    if (error instanceof InvalidArtifactError) return null;
    throw error;
  }
}

/** An artifact's name proves nothing, because any run can use it. */
export const isFromDispatcher = ({ cache, github }: DispatcherContext, { run }: Artifact): Promise<boolean> =>
  cache.dispatcherRuns.get(run, async () => (await github.getRun(run))?.workflow === "dispatch");

export async function isUploaded(
  dispatcher: DispatcherContext,
  listed: readonly Artifact[],
  name: string,
): Promise<boolean> {
  if (dispatcher.writeLog.uploadedArtifacts.has(name)) return true;
  const named = listed.filter((artifact) => artifact.name === name);
  return (await Promise.all(named.map((artifact) => isFromDispatcher(dispatcher, artifact)))).includes(true);
}
