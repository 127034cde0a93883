// The message of every commit that the pipeline pushes or merges.
import { isReverting } from "../../../domain/card-queries.ts";
import type { CardState } from "../../../domain/card-state.ts";
import type { Config } from "../../../domain/config.ts";
import type { Commit, CommitAuthor } from "../../../domain/history.ts";
import type { Pull } from "../../../domain/resources.ts";
import { isConventional } from "../../../gates/subject.ts";
import { escapeCommitDirectives, sanitizePlainText } from "../../../text/escape.ts";

const SKIP_CI_MARKER = "[skip ci]";

export function getCommitSubject(cardState: CardState): string {
  const { plan, card } = cardState;
  const subject = sanitizePlainText(plan?.subject ?? `the change of card ${card}`);
  if (!isReverting(cardState)) return subject;
  return plan === null || isConventional(subject) ? `revert: ${subject}` : `Revert "${subject}"`;
}

/** The subject of a commit that has no plan, such as `chore: merge main` or `Merge main`. */
export function formatSubject({ commit }: Config, type: "chore" | "docs" | "ci", description: string): string {
  return commit.convention === "conventional"
    ? `${type}: ${description}`
    : description.charAt(0).toUpperCase() + description.slice(1);
}

/** The dispatcher appends the sign-off when it writes the commit, because only it knows the author. */
export const createCommitBody = (card: number, { skipCi = false } = {}): string =>
  `${skipCi ? `${SKIP_CI_MARKER}\n\n` : ""}Refs #${card}`;

export const createCommitMessage = (subject: string, card: number, options: { skipCi?: boolean } = {}): string =>
  `${subject}\n\n${createCommitBody(card, options)}`;

export const getCommitMessage = (cardState: CardState, options: { skipCi?: boolean } = {}): string =>
  createCommitMessage(getCommitSubject(cardState), cardState.card, options);

/** Inverse of the option `skipCi` of `createCommitMessage`. */
export const removeSkipMarker = (message: string): string => message.replace(`\n\n${SKIP_CI_MARKER}\n\n`, "\n\n");

export const appendSignOff = (message: string, { name, email }: CommitAuthor): string =>
  `${message}\n\nSigned-off-by: ${name} <${email}>`;

/** The pull request's title is the subject, so that a user's edit of it reaches the default branch. */
export function getMergeSubject(cardState: CardState, { title, number }: Pick<Pull, "title" | "number">): string {
  const subject = escapeCommitDirectives(title) || getCommitSubject(cardState);
  const suffix = ` (#${number})`;
  return subject.endsWith(suffix) ? subject : subject + suffix;
}

/** The card that `commit` belongs to. Null unless the account `identity` authored it with a `Refs` line. */
export function findCardOfCommit({ login, message }: Commit, identity: string): number | null {
  const card = login === identity ? /^Refs #(\d+)$/m.exec(message)?.[1] : undefined;
  return card === undefined ? null : Number(card);
}
