import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from "node:http";
import { createParser } from "eventsource-parser";
import { tryParseJson } from "./json.ts";
import type { Provider } from "./provider.ts";
import type { Redactor } from "./redactor.ts";
import { readBodyChunks, readBodyText } from "./upstream.ts";

const COMMON_RESPONSE_HEADER = /^(content-type|(x-)?request-id|x-should-retry)$/;

const isEventStream = ({ headers }: IncomingMessage) => headers["content-type"]?.includes("text/event-stream");

/** Writes responses to the client in the sandbox. All are redacted, because a gateway can echo the key. */
export class Relay {
  readonly #response: ServerResponse;
  readonly #provider: Provider;
  readonly #redactor: Redactor;

  constructor(response: ServerResponse, provider: Provider, redactor: Redactor) {
    this.#response = response;
    this.#provider = provider;
    this.#redactor = redactor;
  }

  #redact(text: string): string {
    return this.#redactor.redactSecrets(text);
  }

  #redactEvent(text: string, event: unknown): string {
    const isError = this.#provider.parseError({ status: 200, headers: {}, body: event }) !== undefined;
    return isError ? this.#redact(text) : this.#redactor.redactModelOutput(text);
  }

  #writeHead(status: number, headers: IncomingHttpHeaders): void {
    const relayed = Object.entries(headers)
      .filter(([name]) => COMMON_RESPONSE_HEADER.test(name) || this.#provider.responseHeaders.test(name))
      .map(([name, value]) => [name, this.#redact(String(value))]);
    this.#response.writeHead(status, Object.fromEntries(relayed)).flushHeaders();
  }

  sendResponse(status: number, headers: IncomingHttpHeaders, text: string): void {
    this.#writeHead(status, headers);
    this.#response.end(this.#redact(text));
  }

  sendError(status: number, message: string): void {
    const body = { type: "error", error: { type: "invalid_request_error", message: `Shipboard: ${message}` } };
    if (this.#response.headersSent) this.#response.destroy();
    else this.sendResponse(status, { "content-type": "application/json" }, JSON.stringify(body));
  }

  /**
   * Relays a successful response, and calls `onEvent` before each event is written. Events are buffered until complete,
   * so that a key split across chunks is redacted. It reads on after the client disconnects, because the last event
   * holds the usage.
   */
  async relayResponse(
    upstreamResponse: IncomingMessage,
    onEvent: (event: unknown) => void,
    onKeepAlive: () => void,
  ): Promise<void> {
    if (!isEventStream(upstreamResponse)) {
      const text = await readBodyText(upstreamResponse);
      const json = tryParseJson(text);
      onEvent(json);
      this.#writeHead(200, upstreamResponse.headers);
      this.#response.end(this.#redactEvent(text, json));
      return;
    }
    this.#writeHead(200, upstreamResponse.headers);
    const parser = createParser({
      // The comment's text is left out, because the key could be split across two comments.
      onComment: () => {
        onKeepAlive();
        this.#response.write(`: keep-alive\n\n${this.#provider.keepAliveEvent}\n\n`);
      },
      onEvent: ({ event, data }) => {
        const json = tryParseJson(data);
        onEvent(json);
        const name = event === undefined ? "" : `event: ${event}\n`;
        this.#response.write(this.#redactEvent(`${name}data: ${data.replaceAll("\n", "\ndata: ")}\n\n`, json));
      },
    });
    for await (const chunk of readBodyChunks(upstreamResponse)) parser.feed(chunk);
    this.#response.end();
  }
}

/** Consumes a response that has no client, so that it is metered. */
export const discardingRelay: Pick<Relay, "relayResponse"> = {
  async relayResponse(upstreamResponse, onEvent) {
    if (!isEventStream(upstreamResponse)) return onEvent(tryParseJson(await readBodyText(upstreamResponse)));
    const parser = createParser({ onEvent: ({ data }) => onEvent(tryParseJson(data)) });
    for await (const chunk of readBodyChunks(upstreamResponse)) parser.feed(chunk);
  },
};
