import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { schema as published } from "@octokit/graphql-schema";
import {
  buildClientSchema,
  type IntrospectionQuery,
  NoDeprecatedCustomRule,
  parse,
  specifiedRules,
  validate,
} from "graphql";
import { expect, test } from "vitest";
import { addFieldToBoard, createIssueField, setColumnField } from "../../src/emulator/github/model/issue-fields.ts";
import { seedBoard } from "../../src/emulator/github/model/seed.ts";
import { createFixture } from "./fixture.ts";

/** Each operation and each paged list that the pipeline's calls declare, by name. */
function listDeclaredOperations(): string[] {
  const files = globSync(join(import.meta.dirname, "../../src/github/{api,board,repo,actions}/*.ts"));
  const sources = files.map((file) => readFileSync(file, "utf8"));
  const names = sources.join().matchAll(/["`](?:query|mutation) (\w+)\(|\bfield: "(\w+)"/g);
  return [...new Set(names.map(([, operation, list]) => operation ?? list ?? ""))].sort();
}

test("every GraphQL document of the pipeline is valid against GitHub's published schema", async () => {
  const { github, client, maintainer, createCard, createPull, openBoard, config, network, sent } = createFixture();
  const issue = createCard("Work", "To-Do");
  const { pull, sha } = createPull();
  maintainer.edit(issue, { body: "Second" });
  maintainer.review(pull, { state: "COMMENTED", comments: [{ path: "b.txt", line: 1, body: "Why?" }] });
  github.repo.protections.set("main", { contexts: [], strict: false });
  maintainer.push({ c: "" }, { branch: "draft" });
  // Every first page reports a next page, so that each follow-up query is sent.
  network.fault = async ({ path, body }, forward) => {
    if (path !== "/graphql") return forward();
    const { variables } = JSON.parse(body);
    if (variables.after) {
      return Response.json({
        data: { node: { page: { nodes: [], pageInfo: { hasNextPage: false, endCursor: null } } } },
      });
    }
    const overrides = { hasNextPage: true, endCursor: "next" };
    return Response.json(
      JSON.parse(await (await forward()).text(), (key, value) => (key === "pageInfo" ? overrides : value)),
    );
  };

  const opened = await openBoard();
  await opened.moveItem((await opened.listItems())[0] ?? expect.unreachable(), "Planning");
  for (const number of [pull.number, null]) await opened.readCards([{ issue: issue.number, pull: number }]);
  await opened.addIssue(issue.number);
  await opened.convertDraft(maintainer.createDraft({ title: "Idea" }).nodeId);
  await openBoard({ ...config, board: { ...config.board, ownerKind: "user" } }).catch(() => {});
  const { db, repo, board } = github;
  setColumnField(board, addFieldToBoard(board, createIssueField(db, repo.owner, "Stage", board.field.columns)));
  maintainer.move(issue, "To-Do");
  const fieldBoard = await openBoard({ ...config, columnField: "Stage" });
  await fieldBoard.listItems();
  const [card] = await fieldBoard.readCards([{ issue: issue.number, pull: null }]);
  await fieldBoard.moveItem(card?.issue.position ?? expect.unreachable(), "Planning");
  maintainer.removeFromBoard(issue);
  await fieldBoard.addIssue(issue.number);
  github.as("maintainer", repo, seedBoard(db, { owner: "user" })).addToBoard(issue, "To-Do");
  await (
    await openBoard({ ...config, board: { ...config.board, ownerKind: "user", owner: "maintainer" } })
  ).listItems();
  await client.getBranchRules("main");
  await client.markReady(maintainer.openPull({ head: "draft", title: "Draft", draft: true }).number);
  await client.enqueuePull(pull.number, sha);
  await client.dequeuePull(pull.number);
  await client.markDraft(pull.number);
  await client.listRecentExternalChecks("main");

  const documents = new Set<string>(
    sent.filter(({ path }) => path === "/graphql").map(({ body }) => JSON.parse(body).query),
  );
  expect([...new Set(documents.values().map((document) => document.split(/\W/)[1]))].sort()).toEqual(
    listDeclaredOperations(),
  );
  const schema = buildClientSchema(published.json as IntrospectionQuery, { assumeValid: true });
  const rules = [...specifiedRules, NoDeprecatedCustomRule];
  expect([...documents].flatMap((document) => validate(schema, parse(document), rules).map(String))).toEqual([]);
});
