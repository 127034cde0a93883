import { z } from "zod";
import type { Provider, ProviderResponse, VendorError } from "../../sandbox/key-proxy/provider.ts";
import { MessagesRequest, OAUTH_BETA, REQUEST_HEADERS } from "./request.ts";

const TokenCount = z.int().nonnegative().max(1e12).nullish();
const WireTokens = z.object({
  input_tokens: TokenCount,
  output_tokens: TokenCount,
  cache_read_input_tokens: TokenCount,
  cache_creation_input_tokens: TokenCount,
  cache_creation: z.object({ ephemeral_1h_input_tokens: TokenCount }).nullish(),
});
const WireUsage = WireTokens.extend({
  iterations: z.array(WireTokens.extend({ type: z.string(), model: z.string().nullish() })).nullish(),
  server_tool_use: z.object({ web_search_requests: TokenCount }).nullish(),
  speed: z.string().nullish(),
  inference_geo: z.string().nullish(),
});
const WireMessage = z.object({ model: z.string().optional(), usage: WireUsage });
const UsageEvent = z.union([
  z.object({ type: z.literal("message_start"), message: WireMessage }),
  WireMessage.extend({ type: z.enum(["message_delta", "message"]) }),
]);

const ErrorBody = z.object({
  error: z.object({
    type: z.string().default(""),
    message: z.string().default(""),
    details: z.object({ error_code: z.string().optional() }).optional().catch(undefined),
  }),
});
const Refusal = z.object({
  stop_reason: z.literal("refusal"),
  stop_details: z.object({ category: z.string().nullish(), explanation: z.string().nullish() }).nullish(),
});
const RefusalEvent = z.union([Refusal, z.object({ delta: Refusal }).transform(({ delta }) => delta)]);

const WEB_SEARCH_USD = 0.01;
const FAST_MULTIPLIER = 2;
const US_INFERENCE_MULTIPLIER = 1.1;

const getTokens = (usage: z.infer<typeof WireTokens>) => ({
  input: usage.input_tokens,
  output: usage.output_tokens,
  cacheRead: usage.cache_read_input_tokens,
  cacheWrite: usage.cache_creation_input_tokens,
  hourCacheWrite: usage.cache_creation?.ephemeral_1h_input_tokens,
});

/** The top-level fields repeat the `message` iterations and omit the others. */
function getIterations(usage: z.infer<typeof WireUsage>) {
  const { iterations } = usage;
  if (!iterations?.some(({ type }) => type !== "message")) return undefined;
  const reportedIterations = iterations.map((iteration) => ({
    model: iteration.model ?? undefined,
    tokens: getTokens(iteration),
  }));
  const includesAnswer = iterations.some(({ type }) => type === "message" || type === "fallback_message");
  return includesAnswer ? reportedIterations : [...reportedIterations, { model: undefined, tokens: getTokens(usage) }];
}

function parseError({ status, headers, body }: ProviderResponse): VendorError | undefined {
  const refusal = RefusalEvent.safeParse(body).data;
  if (refusal) {
    const { category, explanation } = refusal.stop_details ?? {};
    return { cause: "safety-refusal", message: [category, explanation].filter(Boolean).join(": ") || "refusal" };
  }
  const error = ErrorBody.safeParse(body).data?.error;
  const message = error?.message ?? "";
  if (status === 429 && headers["anthropic-ratelimit-unified-status"] === "rejected") {
    return { cause: "usage-limit", message, resetsAt: Number(headers["anthropic-ratelimit-unified-reset"]) * 1000 };
  }
  if (!error) return undefined;
  // Matched only at the start, because the rest of `message` can quote the request.
  if (error.type === "billing_error" || message.startsWith("Your credit balance is too low")) {
    return { cause: "no-credit", message };
  }
  if (/^You have reached your (specified )?(workspace )?API usage limits/.test(message)) {
    const [, day, time] = message.match(/(\d{4}-\d\d-\d\d) at (\d\d:\d\d) UTC/) ?? [];
    return { cause: "usage-limit", message, resetsAt: day ? Date.parse(`${day}T${time}Z`) : undefined };
  }
  if (error.details?.error_code === "claude_code_version_too_old") return { cause: "cli-too-old", message };
  const isTransient = ["overloaded_error", "api_error", "rate_limit_error", "timeout_error"].includes(error.type);
  return { cause: status === 200 && isTransient ? "overloaded" : undefined, message };
}

/** Anthropic's Messages API. */
export const anthropic: Provider = {
  baseUrl: "https://api.anthropic.com",
  path: "/v1/messages",
  requestSchema: MessagesRequest,
  requestHeaders: REQUEST_HEADERS,
  responseHeaders: /^x-claude-code-/,
  finalStatus: 402,
  keepAliveEvent: 'event: ping\ndata: {"type":"ping"}',
  parseError,

  authenticate({ "anthropic-beta": betaList, ...headers }, credentialName, secret) {
    const isBearer = credentialName !== "ANTHROPIC_API_KEY";
    // The API answers 401 to a bearer token without this beta.
    const betas = new Set(betaList?.split(","));
    if (isBearer) betas.add(OAUTH_BETA);
    else betas.delete(OAUTH_BETA);
    return {
      ...headers,
      "anthropic-version": "2023-06-01",
      ...(betas.size > 0 && { "anthropic-beta": [...betas].join(",") }),
      ...(isBearer ? { authorization: `Bearer ${secret}` } : { "x-api-key": secret }),
    };
  },

  parseUsage(event) {
    const usageEvent = UsageEvent.safeParse(event).data;
    if (!usageEvent) return undefined;
    const { model, usage } = usageEvent.type === "message_start" ? usageEvent.message : usageEvent;
    const multiplier =
      (usage.speed === "fast" ? FAST_MULTIPLIER : 1) * (usage.inference_geo === "us" ? US_INFERENCE_MULTIPLIER : 1);
    return {
      isFinal: usageEvent.type !== "message_start",
      model,
      tokens: getTokens(usage),
      iterations: getIterations(usage),
      priceMultiplier: multiplier === 1 ? undefined : multiplier,
      feesUsd: (usage.server_tool_use?.web_search_requests ?? 0) * WEB_SEARCH_USD || undefined,
    };
  },
};
