import { listMissingColumns } from "../../doctor/requirements.ts";
import { Column, normalizeColumnName } from "../../domain/columns.ts";
import type { Config } from "../../domain/config.ts";
import type { BoardColumn } from "../../github/admin/boards.ts";
import { SetupError } from "../../util/errors.ts";

/** Green and red mark the columns that need a user action. */
const columnStyles: Record<Column, [color: string, description: string]> = {
  Draft: ["GRAY", "Not handed over"],
  "To-Do": ["GREEN", "Move a card here to hand it over"],
  Bug: ["RED", "Handed over, and goes first"],
  Planning: ["BLUE", "Being planned, or waiting to be built"],
  Building: ["BLUE", "The implementer works"],
  Verifying: ["BLUE", "Checks, reviewers and CI"],
  Fixing: ["BLUE", "The fixer works"],
  "Awaiting approval": ["YELLOW", "Green, and waiting for your decision"],
  Approved: ["GREEN", "Move a card here to ship it"],
  Merging: ["PURPLE", "In the merge queue"],
  Deploying: ["PURPLE", "Deploy, smoke test and watch"],
  Blocked: ["RED", "The card's comment says what to do"],
  Done: ["GRAY", "Live, or merged"],
};

/** Keeps every column in `present` with its id, and inserts each missing column after its predecessor. */
export function withRequiredColumns(present: readonly BoardColumn[], names: Config["columns"]): BoardColumn[] {
  const all = [...present];
  const findColumnIndex = (column: Column) =>
    all.findIndex(({ name }) => normalizeColumnName(name) === normalizeColumnName(names[column]));
  for (const column of listMissingColumns(present, names)) {
    const before = Column.options[Column.options.indexOf(column) - 1];
    const [color, description] = columnStyles[column];
    all.splice(before ? findColumnIndex(before) + 1 : 0, 0, { name: names[column], color, description });
  }
  return all;
}

/** Parses flag values such as `To-Do=Ready`. */
export function parseMappings(flags: readonly string[]): Partial<Record<Column, string>> {
  const pairs = flags.map((flag) => {
    const [, ours = "", yours] = /^([^=]+)=(.*\S.*)$/.exec(flag) ?? [];
    const column = Column.options.find((name) => normalizeColumnName(name) === normalizeColumnName(ours));
    if (column && yours) return [column, yours.trim()];
    throw new SetupError(`--column: write OURS=YOURS, not "${flag}". Ours are ${Column.options.join(", ")}.`);
  });
  return Object.fromEntries(pairs);
}
