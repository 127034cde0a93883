import { createHash } from "node:crypto";

/** Short enough for a ledger, and only for telling whether something has changed. */
export const computeDigest = (value: unknown): string =>
  createHash("sha256").update(JSON.stringify(value)).digest("base64url").slice(0, 16);
