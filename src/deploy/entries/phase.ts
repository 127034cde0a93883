import * as core from "@actions/core";
import { SetupError } from "../../util/errors.ts";
import type { Attempt } from "../attempt.ts";
import { Phase } from "../phases.ts";

/** Runs the phase that the input `phase` selects, and exports the attempt to the job's later steps. */
export async function runPhase(executePhase: (phase: Phase) => Promise<Attempt | null>): Promise<void> {
  const { data: phase } = Phase.safeParse(core.getInput("phase") || "all");
  if (!phase) throw new SetupError(`The input "phase" is not valid. Set it to one of: ${Phase.options.join(", ")}.`);

  const attempt = await executePhase(phase);
  if (!attempt) return;
  core.setOutput("sha", attempt.SHIPBOARD_SHA);
  if (phase === "begin") for (const [name, value] of Object.entries(attempt)) core.exportVariable(name, value);
}
