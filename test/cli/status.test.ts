import { test } from "vitest";
import { createCardState } from "../../src/domain/card-state.ts";
import { labels } from "../../src/domain/names.ts";
import { encodeStateComment } from "../../src/formats/state-comment.ts";
import { createUser } from "./user.ts";

test("status shows a blocked card's reason, and links its comment", async ({ expect }) => {
  await using user = await createUser();
  const { github, shipboard } = user;
  const pipeline = github.as("maintainer");
  pipeline.push({ ".github/shipboard.yml": `board: ${github.boardUrl}\nchecks: [npm test]\n` });
  pipeline.createIssue({ title: "Shipboard", labels: [labels.control] });
  const issue = pipeline.createIssue({ title: "Stuck" });
  pipeline.addToBoard(issue, "Blocked");
  const block = { reason: { kind: "github-error", message: "Quota exceeded" }, outboxId: "2-a", commentId: 77 };
  const state = { ...createCardState(issue.number, 0), suspension: { kind: "blocked", block } };
  pipeline.comment(issue, encodeStateComment(state, "For people"));

  for (const args of [["status"], ["status", "2"], ["status", "--json"]])
    expect((await shipboard(args)).out).toMatch(/Quota\s+exceeded.*\/issues\/2#issuecomment-77/s);
});
