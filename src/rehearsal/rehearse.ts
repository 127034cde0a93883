import { join } from "node:path";
import { getErrorMessage, SetupError } from "../util/errors.ts";
import { outputs } from "./output/directory.ts";
import { startRecording, writeFailure } from "./output/write.ts";
import { ReplayRunner } from "./replay/runner.ts";
import { openEnvironment, type Rehearsal, type RehearsalEnvironment } from "./scenario/environment.ts";
import { describeStep, runSteps } from "./scenario/run-steps.ts";
import { listProgressEvents } from "./view/progress.ts";
import { Screen } from "./view/screen.ts";
import { StallMonitor } from "./view/stall-monitor.ts";

async function executeRehearsal(
  environment: RehearsalEnvironment,
  rehearsal: Rehearsal,
  screen: Screen,
): Promise<void> {
  const { replay } = rehearsal;
  using stallMonitor = new StallMonitor(environment.actions, (text) => screen.printEvent("log", text, "dim"));
  const printedKeys = new Set<string>();
  const printProgress = () => {
    for (const { key, source, text, style } of listProgressEvents(environment)) {
      if (printedKeys.has(key)) continue;
      printedKeys.add(key);
      // A replay has many cards, so it omits the routine events of runs and pull requests.
      if (replay && (style === "dim" || source === "pull")) continue;
      screen.printEvent(source, text, style);
      stallMonitor.reset();
    }
    screen.draw(environment);
  };
  environment.changes.on("change", printProgress);
  try {
    const reportStep = (source: string, text: string) => {
      printProgress();
      screen.printEvent(source, text, "bold");
    };
    if (replay) await new ReplayRunner(environment, rehearsal, replay).run((text) => reportStep("replay", text));
    else await runSteps(environment, (step) => reportStep("story", describeStep(step)));
  } catch (error) {
    throw environment.stop.aborted ? environment.stop.reason : error;
  } finally {
    printProgress();
    environment.changes.off("change", printProgress);
    screen.close();
  }
  const [fault] = environment.github.faults;
  if (fault) throw new SetupError(`The local GitHub failed to handle a request, so the result is invalid: ${fault}`);
}

/** Throws if the scenario does not complete. The output is written in both cases. */
export async function runRehearsal(rehearsal: Rehearsal, stream: NodeJS.WriteStream, stop: AbortSignal): Promise<void> {
  const screen = new Screen(stream, rehearsal.show);
  const environment = await openEnvironment(rehearsal, stop).catch((error) => {
    writeFailure(rehearsal.out, getErrorMessage(error));
    throw error;
  });
  const write = startRecording(rehearsal.out, environment);

  let failure: string | null = null;
  try {
    await executeRehearsal(environment, rehearsal, screen);
  } catch (error) {
    failure = getErrorMessage(error);
    throw error;
  } finally {
    // Written before stopping, in case a job hangs, and again afterwards, to include the cancelled jobs.
    write(failure);
    await environment[Symbol.asyncDispose]();
    write(failure);
    if (rehearsal.show) screen.printCardDocuments(environment);
    stream.write(`\nThe report, logs and repository are in ${rehearsal.out}\n`);
    stream.write(`To see it all, open ${join(rehearsal.out, outputs.page)}\n`);
  }
}
