import { z } from "zod";
import { isRecord, tryParseJson } from "../../sandbox/key-proxy/json.ts";
import type { Provider, ProviderResponse, VendorError } from "../../sandbox/key-proxy/provider.ts";
import { REQUEST_HEADERS, ResponsesRequest } from "./request.ts";

const TokenCount = z.int().nonnegative().max(1e12);
const UsageEvent = z.object({
  model: z.string().nullish(),
  service_tier: z.string().nullish(),
  usage: z
    .object({
      input_tokens: TokenCount,
      output_tokens: TokenCount,
      input_tokens_details: z
        .object({
          cached_tokens: TokenCount.nullish(),
          cache_write_tokens: TokenCount.nullish(),
          cache_write_tokens_details: z.object({ ttl_12h_tokens: TokenCount.nullish() }).nullish(),
        })
        .nullish(),
    })
    .nullish(),
});
const CompactionMetadata = z.object({ request_kind: z.literal("compaction") });

const WireError = z.object({
  type: z.string().nullish(),
  code: z.unknown().optional(),
  message: z.string().nullish(),
  resets_at: z.number().nullish(),
});
const Refusal = z.union([
  z.object({ type: z.literal("response.refusal.done"), refusal: z.string() }).transform(({ refusal }) => refusal),
  z
    .object({ response: z.object({ incomplete_details: z.object({ reason: z.literal("content_filter") }) }) })
    .transform(() => "content_filter"),
]);

/** A stream event nests in `response` the fields that a non-streaming response has at its root. */
const unwrapResponse = (event: unknown) => (isRecord(event) && isRecord(event.response) ? event.response : event);

function parseWireError(body: unknown) {
  const response = unwrapResponse(body);
  if (!isRecord(response)) return undefined;
  return WireError.safeParse(response.error ?? (response.type === "error" ? response : undefined)).data;
}

/** Matched against an error's `type` and `code`. The status is ambiguous: no credit and a rate limit are both 429. */
const CAUSES_BY_CODE: readonly [NonNullable<VendorError["cause"]>, readonly unknown[]][] = [
  ["usage-limit", ["usage_limit_reached"]],
  [
    "no-credit",
    [
      ...["insufficient_quota", "credit_balance_exhausted", "billing_hard_limit_reached", "billing_not_active"],
      ...["organization_spend_limit_exceeded", "project_spend_limit_exceeded", "organization_usage_limit_exceeded"],
    ],
  ],
  ["model-not-allowed", ["model_not_found"]],
  ["request-too-large", ["context_length_exceeded"]],
  ["safety-refusal", ["cyber_policy", "bio_policy", "misalignment_policy_violation", "invalid_prompt"]],
];
const TRANSIENT_CODES = ["server_is_overloaded", "server_error", "slow_down", "rate_limit_exceeded"];

/** A project can have a default service tier, which then applies although the request names none. */
const TIER_MULTIPLIERS = new Map(Object.entries({ priority: 2, fast: 2, flex: 0.5 }));

function parseError({ status, body }: ProviderResponse): VendorError | undefined {
  const refusal = Refusal.safeParse(body).data;
  if (refusal !== undefined) return { cause: "safety-refusal", message: refusal };
  const error = parseWireError(body);
  if (!error) return undefined;
  const message = error.message ?? String(error.code ?? error.type ?? "");
  const hasCode = (codes: readonly unknown[]) => codes.includes(error.type) || codes.includes(error.code);
  const [cause] = CAUSES_BY_CODE.find(([, codes]) => hasCode(codes)) ?? [];
  if (cause) return { cause, message, resetsAt: error.resets_at ? error.resets_at * 1000 : undefined };
  // A request above the account's tokens per minute has the code of a rate limit, but never succeeds.
  if (message.startsWith("Request too large")) return { cause: "request-too-large", message };
  return { cause: status === 200 && hasCode(TRANSIENT_CODES) ? "overloaded" : undefined, message };
}

/** OpenAI's Responses API. */
export const openai: Provider = {
  baseUrl: "https://api.openai.com/v1",
  path: "/responses",
  requestSchema: ResponsesRequest,
  requestHeaders: REQUEST_HEADERS,
  isCompactionRequest: (headers) =>
    CompactionMetadata.safeParse(tryParseJson(headers["x-codex-turn-metadata"] ?? "")).success,
  responseHeaders: /^(x-codex-.*|x-reasoning-included)$/,
  finalStatus: 400,
  keepAliveEvent: 'event: keepalive\ndata: {"type":"keepalive"}',
  parseError,

  authenticate: (headers, _, secret) => ({ ...headers, authorization: `Bearer ${secret}` }),

  parseUsage(event) {
    const usageEvent = UsageEvent.safeParse(unwrapResponse(event)).data;
    if (!usageEvent) return undefined;
    const { usage, model, service_tier } = usageEvent;
    if (!usage) return { isFinal: false, tokens: {}, model: model ?? undefined };
    const details = usage.input_tokens_details;
    const cacheRead = details?.cached_tokens ?? 0;
    const cacheWrite = details?.cache_write_tokens ?? 0;
    const input = Math.max(0, usage.input_tokens - cacheRead - cacheWrite);
    const hourCacheWrite = details?.cache_write_tokens_details?.ttl_12h_tokens;
    return {
      isFinal: true,
      model: model ?? undefined,
      tokens: { input, output: usage.output_tokens, cacheRead, cacheWrite, hourCacheWrite },
      priceMultiplier: TIER_MULTIPLIERS.get(service_tier ?? ""),
    };
  },
};
