import { z } from "zod";
import type { Config } from "../domain/config.ts";
import { createStringSchema } from "./values.ts";

const remedy = "Write days, hours and a time zone, such as Mon-Fri 09:00-18:00 Europe/Berlin.";
const WEEKDAYS = ["sunday", "monday", "tuesday", "wednesday", "thursday", "friday", "saturday"];
const AWAKE_HOURS_PATTERN = /^(?:([a-z][a-z, -]*) )?(\d\d?):([0-5]\d)-(\d\d?):([0-5]\d)(?: (\S+))?$/i;

/** Parses a `list` such as `Mon-Wed, Sat`. A range may wrap around the end of the week. */
function parseDays(list: string): number[] | null {
  const days = new Set<number>();
  for (const range of list.toLowerCase().split(/[, ]+/).filter(Boolean)) {
    const ends = range.split("-").map((name) => WEEKDAYS.findIndex((day) => name.length > 2 && day.startsWith(name)));
    const [first = -1, last = first] = ends;
    if (ends.length > 2 || ends.includes(-1)) return null;
    for (let step = 0; step <= (last - first + 7) % 7; step++) days.add((first + step) % 7);
  }
  return [...days].sort();
}

function resolveTimeZone(name: string): string | null {
  try {
    return new Intl.DateTimeFormat("en", { timeZone: name }).resolvedOptions().timeZone;
  } catch {
    return null;
  }
}

export const awakeHours = createStringSchema(remedy)
  .max(200, remedy)
  .transform((text, context): NonNullable<Config["awakeHours"]> => {
    const match = AWAKE_HOURS_PATTERN.exec(text.replace(/\s+/g, " ").replace(/ ?\p{Pd} ?(?=\S)/gu, "-"));
    const [, list = "Sun-Sat", fromHour, fromMinute, toHour, toMinute, zone = "UTC"] = match ?? [];
    const from = Number(fromHour) * 60 + Number(fromMinute);
    const to = Number(toHour) * 60 + Number(toMinute);
    const days = parseDays(list);
    const timeZone = resolveTimeZone(zone);
    if (!match || !days) context.addIssue(remedy);
    else if (!timeZone) context.addIssue("Name the time zone as the tz database does, such as Europe/Berlin or UTC.");
    else if (from === to || from >= 24 * 60 || to > 24 * 60)
      context.addIssue("Write two different times from 00:00 to 24:00.");
    else return { from, to, days, timeZone };
    return z.NEVER;
  });
