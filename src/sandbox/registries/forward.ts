// Relays one request from the sandbox to a registry's host. It follows no redirect.
import { once } from "node:events";
import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from "node:http";
import { type Agent, request as sendRequest } from "node:https";
import { pipeline } from "node:stream/promises";
import { constants, createGunzip } from "node:zlib";
import { redactBuffer, redactStream } from "./redact.ts";
import { createAuthorization, hasPlaceholder, listSensitiveValues } from "./rules.ts";

const HOP_BY_HOP_HEADER = /^(connection|keep-alive|proxy-.*|te|trailer|transfer-encoding|upgrade|expect|alt-svc)$/;
/** These could make the registry, or a load balancer before it, serve another URL than the one that was checked. */
const ROUTING_HEADER = /^(host|forwarded|x-forwarded-.*|x-(original|rewrite)-ur[il])$/;
/** A session cookie or a token that is issued for the credential is as good as the credential. */
const SESSION_HEADER = /^(set-cookie|authorization|x-auth-token|x-amz-security-token)$/;

const omitHeaders = (headers: IncomingHttpHeaders, ...patterns: RegExp[]): IncomingHttpHeaders =>
  Object.fromEntries(Object.entries(headers).filter(([name]) => !patterns.some((pattern) => pattern.test(name))));

export interface Exchange {
  request: IncomingMessage;
  response: ServerResponse;
  url: URL;
  agent: Agent;
}

async function requestUpstream({ request, response, url, agent }: Exchange, overrides: IncomingHttpHeaders) {
  const headers = {
    ...omitHeaders(request.headers, HOP_BY_HOP_HEADER, ROUTING_HEADER, /^authorization$/),
    ...overrides,
  };
  // Without a length or this header, Node.js would send the body of a GET unframed, where it reads as a second request.
  if (request.headers["transfer-encoding"]) headers["transfer-encoding"] = "chunked";
  const upstreamRequest = sendRequest(url, { method: request.method, headers, agent });
  // After the response has begun, an error is also emitted on the response.
  upstreamRequest.on("error", () => {});
  response.on("close", () => response.writableFinished || upstreamRequest.destroy());
  request.pipe(upstreamRequest);
  const [upstream] = await once(upstreamRequest, "response");
  return upstream as IncomingMessage & { statusCode: number };
}

export async function forwardAnonymously(exchange: Exchange): Promise<void> {
  const { authorization } = exchange.request.headers;
  const upstream = await requestUpstream(
    exchange,
    authorization && !hasPlaceholder(authorization) ? { authorization } : {},
  );
  exchange.response.writeHead(upstream.statusCode, omitHeaders(upstream.headers, HOP_BY_HOP_HEADER));
  await pipeline(upstream, exchange.response);
}

/** Masks the credential in the response, because error pages and debug headers may quote the request. */
export async function forwardWithSecret(
  exchange: Exchange,
  secret: string,
  onStatus: (statusCode: number) => void,
): Promise<void> {
  const { request, response } = exchange;
  const authorization = createAuthorization(secret, request.headers.authorization);
  // Only gzip is offered, and decoded here, so that the body can be searched. A range of it could not be decoded.
  const acceptsGzip = /\bgzip\b/.test(`${request.headers["accept-encoding"]}`) && !request.headers.range;
  const upstream = await requestUpstream(exchange, {
    authorization,
    "accept-encoding": acceptsGzip ? "gzip" : "identity",
  });
  onStatus(upstream.statusCode);

  const values = listSensitiveValues(secret, authorization);
  const isGzipped = acceptsGzip && upstream.headers["content-encoding"] === "gzip";
  const encodingHeaders = isGzipped ? [/^content-(encoding|length)$/] : [];
  const headers = Object.entries(omitHeaders(upstream.headers, HOP_BY_HOP_HEADER, SESSION_HEADER, ...encodingHeaders));
  const redactHeader = (value: unknown) => redactBuffer(Buffer.from(`${value}`, "latin1"), values).toString("latin1");
  response.writeHead(
    upstream.statusCode,
    Object.fromEntries(headers.map(([name, value]) => [name, redactHeader(value)])),
  );

  const redact = (chunks: AsyncIterable<Buffer>) => redactStream(chunks, values);
  // Z_SYNC_FLUSH accepts the empty body of a response to HEAD, or with status 304.
  if (isGzipped) await pipeline(upstream, createGunzip({ finishFlush: constants.Z_SYNC_FLUSH }), redact, response);
  else await pipeline(upstream, redact, response);
}
