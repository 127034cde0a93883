import type { IncomingHttpHeaders } from "node:http";
import type { z } from "zod";
import type { CredentialName } from "../../domain/agents.ts";
import type { ProviderError, ProviderErrorCause } from "../../domain/providers.ts";

/** Access tokens from an OIDC exchange. Implementations cache them, and share one exchange among concurrent callers. */
export interface TokenSource {
  getToken(): Promise<string>;
  invalidateToken(): void;
}

/** A token exchange that failed. `status` is undefined if the endpoint did not answer. */
export class TokenExchangeError extends Error {
  readonly status: number | undefined;

  constructor(message: string, status: number | undefined) {
    super(message);
    this.status = status;
  }
}

export type Credential = { name: CredentialName; secret: string } | { name: "oidc"; tokens: TokenSource };

export interface TokenCounts {
  /** Excludes cache reads and cache writes. */
  input: number;
  output: number;
  cacheRead: number;
  cacheWrite: number;
  /** The part of `cacheWrite` that is kept for an hour or longer, at a higher price. */
  hourCacheWrite: number;
}

export type ReportedTokens = { [Kind in keyof TokenCounts]?: number | null | undefined };

/** The usage in one event or non-streaming response. Each count is cumulative for its request. */
export interface UsageReport {
  tokens: ReportedTokens;
  /** No more tokens follow. */
  isFinal: boolean;
  /** The model that the response names. */
  model?: string | undefined;
  /** Where present, the request's complete usage, of which `tokens` covers only a part. */
  iterations?: readonly { model: string | undefined; tokens: ReportedTokens }[] | undefined;
  /** The surcharge for the reported speed, region or service tier. */
  priceMultiplier?: number | undefined;
  /** Charges that are not per token. */
  feesUsd?: number | undefined;
}

/** An HTTP error, or any event of a stream, whose status is then 200. */
export interface ProviderResponse {
  status: number;
  headers: IncomingHttpHeaders;
  body: unknown;
}

/** An error as its vendor reports it. `cause` and `resetsAt` are set where the vendor's own fields decide them. */
export interface VendorError {
  message: string;
  cause?: ProviderErrorCause | "usage-limit" | undefined;
  /** Epoch milliseconds. */
  resetsAt?: number | undefined;
}

export type ProviderFailure =
  | { kind: "usage-limit"; until: number }
  /** No request can succeed with this credential. */
  | { kind: "unauthorized"; error: ProviderError }
  | { kind: "overloaded"; error: ProviderError; retryAt?: number }
  /** Only this request, or this model, was rejected. */
  | { kind: "rejected"; error: ProviderError };

export type RequestHeaders = Record<string, string>;

/** The part of a vendor's wire protocol that the key proxy needs. All methods are pure. */
export interface Provider {
  baseUrl: string;
  /** The path of a model call, relative to `baseUrl`. No other path is forwarded. */
  path: string;
  /** The allowlist of a request's body. Only its output is forwarded. */
  requestSchema: z.ZodType<{ model: string; max_tokens?: number }>;
  /** The vendor's request headers that are forwarded. A list holds the allowed items of a comma-separated value. */
  requestHeaders: Readonly<Record<string, "any" | readonly string[]>>;
  /** The vendor's response headers that are relayed. */
  responseHeaders: RegExp;
  /** An HTTP status on which the CLI exits without retrying. */
  finalStatus: number;
  /** An event that the CLI ignores, but that resets its idle timeout where an SSE comment does not. */
  keepAliveEvent: string;
  /** Returns `headers` plus every header that authentication needs, so that sandboxed code cannot omit one. */
  authenticate(headers: RequestHeaders, credentialName: Credential["name"], secret: string): RequestHeaders;
  /** For a CLI whose output does not report a compaction. */
  isCompactionRequest?(headers: RequestHeaders): boolean;
  parseUsage(event: unknown): UsageReport | undefined;
  /** Also reports a safety refusal, which has status 200. */
  parseError(response: ProviderResponse): VendorError | undefined;
}
