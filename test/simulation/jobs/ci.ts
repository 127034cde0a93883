import { SECOND } from "../../../src/util/values.ts";
import { containsText, failureMarkers } from "../script.ts";
import type { JobContext } from "./job-context.ts";

export async function runCiJob({ simulator, job, transport, watcher }: JobContext): Promise<void> {
  const { repo, event, sha, headSha: head, headBranch: branch } = job.run;
  const files = simulator.getGit(repo).readFiles(sha);
  const behavior = simulator.scripts.ci({ check: job.name, event, head, branch, attempt: job.attempt, files });
  await transport.sleep(behavior?.durationMs ?? 8 * SECOND);
  if (behavior?.passes ?? !containsText(files, failureMarkers.ci)) return;
  for (const line of (behavior?.log ?? "FAIL app.test.ts").split("\n")) watcher.output(line);
  throw new Error("Process completed with exit code 1.");
}
