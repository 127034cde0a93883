// The entry point inside the namespaces. The first line of stdin is the `Rehearsal`, and EOF stops it.
import { once } from "node:events";
import { createInterface } from "node:readline";
import { SetupError } from "../util/errors.ts";
import { runRehearsal } from "./rehearse.ts";
import type { Rehearsal } from "./scenario/environment.ts";

const stop = new AbortController();
const input = createInterface(process.stdin).on("close", () =>
  stop.abort(new SetupError("The rehearsal was interrupted.")),
);
// An emulator bug aborts the scenario, and the output is still written.
process.on("uncaughtException", (error) => stop.abort(error));
const [line] = await once(input, "line");

try {
  const rehearsal: Rehearsal = JSON.parse(line);
  // The standard output of a replay is reserved for its results.
  await runRehearsal(rehearsal, rehearsal.replay ? process.stderr : process.stdout, stop.signal);
} catch (error) {
  console.error(error instanceof SetupError ? error.message : error);
  process.exitCode = 1;
}
// A pending request or timer must not keep the process alive.
process.stdout.write("", () => process.stderr.write("", () => process.exit()));
