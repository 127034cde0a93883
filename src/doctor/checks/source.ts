// The workflows hand the pipeline's credential and the model's key to the repository that they call.
import { formatCode } from "../../text/escape.ts";
import { formatShortSha, Sha } from "../../util/values.ts";
import type { DoctorContext } from "../context.ts";
import { createFault, createUnchecked, createWarning, type Diagnostic } from "../diagnostic.ts";
import { isPlaceholder } from "../source.ts";
import type { Release } from "../workflow.ts";

const REPIN = "Run `shipboard init --from OWNER/NAME` with your own copy of Shipboard, and push the workflows.";

export async function checkSource(context: DoctorContext, release: Release): Promise<Diagnostic | false> {
  const { github, cliCommit, isWorkflowRun } = context;
  const { repository, ref } = release;
  const name = formatCode(`${repository}@${ref}`);
  if (isPlaceholder(release)) return createFault(`The workflows still call the placeholder ${name}.`, REPIN);

  const isPinned = Sha.safeParse(ref).success;
  if (!(await github.admin.getProfile(repository))) {
    // The run itself shows that Actions can read a private copy, which the pipeline's App need not see.
    if (isWorkflowRun && isPinned)
      return createUnchecked(`${name}, which this token cannot see`, "Run `shipboard doctor` in a terminal.");
    return createFault(
      `${name} cannot be verified: this token sees no such repository. Whoever owns that name receives your keys.`,
      `If it is your private copy, use a token that can read it. Otherwise: ${REPIN}`,
    );
  }
  if (!(await github.admin.resolveCommit(repository, ref))) return createFault(`${name} does not exist.`, REPIN);

  if (
    cliCommit &&
    !(isPinned && cliCommit.hasAncestor(ref)) &&
    !(await github.admin.resolveCommit(repository, cliCommit.sha))
  ) {
    return createFault(
      `${name} cannot be verified: that repository does not contain this CLI's commit ${formatShortSha(cliCommit.sha)}.`,
      `If it is your copy of Shipboard, push that commit to it. Otherwise: ${REPIN}`,
    );
  }
  if (cliCommit === null) {
    return createFault(
      `${name} cannot be verified: this CLI does not know its own commit.`,
      "Run it from a git clone of Shipboard.",
    );
  }
  return (
    !isPinned &&
    createWarning(
      `${name} is not a commit, so whoever can move it changes the code that receives your keys.`,
      "Run `shipboard init`, which pins the workflows by commit.",
    )
  );
}
