import type { Prices, TieredPrice, Usage } from "../../domain/agents.ts";
import { findPrice, unknownPrice } from "../../domain/model-prices.ts";
import type { TokenCounts } from "./provider.ts";

export const getPrice = (model: string, configured: Prices = {}): TieredPrice =>
  findPrice(model, configured) ?? unknownPrice;

export function calculateUsage({ hourCacheWrite, ...tokens }: TokenCounts, price: TieredPrice): Usage {
  const promptTokens = tokens.input + tokens.cacheRead + tokens.cacheWrite;
  const rates = price.tiers?.findLast(({ inputTokensAbove }) => promptTokens > inputTokensAbove) ?? price;
  const hourSurcharge = rates.cacheWrite > 0 ? Math.max(0, 2 * rates.input - rates.cacheWrite) : 0;
  const microDollars =
    tokens.input * rates.input +
    tokens.output * rates.output +
    tokens.cacheRead * rates.cacheRead +
    tokens.cacheWrite * rates.cacheWrite +
    hourCacheWrite * hourSurcharge;
  return { ...tokens, usd: microDollars / 1e6 };
}
