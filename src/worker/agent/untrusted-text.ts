import { randomBytes } from "node:crypto";
import type { TextBlock } from "../../domain/order.ts";

/** prompts/shared/conduct.md explains each level to the agent. */
export type TrustLevel = TextBlock["trustLevel"] | "plan" | "output";

/** The tag name has a random suffix, so `text` cannot contain the closing tag. */
export function wrapUntrusted(kind: string, trustLevel: TrustLevel, text: string, author?: string): string {
  const tag = `${kind}-${randomBytes(5).toString("hex")}`;
  const authorAttribute = author ? ` author="${author.replace(/[^\w.[\]-]/g, "").slice(0, 60)}"` : "";
  return `<${tag} standing="${trustLevel}"${authorAttribute}>\n${text.trim()}\n</${tag}>`;
}

export const MAX_PATH_COUNT = 200;

/** Paths are untrusted, because any contributor can name a file. */
export function wrapPaths(paths: readonly string[]): string {
  const overflowLines = paths.length > MAX_PATH_COUNT ? [`and ${paths.length - MAX_PATH_COUNT} more`] : [];
  return wrapUntrusted("paths", "output", [...paths.slice(0, MAX_PATH_COUNT), ...overflowLines].join("\n"));
}
