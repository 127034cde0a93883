import { z } from "zod";

/** The schema of one member of a tagged union. */
export const defineVariant = <const Kind extends string, Shape extends z.ZodRawShape = Record<never, never>>(
  kind: Kind,
  shape: Shape = {} as Shape,
) => z.strictObject({ kind: z.literal(kind), ...shape });

/** Version 1 stored text instead of data. */
export const Imported = defineVariant("imported", { text: z.string() });

/** What ends a block. Only `failed` counts towards the circuit breaker. */
export const BlockCategory = z.enum(["untrusted", "question", "failed", "needs-person", "rejected-credential"]);
export type BlockCategory = z.infer<typeof BlockCategory>;

export type BlockCategories<Reason extends { kind: string }> = Record<Reason["kind"], BlockCategory>;
