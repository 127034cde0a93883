import type { Config } from "../../domain/config.ts";
import { listRequiredWorkflows, WORKFLOWS, type WorkflowName, workflowFiles } from "../../domain/names.ts";
import { formatCode } from "../../text/escape.ts";
import { formatCodeList } from "../../text/format.ts";
import { formatWorkflowEntry, listMoveEventTypes } from "../../workflows/dispatch-template.ts";
import { createWorkflowIgnoreMatcher } from "../../workflows/ignore.ts";
import {
  getWorkflowName,
  listAwaitedWorkflows,
  subscribesToWorkflow,
  wakesOnDrag,
} from "../../workflows/wake-triggers.ts";
import type { DoctorContext } from "../context.ts";
import { createFault, createUnchecked, createWarning, type Diagnostic, withOkFallback } from "../diagnostic.ts";
import {
  findShipboardWorkflow,
  isReadable,
  isShipboardWorkflow,
  listCalls,
  listReleases,
  parseCalledRelease,
  type Workflow,
} from "../workflow.ts";
import { checkSource } from "./source.ts";

const TEMPLATE_REMEDY = "Copy that part from Shipboard's template of the same name.";

/** The dispatcher identifies the runs that it dispatched by their titles. */
const titles = {
  card: /^Card #\$\{\{\s*inputs\.card\s*}}, order \$\{\{\s*inputs\.order\s*}}$/,
  deploy: /^Deploy production \$\{\{\s*inputs\.sha\s*}}$/,
};

const requiredTriggers = ["schedule", "issues", "issue_comment", "milestone", "workflow_run"];

/** A called workflow fails to start if it requests a permission that its caller does not grant. */
const permissions: Record<WorkflowName, Record<string, string>> = {
  dispatch: {
    actions: "write",
    issues: "write",
    "pull-requests": "write",
    checks: "read",
    contents: "read",
    deployments: "read",
    statuses: "read",
  },
  card: { actions: "read", contents: "read" },
  deploy: { actions: "read", checks: "read", contents: "read", deployments: "write", issues: "read", statuses: "read" },
  relay: { actions: "write" },
};

function checkPermissions(workflows: readonly Workflow[]): Diagnostic[] {
  return Object.entries(permissions).flatMap(([name, needed]) => {
    const workflow = findShipboardWorkflow(workflows, name as WorkflowName);
    if (!workflow) return [];
    const granted = Object.values(workflow.jobs).map((job) => job.permissions ?? workflow.permissions ?? {});
    const isGranted = (scope: string, level: string) =>
      granted.some((set) =>
        [level, "write"].includes(typeof set === "string" ? set.replace("-all", "") : (set[scope] ?? "")),
      );
    const missing = Object.entries(needed).flatMap(([scope, level]) =>
      isGranted(scope, level) ? [] : `${scope}: ${level}`,
    );
    return missing.length > 0
      ? createFault(`\`${workflow.file}\` does not grant ${formatCodeList(missing)}.`, TEMPLATE_REMEDY)
      : [];
  });
}

function checkMissingFiles(files: readonly string[], config: Config | null): Diagnostic[] {
  return listRequiredWorkflows(Boolean(config?.deploy)).flatMap((name) => {
    const file = workflowFiles[name];
    if (files.includes(file)) return [];
    const similarFile = files.find((has) => has.startsWith(`shipboard-${name}`));
    const remedy = similarFile
      ? `Rename ${formatCode(similarFile)}: Shipboard finds its workflows by their file names.`
      : "Run `shipboard init` or copy the template, and push the file to the default branch.";
    const text = `\`${WORKFLOWS}/${file}\` is missing`;
    return name === "relay"
      ? createWarning(`${text}, so reviews and pushes wait for the next tick.`, remedy)
      : createFault(`${text}.`, remedy);
  });
}

function checkTriggers(workflows: readonly Workflow[], config: Config | null): (Diagnostic | false | undefined)[] {
  const [dispatch, deploy] = [findShipboardWorkflow(workflows, "dispatch"), findShipboardWorkflow(workflows, "deploy")];
  const missingTriggers = requiredTriggers.filter((event) => dispatch && !dispatch.on[event]);
  const subscribedWorkflows = dispatch?.on.workflow_run?.workflows;
  return [
    ...workflows
      .filter(isShipboardWorkflow)
      .flatMap((workflow) => [
        !listCalls(workflow).some(parseCalledRelease) &&
          createFault(`\`${workflow.file}\` does not call Shipboard.`, TEMPLATE_REMEDY),
        workflow.file !== workflowFiles.relay &&
          !workflow.on.workflow_dispatch &&
          createFault(
            `\`${workflow.file}\` lacks \`workflow_dispatch\`, by which the dispatcher starts it.`,
            TEMPLATE_REMEDY,
          ),
      ]),
    missingTriggers.length > 0 &&
      createWarning(`The dispatcher does not wake on ${formatCodeList(missingTriggers)}.`, TEMPLATE_REMEDY),
    ...(["card", "deploy"] as const).flatMap((name) => {
      const workflow = findShipboardWorkflow(workflows, name);
      if (!workflow) return [];
      return [
        !titles[name].test(workflow["run-name"] ?? "") &&
          createFault(`\`${workflow.file}\` has another \`run-name\` than the dispatcher looks for.`, TEMPLATE_REMEDY),
        subscribedWorkflows &&
          !subscribedWorkflows.includes(workflow.name ?? "") &&
          createWarning(
            `The end of a run of \`${workflow.file}\` does not wake the dispatcher.`,
            `List that workflow's \`name\` under \`workflow_run\` in \`${workflowFiles.dispatch}\`.`,
          ),
      ];
    }),
    config?.deploy?.command === null &&
      Object.values(deploy?.jobs ?? {}).some(parseCalledRelease) &&
      createFault(
        "Nothing deploys: the config has no `deploy.command`, and the deploy workflow has no steps of its own.",
        "Add the command, or start from the template `shipboard-deploy-custom.yml`.",
      ),
  ];
}

