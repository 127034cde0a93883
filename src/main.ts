// The entry point of the bundled action. Each job imports only its own module, which shortens its startup.
import * as core from "@actions/core";
import { escapeWorkflowCommands } from "./runner/log.ts";
import { getErrorMessage, SetupError } from "./util/errors.ts";

const ENTRY_POINTS = new Map<string, () => Promise<{ main(): Promise<void> }>>([
  ["dispatch", () => import("./dispatcher/main.ts")],
  ["record", () => import("./dispatcher/record-override.ts")],
  ["relay", () => import("./runner/relay.ts")],
  ["card", () => import("./worker/main.ts")],
  ["deploy-gate", () => import("./deploy/entries/gate.ts")],
  ["deploy", () => import("./deploy/entries/deploy.ts")],
  ["rollback", () => import("./deploy/entries/rollback.ts")],
]);

try {
  const name = core.getInput("run");
  const importEntryPoint = ENTRY_POINTS.get(name);
  if (!importEntryPoint)
    throw new SetupError(`The input "run" is "${name}". Set it to one of: ${[...ENTRY_POINTS.keys()].join(", ")}.`);
  await (await importEntryPoint()).main();
} catch (error) {
  const stack = Error.isError(error) && !(error instanceof SetupError) ? error.stack : undefined;
  core.setFailed(escapeWorkflowCommands(stack ?? getErrorMessage(error)));
}

// Exits once stdout is flushed, because an open socket or timer would keep a billed runner busy.
process.stdout.write("", () => process.exit());
