// Queries for the state that a user can read on GitHub.
import type { z } from "zod";
import { labels } from "../../src/domain/names.ts";
import {
  ACTIONS_BOT,
  type Caller,
  type Issue,
  type Item,
  listPulls,
  type Pull,
  type Repo,
} from "../../src/emulator/github/index.ts";
import { decodeStateComment, LEDGER_MARKER } from "../../src/formats/state-comment.ts";

export const isPipeline = ({ kind }: Caller): boolean => kind === "installation" || kind === "pat" || kind === "job";

export const getItem = (card: Issue | Item): Item | undefined => (card.type === "ProjectV2Item" ? card : card.items[0]);
export const getColumn = (card: Issue | Item): string | null => getItem(card)?.status?.column.name ?? null;

export const listNotifications = (issue: Issue | undefined) =>
  (issue?.comments ?? []).filter(({ author }) => author.login === ACTIONS_BOT);
export const removeMarker = (body: string): string => body.replace(/^<!--.*?-->\n/, "");

export const listLedgerComments = (issue: Issue | undefined) =>
  (issue?.comments ?? []).filter(({ body }) => body.startsWith(LEDGER_MARKER));

/** The part of the ledger that is for people. */
export const getStatus = (issue: Issue | undefined): string =>
  (listLedgerComments(issue)[0]?.body ?? "").replace(/<!--.*?-->/gs, "").trim();

export function decodeState<T>(issue: Issue | undefined, schema: z.ZodType<T>): T | null {
  const decoded = decodeStateComment(listLedgerComments(issue)[0]?.body ?? "", schema);
  return decoded.kind === "valid" ? decoded.state : null;
}

export const listControlIssues = (repo: Repo): Issue[] =>
  [...repo.issues.values()].filter((issue) => issue.labels.some(({ name }) => name === labels.control));

export const isDeleted = (issue: Issue): boolean => !issue.repo.issues.has(issue.number);

/** Returns the number of the card that `branch` belongs to, or NaN. */
export const parseCardNumber = (branch: string): number => Number(/shipboard\/(\d+)-/.exec(branch)?.[1]);

/** Oldest first. */
export const listCardPulls = (card: Issue): Pull[] =>
  listPulls(card.repo).filter(({ pull }) => parseCardNumber(pull.head) === card.number);
