// Small pieces that many messages share.
import type { Time } from "../util/values.ts";
import { formatCode } from "./escape.ts";

export const formatUsd = (usd: number): string => `$${usd.toFixed(usd > 0 && usd < 0.01 ? 4 : 2)}`;

export const formatCount: (count: number) => string = new Intl.NumberFormat("en-US").format;

export const formatTime = (time: Time): string => `${new Date(time).toISOString().slice(0, 16).replace("T", " ")} UTC`;

export function formatCodeList(names: readonly string[], maxCount = 10): string {
  const rest = names.length > maxCount ? ` and ${names.length - maxCount} more` : "";
  return names.slice(0, maxCount).map(formatCode).join(", ") + rest;
}

export const formatCardList = (cards: readonly number[]): string => cards.map((card) => `#${card}`).join(", ");

export const formatRunLink = ({ url }: { url: string }, run: number | null): string => `${url}/actions/runs/${run}`;

export const formatOverrideHint = (command: string): string =>
  `run the workflow Shipboard dispatch with \`${command}\``;

/** Empty for a bot, which no mention reaches. */
export const formatMention = (login: string | null): string =>
  login === null || login.endsWith("[bot]") ? "" : `@${login} `;
