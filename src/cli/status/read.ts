import type { z } from "zod";
import { loadConfig } from "../../config/index.ts";
import { openDefaultBranchFiles } from "../../doctor/context.ts";
import { getBlock, isRemoved } from "../../domain/card-queries.ts";
import { Column, isIntakeColumn } from "../../domain/columns.ts";
import type { Config } from "../../domain/config.ts";
import { labels } from "../../domain/names.ts";
import type { RepositoryState } from "../../domain/repository-state.ts";
import { type Issue, isBot, type Login } from "../../domain/resources.ts";
import { StoredCardState, StoredRepositoryState } from "../../formats/index.ts";
import { decodeStateComment, LEDGER_MARKER } from "../../formats/state-comment.ts";
import type { GitHubConnection } from "../../github/connect.ts";
import { getDailySpend } from "../../reconciler/repository/usage-accounting.ts";
import { getStatusText } from "../../render/card-status.ts";
import { renderDeployStartError, renderFreezeReason } from "../../render/reasons/deployment.ts";
import { renderBlockReason, renderStepOutcome } from "../../render/reasons/index.ts";
import type { RenderContext } from "../../render/reasons/renderers.ts";
import { formatTime } from "../../text/format.ts";
import { SetupError } from "../../util/errors.ts";
import { getUtcDay, type Time } from "../../util/values.ts";

/** The pipeline's login is the control issue's author. An outsider lacks the permission to set its label. */
async function findControlIssue({ client }: GitHubConnection) {
  for (const issue of await client.listIssuesByLabel(labels.control)) {
    if (isBot(issue.author) || (await client.canWrite(issue.author))) return issue;
  }
  return null;
}

/** Returns the state, or a sentence that says why it is unreadable, or null if the issue has none. */
function readStateComment<T extends object>(
  issue: Issue,
  schema: z.ZodType<T>,
  pipeline: Login | undefined,
): T | string | null {
  const comment = issue.comments.find(({ author, body }) => author === pipeline && body.startsWith(LEDGER_MARKER));
  if (!comment) return null;
  const decoded = (comment.edit?.by ?? pipeline) === pipeline ? decodeStateComment(comment.body, schema) : null;
  if (decoded?.kind === "newer") return "Its ledger is from a newer release. Update this CLI.";
  if (decoded?.kind === "valid") return decoded.state ?? "Its ledger is too large for its comment. Read the issue.";
  return "Its ledger was edited, or is from another release. The dispatcher restores an edited one.";
}

function formatUntrackedStatus({ position }: Issue): string {
  if (!position) return "Not on the board.";
  return isIntakeColumn(position.column)
    ? "Waits for the dispatcher's next look at the board."
    : "Not in the pipeline.";
}

function createCardStatus(issue: Issue, pipeline: Login | undefined, config: Config, repository: RenderContext) {
  const stored = readStateComment(issue, StoredCardState, pipeline);
  const state = typeof stored === "string" ? null : stored;
  const column = issue.position?.column ?? null;
  const status = state && getStatusText(state, issue.open, repository);
  const block = state && getBlock(state);
  return {
    number: issue.number,
    title: issue.title,
    url: `${repository.url}/issues/${issue.number}`,
    open: issue.open,
    column,
    boardColumn: column && config.columns[column],
    standing: typeof stored === "string" ? stored : (status?.headline ?? formatUntrackedStatus(issue)),
    needsPerson: state !== null && !isRemoved(state) && (block !== null || state.phase.kind === "awaiting-approval"),
    blocked: block && renderBlockReason(block.reason, repository),
    blockedUrl: status?.commentUrl ?? null,
    pull: state?.work.pull ?? state?.merges.at(-1)?.pull ?? null,
    spent: { usd: state?.spent.usd ?? 0, tokens: state?.spent.tokens ?? 0 },
    history: (state?.history ?? []).map((row) => ({ ...row, outcome: renderStepOutcome(row.outcome, repository) })),
    findings: (state?.findings ?? []).map(({ id, file, text }) => ({ id, file, text })),
  };
}
export type CardStatus = ReturnType<typeof createCardStatus>;

function listPauseReasons(state: RepositoryState, now: Time, repository: RenderContext): string[] {
  return [
    state.pausedBy !== null && `New work is paused by ${state.pausedBy}.`,
    state.isCircuitBreakerOpen && "New work is paused: too many cards failed in a row.",
    state.freeze && `Deploys are frozen: ${renderFreezeReason(state.freeze.reason, repository)}.`,
    state.blockedDeploy &&
      `A deploy did not start, because ${renderDeployStartError(state.blockedDeploy.reason, repository)}.`,
    ...Object.entries(state.limited).map(
      ([name, until]) => until > now && `${name} is at its usage limit until ${formatTime(until)}.`,
    ),
    ...state.rejectedCredentials.map((name) => `${name} is missing or was refused.`),
  ].filter((text) => typeof text === "string");
}

async function openRepository(github: GitHubConnection) {
  const [config, control, repository] = await Promise.all([
    openDefaultBranchFiles(github).then(({ read }) => loadConfig(read)),
    findControlIssue(github),
    github.client.getRepository(),
  ]);
  const board = await github.openBoard(config);
  const readIssues = async (numbers: readonly number[]) =>
    (await board.readCards(numbers.map((issue) => ({ issue, pull: null })))).map(({ issue }) => issue);
  const getStatus = (issue: Issue) => createCardStatus(issue, control?.author, config, repository);
  return { config, control, repository, board, readIssues, getStatus };
}

export async function readCard(github: GitHubConnection, number: number): Promise<CardStatus> {
  const { readIssues, getStatus, repository } = await openRepository(github);
  const [issue] = await readIssues([number]);
  if (!issue)
    throw new SetupError(`${repository.fullName} has no issue #${number}. A card goes by its issue's number.`);
  return getStatus(issue);
}

export async function readBoard(github: GitHubConnection, now: Time) {
  const { config, control, repository, board, readIssues, getStatus } = await openRepository(github);
  const [items, [controlIssue]] = await Promise.all([board.listItems(), readIssues(control ? [control.number] : [])]);
  const stored = controlIssue ? readStateComment(controlIssue, StoredRepositoryState, control?.author) : null;
  const state = typeof stored === "string" ? null : stored;
  const positioned = items.filter(({ column }) => column !== null);
  // The board's list can lag, so `trackedCards` is added.
  const numbers = new Set([
    ...positioned.flatMap((item) => (item.kind === "issue" ? item.number : [])),
    ...(state?.trackedCards ?? []),
  ]);
  const getRank = ({ column }: CardStatus) => (column ? Column.options.indexOf(column) : Column.options.length);
  return {
    repository: repository.fullName,
    board: config.board.url,
    dashboard: control && `${repository.url}/issues/${control.number}`,
    holds:
      typeof stored === "string"
        ? [`The control issue: ${stored}`]
        : stored
          ? listPauseReasons(stored, now, repository)
          : [],
    today: { usd: state ? getDailySpend(state, getUtcDay(now)) : 0, limit: config.limits.dailyUsd },
    cards: (await readIssues([...numbers])).map(getStatus).toSorted((a, b) => getRank(a) - getRank(b)),
    drafts: positioned.flatMap(({ kind, title, column }) => (kind === "draft" ? { title, column } : [])),
  };
}
export type BoardStatus = Awaited<ReturnType<typeof readBoard>>;
