// Version 1 of the order of a card run.
import { z } from "zod";
import { Plan, Spec } from "./answers.ts";
import {
  Count,
  CredentialName,
  EngineName,
  Finding,
  Id,
  Prices,
  ProfileName,
  RoleName,
  Sha,
  StepName,
} from "./values.ts";

const Passage = z.strictObject({
  id: Count,
  author: z.string(),
  standing: z.enum(["maintainer", "adopted", "outsider", "agent"]),
  text: z.string(),
  images: z.array(z.string().regex(/^image-\d+\.(png|jpg|gif|webp)$/)),
});

export const Kept = z.strictObject({ order: Id, artifact: Id });

export const AgentOrder = z.strictObject({
  role: RoleName,
  engine: EngineName,
  profile: ProfileName,
  model: z.string().nullable(),
  credential: CredentialName,
  turns: Id,
  timeout: Id,
  usd: z.number().positive(),
  resume: z
    .strictObject({
      from: Kept,
      session: z.string(),
      news: z.strictObject({ card: z.boolean(), plan: z.boolean(), afterComment: Count }),
    })
    .nullable(),
});

const WorkSettings = z.strictObject({
  setup: z.string().nullable(),
  prepare: z.string().nullable(),
  checks: z.array(z.string()),
  criteria: z.array(z.string()),
  commandTimeout: Id,
  env: z.record(z.string(), z.string()),
  allow: z.array(z.string()),
  ports: z.array(Id),
  cachePaths: z.array(z.string()),
  generated: z.array(z.string()),
  protected: z.array(z.string()),
  questions: Count,
  silence: Id,
  prices: Prices,
  warmWait: Count,
});

export const Order = z.strictObject({
  version: z.literal(1),
  card: Id,
  number: Id,
  run: Id.nullable(),
  step: StepName,
  trusted: Sha,
  base: Sha,
  head: Sha.nullable(),
  merge: z.boolean(),
  carry: Kept.nullable(),
  title: z.string(),
  body: Passage,
  thread: z.array(Passage),
  milestone: z.strictObject({ title: z.string(), spec: Passage, thread: z.array(Passage) }).nullable(),
  issues: z.array(
    z.strictObject({
      id: z.string().nullable(),
      title: z.string(),
      text: z.string(),
      state: z.enum(["draft", "started", "closed"]),
    }),
  ),
  spec: Spec.nullable(),
  plan: Plan.nullable(),
  findings: z.array(Finding),
  accepted: z.array(Finding),
  reason: z.string().nullable(),
  agents: z.array(AgentOrder).min(1),
  settings: WorkSettings,
});
