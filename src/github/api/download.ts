import pRetry from "p-retry";
import { MINUTE } from "../../util/values.ts";
import type { Fetch } from "./send-request.ts";

type Body = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/**
 * Downloads a signed URL, without a token. Returns null for 404 and 410. `readBody` is called again after a connection
 * error, so it must keep no state between calls.
 */
export function downloadSignedUrl<T>(
  fetch: Fetch,
  url: string,
  readBody: (body: Body) => Promise<T>,
): Promise<T | null> {
  return pRetry(
    async () => {
      const response = await fetch(url, { signal: AbortSignal.timeout(2 * MINUTE) });
      if (response.ok) return readBody(response.body ?? []);
      await response.body?.cancel();
      if (response.status === 404 || response.status === 410) return null;
      throw new Error(`A download from ${new URL(url).host} failed with status ${response.status}.`);
    },
    { retries: 2 },
  );
}

/** Stops reading as soon as the body exceeds `maxBytes`. */
export const createLimitedReader = (maxBytes: number) => async (body: Body) => {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of body) {
    length += chunk.length;
    if (length > maxBytes) return "too-large" as const;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
};

export const createTailReader = (maxBytes: number) => async (body: Body) => {
  let tail = Buffer.alloc(0);
  for await (const chunk of body) tail = Buffer.concat([tail, chunk]).subarray(-maxBytes);
  return tail;
};
