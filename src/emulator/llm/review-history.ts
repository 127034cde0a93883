// Reads the findings of earlier rounds from a reviewer's prompts.

/** `text` is the finding as the prompt quotes it, with its origin and location. */
export type EarlierFinding = { id: number; text: string; isDisputed: boolean };

const FINDING_PATTERN =
  /^Earlier finding (\d+) \(.*?\):\n<(finding-\w+).*?>(.*?)<\/\2>((?:\n[^\n]+:\n<(remark-\w+).*?<\/\5>)*)/gms;
const NIT_PATTERN = /^Nit (\d+), at .*?:\d+: (.*)$/gm;

/** A correction lists nothing, and a resumed session has the list more than once. */
const matchNewestPrompt = (pattern: RegExp, prompts: readonly string[]) =>
  prompts.map((prompt) => [...prompt.matchAll(pattern)]).findLast((matches) => matches.length > 0) ?? [];

export const listEarlierFindings = (prompts: readonly string[]): EarlierFinding[] =>
  matchNewestPrompt(FINDING_PATTERN, prompts).map(([, id, , text = "", remarks = ""]) => ({
    id: Number(id),
    text,
    isDisputed: remarks.match(/^The fixer .*:$/gm)?.at(-1) === "The fixer disputes it:",
  }));

export const listEarlierNits = (prompts: readonly string[]) =>
  matchNewestPrompt(NIT_PATTERN, prompts).map(([, id, text]) => ({ id: Number(id), text }));
