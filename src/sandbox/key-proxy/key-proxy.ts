import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import pLimit from "p-limit";
import { addUsage, type Prices, type Usage, ZERO_USAGE } from "../../domain/agents.ts";
import { findPrice } from "../../domain/model-prices.ts";
import type { ProviderError } from "../../domain/providers.ts";
import { getErrorMessage } from "../../util/errors.ts";
import type { Environment } from "../../util/values.ts";
import { listenOnPrivateSocket } from "../network/listen.ts";
import { admitRequest, filterRequestHeaders } from "./admission.ts";
import type { Budget } from "./budget.ts";
import { type AdmittedRequest, type ExchangeContext, type ExchangeFailure, exchangeRequest } from "./exchange.ts";
import type { Credential, Provider, ProviderFailure } from "./provider.ts";
import { Redactor } from "./redactor.ts";
import { discardingRelay, Relay } from "./relay.ts";
import { BodyTooLargeError, openUpstream, readBodyText } from "./upstream.ts";

const MAX_DROPPED_HEADERS = 20;

export interface KeyProxyOptions {
  provider: Provider;
  credential: Credential;
  /** The model that the order requests. */
  model: string;
  limits: { turns: number; usd: number };
  budget?: Budget | undefined;
  runnerEnv: Environment;
  baseUrl?: string | undefined;
  prices?: Prices | undefined;
  /** No request is forwarded until this resolves, and none if it rejects. */
  precondition?: Promise<unknown> | undefined;
  /** Called on each response, event and keep-alive from the provider. */
  onActivity?: () => void;
  /** Called before each admitted request is checked against the limits. */
  onRequest?: () => void;
  /** Called after the provider has answered a request that `provider.isCompactionRequest` matches. */
  onCompaction?: () => void;
  /** Called once, when the proxy stops forwarding. */
  onStop?: () => void;
}

type StopReason =
  ExchangeFailure | { kind: "capped"; cap: "turns" | "spend" } | { kind: "budget-exhausted" } | { kind: "compacted" };

export interface ProxyReport {
  usage: Usage;
  turns: number;
  stopReason: StopReason | undefined;
  /** Why the last request failed, if the CLI was left to handle it. It may retry, compact, fall back or give up. */
  lastError: Extract<ProviderFailure, { kind: "overloaded" | "rejected" }> | undefined;
  /** Headers and betas that were not forwarded. A pinned CLI sends none. */
  droppedHeaders: Set<string>;
}

export interface KeyProxy extends AsyncDisposable {
  socket: string;
  /** Rejects all later requests. The request in flight is completed. */
  stopForwarding(reason: StopReason): void;
  /** Aborts the request in flight, and charges it. */
  close(): Promise<ProxyReport>;
}

