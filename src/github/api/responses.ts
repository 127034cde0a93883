import { z } from "zod";
import type { Login } from "../../domain/resources.ts";

export const GHOST = "ghost";

export const Timestamp = z.iso.datetime({ offset: true }).transform((text) => Date.parse(text));

export const RestUser = z
  .object({ login: z.string() })
  .nullish()
  .transform((user): Login => user?.login ?? GHOST);

export const ResourceId = z.object({ id: z.int() }).transform(({ id }) => id);
export const ResourceNumber = z.object({ number: z.int() }).transform(({ number }) => number);

export function parseResponse<T>(schema: z.ZodType<T>, data: unknown, subject: string): T {
  const parsed = schema.safeParse(data);
  if (parsed.success) return parsed.data;
  throw new Error(
    `GitHub's response to ${subject} is not as documented. ${z.prettifyError(parsed.error).slice(0, 500)}`,
  );
}
