// Anthropic's prompt cache, as its documentation describes it.
import { createHash } from "node:crypto";
import { z } from "zod";
import type { TokenCounts } from "../src/sandbox/key-proxy/provider.ts";
import { HOUR, MINUTE } from "../src/util/values.ts";

const BYTES_PER_TOKEN = 4;
const MIN_CACHED_TOKENS = 1_024;
const LOOKBACK_BLOCKS = 20;
const TTL_MS = { "5m": 5 * MINUTE, "1h": HOUR };

/** Claude Code's first system block, which the API does not pass to the model. */
const BILLING_HEADER = "x-anthropic-billing-header:";

const Block = z.looseObject({
  text: z.string().optional(),
  cache_control: z.object({ ttl: z.enum(["5m", "1h"]).default("5m") }).nullish(),
});
const Content = z.union([z.string().transform((text) => [Block.parse({ type: "text", text })]), z.array(Block)]);
const Body = z.object({
  model: z.string(),
  tools: z.array(Block),
  system: Content,
  messages: z.array(z.object({ role: z.string(), content: Content })),
  thinking: z.unknown().optional(),
  output_config: z.unknown().optional(),
});

/** Lists the blocks of `body` in prefix order. `ttlMs` is set on a breakpoint. */
export function parsePrompt(body: unknown) {
  const { model, tools, system, messages, thinking, output_config } = Body.parse(body);
  const toBlock = (scope: unknown, { cache_control, ...block }: z.infer<typeof Block>) => ({
    scope: JSON.stringify(scope),
    content: JSON.stringify(block),
    ttlMs: cache_control ? TTL_MS[cache_control.ttl] : undefined,
  });
  const blocks = [
    ...[...tools, ...system.filter(({ text }) => !text?.startsWith(BILLING_HEADER))].map((block) =>
      toBlock(model, block),
    ),
    // A change of `thinking` or of the effort invalidates the cached messages.
    ...messages.flatMap(({ role, content }) => content.map((block) => toBlock([role, thinking, output_config], block))),
  ];
  return { model, blocks };
}

type Entry = { ttlMs: number; expiresAt: number };

export class PromptCache {
  readonly #entries = new Map<string, Entry>();

  /** Returns the input tokens that a request at `now` is billed for, and updates the cache. */
  meterRequest(body: unknown, now: number): TokenCounts {
    const hash = createHash("sha256");
    let byteCount = 0;
    const prefixes = parsePrompt(body).blocks.map(({ scope, content, ttlMs }, index) => {
      byteCount += Buffer.byteLength(content);
      const key = hash
        .update(scope + content)
        .copy()
        .digest("hex");
      return { key, index, ttlMs, tokenCount: Math.ceil(byteCount / BYTES_PER_TOKEN) };
    });
    const breakpoints = prefixes.flatMap(({ ttlMs, ...prefix }) =>
      ttlMs && prefix.tokenCount >= MIN_CACHED_TOKENS ? { ...prefix, ttlMs } : [],
    );
    const hits = prefixes.flatMap(({ key, index, tokenCount }) => {
      const entry = this.#entries.get(key);
      const isSearched = breakpoints.some(
        (breakpoint) => breakpoint.index >= index && breakpoint.index - index < LOOKBACK_BLOCKS,
      );
      return entry && entry.expiresAt > now && isSearched ? { entry, tokenCount } : [];
    });
    for (const { entry } of hits) entry.expiresAt = now + entry.ttlMs;
    const cacheRead = hits.at(-1)?.tokenCount ?? 0;
    const writes = breakpoints.filter(({ tokenCount }) => tokenCount > cacheRead);
    for (const { key, ttlMs } of writes) this.#entries.set(key, { ttlMs, expiresAt: now + ttlMs });

    const cachedCount = writes.at(-1)?.tokenCount ?? cacheRead;
    const hourCachedCount = writes.findLast(({ ttlMs }) => ttlMs === HOUR)?.tokenCount ?? cacheRead;
    return {
      input: (prefixes.at(-1)?.tokenCount ?? 0) - cachedCount,
      output: 0,
      cacheRead,
      cacheWrite: cachedCount - cacheRead,
      hourCacheWrite: hourCachedCount - cacheRead,
    };
  }
}
