import type { Config } from "../../domain/config.ts";
import type { BoardDesign } from "../../github/admin/boards.ts";
import { findByName } from "../../github/board/issue-fields.ts";
import type { GitHubConnection } from "../../github/connect.ts";
import { formatCode } from "../../text/escape.ts";
import { formatCodeList } from "../../text/format.ts";
import { SetupError } from "../../util/errors.ts";
import type { DoctorContext } from "../context.ts";
import { createFault, createWarning, type Diagnostic, withOkFallback } from "../diagnostic.ts";
import {
  APP_KEY,
  describeForeignFieldBoard,
  describeStatusSync,
  describeStatusSyncRemedy,
  listConflictingAutomations,
  listMissingColumns,
  listSyncedColumns,
  TOKEN,
  tokenScopes,
} from "../requirements.ts";
import { withoutConfig } from "./config.ts";

function checkColumns(options: readonly { name: string }[], { columns }: Config, remedy: string): Diagnostic[] {
  const missing = listMissingColumns(options, columns);
  if (missing.length === 0) return [];
  const names = formatCodeList(
    missing.map((column) => columns[column]),
    missing.length,
  );
  const mapping = `To use one of your own, map it in the config: \`columns: { ${missing[0]}: YOURS }\`.`;
  return [createFault(`It lacks the columns ${names}.`, `${remedy} ${mapping}`)];
}

async function checkIssueField(
  { admin }: GitHubConnection,
  config: Config,
  board: BoardDesign,
  name: string,
): Promise<Diagnostic[]> {
  const options = findByName(await admin.listIssueFields(), name)?.options;
  if (!options) {
    const remedy = "`shipboard init` creates it. If it exists, correct `column-field`, or make the field public.";
    return [createFault(`No single-select issue field ${formatCode(name)} was found.`, remedy)];
  }
  return [
    ...(findByName(board.issueFields, name)
      ? []
      : [
          createFault(
            `It does not show the issue field ${formatCode(name)}.`,
            "`shipboard init` adds it, with a view.",
          ),
        ]),
    ...checkColumns(options, config, `Add them as options of the issue field ${formatCode(name)}.`),
  ];
}

/** Listing the items fails if the cards of another owner's board cannot be read. */
async function checkForeignBoard({ openBoard }: GitHubConnection, config: Config): Promise<Diagnostic[]> {
  try {
    await (await openBoard(config)).listItems();
    return [];
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    return [createFault("Its cards cannot be read.", error.message)];
  }
}

async function checkStatusField(
  connection: GitHubConnection,
  config: Config,
  board: BoardDesign,
  hasOtherOwner: boolean,
): Promise<Diagnostic[]> {
  if (!board.status)
    return [createFault("It has no single-select field `Status`.", "Add one, or give yours that name.")];
  const { url } = config.board;
  const faults = checkColumns(board.status.options, config, "`shipboard init` adds them.");
  const statuses = hasOtherOwner ? [] : await connection.admin.listIssueStatuses();
  const synced = listSyncedColumns(board.status.options, config.columns, statuses);
  return [
    ...(faults.length === 0 && hasOtherOwner ? await checkForeignBoard(connection, config) : faults),
    ...(synced.length > 0 ? [createWarning(describeStatusSync(synced), describeStatusSyncRemedy(url))] : []),
    ...listConflictingAutomations(board).map(({ name, harm }) =>
      createWarning(`Its built-in workflow "${name}" ${harm}.`, `Switch it off at ${url}/workflows.`),
    ),
  ];
}

export async function checkBoard(context: DoctorContext): Promise<Diagnostic[]> {
  const { github, pipeline } = context;
  const config = await context.config();
  if (!config) return [withoutConfig("the board")];
  const { url, owner, ownerKind } = config.board;

  const grant = await pipeline?.admin.getGrant().catch(() => undefined);
  const usesApp = grant ? grant.kind === "app" : (await context.secrets())?.includes(APP_KEY);
  const [repositoryOwner = ""] = (await github.client.getRepository()).fullName.toLowerCase().split("/");
  if (usesApp && (ownerKind === "user" || owner.toLowerCase() !== repositoryOwner)) {
    return [
      createFault(
        `An App can access only the boards of the organization that owns the repository, and ${url} is not one.`,
        `Delete \`${APP_KEY}\`, and store a classic token with the scopes ${formatCodeList(tokenScopes)} as \`${TOKEN}\`.`,
      ),
    ];
  }

  const foreignBoardError = describeForeignFieldBoard(config.board, repositoryOwner);
  if (foreignBoardError && config.columnField !== null)
    return [
      createFault(foreignBoardError, `Use a board of ${repositoryOwner}, or remove \`column-field\` from the config.`),
    ];

  const connection = grant && pipeline ? pipeline : github;
  const board = await connection.admin.getBoardDesign(config.board);
  if (!board) {
    const remedy = "Check `board` in the config, and that the token's owner or the App has access to that board.";
    return [createFault(`No board was found at ${url}.`, remedy)];
  }
  const summary =
    config.columnField === null
      ? "has every column, and no built-in workflow that moves cards"
      : `takes every column from the issue field ${formatCode(config.columnField)}`;
  return withOkFallback(`${formatCode(board.title)} ${summary}.`, [
    board.closed && createFault("It is closed.", `Reopen it at ${url}/settings.`),
    (grant?.kind === "classic" || grant?.kind === "fine-grained") &&
      !board.viewerCanUpdate &&
      createFault(
        `The owner of \`${TOKEN}\` cannot move its cards.`,
        `Give them write access at ${url}/settings/access.`,
      ),
    ...(config.columnField === null
      ? await checkStatusField(connection, config, board, foreignBoardError !== null)
      : await checkIssueField(connection, config, board, config.columnField)),
  ]);
}
