import { z } from "zod";
import { ProfileName } from "../../domain/agents.ts";
import { RecordKind, Verdict } from "../../domain/answers.ts";
import type { RoleName } from "../../domain/step-names.ts";
import { Duration } from "../duration.ts";

const Failure = z.enum(["usage-limit", "overloaded", "unauthorized", "hang", "no-answer"]);

const AnyTurn = z
  .strictObject({
    /** Tool calls before `run`, one per request. A `read` of a file that the session has read is skipped. */
    calls: z.array(z.union([z.strictObject({ read: z.string() }), z.strictObject({ run: z.string() })])),
    run: z.string(),
    ask: z.string(),
    tokens: z.int().nonnegative(),
    error: Failure,
    delay: Duration,
    /** Merged over the answer without validation, so that a scenario can send an invalid one. */
    answer: z.record(z.string(), z.unknown()),
  })
  .partial();

const PlanTurn = AnyTurn.extend({
  files: z.array(z.string()),
  criteria: z.array(z.strictObject({ text: z.string(), command: z.string().nullable().default(null) })),
  risk: z.enum(["low", "medium", "high"]),
  migrations: z.boolean(),
  "manual-tests": z.array(z.string()),
  records: z.array(RecordKind),
  subject: z.string(),
  profile: ProfileName,
}).partial();

const BuildTurn = AnyTurn.extend({
  summary: z.string(),
  decisions: z.array(z.string()),
  replan: z.string(),
  "missing-fact": z.string(),
}).partial();

const ReviewTurn = AnyTurn.extend({
  findings: z.array(
    z.strictObject({
      file: z.string(),
      line: z.int().default(1),
      blocking: z.boolean().default(true),
      text: z.string(),
    }),
  ),
  "not-reviewed": z.array(z.string()),
}).partial();

const SpecTurn = AnyTurn.extend({
  problem: z.string(),
  facts: z.array(z.strictObject({ file: z.string(), line: z.int().default(1), text: z.string() })),
  requirements: z.array(z.string()),
}).partial();

const TriageTurn = AnyTurn.extend({
  /** One verdict per finding, in order. The remaining findings default to being fixed. */
  verdicts: z.array(z.strictObject({ action: Verdict.shape.action, note: z.string().optional() })),
}).partial();

const createTurnsSchema = <T extends z.ZodType>(turn: T) => z.array(turn).optional();

type CardTurn = typeof PlanTurn | typeof BuildTurn | typeof ReviewTurn | typeof SpecTurn | typeof TriageTurn;

/** Any other key is a custom reviewer. TypeScript requires the index type to cover the named roles too. */
const createCustomReviewerSchema = <Other extends z.ZodType>() =>
  createTurnsSchema(ReviewTurn) as z.ZodType as z.ZodOptional<z.ZodArray<CardTurn | Other>>;

/** One card's model behaviour: for each role, one turn per agent run. The last turn repeats. */
export const Script = z
  .object({
    enricher: createTurnsSchema(SpecTurn),
    planner: createTurnsSchema(PlanTurn),
    implementer: createTurnsSchema(BuildTurn),
    "review-triager": createTurnsSchema(TriageTurn),
    fixer: createTurnsSchema(BuildTurn),
    "bug-reviewer": createTurnsSchema(ReviewTurn),
    "security-reviewer": createTurnsSchema(ReviewTurn),
  })
  .catchall(createCustomReviewerSchema<never>());

const MilestoneTurn = AnyTurn.extend({
  issues: z.array(
    z.strictObject({
      id: z.string(),
      title: z.string(),
      body: z.string().optional(),
      "depends-on": z.array(z.string()).default([]),
      questions: z.array(z.string()).default([]),
      profile: ProfileName.optional(),
      model: Script.default({}),
    }),
  ),
}).partial();

export const MilestoneScript = Script.extend({ "milestone-planner": createTurnsSchema(MilestoneTurn) }).catchall(
  createCustomReviewerSchema<typeof MilestoneTurn>(),
);

export type Turn = z.infer<typeof PlanTurn> &
  z.infer<typeof BuildTurn> &
  z.infer<typeof ReviewTurn> &
  z.infer<typeof SpecTurn> &
  z.infer<typeof TriageTurn> &
  z.infer<typeof MilestoneTurn>;

export type Script = Partial<Record<RoleName, readonly Turn[]>>;

/** With `isAlwaysScripted`, the card follows `script` even when other cards use a live model. */
export type ScriptedCard = { id: string; title: string; script: Script; isAlwaysScripted?: boolean };

/** Returns the turn for the zero-based `run` index. */
export const getTurn = (list: readonly Turn[] = [], run: number): Turn => list[run] ?? list.at(-1) ?? {};
