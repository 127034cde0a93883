import { test } from "vitest";
import { parseConfig } from "../../src/config/index.ts";
import { commitFiles } from "../../src/emulator/github/model/commits.ts";
import { createInitArguments, createUser, SHIPBOARD } from "./user.ts";

const CONFIG = ".github/shipboard.yml";
const CARD = ".github/workflows/shipboard-card.yml";

test.concurrent("init stores nothing for a source that lacks the CLI's commit, and doctor fails on it", async ({
  expect,
}) => {
  await using user = await createUser();
  const { github, actions, shipboard, keys } = user;
  const { git } = github.addRepo("stranger/shipboard", { gitDir: `${user.directory}/other.git`, private: false });
  const foreignCommit = String(git.refs.get("refs/heads/main"));

  for (const flags of [
    ["--from", "stranger/shipboard"],
    ["--from", "nobody/shipboard"],
    ["--ref", "main"],
  ]) {
    const outcome = await shipboard(createInitArguments("--secrets-from-env", ...flags), keys);
    expect(outcome).toMatchObject({ code: 1, err: expect.stringContaining("does not contain this CLI's commit") });
  }
  expect([[...actions.secrets], github.db.boards.length, await user.git("status", "--porcelain")]).toEqual([[], 1, ""]);

  await shipboard(createInitArguments());
  user.write(CARD, user.read(CARD).replace(SHIPBOARD, "stranger/shipboard").replace(user.cliCommit, foreignCommit));
  const doctor = await shipboard(["doctor", "--local"]);
  expect(doctor).toMatchObject({ code: 1, out: expect.stringMatching(/stranger\/shipboard@\w+` cannot be verified/) });
  expect((await shipboard(["init", "--yes", "--secrets-from-env"], keys)).code).toBe(1);
  expect([...actions.secrets]).toEqual([]);
});

test.concurrent("init pins a tag by its commit, keeps that pin, and changes nothing else in a workflow", async ({
  expect,
}) => {
  await using user = await createUser();
  const { github, shipboard, cliCommit } = user;
  const source = github.db.repos.get(SHIPBOARD);
  const newer = commitFiles(source, github.db.ensureAccount("maintainer"), cliCommit, { NEWS: "2.0.0" }, "Release");
  source.git.setRef("refs/tags/v2.0.0", newer);

  await shipboard(createInitArguments());
  const edited = `${user.read(CARD)}# Mine\n`;
  expect(edited).toContain(`${SHIPBOARD}/.github/workflows/card.yml@${cliCommit}\n`);
  user.write(CARD, edited);
  await shipboard(createInitArguments("--ref", "v2.0.0"));
  expect((await shipboard(createInitArguments())).out).toContain("nothing to change");
  expect(user.read(CARD)).toBe(edited.replace(cliCommit, newer));
});

test.concurrent("--files-only needs no account, and a later init replaces its placeholders", async ({ expect }) => {
  await using user = await createUser();
  const { github, shipboard, keys } = user;
  const signedOut = { GH_TOKEN: "", GITHUB_API_URL: "", GITHUB_SERVER_URL: "invalid" };

  expect(await shipboard(["init", "--files-only", "--yes"], signedOut)).toMatchObject({ code: 0, err: "" });
  expect(parseConfig(user.read(CONFIG), CONFIG)).toMatchObject({
    board: { owner: "_OWNER_" },
    work: { checks: ["npm test"] },
  });
  expect(user.read(CARD)).toContain("uses: _OWNER_/shipboard/");
  for (const path of [CONFIG, CARD]) expect(user.read(path)).toMatch(/^# prettier-ignore\n---\n/);

  expect((await shipboard(createInitArguments("--secrets-from-env"), keys)).code).toBe(0);
  expect(parseConfig(user.read(CONFIG), CONFIG).board).toMatchObject({
    owner: "acme",
    number: github.db.boards.length,
  });
  await user.push();
  expect(await shipboard(["doctor", "--strict"], keys)).toMatchObject({ code: 0 });
});
