import { LineCounter, parseDocument } from "yaml";
import { z } from "zod";
import { Duration } from "../../emulator/duration.ts";
import { SetupError } from "../../util/errors.ts";
import { FilePath, Step } from "./steps.ts";

const MergeMethod = z.enum(["merge", "squash", "rebase"]);

const Rule = z.discriminatedUnion("type", [
  z.strictObject({ type: z.enum(["deletion", "non_fast_forward", "required_linear_history", "required_signatures"]) }),
  z.strictObject({
    type: z.literal("pull_request"),
    parameters: z.strictObject({
      required_approving_review_count: z.int().nonnegative(),
      allowed_merge_methods: z.array(MergeMethod).optional(),
      dismiss_stale_reviews_on_push: z.boolean().optional(),
      required_review_thread_resolution: z.boolean().optional(),
    }),
  }),
  z.strictObject({
    type: z.literal("required_status_checks"),
    parameters: z.strictObject({
      required_status_checks: z.array(z.strictObject({ context: z.string() })),
      strict_required_status_checks_policy: z.boolean().default(false),
    }),
  }),
  z.strictObject({
    type: z.literal("merge_queue"),
    parameters: z.strictObject({ merge_method: z.enum(["MERGE", "SQUASH", "REBASE"]) }),
  }),
]);

const BoardWorkflow = z.enum([
  "Item added to project",
  "Item closed",
  "Pull request merged",
  "Auto-close issue",
  "Pull request linked to issue",
]);

const GitHub = z.strictObject({
  schedule: z.boolean().default(true),
  token: z.enum(["app", "pat"]).optional(),
  latency: Duration.default(0),
  "job-start": Duration.default(0),
  "done-cards": z.int().min(0).max(50_000).default(0),
  "backlog-cards": z.int().min(0).max(50_000).default(0),
  columns: z.array(z.string().min(1)).min(1).optional(),
  "move-events": z.boolean().default(true),
  "issue-statuses": z.boolean().default(false),
  owner: z.enum(["organization", "user"]).default("organization"),
  "default-branch": z.string().min(1).default("main"),
  private: z.boolean().default(true),
  rules: z.array(Rule).default([]),
  "merge-methods": z.array(MergeMethod).min(1).optional(),
  "built-in-workflows": z.array(BoardWorkflow).default([]),
  variables: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]).transform(String)).default({}),
  /** `true` sets a model key to its working fake; null removes a secret. */
  secrets: z.record(z.string(), z.union([z.string(), z.literal(true), z.null()])).default({}),
});

function listDefinedIds(step: Step): string[] {
  if (step.kind === "card" || step.kind === "draft") return [step.fields.id];
  if (step.kind !== "milestone") return [];
  const issues = step.fields.model?.["milestone-planner"]?.flatMap((turn) => turn.issues ?? []) ?? [];
  return [step.fields.id, ...issues.map((issue) => issue.id), ...Object.keys(step.fields.cards)];
}

function listReferencedIds({ kind, fields }: Step): string[] {
  if (kind === "card") return fields["blocked-by"];
  return "card" in fields && fields.card ? [fields.card] : [];
}

const Story = z.array(Step).superRefine(
  (story, context) => {
    const known = new Set<string>();
    const milestones = new Set<string>();
    for (const [index, step] of story.entries()) {
      const addIssue = (message: string) => context.addIssue({ code: "custom", message, path: [index, step.kind] });
      if (step.kind === "milestone") milestones.add(step.fields.id);
      // The pipeline names some of a milestone's issues itself.
      if (step.kind === "wait" && milestones.size > 0) known.add(step.fields.card);
      if (step.kind === "card" && step.fields.milestone && !milestones.has(step.fields.milestone))
        addIssue(`No earlier step makes a milestone with the id "${step.fields.milestone}"`);
      for (const id of listReferencedIds(step))
        if (!known.has(id)) addIssue(`No earlier step makes a card with the id "${id}"`);
      for (const id of listDefinedIds(step)) {
        if (known.has(id) && step.kind !== "milestone") addIssue(`The id "${id}" is taken. Choose another`);
        known.add(id);
      }
    }
  },
  { when: ({ issues }) => issues.length === 0 },
);

export const Scenario = z.strictObject({
  files: z.record(FilePath, z.string()).default({}),
  repo: z.string().min(1).optional(),
  config: z.record(z.string(), z.unknown()).default({}),
  ci: z.string().min(1).nullish(),
  github: GitHub.prefault({}),
  story: Story,
});
export type Scenario = z.infer<typeof Scenario>;
export type ScenarioInput = z.input<typeof Scenario>;

/** `name` is the file name for error messages. */
export function parseScenario(text: string, name: string): Scenario {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, merge: true });
  const [syntax] = document.errors;
  if (syntax) throw new SetupError(`${name} is not valid YAML. ${syntax.message.trim()}`);

  // YAML serializers emit an alias for every repeated value.
  const parsed = Scenario.safeParse(document.toJS({ maxAliasCount: 10_000 }) ?? {});
  if (parsed.success) return parsed.data;

  const getLine = (path: readonly PropertyKey[]): number => {
    const { range } = Object(document.getIn(path, true));
    if (range) return lineCounter.linePos(range[0]).line;
    return path.length > 0 ? getLine(path.slice(0, -1)) : 1;
  };
  const messages = parsed.error.issues.map((issue) => {
    const line = getLine(issue.code === "unrecognized_keys" ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path);
    const message = (issue.code === "invalid_key" && issue.issues[0]?.message) || issue.message;
    return `${name}:${line}: ${z.core.toDotPath(issue.path) || "the scenario"}: ${message}.`;
  });
  throw new SetupError([...messages, "docs/rehearsal.md lists every key and step."].join("\n"));
}
