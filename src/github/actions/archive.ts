import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import type { Entry } from "yauzl";
import { getErrorMessage } from "../../util/errors.ts";
import { type ArtifactFiles, InvalidArtifactError } from "../artifacts.ts";

const MIB = 2 ** 20;

/** `bytes` limits both the archive and the total size of its extracted files. */
export const ARTIFACT_LIMITS = { bytes: 64 * MIB, files: 32 };

const FILE_NAME = /^[A-Za-z0-9][\w.-]{0,99}$/;

export const createTooLargeError = () =>
  new InvalidArtifactError(`The artifact is larger than ${ARTIFACT_LIMITS.bytes / MIB} MiB.`);

/** Also called before an upload, so that no artifact is stored that a download would reject. */
export function checkNames(names: readonly string[]): void {
  if (names.length > ARTIFACT_LIMITS.files) {
    throw new InvalidArtifactError(`The artifact has more than ${ARTIFACT_LIMITS.files} files.`);
  }
  const invalidName = names.find((name, index) => !FILE_NAME.test(name) || names.indexOf(name) !== index);
  if (invalidName !== undefined) {
    throw new InvalidArtifactError(
      `The artifact's file name ${JSON.stringify(invalidName.slice(0, 100))} is repeated or not plain.`,
    );
  }
}

export function checkSizes(sizes: readonly number[]): void {
  if (sizes.reduce((sum, size) => sum + size, 0) > ARTIFACT_LIMITS.bytes) throw createTooLargeError();
}

export async function extractArchive(archive: Buffer, fileNames?: readonly string[]): Promise<ArtifactFiles> {
  const { fromBufferPromise } = await import("yauzl");
  try {
    // `validateEntrySizes` aborts an entry as soon as it exceeds its declared size.
    const zip = await fromBufferPromise(archive, { validateEntrySizes: true, strictFileNames: true });
    const entries: Entry[] = [];
    for await (const entry of zip.eachEntry()) {
      entries.push(entry);
      checkNames(entries.map(({ fileName }) => fileName));
    }
    const requested = entries.filter((entry) => fileNames?.includes(entry.fileName) ?? true);
    checkSizes(requested.map((entry) => entry.uncompressedSize));

    const files: ArtifactFiles = {};
    for (const entry of requested) {
      const content = await buffer(await zip.openReadStreamPromise(entry));
      if (crc32(content) !== entry.crc32) throw new Error(`${entry.fileName} has the wrong checksum`);
      files[entry.fileName] = content;
    }
    return files;
  } catch (error) {
    throw error instanceof InvalidArtifactError
      ? error
      : new InvalidArtifactError(`The artifact is damaged: ${getErrorMessage(error)}`);
  }
}
