/** An error that the user can correct. Its message names the cause and the remedy, and is shown without a stack. */
export class SetupError extends Error {
  override name = "SetupError";
}

export const getErrorMessage = (error: unknown): string => (Error.isError(error) ? error.message : String(error));
