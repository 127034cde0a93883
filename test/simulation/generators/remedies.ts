// A maintainer who does only what a card says, and undoes their own stops. A card that names no remedy is stuck.
import type { Issue } from "../../../src/emulator/github/index.ts";
import { getColumn, getStatus, listControlIssues, listNotifications } from "../queries.ts";
import type { ActionName } from "./user-actions.ts";

export const getStatusLine = (card: Issue): string => getStatus(card).split("\n\n")[1] ?? "";
export const isFinished = (card: Issue): boolean => /^(Finished|Reverted)/.test(getStatusLine(card));
export const asksForApproval = (card: Issue): boolean => getStatusLine(card).includes("`/agent approve`");
export const asksForHandOver = (card: Issue): boolean => getStatusLine(card).includes("drafts to be handed over");
export const waitsForBudget = (card: Issue): boolean => getStatusLine(card).includes("`limits.daily-usd`");

const REPLY_PATTERN =
  /was not taken|does not count|was taken off|was not started, because|Did you mean|\*\*, \$[\d.]+ spent/;

type Rule = [pattern: RegExp, actionName: ActionName];

/** Work that a text asks for before its command. All that match are done. */
const PREPARATIONS: Rule[] = [
  [/Resolve that on the branch/, "resolves the conflict on the branch"],
  [/CI is red on the revert/, "fixes the branch"],
  [/other than the revert\. Delete it/, "deletes the branch"],
  [/green (CI )?on the default branch/, "fixes main"],
  [/`approved` label/, "sets the label"],
  [/review that/, "approves the pull request"],
  [/drafts to be handed over/, "drags to To-Do"],
];

/** A text can offer several commands. The one that it names first is used. */
const COMMANDS: Rule[] = [
  [/`\/agent go`/, "says go"],
  [/`\/agent approve`/, "approves"],
  [/`\/agent resume`/, "resumes"],
  [/`\/agent <what is missing>`/, "instructs"],
  [/with `unfreeze`|command "unfreeze"/, "unfreezes"],
  [/with `resume`/, "resumes everything"],
];

function parseRemedies(text: string): ActionName[] {
  const commands = COMMANDS.filter(([pattern]) => pattern.test(text));
  const [firstCommand] = commands.toSorted(([a], [b]) => text.search(a) - text.search(b));
  const preparations = PREPARATIONS.filter(([pattern]) => pattern.test(text));
  return [...preparations, ...(firstCommand ? [firstCommand] : [])].map(([, actionName]) => actionName);
}

/** A status refers to the latest comment that is not a reply to a command. */
const getLatestNotice = (issue: Issue | undefined): string =>
  listNotifications(issue).findLast(({ body }) => !REPLY_PATTERN.test(body))?.body ?? "";

/** Whether `card` says that it waits for an override that approves `deletedCard`. */
export const asksToApproveDeleted = (card: Issue, deletedCard: Issue): boolean =>
  getStatusLine(card).includes(`with \`approve\` and the card \`${deletedCard.number}\``) ||
  (getStatusLine(card).includes("control issue") &&
    getLatestNotice(listControlIssues(card.repo)[0]).includes(
      `with \`approve\` and the card \`${deletedCard.number}\``,
    ));

/** `wasStoppedByUser`: a user, not the pipeline, put the card where it is. */
export function listRemedies(card: Issue, wasStoppedByUser: boolean): ActionName[] {
  if (isFinished(card)) return [];
  if (card.state === "closed") return ["reopens the issue"];
  const statusLine = getStatusLine(card);
  // The pipeline does not watch these columns, so the status can predate the move.
  const isUnwatched = [null, "Draft", "Done"].includes(getColumn(card));
  if (wasStoppedByUser && isUnwatched && !statusLine.includes("approval to deploy")) return ["says go"];
  if (statusLine === "")
    return wasStoppedByUser && !["To-Do", "Bug"].includes(getColumn(card) ?? "") ? ["says go"] : [];
  const isBlocked = /^Waits for (a person\.|a working key)/.test(statusLine);
  const lacksRemedy = getColumn(card) === "Blocked" && parseRemedies(statusLine).length === 0;
  const referenced =
    isBlocked || lacksRemedy
      ? getLatestNotice(card)
      : statusLine.includes("control issue")
        ? getLatestNotice(listControlIssues(card.repo)[0])
        : "";
  const remedies = parseRemedies(referenced);
  return remedies.length > 0 ? remedies : parseRemedies(statusLine);
}
