import { SetupError } from "../../util/errors.ts";
import type { DoctorContext } from "../context.ts";
import { createFault, createUnchecked, type Diagnostic, withOkFallback } from "../diagnostic.ts";

export const withoutConfig = (description: string): Diagnostic => createUnchecked(description, "Fix the config first.");

export async function checkConfig({ strictConfig }: DoctorContext): Promise<Diagnostic[]> {
  try {
    await strictConfig();
    return withOkFallback("It is valid.", []);
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    return [{ ...createFault("It cannot be used.", "Fix these errors, and push:"), detail: error.message }];
  }
}
