// Version 1 of a card's ledger.
import { z } from "zod";
import { Plan, PlannedIssue, Question, Spec } from "./answers.ts";
import { Book } from "./book.ts";
import { AgentOrder, Kept } from "./order.ts";
import { Evidence } from "./result.ts";
import {
  Column,
  Count,
  CredentialName,
  EngineName,
  Finding,
  Id,
  ProfileName,
  Retried,
  RoleName,
  Sha,
  StepName,
  Time,
} from "./values.ts";

const Mode = z.enum(["spec", "together", "audit"]);

const Child = z.strictObject({
  id: z.string(),
  card: Id,
  text: z.string(),
  profile: ProfileName,
  blockers: z.array(Id),
  withdrawn: z.boolean(),
});

const MilestoneState = z.strictObject({
  number: Id,
  mode: Mode,
  planned: z.string().nullable(),
  children: z.array(Child),
  pending: z.strictObject({ key: z.string(), issues: z.array(PlannedIssue), whole: z.boolean() }).nullable(),
  starts: z.array(z.string()).or(z.literal("all")),
  started: z.boolean(),
  handed: z.array(Id),
  complete: z.boolean(),
  entry: z.string(),
  tokens: z.record(z.string(), Count),
  forgiven: Count,
});

const Login = z.string();

const Phase = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("step"), step: StepName, reason: z.string().nullable(), notBefore: Time }),
  z.strictObject({ kind: z.literal("revert") }),
  z.strictObject({ kind: z.literal("children") }),
  z.strictObject({ kind: z.literal("landed") }),
  z.strictObject({ kind: z.literal("ci") }),
  z.strictObject({ kind: z.literal("awaiting"), since: Time }),
  z.strictObject({ kind: z.literal("merging"), since: Time, enqueued: z.boolean() }),
  z.strictObject({ kind: z.literal("deploying") }),
  z.strictObject({ kind: z.literal("done") }),
]);

const Seen = z.strictObject({ card: z.string(), plan: z.string(), comment: Count });

const OpenOrder = z.strictObject({
  number: Id,
  step: StepName,
  at: Time,
  run: Id.nullable(),
  warm: z.boolean(),
  trusted: Sha,
  base: Sha,
  head: Sha.nullable(),
  merge: z.boolean(),
  agents: z.array(AgentOrder),
  seen: Seen,
  stopped: z.boolean(),
});

const Merge = z.strictObject({
  sha: Sha,
  head: Sha,
  pull: Id,
  at: Time,
  tested: z.boolean(),
  clearedBy: Sha.nullable(),
});

const Signal = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("limited"), at: Time, credential: CredentialName, until: Time }),
  z.strictObject({ kind: z.enum(["refused", "mended"]), at: Time, credential: CredentialName }),
  z.strictObject({ kind: z.enum(["failed", "succeeded", "deploy-again"]), at: Time }),
]);

const Blocked = z.strictObject({
  why: z.enum(["untrusted", "question", "failed", "needs-person", "refused-key"]),
  text: z.string(),
  questions: z.array(Question),
});

const Attempts = z.strictObject({
  failures: Count,
  unclaimed: Count,
  overloads: Count,
  pauses: Count,
  replans: Count,
  fixes: Count,
  ciFixes: Count,
  rebuilds: Count,
  lastRound: z.array(z.string()),
});

const Work = z.strictObject({
  branch: z.string().nullable(),
  head: Sha.nullable(),
  pull: Id.nullable(),
  ready: z.boolean(),
  building: z.boolean(),
  conflicted: z.boolean(),
  carry: Kept.nullable(),
  summary: z.string(),
  decisions: z.array(z.string()),
  evidence: Evidence.nullable(),
  verified: Sha.nullable(),
  alike: z.array(Sha),
  passedByHand: z.boolean(),
  papers: z.record(z.string(), z.string()),
  ci: z
    .strictObject({
      sha: Sha,
      since: Time,
      retried: Retried.nullable(),
      inherited: z.array(z.string()),
    })
    .nullable(),
});

const Round = z.strictObject({
  phase: Phase,
  blocked: Blocked.nullable(),
  target: z.strictObject({ card: Id, branch: z.string() }).nullable(),
  spec: Spec.nullable(),
  plan: Plan.nullable(),
  plannedAt: Time,
  cleared: Plan.pick({ files: true, risk: true, migrations: true }).nullable(),
  work: Work,
  findings: z.array(Finding),
  foundAt: Time,
  requests: z.array(Finding),
  reviewed: z.boolean(),
  manualResults: z.array(z.strictObject({ by: Login, at: Time, failed: z.string().nullable() })),
  accepted: z.array(z.strictObject({ finding: Finding, by: Login, why: z.string() })),
  sessions: z.record(RoleName, z.strictObject({ id: z.string(), engine: EngineName, from: Kept, seen: Seen })),
  attempts: Attempts,
  tokens: Count,
  approver: Login.nullable(),
  merges: z.array(Merge),
  revertAsked: Login.nullable(),
  reverting: z.boolean(),
});

export const Ledger = z.strictObject({
  ...Book.shape,
  ...Round.shape,
  card: Id,
  milestone: MilestoneState.nullable(),
  changedAt: Time,
  column: Column.nullable(),
  from: z.strictObject({ column: Column.nullable(), movedAt: Time }).nullable(),
  vouched: z.string().nullable(),
  labelUsedAt: Time,
  away: z.boolean(),
  waiting: z.string().nullable(),
  handOver: z.strictObject({ owner: Login.nullable(), adoptedAt: Time.nullable(), urgent: z.boolean() }).nullable(),
  anonymous: z.boolean(),
  heard: z.strictObject({ since: Time, keys: z.array(z.strictObject({ key: z.string(), at: Time })) }),
  order: OpenOrder.nullable(),
  lastRun: Id.nullable(),
  counts: z.strictObject({ orders: Count, findings: Count, branches: Count }),
  spent: z.strictObject({ usd: z.number(), tokens: Count, day: z.string(), usdThatDay: z.number() }),
  history: z.array(
    z.strictObject({
      step: StepName,
      run: Id.nullable(),
      outcome: z.string(),
      milliseconds: Count,
      usd: z.number(),
      tokens: Count,
    }),
  ),
  signals: z.array(Signal),
});
