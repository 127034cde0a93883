import { once } from "node:events";
import * as http from "node:http";
import * as https from "node:https";
import { SetupError } from "../../util/errors.ts";
import type { Environment } from "../../util/values.ts";

/** Neither vendor accepts a larger request, and responses are far smaller. */
const MAX_BODY_BYTES = 32 * 1024 * 1024;

const ignoreError = () => {};

export class BodyTooLargeError extends Error {}

/** Yields the body as UTF-8 chunks. Throws `BodyTooLargeError` above `MAX_BODY_BYTES`. */
export async function* readBodyChunks(message: http.IncomingMessage): AsyncGenerator<string> {
  let length = 0;
  for await (const chunk of message.setEncoding("utf8").iterator({ destroyOnReturn: false })) {
    length += chunk.length;
    if (length > MAX_BODY_BYTES) throw new BodyTooLargeError(`The body is larger than ${MAX_BODY_BYTES} bytes.`);
    yield chunk;
  }
}

export const readBodyText = async (message: http.IncomingMessage): Promise<string> =>
  (await Array.fromAsync(readBodyChunks(message))).join("");

export interface Upstream extends Disposable {
  host: string;
  /** Follows no redirect, so the key is sent only to `host`. */
  post(query: string, headers: http.OutgoingHttpHeaders, body: string): Promise<http.IncomingMessage>;
}

export function openUpstream(baseUrl: string, path: string, runnerEnv: Environment, signal: AbortSignal): Upstream {
  const base = URL.parse(baseUrl);
  if (!base || !["http:", "https:"].includes(base.protocol)) {
    throw new SetupError(
      "The model's base URL must begin with https:// or http://. Correct the SHIPBOARD_*_URL variable.",
    );
  }
  const { Agent, request } = base.protocol === "https:" ? https : http;
  const agent = new Agent({ keepAlive: true, proxyEnv: { ...runnerEnv } });
  return {
    host: base.host,
    async post(query, headers, body) {
      const url = new URL(base);
      url.pathname = base.pathname.replace(/\/+$/, "") + path;
      url.search = [base.search.slice(1), query].filter(Boolean).join("&");
      const clientRequest = request(url, { method: "POST", agent, headers, signal });
      // After the response begins, errors are emitted on it. After an early response, Node.js 24 emits them on the
      // socket.
      clientRequest.on("socket", (socket) => socket.off("error", ignoreError).on("error", ignoreError));
      clientRequest.on("error", ignoreError).end(body);
      const [response] = await once(clientRequest, "response");
      return response;
    },
    [Symbol.dispose]: () => agent.destroy(),
  };
}
