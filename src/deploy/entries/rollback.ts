import { runRollback } from "../phases.ts";
import { createDeployContext } from "./context.ts";
import { runPhase } from "./phase.ts";

export const main = (): Promise<void> => runPhase((phase) => runRollback(createDeployContext("rollback"), phase));
