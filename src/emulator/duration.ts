import parseDuration from "parse-duration";
import { z } from "zod";

const hint = "Write a duration with its unit, such as 50ms or 10s";

/** Milliseconds. */
export const Duration = z
  .string(hint)
  .regex(/^\d+(\.\d+)? ?(ms|s|m|h)$/, hint)
  .transform((text) => parseDuration(text) ?? 0);
