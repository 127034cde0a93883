export type Topic =
  | "Config"
  | "Workflows"
  | "Token"
  | "Secrets"
  | "Engines"
  | "Board"
  | "Repository"
  | "Branch rules"
  | "CI"
  | "Exposure"
  | "Sandbox";

/** A `fault` stops the pipeline or violates a guarantee. A `warning` marks a working but degraded setup. */
export type Level = "fault" | "warning" | "unchecked" | "ok";

/** `text` and `remedy` are one line of Markdown each. `detail` is untrusted text, which is shown verbatim. */
export type Diagnostic = {
  level: Level;
  text: string;
  remedy?: string;
  detail?: string;
  /** Identifies a diagnostic to which a caller reacts. */
  code?: "missing-credential";
};
export type TopicDiagnostic = Diagnostic & { topic: Topic };

export const createFault = (text: string, remedy: string): Diagnostic => ({ level: "fault", text, remedy });
export const createWarning = (text: string, remedy: string): Diagnostic => ({ level: "warning", text, remedy });
export const createUnchecked = (description: string, remedy: string): Diagnostic => ({
  level: "unchecked",
  text: `Could not check ${description}.`,
  remedy,
});

/** Returns the truthy `diagnostics`, or one `ok` diagnostic with `text` if there are none. */
export function withOkFallback(
  text: string,
  diagnostics: readonly (Diagnostic | false | null | undefined)[],
): Diagnostic[] {
  const present = diagnostics.filter((diagnostic) => !!diagnostic);
  return present.length > 0 ? present : [{ level: "ok", text }];
}

export function summarizeDiagnostics(diagnostics: readonly TopicDiagnostic[]): string {
  const countLevel = (level: Level) => diagnostics.filter((diagnostic) => diagnostic.level === level).length;
  const pluralize = (number: number, noun: string) => `${number} ${noun}${number === 1 ? "" : "s"}`;
  const problemCounts = (["fault", "warning"] as const).flatMap((level) =>
    countLevel(level) ? pluralize(countLevel(level), level) : [],
  );
  const uncheckedNote = countLevel("unchecked")
    ? ` ${pluralize(countLevel("unchecked"), "thing")} could not be checked.`
    : "";
  return `Found ${problemCounts.join(" and ") || "nothing wrong"}.${uncheckedNote}`;
}
