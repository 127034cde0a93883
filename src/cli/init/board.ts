import { board as BoardAddress } from "../../config/values.ts";
import {
  describeStatusSync,
  describeStatusSyncRemedy,
  listConflictingAutomations,
  listMissingColumns,
  listSyncedColumns,
} from "../../doctor/requirements.ts";
import { Column, normalizeColumnName } from "../../domain/columns.ts";
import type { Config } from "../../domain/config.ts";
import type { BoardDesign } from "../../github/admin/boards.ts";
import { SetupError } from "../../util/errors.ts";
import type { Session } from "../session.ts";
import { chooseDefaultField, planColumnField } from "./column-field.ts";
import { parseMappings, withRequiredColumns } from "./columns.ts";
import type { Options } from "./options.ts";
import type { Prompter } from "./prompter.ts";
import type { Plan } from "./step.ts";

export type ExistingBoard = BoardDesign & { status: NonNullable<BoardDesign["status"]>; address: Config["board"] };

const getBoardTitle = ({ profile }: Session) => `Shipboard: ${profile.fullName.split("/")[1]}`;

export async function openExisting({ github, serverUrl }: Session, address: Config["board"]): Promise<ExistingBoard> {
  if (new URL(address.url).host !== new URL(serverUrl).host) {
    throw new SetupError(`The board ${address.url} is not on ${serverUrl}, where the repository is.`);
  }
  const board = await github.admin.getBoardDesign(address);
  if (!board) throw new SetupError(`No board was found at ${address.url}. Check the URL, and your access to it.`);
  if (board.closed) throw new SetupError(`The board "${board.title}" is closed. Reopen it, or take another.`);
  if (!board.status) {
    throw new SetupError(
      `The board "${board.title}" has no single-select field "Status". Add one, or give it that name.`,
    );
  }
  return { ...board, status: board.status, address };
}

/** Returns null if a new board is to be created. */
export async function chooseBoard(
  prompter: Prompter,
  flag: string | undefined,
  session: Session,
): Promise<ExistingBoard | null> {
  const boards = !flag || flag === "new" ? await session.github.admin.listOpenBoards(session.profile) : [];
  // An interrupted run may already have created the board.
  const createdUrl = boards.find(({ title }) => title === getBoardTitle(session))?.url;
  const choices = [
    ...(createdUrl ? [] : [{ value: "new", label: `A new one, "${getBoardTitle(session)}"` }]),
    ...boards.map(({ title, url }) => ({ value: url, label: title, hint: url })),
  ];
  const answer =
    flag || (choices.length > 1 ? await prompter.choose("Which board?", choices, createdUrl ?? "new") : "new");
  const url = answer === "new" ? createdUrl : answer;
  if (!url) return null;
  const address = BoardAddress.safeParse(url);
  if (!address.success) throw new SetupError(`--board: ${address.error.issues[0]?.message}`);
  return openExisting(session, address.data);
}

export async function promptColumns(prompter: Prompter, flags: string[] | undefined, board: ExistingBoard | null) {
  const mapped = parseMappings(flags ?? []);
  const names = board?.status.options.map(({ name }) => name) ?? [];
  const hasColumn = (name: string) => names.some((each) => normalizeColumnName(each) === normalizeColumnName(name));
  const unknown = Object.values(mapped).find((name) => board && !hasColumn(name));
  if (unknown) throw new SetupError(`--column: the board has no column "${unknown}"; it has ${names.join(", ")}.`);
  const unmappedNames = names.filter(
    (name) => !Column.options.some((column) => normalizeColumnName(column) === normalizeColumnName(name)),
  );
  if (flags || hasColumn("To-Do") || unmappedNames.length === 0) return mapped;
  const choices = [
    { value: "To-Do", label: "A new one, To-Do" },
    ...unmappedNames.map((name) => ({ value: name, label: name })),
  ];
  const name = await prompter.choose("Which column hands a card over to the agents?", choices, "To-Do");
  return name === "To-Do" ? {} : { "To-Do": name };
}

