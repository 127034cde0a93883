import { z } from "zod";
import { DeployKind } from "../domain/deploy-order.ts";
import { SetupError } from "../util/errors.ts";
import { Sha, type Time } from "../util/values.ts";

/** The output of the gate. It is not JSON, because the runner drops an output that contains a line of a secret, even `{`. */
export type GateToken = { kind: DeployKind; sha: Sha; startBy?: Time | undefined };

const Digits = z.string().regex(/^\d+$/).transform(Number);
const TokenFields = z.tuple([DeployKind, Sha, Digits, Digits.optional()]);

export const formatGateToken = ({ kind, sha, startBy }: GateToken, runAttempt: number): string =>
  [kind, sha, runAttempt, startBy ?? []].flat().join(":");

export function parseGateToken(text: string, runAttempt: number): GateToken {
  const { data } = TokenFields.safeParse(text.split(":"));
  if (!data) {
    throw new SetupError(
      `The input "ticket" is ${text === "" ? "empty" : "malformed"}, so nothing is deployed. ` +
        "Pass it the output of that name from the deploy-gate action. If you do, look in the gate job's log for " +
        '"Skip output": the runner drops an output that contains a secret, so lengthen that secret or remove it.',
    );
  }
  const [kind, sha, attempt, startBy] = data;
  // "Re-run failed jobs" keeps the outputs of a gate that may have run days ago.
  if (attempt !== runAttempt) {
    throw new SetupError('The gate passed an earlier attempt of this run, not this one. Choose "Re-run all jobs".');
  }
  return { kind, sha, startBy };
}

/** Must directly precede the creation of the Deployment, until which an approval can be withdrawn. */
export function assertNotExpired({ startBy }: GateToken, now: Time): void {
  if (startBy === undefined || now <= startBy) return;
  throw new SetupError(
    `The deploy order expired at ${new Date(startBy).toISOString()}, before the deploy could begin. Production is untouched. ` +
      "The dispatcher checks that the approval still holds, and starts the deploy again.",
  );
}