function checkCiTriggers(workflows: readonly Workflow[], config: Config | null, defaultBranch: string): Diagnostic[] {
  const dispatch = findShipboardWorkflow(workflows, "dispatch");
  if (!dispatch?.on.workflow_run || !config?.ci) return [];
  const isIgnored = createWorkflowIgnoreMatcher(config.ci.ignore);
  const unsubscribed = listAwaitedWorkflows(workflows, defaultBranch).filter(
    (workflow) => !isIgnored(workflow.file) && !subscribesToWorkflow(dispatch, workflow),
  );
  if (unsubscribed.length === 0) return [];
  const entries = new Set(unsubscribed.map(getWorkflowName).map(formatWorkflowEntry));
  return [
    createWarning(
      `The end of a run of ${formatCodeList(unsubscribed.map(({ file }) => file))} does not wake the dispatcher, so it polls through those runs, which bills their minutes.`,
      `Add ${formatCode([...entries].join(", "))} to \`workflow_run.workflows\` in \`${workflowFiles.dispatch}\`.`,
    ),
  ];
}

function checkMoveTriggers(workflows: readonly Workflow[], config: Config | null, hasIssueStatuses: boolean) {
  const dispatch = findShipboardWorkflow(workflows, "dispatch");
  if (!dispatch?.on.issues || !config) return [];
  const { columnField } = config;
  const { types } = dispatch.on.issues;
  const missingTypes = listMoveEventTypes({ columnField, hasIssueStatuses }).filter(
    (type) => types && !types.includes(type),
  );
  const remedy =
    missingTypes.length > 0
      ? `Add ${formatCodeList(missingTypes)} to \`issues.types\``
      : columnField !== null &&
        !wakesOnDrag(dispatch, columnField) &&
        `Set the input \`column-field\` to ${formatCode(columnField)}`;
  return remedy
    ? [createWarning("Moving a card does not wake the dispatcher.", `${remedy} in \`${workflowFiles.dispatch}\`.`)]
    : [];
}

async function checkReleases(context: DoctorContext, workflows: readonly Workflow[]) {
  const called = new Map(listReleases(workflows).map((call) => [`${call.repository}@${call.ref}`, call]));
  const sourceChecks = [...called.values()].map((release) => checkSource(context, release));
  const names = [...called.keys()];
  const mixed =
    names.length > 1 &&
    createFault(
      `The workflows call different releases, whose orders and results may be incompatible: ${formatCodeList(names)}.`,
      "Give every `uses:` the same one, or run `shipboard init`.",
    );
  return { names, remarks: [mixed, ...(await Promise.all(sourceChecks))] };
}

async function checkDisabledWorkflows({ github, isPushed }: DoctorContext): Promise<Diagnostic[]> {
  const states = isPushed ? await github.admin.listWorkflowStates().catch(() => null) : [];
  if (!states) return [createUnchecked("that the workflows are enabled", "Look on the repository's Actions tab.")];
  return Object.values(workflowFiles).flatMap((file) => {
    const state = states.find(({ path }) => path === `${WORKFLOWS}/${file}`)?.state ?? "active";
    if (state === "active") return [];
    return createFault(`\`${file}\` is switched off (${formatCode(state)}).`, `Run \`gh workflow enable ${file}\`.`);
  });
}

export async function checkWorkflows(context: DoctorContext): Promise<Diagnostic[]> {
  const [files, workflows, config, { defaultBranch }, hasIssueStatuses] = await Promise.all([
    context.workflowFiles(),
    context.workflows(),
    context.config(),
    context.github.client.getRepository(),
    // The board's own check reports a failure to read them.
    context.github.admin.hasIssueStatuses().catch(() => false),
  ]);
  const [called, off] = await Promise.all([checkReleases(context, workflows), checkDisabledWorkflows(context)]);
  const unreadable = files.flatMap((each): Diagnostic[] => {
    if (isReadable(each)) return [];
    const diagnostic = isShipboardWorkflow(each)
      ? createFault(`\`${each.file}\` is not a valid workflow.`, "Fix this error:")
      : createUnchecked(`${formatCode(each.file)}, which is not a valid workflow`, "Fix this error:");
    return [{ ...diagnostic, detail: each.problem }];
  });
  const names = files.map(({ file }) => file);
  return withOkFallback(`All are there, and call ${formatCodeList(called.names)}.`, [
    ...checkMissingFiles(names, config),
    ...unreadable,
    ...checkTriggers(workflows, config),
    ...checkCiTriggers(workflows, config, defaultBranch),
    ...checkMoveTriggers(workflows, config, hasIssueStatuses),
    ...checkPermissions(workflows),
    ...called.remarks,
    ...off,
  ]);
}
