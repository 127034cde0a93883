/** Overwrites each of `values` in `data`. The length stays, so that Content-Length and ranges remain valid. */
export function redactBuffer(data: Buffer, values: readonly string[]): Buffer {
  for (const value of values) {
    for (let index = data.indexOf(value); index !== -1; index = data.indexOf(value, index + 1)) {
      data.fill("*", index, index + Buffer.byteLength(value));
    }
  }
  return data;
}

/** Holds back the end of each chunk, where a value may begin that the next chunk completes. */
export async function* redactStream(chunks: AsyncIterable<Buffer>, values: readonly string[]): AsyncGenerator<Buffer> {
  const overlapLength = Math.max(0, ...values.map((value) => Buffer.byteLength(value) - 1));
  let pending: Buffer = Buffer.alloc(0);
  for await (const chunk of chunks) {
    const data = redactBuffer(Buffer.concat([pending, chunk]), values);
    const safeLength = Math.max(0, data.length - overlapLength);
    pending = data.subarray(safeLength);
    if (safeLength > 0) yield data.subarray(0, safeLength);
  }
  if (pending.length > 0) yield pending;
}
