// HTTP messages that stay in this process. The platform's own put every body through a stream, which would take a
// third of the simulation's time. These have only what the local GitHub and the client use.

type Fields = Iterable<[string, string]> | Record<string, string>;
type Chunk = string | Uint8Array;

export class PlainHeaders extends Map<string, string> {
  constructor(fields: Fields = {}) {
    super(Symbol.iterator in fields ? fields : Object.entries(fields));
  }

  override get(name: string) {
    return super.get(name.toLowerCase());
  }

  override set(name: string, value: string) {
    return super.set(name.toLowerCase(), value);
  }
}

/** Reads like a stream of one chunk, and can be read again. */
class PlainBody {
  readonly content: Chunk;

  constructor(content: Chunk) {
    this.content = content;
  }

  *[Symbol.iterator]() {
    yield Buffer.from(this.content);
  }

  async cancel() {}
}

class PlainMessage {
  readonly body: PlainBody;
  readonly headers: PlainHeaders;

  constructor(body: Chunk | PlainBody | null | undefined, headers?: Fields) {
    this.body = body instanceof PlainBody ? body : new PlainBody(body ?? "");
    this.headers = new PlainHeaders(headers);
  }

  async text(): Promise<string> {
    const { content } = this.body;
    return typeof content === "string" ? content : new TextDecoder().decode(content);
  }
}

export class PlainRequest extends PlainMessage {
  readonly url: string;
  readonly method: string;

  constructor(url: string, { method = "GET", body, headers }: { method?: string; body?: Chunk; headers?: Fields }) {
    super(body, headers);
    this.url = url;
    this.method = method;
  }
}

export class PlainResponse extends PlainMessage {
  readonly status: number;

  constructor(body?: Chunk | PlainBody | null, { status = 200, headers }: { status?: number; headers?: Fields } = {}) {
    super(body, headers);
    this.status = status;
  }

  static json(data: unknown, { status, headers }: { status?: number; headers?: Record<string, string> } = {}) {
    const all = { "content-type": "application/json", ...headers };
    return new PlainResponse(JSON.stringify(data), { status, headers: all });
  }

  get ok(): boolean {
    return this.status >= 200 && this.status < 300;
  }

  async json(): Promise<unknown> {
    return JSON.parse(await this.text());
  }

  clone(): PlainResponse {
    return new PlainResponse(this.body, this);
  }
}
