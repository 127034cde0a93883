export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** `undefined` for text that is not JSON. */
export function tryParseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Stops counting at `limit`, and uses no recursion. */
export function hasMoreValuesThan(root: unknown, limit: number): boolean {
  const pending = [root];
  let valueCount = 1;
  while (pending.length > 0) {
    const value = pending.pop();
    if (typeof value !== "object" || value === null) continue;
    const children = Object.values(value);
    valueCount += children.length;
    if (valueCount > limit) return true;
    for (const child of children) pending.push(child);
  }
  return false;
}
