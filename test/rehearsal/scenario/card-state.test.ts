import { expect, test } from "vitest";
import { type CardState, createCardState } from "../../../src/domain/card-state.ts";
import { ScriptedModel } from "../../../src/emulator/llm/index.ts";
import { encodeStateComment } from "../../../src/formats/state-comment.ts";
import { Recording } from "../../../src/rehearsal/output/recording.ts";
import { createReport } from "../../../src/rehearsal/output/report.ts";
import { CardRegistry } from "../../../src/rehearsal/scenario/card-registry.ts";
import { describeStop } from "../../../src/rehearsal/scenario/card-state.ts";
import { Scenario } from "../../../src/rehearsal/scenario/scenario.ts";
import { createFixture } from "../../github/fixture.ts";

/** Returns the report entry and the stop description of a card whose ledger has `changes`. */
function reportCard(changes: Partial<CardState>) {
  const { github, actions, maintainer } = createFixture();
  const [model, registry] = [new ScriptedModel(), new CardRegistry()];
  const issue = maintainer.createIssue({ title: "Add a" });
  const card = { id: "a", title: issue.title, script: {}, item: maintainer.addToBoard(issue, "To-Do") };
  registry.cards.set(card.id, card);
  maintainer.comment(issue, encodeStateComment({ ...createCardState(issue.number, 0), ...changes }, "Status"));

  const environment = { github, actions, model, registry, scenario: Scenario.parse({ story: [] }) };
  const report = createReport(environment, new Recording({ github, model }), null);
  return { entry: report.cards.a, description: describeStop(registry, card) };
}

test("the report has a Blocked card's reason and the link to its comment", () => {
  const reason = { kind: "usage-limit-pauses-exhausted", pauseCount: 7 } as const;
  const { entry, description } = reportCard({
    suspension: { kind: "blocked", block: { reason, outboxId: null, commentId: 42 } },
  });

  expect(entry.blocked).toEqual({
    reason: expect.stringContaining("A usage limit has stopped this card 7 times."),
    commentUrl: "http://github.localhost/acme/app/issues/1#issuecomment-42",
  });
  expect(description).toBe("A usage limit has stopped this card 7 times.");
});

test("a waiting card is not reported as blocked", () => {
  const { entry, description } = reportCard({ waitReason: { kind: "ci" } });

  expect(entry.blocked).toBeNull();
  expect(description).toBe("Waits for CI.");
});
