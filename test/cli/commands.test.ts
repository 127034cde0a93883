import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "vitest";
import { parseConfig } from "../../src/config/index.ts";
import { createCardState } from "../../src/domain/card-state.ts";
import { Column } from "../../src/domain/columns.ts";
import { labels } from "../../src/domain/names.ts";
import { encodeStateComment } from "../../src/formats/state-comment.ts";
import { createInitArguments, createUser, SHIPBOARD, type User } from "./user.ts";

const CONFIG = ".github/shipboard.yml";
const CARD = ".github/workflows/shipboard-card.yml";

const captureState = async ({ github, actions, git }: User) => ({
  boards: github.db.boards.map(({ field, workflows }) => [field.columns.map((each) => ({ ...each })), [...workflows]]),
  labels: github.repo.labels.map(({ name }) => name),
  refs: [...github.repo.git.refs],
  stored: [...actions.secrets, ...actions.vars],
  files: await git("status", "--porcelain", "--untracked-files=all"),
});

test.concurrent("init configures a new repository, and a second run keeps manual edits and changes nothing", async ({
  expect,
}) => {
  await using user = await createUser({ private: false });
  const { github, actions, shipboard, keys } = user;

  expect(await shipboard(createInitArguments("--secrets-from-env", "--deploy", "./deploy.sh"), keys)).toMatchObject({
    code: 0,
    err: "",
  });
  const board = github.db.boards.at(-1);
  expect(board?.field.columns.map(({ name }) => name)).toEqual(Column.options);
  expect(board?.workflows).toEqual(["Pull request merged", "Auto-close issue"]);
  expect(parseConfig(user.read(CONFIG), CONFIG)).toMatchObject({
    board: { number: 2 },
    work: { checks: ["npm test"] },
  });
  expect(user.read(".github/workflows/shipboard-dispatch.yml")).toContain("/5 * * * *");
  expect(Object.fromEntries([...actions.secrets, ...actions.vars])).toEqual({
    ...keys,
    SHIPBOARD_APP_KEY: keys.SHIPBOARD_APP_KEY.trim(),
  });
  expect(github.repo.git.refs.get("refs/tags/production-last-good")).toBe(github.repo.git.refs.get("refs/heads/main"));

  const editedWorkflow = `${user.read(CARD)}# Mine\n`;
  user.write(CARD, editedWorkflow);
  await user.push();
  const before = await captureState(user);
  const again = await shipboard(createInitArguments("--secrets-from-env", "--check", "other"), {
    ...keys,
    ANTHROPIC_API_KEY: "other",
  });
  expect(again.out).toMatch(/nothing to change.*config is kept/s);
  expect(await captureState(user)).toEqual(before);

  expect(github.faults).toEqual([]);
});

test.concurrent("init adds columns to an existing board, keeps each card's status, and warns about cards that would start", async ({
  expect,
}) => {
  await using user = await createUser({ board: { columns: ["Backlog", "Ready", "done"], workflows: ["Item closed"] } });
  const { github, actions, shipboard, keys } = user;
  const maintainer = github.as("maintainer");
  const items = ["Backlog", "Ready", "done"].map((title) =>
    maintainer.addToBoard(maintainer.createIssue({ title }), title),
  );

  const flags = [
    "--board",
    github.boardUrl,
    "--column",
    "todo=Ready",
    "--database",
    "postgres",
    "--unknown-mover",
    "trust",
  ];
  const { out } = await shipboard(createInitArguments(...flags), keys);

  expect(items.map(({ status }) => status?.column.name)).toEqual(["Backlog", "Ready", "done"]);
  expect(github.board.field.columns).toHaveLength(Column.options.length + 1);
  expect(out).toMatch(/Open cards in Ready: 1\..*Left for you.*no App or token.*"Item closed".*apps\/new/s);
  expect(parseConfig(user.read(CONFIG), CONFIG)).toMatchObject({
    columns: { "To-Do": "Ready" },
    unknownMover: "trust",
    work: { ports: [5432] },
  });
  expect(user.read(CARD)).toContain("image: postgres");
  // Keys in the environment are not uploaded without --secrets-from-env.
  expect([...actions.secrets]).toEqual([]);
  expect((await shipboard(["doctor", "--local"])).code).toBe(1);
});

