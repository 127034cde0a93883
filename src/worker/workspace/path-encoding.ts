// A file name is any sequence of bytes. In a name that is not UTF-8, each byte above 127 becomes a lone surrogate, as in
// Python's `surrogateescape`, so that the name returns to git unchanged.
import { isUtf8 } from "node:buffer";

const SURROGATE_OFFSET = 0xdc00;

const shiftCharacters = (text: string, pattern: RegExp, offset: number): string =>
  text.replace(pattern, (character) => String.fromCharCode(character.charCodeAt(0) + offset));

/** Splits NUL-terminated fields. */
export const decodePaths = (bytes: Buffer): string[] =>
  bytes
    .toString("latin1")
    .split("\0")
    .slice(0, -1)
    .map((field) => {
      const raw = Buffer.from(field, "latin1");
      return isUtf8(raw) ? raw.toString() : shiftCharacters(field, /[\x80-\xff]/g, SURROGATE_OFFSET);
    });

export const encodePaths = (fields: readonly string[]): Buffer =>
  Buffer.concat(
    fields.map((field) =>
      field.isWellFormed()
        ? Buffer.from(`${field}\0`)
        : Buffer.from(`${shiftCharacters(field, /[\udc80-\udcff]/g, -SURROGATE_OFFSET)}\0`, "latin1"),
    ),
  );
