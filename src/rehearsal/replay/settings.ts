// Derives the config of a replay from the repository's own config.
import { z } from "zod";

export type Settings = Record<string, unknown>;

/** Keys that reach outside the local GitHub, or that name the real repository's board, branch, CI or people. */
const omittedKeys = new Set([
  ...["deploy", "schedules", "notifications", "providers"],
  ...["board", "columns", "column-field", "base-branch", "ci", "review-bots"],
  ...["approve", "approvers", "commanders", "linger", "warm-wait", "awake-hours"],
]);

const Section = z.record(z.string(), z.unknown()).catch({});

/** Keeps the user's budgets, because a live model costs money. A blocked card must not pause the later ones. */
export function createLiveSettings(userSettings: Settings): Settings {
  const { "monthly-minutes": _, ...limits } = Section.parse(userSettings.limits);
  const entries = Object.entries(userSettings).filter(([key]) => !omittedKeys.has(key));
  return { ...Object.fromEntries(entries), limits: { ...limits, breaker: 1_000 } };
}

/** The scripted model is free, and its fixer cannot fix anything. */
export function createScriptedSettings(userSettings: Settings): Settings {
  const settings = createLiveSettings(userSettings);
  const limits = { ...Section.parse(settings.limits), "fix-attempts": 0, "daily-usd": 1e6, "card-tokens": 1e12 };
  return { ...settings, limits };
}

/** The pipeline meters the scripted cards of a live replay too, so their `scriptedUsd` is added to `dailyUsd`. */
export function withDailyBudget(settings: Settings, dailyUsd: number, scriptedUsd: number): Settings {
  return { ...settings, limits: { ...Section.parse(settings.limits), "daily-usd": dailyUsd + scriptedUsd } };
}
