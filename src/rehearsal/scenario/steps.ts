import { z } from "zod";
import { RoleName } from "../../domain/step-names.ts";
import { MilestoneScript, Script } from "../../emulator/llm/index.ts";

/** Each user's login and repository role. All of them can write to the board. */
export const people = {
  maintainer: { login: "maintainer", role: "write" },
  colleague: { login: "colleague", role: "write" },
  stranger: { login: "stranger", role: "read" },
  bot: { login: "bot[bot]", role: "write" },
} as const;
export type PersonName = keyof typeof people;

const by = z.enum(Object.keys(people) as PersonName[]).default("maintainer");
const id = z.string().regex(/^[\w-]+$/, "Give an id of letters, digits and hyphens");
const card = id;
const where = z.enum(["issue", "pr"]).default("issue");
const body = z.string().default("");

export const FilePath = z
  .string()
  .refine(
    (path) => path.split("/").every((part) => !["", ".", "..", ".git"].includes(part)),
    "Give a path inside the repository, such as src/app.js",
  );

const newItem = {
  id,
  title: z.string().min(1),
  body,
  column: z.string().default("To-Do"),
  by,
  model: Script.default({}),
};

export const stepFields = {
  card: z.strictObject({
    ...newItem,
    labels: z.array(z.string()).default([]),
    "blocked-by": z.array(card).default([]),
    milestone: id.optional(),
  }),
  draft: z.strictObject(newItem),
  move: z.strictObject({ card, to: z.string(), by }),
  comment: z.strictObject({ card, body: z.string().min(1), by, where }),
  label: z.strictObject({ card, name: z.string().min(1), by }),
  assign: z.strictObject({ card, by }),
  edit: z.strictObject({ card, title: z.string().optional(), body: z.string().optional(), by }),
  close: z.strictObject({ card, by, where }),
  merge: z.strictObject({ card, by }),
  review: z.strictObject({
    card,
    by,
    state: z.enum(["approve", "request-changes", "comment"]),
    body,
    comments: z.array(z.strictObject({ file: z.string(), line: z.int().positive(), body: z.string() })).default([]),
  }),
  push: z.strictObject({ files: z.record(FilePath, z.string().nullable()), card: card.optional(), by }),
  milestone: z.strictObject({
    id,
    title: z.string().min(1).optional(),
    description: z.string().optional(),
    state: z.enum(["open", "closed"]).optional(),
    by,
    model: MilestoneScript.optional(),
    /** Turns for issues that no turn of the milestone-planner names, such as `fix-1`. */
    cards: z.record(id, Script).default({}),
  }),
  // The workflow's own inputs decide which commands exist.
  override: z.strictObject({ command: z.string(), card: card.optional(), "dry-run": z.boolean().optional(), by }),
  cancel: z
    .strictObject({ card: card.optional(), workflow: z.enum(["dispatch", "deploy"]).optional() })
    .refine((step) => !step.card !== !step.workflow, "Give either card or workflow"),
  tamper: z
    .strictObject({
      card,
      by,
      replace: z.tuple([z.string(), z.string()]).optional(),
      delete: z.literal(true).optional(),
    })
    .refine((step) => !step.replace !== !step.delete, "Give either replace: [old, new] or delete: true"),
  expire: z.strictObject({}),
  wait: z
    .strictObject({ card, column: z.string().optional(), role: RoleName.optional() })
    .refine((step) => !step.column !== !step.role, "Give either column or role"),
  settle: z.strictObject({}),
};

export type StepKind = keyof typeof stepFields;
export type Fields<Kind extends StepKind> = z.infer<(typeof stepFields)[Kind]>;
export type Step<Kind extends StepKind = StepKind> = { [K in Kind]: { kind: K; fields: Fields<K> } }[Kind];

export const Step = z
  .strictObject(stepFields)
  .partial()
  .refine((step) => Object.keys(step).length === 1, `Give exactly one of ${Object.keys(stepFields).join(", ")}`)
  .transform((step) => Object.entries(step).map(([kind, fields]) => ({ kind, fields }))[0] as Step);