/** Returns the value of `column-field`. An existing board gets an issue field only on request. */
export async function chooseColumnField(
  session: Session,
  flag: Options["columnField"],
  board: ExistingBoard | null,
  mapped: Partial<Config["columns"]>,
): Promise<{ name: string | null; notes: string[] }> {
  if (flag !== undefined) return { name: flag || null, notes: [] };
  // An interrupted run may already have created the board.
  if (board && board.title !== getBoardTitle(session)) return { name: null, notes: [] };
  const names = Object.fromEntries(Column.options.map((column) => [column, mapped[column] ?? column]));
  return chooseDefaultField(session, names as Config["columns"]);
}

/** Calls `created` with the new board's URL. */
export async function planNewBoard(
  session: Session,
  { columns: names, columnField }: Config,
  created: (url: string) => void,
): Promise<Plan> {
  const { github, profile } = session;
  let url = "";
  const apply = async () => {
    const board = await github.admin.createBoard({
      owner: profile.ownerId,
      repository: profile.id,
      title: getBoardTitle(session),
    });
    url = board.url;
    created(url);
    for (const { id } of listConflictingAutomations(board)) await github.admin.removeAutomation(id);
    if (columnField !== null) return;
    if (board.status) await github.admin.setColumns(board.status.id, withRequiredColumns([], names));
    await github.admin.addBoardView(board.id, "Pipeline");
  };
  const description = `Create the board "${getBoardTitle(session)}", with ${Column.options.length} columns`;
  const openBoard = () => openExisting(session, BoardAddress.parse(url));
  const fieldPlan =
    columnField === null ? null : await planColumnField(session, { name: columnField, names }, null, openBoard);
  return { steps: [{ description, apply }, ...(fieldPlan?.steps ?? [])], notes: [] };
}

export async function planExistingBoard(
  prompter: Prompter,
  options: Options,
  session: Session,
  { board, config, isFirstRun }: { board: ExistingBoard; config: Config; isFirstRun: boolean },
): Promise<Plan> {
  const { columns: names, columnField } = config;
  // The built-in workflows and issue-status sync write only Status, so they do not concern an issue field.
  if (columnField !== null) return planColumnField(session, { name: columnField, names }, board, async () => board);
  const { admin } = session.github;
  const plan: Plan = { steps: [], notes: [] };
  const missing = listMissingColumns(board.status.options, names).map((column) => names[column]);
  if (missing.length > 0) {
    if (!board.viewerCanUpdate) {
      throw new SetupError(
        `The board "${board.title}" is missing columns, and you do not have permission to edit it. Ask its owner for access.`,
      );
    }
    plan.steps.push({
      description: `Add to the board "${board.title}" the columns ${missing.join(", ")}; every card keeps its status`,
      async apply() {
        // Refetched, because the update would delete a column that was added during the prompts.
        const { status } = await openExisting(session, board.address);
        await admin.setColumns(status.id, withRequiredColumns(status.options, names));
      },
    });
  }

  const conflicting = listConflictingAutomations(board);
  const question = ["These built-in workflows of the board move cards too. Delete them?"]
    .concat(conflicting.map(({ name, harm }) => `"${name}" ${harm}.`))
    .join("\n");
  if (
    conflicting.length > 0 &&
    (options.removeAutomations || (isFirstRun && (await prompter.confirm(question, false))))
  ) {
    for (const { id, name } of conflicting) {
      plan.steps.push({
        description: `Delete the board's built-in workflow "${name}"`,
        apply: () => admin.removeAutomation(id),
      });
    }
  }

  const isSameOwner = board.address.owner.toLowerCase() === session.profile.owner.toLowerCase();
  const statuses = isFirstRun && isSameOwner ? await admin.listIssueStatuses() : [];
  const synced = listSyncedColumns(board.status.options, names, statuses);
  if (synced.length > 0) plan.notes.push(`${describeStatusSync(synced)} ${describeStatusSyncRemedy(board.url)}`);

  const handOvers = [names["To-Do"], names.Bug].map(normalizeColumnName);
  const waiting = isFirstRun
    ? (await admin.listItemColumns(board.id)).filter((name) => handOvers.includes(normalizeColumnName(name)))
    : [];
  if (waiting.length > 0) {
    plan.notes.push(
      `Open cards in ${[...new Set(waiting)].join(" and ")}: ${waiting.length}. Agents start on those of this ` +
        "repository once you push. Move any that they should leave alone to Draft first.",
    );
  }
  return plan;
}
