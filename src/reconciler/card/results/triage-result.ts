// Handles the triager's verdicts on change requests.
import type { Verdict } from "../../../domain/answers.ts";
import type { ActiveOrder } from "../../../domain/card-state.ts";
import { truncate } from "../../../text/characters.ts";
import type { CardContext } from "../context.ts";
import { enterStep, type Transition, updateState } from "../transitions.ts";
import { updateAttempts } from "../updates.ts";
import { replyToRequests } from "./request-replies.ts";
import { failAttempt } from "./retries.ts";
import { enterSuccessor } from "./successor.ts";

export function handleTriage(context: CardContext, { step }: ActiveOrder, verdicts: readonly Verdict[]): Transition {
  const { findings } = context.cardState;
  const triaged = findings.flatMap((finding) => {
    const verdict = verdicts.find((candidate) => candidate.finding === finding.id);
    return verdict ? { finding, verdict } : [];
  });
  if (triaged.length < findings.length) return failAttempt(context, step, "A comment got no verdict.");
  // A verdict can close only a user's request. Any other finding goes to the fixer.
  const { open = [], closed = [] } = Object.groupBy(triaged, ({ finding, verdict }) =>
    finding.source === "person" && verdict.action !== "fix" ? "closed" : "open",
  );
  const advice = open.map(({ finding, verdict }) => `On finding ${finding.id}: ${verdict.note}`);
  return [
    replyToRequests(
      context,
      closed.map(({ finding: { thread }, verdict: { action, note } }) => ({
        thread,
        status: action === "decline" ? "not-fixed" : "answered",
        text: note,
      })),
    ),
    updateState({ findings: open.map(({ finding }) => finding) }),
    updateAttempts({ failures: 0 }),
    open.length > 0
      ? enterSuccessor(step, truncate(`A review asks for changes.\n${advice.join("\n")}`, 20_000))
      : enterStep("verify"),
  ];
}
