/** Keeps the last `maxBytes` of a stream. */
export class TailBuffer {
  readonly #maxBytes: number;
  #chunks: Buffer[] = [];
  #bufferedBytes = 0;
  #totalBytes = 0;

  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes;
  }

  add(chunk: Buffer): void {
    this.#chunks.push(chunk);
    this.#bufferedBytes += chunk.length;
    this.#totalBytes += chunk.length;
    if (this.#bufferedBytes > 2 * this.#maxBytes) {
      this.#chunks = [this.#getBytes()];
      this.#bufferedBytes = this.#maxBytes;
    }
  }

  #getBytes(): Buffer {
    return Buffer.concat(this.#chunks).subarray(Math.max(0, this.#bufferedBytes - this.#maxBytes));
  }

  get truncated(): boolean {
    return this.#totalBytes > this.#maxBytes;
  }

  get text(): string {
    return this.#getBytes().toString();
  }
}

/** Splits a stream into lines, each truncated to `maxBytes`. `readline` would buffer a line of any length. */
export class LineSplitter {
  readonly #maxBytes: number;
  readonly #onLine: (line: string) => void;
  #parts: Buffer[] = [];
  #bufferedBytes = 0;

  constructor(maxBytes: number, onLine: (line: string) => void) {
    this.#maxBytes = maxBytes;
    this.#onLine = onLine;
  }

  add(chunk: Buffer): void {
    let start = 0;
    for (let end = chunk.indexOf("\n"); end !== -1; end = chunk.indexOf("\n", start)) {
      this.#buffer(chunk.subarray(start, end));
      this.#emit();
      start = end + 1;
    }
    this.#buffer(chunk.subarray(start));
  }

  end(): void {
    if (this.#bufferedBytes > 0) this.#emit();
  }

  #buffer(part: Buffer): void {
    const retained = part.subarray(0, this.#maxBytes - this.#bufferedBytes);
    if (retained.length > 0) this.#parts.push(retained);
    this.#bufferedBytes += retained.length;
  }

  #emit(): void {
    const line = Buffer.concat(this.#parts).toString().replace(/\r$/, "");
    this.#parts = [];
    this.#bufferedBytes = 0;
    this.#onLine(line);
  }
}
