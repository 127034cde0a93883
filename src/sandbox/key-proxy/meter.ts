import { addUsage, type Prices, type Usage, ZERO_USAGE } from "../../domain/agents.ts";
import { findPrice, findTablePrice, unknownPrice } from "../../domain/model-prices.ts";
import type { AdmittedBody } from "./admission.ts";
import { isRecord } from "./json.ts";
import { calculateUsage, getPrice } from "./prices.ts";
import type { ReportedTokens, TokenCounts, UsageReport } from "./provider.ts";

const CHARACTERS_PER_TOKEN = 4;

/** An image costs about as many tokens as this many characters, regardless of its encoded size. */
const CHARACTERS_PER_IMAGE = 6_000;

const estimateTokenCount = (characters: number) => Math.ceil(characters / CHARACTERS_PER_TOKEN);

function measureTextLength(request: string): number {
  const words = request.split(/[^\w+/=-]+/);
  return words.reduce((length, word) => length - Math.max(0, word.length - CHARACTERS_PER_IMAGE), request.length);
}

/** Both vendors stream model output in a field named `delta`. */
function countOutputCharacters(event: unknown): number {
  const delta = isRecord(event) ? event.delta : undefined;
  const parts = isRecord(delta) ? Object.values({ ...delta, type: "" }) : [delta];
  return parts.reduce<number>((length, part) => length + (typeof part === "string" ? part.length : 0), 0);
}

const omitNullish = <Fields extends object>(fields: Fields): Partial<Fields> =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value != null)) as Partial<Fields>;

const fillMissingTokens = ({ input, output, cacheRead, cacheWrite, hourCacheWrite }: ReportedTokens): TokenCounts => ({
  input: input ?? 0,
  output: output ?? 0,
  cacheRead: cacheRead ?? 0,
  cacheWrite: cacheWrite ?? 0,
  hourCacheWrite: hourCacheWrite ?? 0,
});

export interface Charge {
  usage: Usage;
  models: { name: string; isPriced: boolean }[];
}

/** 400 tokens a second, hidden reasoning included, which is several times the speed of the default models. */
export const OUTPUT_ESTIMATE = { intervalMs: 20_000, tokensPerInterval: 8_000 } as const;
const DEFAULT_MAX_OUTPUT_TOKENS = 128_000;

/** Meters one request. The provider also bills an interrupted response, so unreported usage is estimated. */
export class Meter {
  readonly #request: AdmittedBody;
  readonly #prices: Prices;
  readonly #estimatedPromptTokens: number;
  #usageReport: UsageReport = { tokens: {}, isFinal: false };
  #outputLength = 0;
  #hasError = false;

  constructor(request: AdmittedBody, prices: Prices = {}) {
    this.#request = request;
    this.#prices = prices;
    this.#estimatedPromptTokens = estimateTokenCount(measureTextLength(request.body));
  }

  addEvent(event: unknown, usageReport: UsageReport | undefined): void {
    this.#outputLength += countOutputCharacters(event);
    if (!usageReport) return;
    const tokens = { ...this.#usageReport.tokens, ...omitNullish(usageReport.tokens) };
    this.#usageReport = {
      ...this.#usageReport,
      ...omitNullish(usageReport),
      tokens,
      isFinal: this.#usageReport.isFinal || usageReport.isFinal,
    };
  }

  recordError(): void {
    this.#hasError = true;
  }

  /** Whether the stream reported an error before the model wrote anything. Only reported usage is then charged. */
  get isRejected(): boolean {
    return this.#hasError && this.#outputLength === 0 && !this.#usageReport.isFinal;
  }

  /** A pessimistic cost of the request if it runs for `intervalCount` intervals: nothing cached, and dense text. */
  estimateMaxUsd(intervalCount: number): number {
    const { model, maxOutputTokens = DEFAULT_MAX_OUTPUT_TOKENS } = this.#request;
    const output = Math.min(intervalCount * OUTPUT_ESTIMATE.tokensPerInterval, maxOutputTokens);
    const cacheWrite = Math.ceil(this.#estimatedPromptTokens * 1.5);
    const price = getPrice(model, this.#prices);
    const costs = [{ input: cacheWrite }, { cacheWrite, hourCacheWrite: cacheWrite }].map(
      (prompt) => calculateUsage(fillMissingTokens({ ...prompt, output }), price).usd,
    );
    return Math.max(...costs);
  }

  getCharge(): Charge {
    const { tokens, isFinal, iterations, model, priceMultiplier = 1, feesUsd = 0 } = this.#usageReport;
    const input = tokens.input ?? (this.isRejected ? 0 : this.#estimatedPromptTokens);
    const output = Math.max(tokens.output ?? 0, isFinal ? 0 : estimateTokenCount(this.#outputLength));
    const parts = (iterations ?? [{ model, tokens: { ...tokens, input, output } }]).map((part) => {
      const name = part.model ?? model ?? this.#request.model;
      const price = this.#findPrice(name, name === (model ?? this.#request.model));
      return {
        name,
        isPriced: price !== undefined,
        usage: calculateUsage(fillMissingTokens(part.tokens), price ?? unknownPrice),
      };
    });
    const usage = parts.reduce((sum, part) => addUsage(sum, part.usage), ZERO_USAGE);
    return {
      usage: { ...usage, usd: usage.usd * priceMultiplier + feesUsd },
      models: this.isRejected ? [] : parts.map(({ name, isPriced }) => ({ name, isPriced })),
    };
  }

  /** A gateway may answer under another name than the requested one, for which the config or the table has a price. */
  #findPrice(answeringModel: string, isMainModel: boolean) {
    if (!isMainModel) return findPrice(answeringModel, this.#prices);
    const { model } = this.#request;
    return findTablePrice(model, this.#prices) ?? findPrice(answeringModel, this.#prices) ?? findPrice(model);
  }
}