test.concurrent("init changes nothing without confirmation, or if any input is invalid", async ({ expect }) => {
  await using user = await createUser();
  const { github, shipboard } = user;
  const before = await captureState(user);
  const narrow = github.tokens.issuePersonalToken("maintainer", ["repo"]);
  const cases: [string[], NodeJS.ProcessEnv, number, RegExp][] = [
    [createInitArguments("--dry-run"), {}, 0, /will:.*Create the board/s],
    [["init", "--from", SHIPBOARD], {}, 1, /will:.*Pass --yes/s],
    [createInitArguments("--schedule", "never"), {}, 2, /eager, hourly, frugal/],
    [createInitArguments("--check", `\${{ secrets.A }}`), {}, 1, /expressions are not filled in/],
    [createInitArguments("--board", `${github.boardUrl}9`), {}, 1, /No board was found/],
    [createInitArguments("--secrets-from-env"), { SHIPBOARD_TOKEN: narrow }, 1, /SHIPBOARD_TOKEN` lacks the scope/],
    [createInitArguments(), { GH_TOKEN: narrow }, 1, /from GH_TOKEN lacks the scope project/],
    [createInitArguments(), { GH_TOKEN: "revoked" }, 1, /GH_TOKEN: it is wrong, has expired or was revoked/],
    [createInitArguments(), { GH_TOKEN: github.tokens.issuePersonalToken("stranger") }, 1, /stranger cannot write/],
  ];
  for (const [args, env, code, expectedOutput] of cases) {
    const outcome = await shipboard(args, env);
    expect([outcome.code, outcome.out + outcome.err]).toEqual([code, expect.stringMatching(expectedOutput)]);
    expect(outcome.err).not.toMatch(/\n\s+at /);
  }
  expect(await captureState(user)).toEqual(before);
});

test.concurrent("a second init completes an interrupted one without creating a second board", async ({ expect }) => {
  await using user = await createUser();
  // A directory at the config's path makes the file write fail after the board is created.
  user.write(`${CONFIG}/in-the-way`, "");
  expect((await user.shipboard(createInitArguments())).err).toMatch(/Step 2 of \d+ failed.*run init again/s);
  await user.git("clean", "-fd");

  expect((await user.shipboard(createInitArguments())).code).toBe(0);
  expect([user.github.db.boards.length, existsSync(join(user.clone, CARD))]).toEqual([2, true]);
});

test.concurrent("status trusts only the pipeline's own ledger, and authenticates through gh", async ({ expect }) => {
  await using user = await createUser({ roles: { colleague: "write" } });
  const { github, shipboard, directory, env } = user;
  const [pipeline, stranger] = [github.as("maintainer"), github.as("stranger")];
  pipeline.push({ [CONFIG]: `board: ${github.boardUrl}\nchecks: [npm test]\n` });
  pipeline.createIssue({ title: "Shipboard", labels: [labels.control] });
  const createCard = (title: string, author: typeof pipeline) => {
    const issue = pipeline.createIssue({ title });
    pipeline.addToBoard(issue, "Verifying");
    const initial = createCardState(issue.number, 0);
    const row = { step: "plan", run: 77, outcome: { kind: "planned" }, milliseconds: 9_000, usd: 1.5, tokens: 1_234 };
    const cardState = {
      ...initial,
      waitReason: { kind: "ci" },
      spent: { ...initial.spent, usd: 1.5 },
      history: [{ ...row, models: [] }],
    };
    return author.comment(issue, encodeStateComment(cardState, "For people"));
  };
  createCard("Honest \u001b[2J", pipeline);
  createCard("Forged", stranger);
  const edited = createCard("Edited", pipeline);
  github.as("colleague").editComment(edited, `${edited.body} `);
  writeFileSync(join(directory, "gh"), `#!/bin/sh\necho ${env.GH_TOKEN}\n`, { mode: 0o755 });

  const json = await shipboard(["status", "--json", "-R", "acme/app"], { GH_TOKEN: "", PATH: directory }, directory);
  expect(JSON.parse(json.out).cards).toMatchObject([
    { number: 2, column: "Verifying", standing: "Waits for CI.", spent: { usd: 1.5 } },
    { number: 3, standing: "Not in the pipeline.", spent: { usd: 0 } },
    { number: 4, standing: expect.stringContaining("was edited") },
  ]);
  expect((await shipboard(["status"])).out).toMatch(/Verifying\n {2}#2 +Honest · \$1\.50\n +Waits for CI\./);
  expect((await shipboard(["status", "#2"])).out).toMatch(/plan +planned +9s +\$1\.50 +1,234 +77/);
  expect(await shipboard(["status", "99"])).toMatchObject({ code: 1, err: expect.stringContaining("no issue #99") });
  expect((await shipboard(["status"], { GH_TOKEN: "", PATH: "", GH_REPO: "acme/app" })).err).toContain("gh auth login");
});
