import { z } from "zod";
import { Column, normalizeColumnName } from "../../domain/columns.ts";
import type { Config } from "../../domain/config.ts";
import { SetupError } from "../../util/errors.ts";
import type { ApiContext } from "../api/context.ts";
import type { BoardConfig } from "./board.ts";
import { findByName, readIssueFields } from "./issue-fields.ts";

type Option = { id: string; name: string };

/** A board's ids, and the mapping between the options of its column field and `Column`. */
export type Layout = {
  id: string;
  /** Whether the board and the repository have different owners. */
  hasOtherOwner: boolean;
  /** Status or an issue field. `id` is what a move names, and `databaseId` is the board's id for the field. */
  field: { id: string; databaseId: number; name: string };
  options: Record<Column, Option>;
  optionNames: readonly string[];
  findColumn(name: string | null | undefined): Column | null;
};

export const BOARD_FIELDS = `fields(first: 100) { nodes { ... on ProjectV2FieldCommon { name databaseId isIssueField } } }`;

/** Parses `BOARD_FIELDS` to the issue fields that the board shows. */
export const LinkedFields = z
  .object({ nodes: z.array(z.object({ name: z.string(), databaseId: z.int(), isIssueField: z.boolean() }).nullable()) })
  .transform(({ nodes }) => nodes.flatMap((field) => (field?.isIssueField ? field : [])));

const buildLayoutQuery = (ownerKind: Config["board"]["ownerKind"]) => `query board($login: String!, $number: Int!) {
  owner: ${ownerKind}(login: $login) {
    projectV2(number: $number) {
      id
      title
      field(name: "Status") { ... on ProjectV2SingleSelectField { id databaseId name options { id name } } }
      ${BOARD_FIELDS}
    }
  }
}`;

const StatusField = z.object({
  id: z.string(),
  databaseId: z.int(),
  name: z.string(),
  options: z.array(z.object({ id: z.string(), name: z.string() })),
});
const Project = z.object({
  id: z.string(),
  title: z.string(),
  field: z.union([StatusField, z.strictObject({}).transform(() => null)]).nullable(),
  fields: LinkedFields,
});
const ResponseSchema = z.object({ owner: z.object({ projectV2: Project.nullable() }).nullable() });

async function readProject(context: ApiContext, board: Config["board"]): Promise<z.infer<typeof Project>> {
  const variables = { login: board.owner, number: board.number };
  const project = (
    await context.pipeline.graphql(buildLayoutQuery(board.ownerKind), variables, ResponseSchema, () => true)
  ).owner?.projectV2;
  if (project) return project;
  const access =
    context.pipeline.kind === "app"
      ? "the App has the organization permission Projects: read and write"
      : "SHIPBOARD_TOKEN has the project scope, and that its owner can write to the board";
  throw new SetupError(
    `No board was found at ${board.url}. Check \`board\` in .github/shipboard.yml, and that ${access}.`,
  );
}

async function readColumnField(context: ApiContext, { board, columnField }: BoardConfig) {
  const [project, issueFields] = await Promise.all([
    readProject(context, board),
    columnField === null ? [] : readIssueFields(context),
  ]);
  const { title } = project;
  if (columnField === null) {
    if (project.field) return { project, field: project.field };
    throw new SetupError(`The board "${title}" has no single-select field "Status". Add one, or give it that name.`);
  }
  const issueField = findByName(issueFields, columnField);
  if (!issueField?.options) {
    throw new SetupError(
      `${context.owner} has no single-select issue field "${columnField}" that the token can see. ` +
        "Run `shipboard init` to create it, or correct `column-field` in .github/shipboard.yml.",
    );
  }
  const linked = findByName(project.fields, columnField);
  if (!linked) {
    throw new SetupError(
      `The board "${title}" does not show the issue field "${issueField.name}". Run \`shipboard init\` to add it.`,
    );
  }
  return { project, field: { ...issueField, options: issueField.options, databaseId: linked.databaseId } };
}

export async function readLayout(context: ApiContext, config: BoardConfig): Promise<Layout> {
  const { board, columns, columnField } = config;
  assertBoardAccess(context, board);
  const hasOtherOwner = board.owner.toLowerCase() !== context.owner.toLowerCase();
  if (hasOtherOwner && columnField !== null) {
    throw new SetupError(
      `A board shows issue fields only for its own owner's issues, and ${board.url} does not belong to ${context.owner}. ` +
        `Use a board of ${context.owner}, or remove \`column-field\` from .github/shipboard.yml.`,
    );
  }
  const { project, field } = await readColumnField(context, config);
  const optionNames = field.options.map(({ name }) => name);

  const findOption = (column: Column): Option => {
    const name = columns[column];
    const matches = field.options.filter((option) => normalizeColumnName(option.name) === normalizeColumnName(name));
    const option = matches.find((candidate) => candidate.name === name) ?? matches[0];
    if (option) return option;
    const subject = columnField === null ? `The board "${project.title}"` : `The issue field "${field.name}"`;
    throw new SetupError(
      `${subject} has no column "${name}"; it has ${optionNames.join(", ")}. ` +
        `Add it, or map it in .github/shipboard.yml: columns: { ${column}: <your name> }`,
    );
  };
  const options = Object.fromEntries(Column.options.map((column) => [column, findOption(column)]));
  const byKey = new Map(Column.options.map((column) => [normalizeColumnName(columns[column]), column]));
  return {
    id: project.id,
    hasOtherOwner,
    field,
    options: options as Layout["options"],
    optionNames,
    findColumn: (name) => (name && byKey.get(normalizeColumnName(name))) || null,
  };
}

/** In these cases GitHub reports only that the board does not exist. */
function assertBoardAccess({ pipeline, owner }: ApiContext, board: Config["board"]): void {
  if (pipeline.kind === "workflow") {
    throw new SetupError(
      "GITHUB_TOKEN cannot reach a board. Store the secret SHIPBOARD_APP_KEY with the variable " +
        "SHIPBOARD_APP_CLIENT_ID, or the secret SHIPBOARD_TOKEN.",
    );
  }
  if (pipeline.kind === "app" && (board.ownerKind === "user" || board.owner.toLowerCase() !== owner.toLowerCase())) {
    throw new SetupError(
      `A GitHub App can only reach boards of the organization that owns the repository, and ${board.url} is not one. ` +
        "Use a classic personal token with the scopes repo, workflow and project, as the secret SHIPBOARD_TOKEN.",
    );
  }
}
