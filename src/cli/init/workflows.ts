// Renders the workflow templates for one repository.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Document, isMap, isSeq, parseDocument, type Scalar, type YAMLMap } from "yaml";
import { placeholderRelease } from "../../doctor/source.ts";
import type { Release } from "../../doctor/workflow.ts";
import { type WorkflowName, workflowFiles } from "../../domain/names.ts";
import { type TriggerOptions, writeTriggers } from "../../workflows/dispatch-template.ts";
import { packageRoot } from "../package.ts";
import { type Database, databases, getHostPort, getServiceEnv } from "./detect/databases.ts";
import type { ToolStep } from "./detect/toolchain.ts";
import { VERSION_FILES_DIRECTORY } from "./detect/versions.ts";

/** An idle scheduled run bills one minute. No schedule fires on the hour, when GitHub drops the most runs. */
export const pollingRates = {
  eager: { cron: "3-59/5 * * * *", description: "every 5 minutes", ticksPerDay: 288 },
  hourly: { cron: "23 * * * *", description: "every hour", ticksPerDay: 24 },
  frugal: { cron: "23 */3 * * *", description: "every 3 hours", ticksPerDay: 8 },
} as const;
export type PollingRate = keyof typeof pollingRates;

export const estimateIdleMinutes = (pollingRate: PollingRate): number => pollingRates[pollingRate].ticksPerDay * 31;

export type WorkflowOptions = {
  release: Release;
  pollingRate: PollingRate;
  steps: readonly ToolStep[];
  databases: readonly Database[];
  /** Without it, the template's triggers are kept. */
  triggers?: TriggerOptions;
};

/** Replaces `from` with `to` in each `uses:` of `text`, and changes nothing else. */
export function replaceRelease(text: string, from: Release, to: Release): string {
  const call = `(?<=uses:\\s*["']?)${RegExp.escape(from.repository)}(/[\\w./-]+)?@${RegExp.escape(from.ref)}(?![\\w./-])`;
  return text.replace(new RegExp(call, "g"), (_, part = "") => `${to.repository}${part}@${to.ref}`);
}

const readTemplate = (file: string): string =>
  readFileSync(join(packageRoot, "workflows-templates", file), "utf8").replace(/^# Copy to .*\n# Replace .*\n/, "");

function getJob(document: Document, id: string) {
  const job = document.getIn(["jobs", id]);
  const steps = isMap(job) && job.get("steps");
  if (!isMap(job) || !isSeq(steps)) throw new Error(`A template has lost the steps of its job ${id}.`);
  return { job, steps };
}

/** Checks out only the version files that `steps` read, so that no repository code is present with the secrets. */
function withVersionCheckout(steps: readonly ToolStep[]): readonly ToolStep[] {
  const files = [...new Set(steps.flatMap(({ versionFile }) => (versionFile ? `/${versionFile}` : [])))];
  const inputs = {
    "sparse-checkout": files.join("\n"),
    "sparse-checkout-cone-mode": false,
    "persist-credentials": false,
    path: VERSION_FILES_DIRECTORY,
  };
  const checkout = {
    uses: "actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1",
    release: "v7.0.1",
    with: inputs,
  };
  return files.length > 0 ? [checkout, ...steps] : steps;
}

const createToolNodes = (document: Document, steps: readonly ToolStep[]) =>
  withVersionCheckout(steps).map(({ versionFile: _, ...step }) => {
    if ("run" in step) return document.createNode(step);
    const node = document.createNode({ uses: step.uses, with: step.with }) as YAMLMap;
    (node.get("uses", true) as Scalar).comment = ` ${step.release}`;
    return node;
  });

function renderCustomCard(options: WorkflowOptions): string {
  const document = parseDocument(readTemplate("shipboard-card-custom.yml"));
  const { job, steps } = getJob(document, "work");
  const services = options.databases.map((database) => {
    const { kind, image } = database;
    const { port, options } = databases[kind];
    return [kind, { image, env: getServiceEnv(database), ports: [`${getHostPort(database)}:${port}`], options }];
  });
  if (services.length > 0) job.set("services", document.createNode(Object.fromEntries(services)));
  else job.delete("services");
  steps.items = [...createToolNodes(document, options.steps), steps.items.at(-1)];
  return document.toString({ lineWidth: 0 });
}

/** A deploy runs `setup` too, so it needs the same tools. */
function renderCustomDeploy(options: WorkflowOptions): string {
  const document = parseDocument(readTemplate("shipboard-deploy-custom.yml"));
  const formatExpression = (text: string) => `\${{ ${text} }}`;
  for (const id of ["deploy", "rollback"]) {
    const { job, steps } = getJob(document, id);
    job.deleteIn(["permissions", "id-token"]);
    const uses = `${placeholderRelease.repository}/actions/${id}@${placeholderRelease.ref}`;
    const ticket = id === "deploy" ? formatExpression("needs.gate.outputs.ticket") : undefined;
    const inputs = { ticket, "secret-env": formatExpression("secrets.SHIPBOARD_DEPLOY_ENV") };
    steps.items = [...createToolNodes(document, options.steps), document.createNode({ uses, with: inputs })];
  }
  return document.toString({ lineWidth: 0 });
}

function customizeTemplate(name: WorkflowName, options: WorkflowOptions): string {
  if (name === "dispatch" && options.triggers)
    return writeTriggers(readTemplate(workflowFiles[name]), options.triggers);
  if (name === "card" && options.steps.length + options.databases.length > 0) return renderCustomCard(options);
  return name === "deploy" && options.steps.length > 0
    ? renderCustomDeploy(options)
    : readTemplate(workflowFiles[name]);
}

export function renderWorkflow(name: WorkflowName, options: WorkflowOptions): string {
  return replaceRelease(customizeTemplate(name, options), placeholderRelease, options.release).replace(
    /(?<=cron: ")[^"]+/,
    pollingRates[options.pollingRate].cron,
  );
}
