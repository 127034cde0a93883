// Selects the parts of an agent's task that its session does not have yet.
import type { z } from "zod";
import type { Agent, StepContext } from "../step-context.ts";
import { listAnswerFields } from "./answer-schema.ts";
import { formatLimits } from "./limits.ts";
import { buildCardMessage, FULL_CONTEXT, type Message, type SectionTitles } from "./message.ts";

export type TaskDescription = {
  /** Step-specific parts of the message. They are also sent to a resumed session. */
  notes: readonly (string | null)[];
  /** The lines that state the config's rules. They are sent with the role's instructions. */
  rules: readonly (string | null)[];
  titles?: Partial<SectionTitles>;
};

/** What the session contains. `summary`: the CLI has compacted it. */
export type SessionKnowledge = "nothing" | "earlier-task" | "this-task" | "summary";

const COMPACTION_NOTICE =
  "Your conversation was summarized, so here is your task again, verbatim. Continue from where you were.";

const formatRoleChangeNotice = (predecessor: string) =>
  `Your work as the ${predecessor} is over, and the instructions below replace that role's. This is a new checkout: ` +
  "nothing that you changed before is in it. What you read still holds, so do not read it again, unless the commit " +
  "has changed: then `git diff --stat` between the two commits shows which files to read again.";

export function buildTaskMessage(
  context: StepContext,
  agent: Agent,
  { schema, notes, rules, titles }: TaskDescription & { schema: z.ZodType },
  knowledge: SessionKnowledge,
): Message {
  if (knowledge === "this-task") return { parts: [], images: [] };
  const { head, base, settings } = context.order;
  const resume = knowledge === "earlier-task" ? agent.resume : null;
  const needsInstructions = !resume || resume.inheritedFrom !== undefined;
  const changes = resume?.changedSinceResume ?? FULL_CONTEXT;
  const { parts, images } = buildCardMessage(context, changes, agent.prompts.preamble, titles);
  const fields = listAnswerFields(schema).map((name) => `\`${name}\``);
  const facts = [
    ...(needsInstructions ? rules : []),
    `The checkout starts from commit ${(head ?? base).slice(0, 12)}.`,
    formatLimits({ ...agent, timeoutMs: agent.timeout }, settings.commandTimeout),
    `Your answer has all of these fields, empty where you have nothing to say: ${fields.join(", ")}.`,
  ];
  return {
    parts: [
      knowledge === "summary" ? COMPACTION_NOTICE : null,
      resume?.inheritedFrom ? formatRoleChangeNotice(resume.inheritedFrom) : null,
      needsInstructions ? agent.prompts.instructions : null,
      ...parts,
      changes.plan ? agent.prompts.nestedGuidance : null,
      ...notes,
      facts.filter(Boolean).join("\n"),
    ],
    images,
  };
}
