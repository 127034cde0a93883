// A card run states an upper bound of its spend in artifact names, which outlive a runner that dies.

/** The bound that an order's claim stands for, and the most by which a later bound may exceed the metered spend. */
export const SPEND_BOUND_STEP_USD = 1;

const getMarkerPrefix = (card: number, order: number): string => `shipboard-spend-${card}-${order}-`;

/** `boundUsd` is rounded up to a cent. */
export const getSpendMarkerName = (card: number, order: number, boundUsd: number): string =>
  `${getMarkerPrefix(card, order)}${Math.ceil(boundUsd * 100)}`;

/** Returns the highest bound that `artifactNames` state for a claimed order. */
export function getSpendBoundUsd(artifactNames: readonly string[], card: number, order: number): number {
  const prefix = getMarkerPrefix(card, order);
  const bounds = artifactNames
    .filter((name) => name.startsWith(prefix) && /^\d{1,9}$/.test(name.slice(prefix.length)))
    .map((name) => Number(name.slice(prefix.length)) / 100);
  return Math.max(SPEND_BOUND_STEP_USD, ...bounds);
}