/** Serves one agent run: adds the credential, meters usage and enforces `limits`. */
export async function openKeyProxy(options: KeyProxyOptions): Promise<KeyProxy> {
  const { provider, credential, limits, budget, prices } = options;
  const abortController = new AbortController();
  const { signal } = abortController;
  const upstream = openUpstream(options.baseUrl || provider.baseUrl, provider.path, options.runnerEnv, signal);
  const redactor = new Redactor();
  const report: ProxyReport = {
    usage: ZERO_USAGE,
    turns: 0,
    stopReason: undefined,
    lastError: undefined,
    droppedHeaders: new Set(),
  };
  /** Sent before any repository code runs, so by the CLI. Its model differs from `options.model` for an alias. */
  let firstRequest: AdmittedRequest | undefined;
  let hasSafetyRefusal = false;

  const isOrderedModel = (model: string) => model === options.model || model === (firstRequest?.model ?? model);

  const context: ExchangeContext = {
    ...{ provider, credential, upstream, redactor, prices, budget, signal },
    onActivity: () => options.onActivity?.(),
    onCharge({ usage, models }, request) {
      report.usage = addUsage(report.usage, usage);
      if (models.length > 0) report.turns += 1;
      const isFallback = !isOrderedModel(request.model);
      budget?.charge(
        usage,
        models.map((model) => ({ ...model, name: redactor.redactSecrets(model.name), isFallback })),
      );
    },
  };

  function stopForwarding(reason: StopReason): void {
    if (report.stopReason) return;
    report.stopReason = reason;
    options.onStop?.();
  }

  function recordRejection(error: ProviderError): void {
    hasSafetyRefusal ||= error.cause === "safety-refusal";
    report.lastError = { kind: "rejected", error };
  }

  function rejectRequest(relay: Relay, status: number, message: string): void {
    recordRejection({ cause: status === 413 ? "request-too-large" : "not-allowlisted", status, message });
    relay.sendError(status, message);
  }

  /** Sandboxed code may have provoked `failure`, so the credential is verified by resending `firstRequest`. */
  async function verifyCredential(
    failure: Extract<ProviderFailure, { kind: "unauthorized" }>,
    request: AdmittedRequest,
  ) {
    if (!firstRequest || request === firstRequest) return stopForwarding(failure);
    const result = await exchangeRequest(context, firstRequest, discardingRelay);
    const repeatedFailure = result.kind === "failed" ? result.failure : result.streamFailure;
    if (repeatedFailure && repeatedFailure.kind !== "rejected") stopForwarding(repeatedFailure);
    else recordRejection({ ...failure.error, cause: "other" });
  }

  async function forwardRequest(request: AdmittedRequest, relay: Relay): Promise<void> {
    report.lastError = undefined;
    const result = await exchangeRequest(context, request, relay);
    const failure = result.kind === "failed" ? result.failure : result.streamFailure;
    if (!failure) {
      if (provider.isCompactionRequest?.(request.headers)) options.onCompaction?.();
      return;
    }
    if (failure.kind === "unauthorized") {
      await verifyCredential(failure, request);
      // The provider's error body can quote a fragment of the key, so it is not relayed.
      if (result.kind === "failed" && !report.stopReason) relay.sendError(400, failure.error.message);
    } else if (failure.kind === "rejected") {
      recordRejection(failure.error);
      if (result.kind === "failed" && result.response)
        relay.sendResponse(result.response.status, result.response.headers, result.response.text);
    } else if (failure.kind === "overloaded" && result.kind === "relayed") report.lastError = failure;
    else stopForwarding(failure);
  }

  async function handleRequest(incoming: IncomingMessage, relay: Relay): Promise<void> {
    const [path, query] = (incoming.url ?? "").split("?");
    if (incoming.method !== "POST" || path !== provider.path) return relay.sendError(404, "only model calls pass.");
    const admission = admitRequest(provider, await readBodyText(incoming));
    if (admission.kind === "rejected") return rejectRequest(relay, 400, admission.reason);
    // After a safety refusal, Claude Code continues on another model.
    if (!isOrderedModel(admission.model) && !(hasSafetyRefusal && findPrice(admission.model, prices))) {
      return rejectRequest(relay, 400, `this run uses only ${options.model}.`);
    }
    const { headers, dropped } = filterRequestHeaders(provider, incoming.headers);
    for (const name of dropped) if (report.droppedHeaders.size < MAX_DROPPED_HEADERS) report.droppedHeaders.add(name);
    const request = { ...admission, headers, query: query === "beta=true" ? query : "" };
    firstRequest ??= request;
    options.onRequest?.();

    await options.precondition?.catch((error) => stopForwarding({ kind: "crashed", detail: getErrorMessage(error) }));
    if (report.usage.usd >= limits.usd) stopForwarding({ kind: "capped", cap: "spend" });
    if (report.turns >= limits.turns) stopForwarding({ kind: "capped", cap: "turns" });
    if (budget?.isExhausted()) stopForwarding({ kind: "budget-exhausted" });
    if (!report.stopReason) await forwardRequest(request, relay);
  }

  async function serveRequest(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (signal.aborted || response.destroyed) return;
    const relay = new Relay(response, provider, redactor);
    try {
      await handleRequest(request, relay);
    } catch (error) {
      if (signal.aborted) return;
      if (error instanceof BodyTooLargeError) rejectRequest(relay, 413, error.message);
      else relay.sendError(502, getErrorMessage(error));
    }
    request.resume();
    if (report.stopReason && !response.writableEnded) relay.sendError(provider.finalStatus, "this run is over.");
    // A stream that was interrupted after an error event is still open.
    if (!response.writableEnded) response.end();
  }

  // Requests are serialized, so that each limit check includes the full cost of all earlier requests.
  const serialize = pLimit(1);
  const server = createServer({ requestTimeout: 0 }, (request, response) => serialize(serveRequest, request, response));
  const listener = await listenOnPrivateSocket(server);

  async function close(): Promise<ProxyReport> {
    abortController.abort();
    await listener[Symbol.asyncDispose]();
    await serialize(() => upstream[Symbol.dispose]());
    return report;
  }
  return { socket: listener.socket, stopForwarding, close, [Symbol.asyncDispose]: async () => void (await close()) };
}
