import * as core from "@actions/core";
import { runGate } from "../gate/gate.ts";
import { createDeployContext } from "./context.ts";

export async function main(): Promise<void> {
  const inputs = { sha: core.getInput("sha"), order: core.getInput("order"), force: core.getInput("force") };
  const outputs = await runGate(createDeployContext("gate"), inputs);
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value);
}
