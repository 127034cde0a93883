// Version 1 of the control ledger.
import { z } from "zod";
import { Book } from "./book.ts";
import { DeployOrder } from "./deploy.ts";
import { Ledger } from "./ledger.ts";
import { Count, CredentialName, Id, Retried, Sha, Time } from "./values.ts";

const Batch = z.strictObject({
  number: Id,
  at: Time,
  base: Sha,
  members: z.array(z.strictObject({ card: Id, head: Sha })),
  retried: Retried.nullable(),
  laggingSince: Time.nullable(),
});

const Failure = z.strictObject({
  deployment: Id,
  sha: Sha,
  run: Id,
  what: z.string(),
  log: z.string(),
  cards: z.array(Id),
  merges: z.array(Sha),
  ending: z.strictObject({ alarm: z.boolean(), text: z.string() }).nullable(),
});

const DryRun = z.strictObject({
  ledger: Ledger,
  base: Sha.nullable(),
  writes: z.array(z.string()),
  ended: z.string().nullable(),
});

export const Control = z.strictObject({
  ...Book.shape,
  changedAt: Time,
  tracked: z.array(Id),
  drafts: z.array(z.string()),
  talkSince: Time,
  overrides: z.array(Id),
  signalsUntil: Time,
  pausedBy: z.string().nullable(),
  failedInARow: z.array(Id),
  tripped: z.boolean(),
  limited: z.partialRecord(CredentialName, Time),
  refused: z.array(CredentialName),
  spend: z.record(z.string(), z.record(z.string(), z.number())),
  minutes: z.strictObject({ month: z.string(), used: Count, until: Count, runs: z.array(Id), open: z.array(Id) }),
  dryRuns: Count,
  dryRun: DryRun.nullable(),
  batches: Count,
  batch: Batch.nullable(),
  suspects: z.array(Id),
  deployOrders: Count,
  deploying: z
    .strictObject({ order: DeployOrder, at: Time, afterRun: Count, run: Id.nullable(), restarted: z.boolean() })
    .nullable(),
  judged: Count,
  stalled: z.strictObject({ sha: Sha, reason: z.string(), at: Time }).nullable(),
  rerun: z.strictObject({ sha: Sha, at: Time, retried: Retried }).nullable(),
  origin: z.strictObject({ sha: Sha, replacedBy: Id }).nullable(),
  rollbackWanted: z.boolean(),
  rollbackBy: z.string().nullable(),
  failure: Failure.nullable(),
  freeze: z.strictObject({ kind: z.enum(["failure", "rollback", "by-hand"]), text: z.string() }).nullable(),
});
