// Chooses and creates the issue field from which a board takes its columns.
import { describeForeignFieldBoard, listMissingColumns } from "../../doctor/requirements.ts";
import type { Config } from "../../domain/config.ts";
import type { BoardDesign } from "../../github/admin/boards.ts";
import { findByName, MAX_ISSUE_FIELD_COUNT } from "../../github/board/issue-fields.ts";
import { SetupError } from "../../util/errors.ts";
import type { Session } from "../session.ts";
import { withRequiredColumns } from "./columns.ts";
import type { Plan } from "./step.ts";

/** The second name is for an owner whose field Stage has another purpose. */
const DEFAULT_NAMES = ["Stage", "Shipboard stage"];

const describeRequiredAccess = ({ profile }: Session): string =>
  profile.ownerKind === "user"
    ? `Only ${profile.owner} can create an issue field.`
    : `Creating an issue field needs an owner of ${profile.owner} whose token has the scope admin:org (gh auth refresh -s admin:org).`;

/** Returns the field for a new board: one that has every column, or one that can be created. Otherwise null. */
export async function chooseDefaultField(
  session: Session,
  names: Config["columns"],
): Promise<{ name: string | null; notes: string[] }> {
  const { github, profile } = session;
  const fields = await github.admin.listIssueFields();
  const reusable = DEFAULT_NAMES.map((name) => findByName(fields, name)).find(
    (field) => field?.options && listMissingColumns(field.options, names).length === 0,
  );
  if (reusable) return { name: reusable.name, notes: [] };
  const name = fields.length < MAX_ISSUE_FIELD_COUNT && DEFAULT_NAMES.find((each) => !findByName(fields, each));
  if (name && (await github.admin.canCreateIssueFields(profile))) return { name, notes: [] };
  const cause = name ? describeRequiredAccess(session) : `${profile.owner} has no room for a further issue field.`;
  const note = `The board keeps its columns in Status, so a drag on an idle board waits for the schedule. With an issue field it would start the pipeline at once. ${cause}`;
  return { name: null, notes: [note] };
}

/** `existing` is null for a board that an earlier step creates. `openBoard` is called only when the steps are applied. */
export async function planColumnField(
  session: Session,
  { name, names }: { name: string; names: Config["columns"] },
  existing: (BoardDesign & { address: Config["board"] }) | null,
  openBoard: () => Promise<{ id: string; address: Config["board"] }>,
): Promise<Plan> {
  const { profile } = session;
  const { admin } = session.github;
  const foreignBoardError = existing && describeForeignFieldBoard(existing.address, profile.owner);
  if (foreignBoardError)
    throw new SetupError(`${foreignBoardError} Use a board of ${profile.owner}, or no column field.`);
  const field = findByName(await admin.listIssueFields(), name);
  const plan: Plan = { steps: [], notes: [] };
  let fieldId = field?.id ?? "";

  if (field) {
    if (!field.options)
      throw new SetupError(`The issue field "${field.name}" is not single-select. Choose another name.`);
    const missing = listMissingColumns(field.options, names).map((column) => names[column]);
    // All repositories of the owner share the field, so its options are not changed from here.
    if (missing.length > 0) {
      throw new SetupError(
        `The issue field "${field.name}" lacks the options ${missing.join(", ")}. Add them in the settings of ${profile.owner}, or choose another name.`,
      );
    }
  } else {
    if (!(await admin.canCreateIssueFields(profile)))
      throw new SetupError(`${profile.owner} has no issue field "${name}". ${describeRequiredAccess(session)}`);
    plan.steps.push({
      description: `Create the issue field "${name}", which all repositories of ${profile.owner} share`,
      async apply() {
        fieldId = await admin.createIssueField(profile.ownerId, name, withRequiredColumns([], names));
      },
    });
  }
  if (existing && findByName(existing.issueFields, name)) return plan;

  if (existing && !existing.viewerCanUpdate)
    throw new SetupError(`You do not have permission to edit the board "${existing.title}". Ask its owner for access.`);
  plan.steps.push({
    description: `Add the view "Pipeline" to the board, with columns from the issue field "${name}"`,
    async apply() {
      const { id, address } = await openBoard();
      await admin.addFieldView(address, "Pipeline", await admin.addIssueFieldToBoard(id, fieldId));
    },
  });
  if (existing) {
    plan.notes.push(
      `Cards keep their Status, which Shipboard no longer reads, and have no ${name} yet. A card that is under way stops when you push: drag it to ${names["To-Do"]} in the new view.`,
    );
  }
  return plan;
}
