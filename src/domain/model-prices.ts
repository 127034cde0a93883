import type { Prices, TieredPrice } from "./agents.ts";
import { ENGINES } from "./engines.ts";
import { listPrices } from "./price-table.ts";

/** Names that Claude Code resolves to a current model before it sends a request. */
export const modelAliases: readonly string[] = ["fable", "opus", "sonnet", "haiku"];

/** Higher than any default model's price, so that an unpriced model reaches a limit early rather than late. */
export const unknownPrice: TieredPrice = { input: 15, output: 75, cacheRead: 1.5, cacheWrite: 18.75 };

const VENDOR_PREFIX = new RegExp(
  `^(${Object.values(ENGINES)
    .map(({ vendor }) => vendor)
    .join("|")})/`,
);

/** Removes a gateway's vendor prefix, a snapshot's date and Claude Code's context suffix. */
export const getBaseModelName = (model: string): string =>
  model.replace(VENDOR_PREFIX, "").replace(/(-\d{4}-?\d\d-?\d\d)?(\[1m\])?$/, "");

export function findTablePrice(model: string, table: Readonly<Record<string, TieredPrice>>): TieredPrice | undefined {
  const name = [model, getBaseModelName(model)].find((candidate) => Object.hasOwn(table, candidate));
  return name === undefined ? undefined : table[name];
}

export const findPrice = (model: string, configured: Prices = {}): TieredPrice | undefined =>
  findTablePrice(model, configured) ?? findTablePrice(model, listPrices);
