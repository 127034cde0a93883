// One admitted request's exchange with the provider: authentication, retries and metering.
import { setTimeout as sleep } from "node:timers/promises";
import pRetry from "p-retry";
import type { Prices } from "../../domain/agents.ts";
import { getErrorMessage } from "../../util/errors.ts";
import type { AdmittedBody } from "./admission.ts";
import type { Budget } from "./budget.ts";
import { classifyResponse, getBackoffMs } from "./classify-error.ts";
import { tryParseJson } from "./json.ts";
import { type Charge, Meter, OUTPUT_ESTIMATE } from "./meter.ts";
import {
  type Credential,
  type Provider,
  type ProviderFailure,
  type ProviderResponse,
  type RequestHeaders,
  TokenExchangeError,
} from "./provider.ts";
import type { Redactor } from "./redactor.ts";
import type { Relay } from "./relay.ts";
import { readBodyText, type Upstream } from "./upstream.ts";

const MAX_RETRIES = 4;

export type AdmittedRequest = AdmittedBody & { query: string; headers: RequestHeaders };

export type ExchangeFailure = ProviderFailure | { kind: "crashed"; detail: string };

export type ExchangeResult =
  /** Status 200; the response was passed to `relay`. `streamFailure` is an error event in its body. */
  | { kind: "relayed"; streamFailure: ProviderFailure | undefined }
  /** Nothing was passed to `relay`. */
  | {
      kind: "failed";
      failure: ExchangeFailure;
      response?: { status: number; headers: ProviderResponse["headers"]; text: string };
    };

export interface ExchangeContext {
  provider: Provider;
  credential: Credential;
  upstream: Upstream;
  redactor: Redactor;
  prices: Prices | undefined;
  budget: Budget | undefined;
  signal: AbortSignal;
  onActivity(): void;
  onCharge(charge: Charge, request: AdmittedRequest): void;
}

class RetryableError extends Error {
  readonly result: Extract<ExchangeResult, { kind: "failed" }>;

  constructor(result: Extract<ExchangeResult, { kind: "failed" }>) {
    super(result.failure.kind);
    this.result = result;
  }
}

function classifyTokenError(error: unknown, redactor: Redactor): ExchangeResult {
  const message = redactor.redactMessage(getErrorMessage(error));
  const status = error instanceof TokenExchangeError ? error.status : undefined;
  if (status === undefined) {
    const failure = { kind: "crashed", detail: `The OIDC token exchange failed: ${message}` } as const;
    throw new RetryableError({ kind: "failed", failure });
  }
  if (status === 429 || status >= 500) {
    const failure = { kind: "overloaded", error: { cause: "overloaded", status, message } } as const;
    throw new RetryableError({ kind: "failed", failure });
  }
  return { kind: "failed", failure: { kind: "unauthorized", error: { cause: "oidc-rejected", status, message } } };
}

async function sendOnce(
  context: ExchangeContext,
  request: AdmittedRequest,
  relay: Pick<Relay, "relayResponse">,
  secret: string,
): Promise<ExchangeResult> {
  const { provider, upstream, redactor, signal } = context;
  const meter = new Meter(request, context.prices);
  using reservation = context.budget?.reserve();
  let intervalCount = 1;
  try {
    await reservation?.setEstimate(meter.estimateMaxUsd(intervalCount));
  } catch (error) {
    return { kind: "failed", failure: { kind: "crashed", detail: getErrorMessage(error) } };
  }
  signal.throwIfAborted();
  // A failed update is retried before the next request, which is not sent if it fails again.
  const raiseEstimate = () => reservation?.setEstimate(meter.estimateMaxUsd(++intervalCount)).catch(() => {});
  using _timer = setInterval(raiseEstimate, OUTPUT_ESTIMATE.intervalMs);

  redactor.addSecret(secret);
  const headers = {
    ...provider.authenticate(request.headers, context.credential.name, secret),
    // Metering and redaction need an uncompressed body.
    "accept-encoding": "identity",
    "content-type": "application/json",
  };
  const response = await upstream.post(request.query, headers, request.body).catch((error) => {
    // The provider may already have processed the request, and then bills it.
    if (signal.aborted) context.onCharge({ ...meter.getCharge(), models: [] }, request);
    const detail = `Cannot reach ${upstream.host}: ${error.code ?? "no reply"}.`;
    throw new RetryableError({ kind: "failed", failure: { kind: "crashed", detail } });
  });
  context.onActivity();
  const status = response.statusCode ?? 502;
  const classifyBody = (body: unknown) =>
    classifyResponse(provider, { status, headers: response.headers, body }, Date.now(), (text) =>
      redactor.redactMessage(text),
    );

  if (status !== 200) {
    const text = await readBodyText(response);
    const failure = classifyBody(tryParseJson(text) ?? text) as ProviderFailure;
    const result = { kind: "failed", failure, response: { status, headers: response.headers, text } } as const;
    if (failure.kind === "overloaded" && failure.retryAt === undefined) throw new RetryableError(result);
    return result;
  }
  let streamFailure: ProviderFailure | undefined;
  try {
    const onEvent = (event: unknown) => {
      context.onActivity();
      meter.addEvent(event, provider.parseUsage(event));
      streamFailure ??= classifyBody(event);
      if (streamFailure) meter.recordError();
    };
    await relay.relayResponse(response, onEvent, context.onActivity);
  } catch (error) {
    // Providers close the connection after an error event.
    if (!streamFailure) throw error;
  } finally {
    response.destroy();
    context.onCharge(meter.getCharge(), request);
  }
  return { kind: "relayed", streamFailure };
}

async function authenticateAndSend(
  context: ExchangeContext,
  request: AdmittedRequest,
  relay: Pick<Relay, "relayResponse">,
  mayRenewToken = true,
): Promise<ExchangeResult> {
  const { credential } = context;
  if (credential.name !== "oidc") return sendOnce(context, request, relay, credential.secret);
  let token: string;
  try {
    token = await credential.tokens.getToken();
  } catch (error) {
    return classifyTokenError(error, context.redactor);
  }
  const result = await sendOnce(context, request, relay, token);
  if (result.kind !== "failed" || result.response?.status !== 401 || !mayRenewToken) return result;
  // An access token can be revoked before it expires.
  credential.tokens.invalidateToken();
  return authenticateAndSend(context, request, relay, false);
}

/** Rejects if the response is interrupted, or if `context.signal` aborts. */
export async function exchangeRequest(
  context: ExchangeContext,
  request: AdmittedRequest,
  relay: Pick<Relay, "relayResponse">,
): Promise<ExchangeResult> {
  const { signal } = context;
  try {
    return await pRetry(() => authenticateAndSend(context, request, relay), {
      retries: MAX_RETRIES,
      minTimeout: 0,
      shouldRetry: async ({ error, attemptNumber }) =>
        error instanceof RetryableError &&
        (await sleep(getBackoffMs(error.result.response ?? { headers: {} }, attemptNumber, Date.now()), true, {
          signal,
        })),
    });
  } catch (error) {
    if (error instanceof RetryableError && !signal.aborted) return error.result;
    throw error;
  }
}
