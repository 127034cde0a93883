import type { z } from "zod";

type DeepReadonly<Value> = Value extends string | number | boolean | null | undefined
  ? Value
  : { readonly [Key in keyof Value]: DeepReadonly<Value[Key]> };

/**
 * Returns its argument, and compiles only if the schema and `State` accept each other's values. A variant that is
 * missing from the schema would otherwise be written, and then read back as a damaged state.
 */
export const defineStateSchema =
  <State>() =>
  <Schema extends z.ZodType<State>>(
    schema: Schema & (State extends DeepReadonly<z.output<Schema>> ? unknown : never),
  ): Schema =>
    schema;
