import { z } from "zod";

export const Sha = z
  .string()
  .regex(/^[0-9a-f]{40}$/)
  .brand<"Sha">();
export type Sha = z.infer<typeof Sha>;

/** Milliseconds since the epoch. Those from GitHub are whole seconds. */
export const Time = z.int().nonnegative();
export type Time = z.infer<typeof Time>;

export type Environment = Readonly<Record<string, string | undefined>>;

export const Id = z.int().positive();
export const Count = z.int().nonnegative();
export const createTextSchema = (maxLength: number) => z.string().max(maxLength);

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const formatShortSha = (sha: Sha): string => sha.slice(0, 7);

/** A local time must be truncated before it is compared with one of GitHub's. */
export const truncateToSecond = (time: Time): Time => time - (time % SECOND);

/** The day in UTC, as in 2027-01-05. */
export const getUtcDay = (time: Time): string => new Date(time).toISOString().slice(0, 10);
