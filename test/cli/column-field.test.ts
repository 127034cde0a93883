import { test } from "vitest";
import { parseConfig } from "../../src/config/index.ts";
import { Column } from "../../src/domain/columns.ts";
import { createIssueField } from "../../src/emulator/github/model/issue-fields.ts";
import { createInitArguments, createUser, type User } from "./user.ts";

const CONFIG = ".github/shipboard.yml";

const readColumnField = (user: User) => parseConfig(user.read(CONFIG), CONFIG).columnField;
const createOwnerEnvironment = ({ github, keys }: User) => ({
  ...keys,
  GH_TOKEN: github.tokens.issuePersonalToken("maintainer", ["repo", "workflow", "project", "admin:org"]),
});

test.concurrent("an owner's new board takes its columns from a new issue field, and doctor notices a missing option", async ({
  expect,
}) => {
  await using user = await createUser({ owners: ["maintainer"] });
  const { github, shipboard } = user;
  createIssueField(github.db, github.repo.owner, "stage", [{ name: "Seed", color: "GRAY", description: "" }]);
  expect(await shipboard(createInitArguments(), createOwnerEnvironment(user))).toMatchObject({ code: 0, err: "" });

  const field = github.db.boards.at(-1)?.field.issueField;
  expect([field?.name, readColumnField(user)]).toEqual(["Shipboard stage", "Shipboard stage"]);
  expect(field?.options.map(({ name }) => name)).toEqual(Column.options);

  field?.options.pop();
  expect((await shipboard(["doctor", "--local"])).out).toMatch(/lacks the columns `?Done.*issue\s+field/s);
  expect(github.faults).toEqual([]);
});

test.concurrent("an existing board gets an issue field only on request, and only from an owner", async ({ expect }) => {
  await using user = await createUser({
    owners: ["maintainer"],
    issueStatuses: true,
    board: { columns: ["Todo", "Done"] },
  });
  const { github, shipboard } = user;
  const environment = createOwnerEnvironment(user);
  const board = ["--board", github.boardUrl];

  const { out } = await shipboard(createInitArguments(...board, "--dry-run"), environment);
  expect(out).toMatch(/syncs\s+"Todo"/);
  expect(out).not.toContain("Create the issue field");

  const request = createInitArguments(...board, "--column-field", "Step");
  expect((await shipboard(request, user.keys)).err).toContain("admin:org");
  expect((await shipboard(request, environment)).code).toBe(0);
  expect([github.board.field.issueField?.name, readColumnField(user)]).toEqual(["Step", "Step"]);
  expect(github.board.fields[0]?.columns.map(({ name }) => name)).toEqual(["Todo", "Done"]);
  expect(github.faults).toEqual([]);
});
