// CI runs agent-written code outside the sandbox. The dispatcher uses the same analysis to defer CI.
import { CredentialName } from "../../domain/agents.ts";
import { ALL_SECRETS, type Exposure, removeAllowedExposures } from "../../domain/ci.ts";
import { describeExposureName } from "../../render/exposures.ts";
import { formatCode } from "../../text/escape.ts";
import { formatCodeList } from "../../text/format.ts";
import { listReferencedSecrets } from "../../workflows/credentials.ts";
import { findExposures } from "../../workflows/exposure.ts";
import type { DoctorContext } from "../context.ts";
import { createFault, createUnchecked, createWarning, type Diagnostic, withOkFallback } from "../diagnostic.ts";
import { APP_KEY, TOKEN } from "../requirements.ts";
import { findShipboardWorkflow, type Workflow } from "../workflow.ts";
import { hasOutsideCi } from "./ci.ts";

const SEPARATE_JOB = "Move that to a job that checks nothing out, or that runs only after approval";

/** `criticalNames` are the secrets of Shipboard itself and of the deploy. */
function checkJob(
  exposures: readonly Exposure[],
  criticalNames: readonly string[],
  allowedNames: readonly string[],
): (Diagnostic | false)[] {
  const [first] = exposures;
  if (!first) return [];
  const describeExposures = (selected: readonly Exposure[]) =>
    `The job ${formatCode(first.job)} of ${formatCode(first.workflow)} runs a card's code with ${[...new Set(selected.map(({ name }) => describeExposureName(name)))].join(", ")}`;
  const critical = exposures.filter(({ name }) => name === ALL_SECRETS || criticalNames.includes(name));
  const disallowed = removeAllowedExposures(exposures, allowedNames);
  const undeferrable = disallowed.filter(({ stage }) => stage === "unholdable");
  if (undeferrable.length > 0) {
    const events = formatCodeList([...new Set(undeferrable.map(({ event }) => event))]);
    return [
      createFault(`${describeExposures(undeferrable)}, on ${events}, which Shipboard cannot hold.`, `${SEPARATE_JOB}.`),
    ];
  }
  const allowedCritical = critical.filter((exposure) => !disallowed.includes(exposure));
  if (allowedCritical.length > 0)
    return [
      createFault(`${describeExposures(allowedCritical)} before approval.`, "Remove that from `ci.allowed-secrets`."),
    ];
  if (disallowed.length === 0) return [];
  const consequence = disallowed.some(({ stage }) => stage === "branch")
    ? "so CI is held until a card is approved. A person's own push to the card's branch still starts it"
    : "so each merge waits for an approver's `/agent go`";
  const tokenHint = disallowed.some(({ name }) => name === "GITHUB_TOKEN")
    ? "Give it `permissions: { contents: read }` if it needs no more. "
    : "";
  const allowHint = critical.length === 0 ? ", or accept it under `ci.allowed-secrets`" : "";
  return [
    createWarning(`${describeExposures(disallowed)}, ${consequence}.`, `${tokenHint}${SEPARATE_JOB}${allowHint}.`),
  ];
}

async function checkDeploySecrets(context: DoctorContext, deploy: Workflow): Promise<(Diagnostic | false)[]> {
  const named = Object.values(deploy.jobs).flatMap((job) => job.environment ?? job.with?.environment ?? []);
  const environments = [...new Set(named.map(String))].filter((name) => name && !name.includes("${{"));
  const stored = await context.secrets();
  const referencedSecrets = listReferencedSecrets(deploy);
  const repositorySecrets = referencedSecrets.filter((name) => stored?.includes(name));
  const limit = "limited to the default branch, under Settings, Environments";
  const open = environments.map(
    async (name) =>
      !(await context.github.admin.hasEnvironmentBranchPolicy(name)) &&
      createWarning(`Any branch can use the environment ${formatCode(name)}.`, `Have it ${limit}.`),
  );
  return [
    !stored &&
      referencedSecrets.length > 0 &&
      createUnchecked("where the deploy's secrets are stored", `They are safest in an environment that is ${limit}.`),
    repositorySecrets.length > 0 &&
      createWarning(
        `Any branch with a changed workflow can read ${formatCodeList(repositorySecrets)}, which the deploy uses.`,
        `Move that to an environment that is ${limit}, and name it in \`${deploy.file}\`.`,
      ),
    ...(await Promise.all(open)),
  ];
}

export async function checkExposure(context: DoctorContext): Promise<Diagnostic[]> {
  const { github, pipeline } = context;
  const [workflows, repository, config, hasExternalCi, defaultToken] = await Promise.all([
    context.workflows(),
    github.client.getRepository(),
    context.config(),
    hasOutsideCi(github),
    // The hold depends on what the pipeline's token can read, and an App has no Administration permission by default.
    pipeline?.client.getDefaultTokenPermission() ?? null,
  ]);
  const deploy = findShipboardWorkflow(workflows, "deploy");
  const criticalNames = [APP_KEY, TOKEN, ...CredentialName.options, ...listReferencedSecrets(deploy)];
  const mergesBeforeApproval = config?.approve === "before-deploy";
  const exposures = findExposures(workflows, { repository, mergesBeforeApproval, defaultToken });
  const jobs = Map.groupBy(exposures, ({ workflow, job }) => `${workflow} ${job}`);
  const relayed = listReferencedSecrets(findShipboardWorkflow(workflows, "relay"));
  return withOkFallback(
    "No job gives a card's code a secret, a write token or a runner of yours, beyond `ci.allowed-secrets`.",
    [
      ...[...jobs.values()].flatMap((group) => checkJob(group, criticalNames, config?.ci?.allowedSecrets ?? [])),
      hasExternalCi &&
        createUnchecked(
          "which secrets CI outside Actions gives a card's code. Shipboard cannot hold that CI",
          "Give it no secret on branches named `shipboard/*`.",
        ),
      relayed.length > 0 &&
        createFault(
          `The relay runs from a card's branch, and receives ${formatCodeList(relayed)}.`,
          "Remove that: it needs no secret.",
        ),
      ...(deploy ? await checkDeploySecrets(context, deploy) : []),
    ],
  );
}
