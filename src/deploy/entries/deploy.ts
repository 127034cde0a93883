import * as core from "@actions/core";
import { runDeploy } from "../phases.ts";
import { createDeployContext } from "./context.ts";
import { runPhase } from "./phase.ts";

export const main = (): Promise<void> =>
  runPhase((phase) => runDeploy(createDeployContext("deploy"), phase, core.getInput("ticket")));
