// Git does not limit a pack's unpackedBytes size, so it is measured before git reads it. See gitformat-pack(5).
import { inflateSync } from "node:zlib";
import { getErrorMessage } from "../util/errors.ts";
import { InvalidBundleError } from "./mirror.ts";

const MIB = 2 ** 20;
const BUNDLE_LIMITS = { bytes: 50 * MIB, objects: 50_000, objectBytes: 50 * MIB, unpackedBytes: 200 * MIB };

const OFFSET_DELTA = 6;
const REF_DELTA = 7;
const ID_BYTES = 20;

/** Discards the header, so the refs that it lists have no effect. */
export function extractPack(bundle: Uint8Array): Buffer {
  if (bundle.length > BUNDLE_LIMITS.bytes) {
    throw new InvalidBundleError(`The bundle is larger than ${BUNDLE_LIMITS.bytes / MIB} MiB.`);
  }
  const bytes = Buffer.from(bundle.buffer, bundle.byteOffset, bundle.length);
  const headerEnd = bytes.indexOf("\n\nPACK");
  if (!/^# v[23] git bundle\n/.test(bytes.toString("latin1", 0, 16)) || headerEnd === -1) {
    throw new InvalidBundleError("The file is not a git bundle.");
  }
  return bytes.subarray(headerEnd + 2);
}

/** Throws if `pack` exceeds `BUNDLE_LIMITS`. Returns the ids of its deltas' base objects. */
export function measurePack(pack: Buffer): Set<string> {
  try {
    return measureObjects(pack);
  } catch (error) {
    throw error instanceof InvalidBundleError
      ? error
      : new InvalidBundleError(`The bundle is damaged: ${getErrorMessage(error)}`);
  }
}

function measureObjects(pack: Buffer): Set<string> {
  const objectCount = pack.readUInt32BE(8);
  if (objectCount > BUNDLE_LIMITS.objects)
    throw new InvalidBundleError(`The bundle has over ${BUNDLE_LIMITS.objects} objects.`);
  let unpackedBytes = 0;
  const addUnpackedBytes = (bytes: number) => {
    unpackedBytes += bytes;
    if (bytes <= BUNDLE_LIMITS.objectBytes && unpackedBytes <= BUNDLE_LIMITS.unpackedBytes) return;
    throw new InvalidBundleError(
      `The bundle unpacks to more than ${BUNDLE_LIMITS.objectBytes / MIB} MiB in one file, ` +
        `or ${BUNDLE_LIMITS.unpackedBytes / MIB} MiB in all.`,
    );
  };

  const bases = new Set<string>();
  for (let index = 0, offset = 12; index < objectCount; index++) {
    const type = (pack.readUInt8(offset) >> 4) & 7;
    const size = readSize(pack, offset, 4);
    addUnpackedBytes(size.value);
    offset = size.end;
    if (type === OFFSET_DELTA) offset = readSize(pack, offset).end;
    if (type === REF_DELTA) {
      bases.add(pack.toString("hex", offset, offset + ID_BYTES));
      offset += ID_BYTES;
    }
    const { buffer, engine } = inflateObject(pack.subarray(offset), size.value);
    offset += engine.bytesWritten;
    // A delta starts with the sizes of its base and of its result.
    if (type === OFFSET_DELTA || type === REF_DELTA) addUnpackedBytes(readSize(buffer, readSize(buffer, 0).end).value);
  }
  return bases;
}

/** Node's types omit that `info` changes the return type. */
const inflateObject = (data: Buffer, bytes: number) =>
  inflateSync(data, { info: true, maxOutputLength: bytes + 1 }) as unknown as {
    buffer: Buffer;
    engine: { bytesWritten: number };
  };

/** A little-endian varint: seven bits per byte, and the top bit is set if another byte follows. */
function readSize(data: Buffer, start: number, firstBits = 7): { value: number; end: number } {
  let end = start;
  let byte = data.readUInt8(end++);
  let value = byte % 2 ** firstBits;
  for (let shift = firstBits; byte >= 128; shift += 7) {
    byte = data.readUInt8(end++);
    value += (byte % 128) * 2 ** shift;
  }
  return { value, end };
}
