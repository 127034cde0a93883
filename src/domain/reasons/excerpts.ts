// The parts of findings and lists that a card shows. A reason stores no more than these.
import { z } from "zod";
import { truncate } from "../../text/characters.ts";
import { formatCodeList } from "../../text/format.ts";
import { getLogTail } from "../../text/logs.ts";
import { Finding } from "../finding.ts";

const MAX_LISTED_FINDING_COUNT = 15;
const MAX_QUOTE_LENGTH = 4_000;

export const truncateQuote = (text: string): string => truncate(text, MAX_QUOTE_LENGTH);

export const ListExcerpt = z.strictObject({ items: z.array(z.string()), omittedCount: z.int() });
export type ListExcerpt = z.infer<typeof ListExcerpt>;

export const createListExcerpt = (items: readonly string[], maxCount = 10): ListExcerpt => ({
  items: items.slice(0, maxCount),
  omittedCount: Math.max(0, items.length - maxCount),
});

export const formatListExcerpt = ({ items, omittedCount }: ListExcerpt): string =>
  formatCodeList(items, items.length) + (omittedCount > 0 ? ` and ${omittedCount} more` : "");

/** Whether `text` is the log of the command or job `origin`. */
export const hasLog = ({ source }: Pick<Finding, "source">): boolean =>
  source === "check" || source === "base-check" || source === "ci" || source === "deploy";

/** Whether `/agent accept` can overrule the finding. */
export const isAcceptable = ({ source }: Finding): boolean =>
  ["reviewer", "criterion", "weakened-test", "record", "base-check"].includes(source);

export const FindingExcerpt = Finding.omit({ thread: true });
export type FindingExcerpt = z.infer<typeof FindingExcerpt>;

export const createFindingExcerpt = ({ thread: _, ...finding }: Finding): FindingExcerpt =>
  hasLog(finding)
    ? { ...finding, text: getLogTail(finding.text, 1_500) }
    : { ...finding, origin: truncate(finding.origin, 200), text: truncate(finding.text, 600) };

/** The flags also cover the omitted findings. */
export const FindingsExcerpt = z.strictObject({
  items: z.array(FindingExcerpt),
  omittedCount: z.int(),
  hasAcceptable: z.boolean(),
  hasWeakenedTest: z.boolean(),
});
export type FindingsExcerpt = z.infer<typeof FindingsExcerpt>;

export const createFindingsExcerpt = (findings: readonly Finding[]): FindingsExcerpt => ({
  items: findings.slice(0, MAX_LISTED_FINDING_COUNT).map(createFindingExcerpt),
  omittedCount: Math.max(0, findings.length - MAX_LISTED_FINDING_COUNT),
  hasAcceptable: findings.some(isAcceptable),
  hasWeakenedTest: findings.some(({ source }) => source === "weakened-test"),
});
