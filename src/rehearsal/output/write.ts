import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { RehearsalEnvironment } from "../scenario/environment.ts";
import { renderEmptyPage, renderPage } from "../view/page/page.ts";
import { outputs } from "./directory.ts";
import { Recording } from "./recording.ts";
import { createEmptyReport, createReport, type Report } from "./report.ts";

function writeReports(out: string, report: Report, page: () => string): void {
  writeFileSync(join(out, outputs.report), `${JSON.stringify(report, null, 2)}\n`);
  writeFileSync(join(out, outputs.page), page());
}

/** Writes the reports of a rehearsal that failed to start. */
export const writeFailure = (out: string, failure: string): void =>
  writeReports(out, createEmptyReport(failure), () => renderEmptyPage(failure));

/** Starts logging requests. Returns a function that writes the reports from the current state. */
export function startRecording(out: string, environment: RehearsalEnvironment): (failure: string | null) => void {
  const recording = new Recording(environment);
  const logTo = (name: string) => {
    writeFileSync(join(out, name), "");
    return (entry: object) => appendFileSync(join(out, name), `${JSON.stringify(entry)}\n`);
  };
  environment.model.on("request", logTo(outputs.model));
  environment.github.traffic.on("exchange", logTo(outputs.github));
  return (failure) =>
    writeReports(out, createReport(environment, recording, failure), () => renderPage(environment, recording, failure));
}
