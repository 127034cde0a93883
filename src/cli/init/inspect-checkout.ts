// Detects the checkout's toolchains, CI and secret exposure from its files.
import { join } from "node:path";
import { getExecOutput } from "@actions/exec";
import { listCiWorkflows, type Workflow } from "../../doctor/workflow.ts";
import { findExposures } from "../../workflows/exposure.ts";
import type { RepositoryContext } from "../../workflows/jobs.ts";
import { readFileOrNull } from "../checkout.ts";
import { detectProject } from "./detect/index.ts";
import { createProject } from "./detect/project.ts";
import type { Inspection } from "./questions.ts";

export async function inspectCheckout(
  root: string,
  workflows: readonly Workflow[],
  repository: RepositoryContext,
): Promise<Omit<Inspection, "hasCi">> {
  const args = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];
  const { stdout: listing } = await getExecOutput("git", args, { cwd: root, silent: true });
  const readText = (path: string) => readFileOrNull(join(root, path))?.toString() ?? null;
  return {
    ...detectProject(
      createProject(readText, listing.split("\0"), listCiWorkflows(workflows, repository.defaultBranch)),
    ),
    // The pipeline's App cannot read the default token permission, and then counts it as write.
    exposures: findExposures(workflows, { repository, mergesBeforeApproval: false, defaultToken: null }),
  };
}
