// Builds the plan of `init` from prompts and reads. Nothing is written until its steps are applied.

import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { configPaths, loadConfig, parseConfig } from "../../config/index.ts";
import { hasOutsideCi } from "../../doctor/checks/ci.ts";
import { openDefaultBranchFiles, readWorkflows } from "../../doctor/context.ts";
import { getKeyEngines } from "../../doctor/requirements.ts";
import { isReadable, listCiWorkflows, listReleases, type Release, type Workflow } from "../../doctor/workflow.ts";
import type { Config } from "../../domain/config.ts";
import { ENGINES } from "../../domain/engines.ts";
import type { Credential } from "../../github/connect.ts";
import { SetupError } from "../../util/errors.ts";
import { createFileReader, readFileOrNull } from "../checkout.ts";
import { chooseBoard, openExisting, planExistingBoard, planNewBoard, promptColumns } from "./board.ts";
import { listConfiguredDatabases, listIgnoredFlagNotes, renderConfig } from "./config.ts";
import {
  type InitContext,
  readStored,
  resolveCredential,
  resolveModelKey,
  type Stored,
  storeCredential,
  storeSecret,
} from "./credentials.ts";
import type { Database } from "./detect/databases.ts";
import { createFile, getWorkflowPath, listMissingWorkflows, planWorkflowRepins, writeWorkflow } from "./files.ts";
import { PLACEHOLDER_BOARD } from "./files-only.ts";
import { inspectCheckout } from "./inspect-checkout.ts";
import { type Inspection, promptUnknownMover, promptWorkSettings } from "./questions.ts";
import { chooseRelease } from "./release.ts";
import { planLabels, planLastGood } from "./repository.ts";
import type { Plan } from "./step.ts";
import { estimateIdleMinutes, type PollingRate, pollingRates } from "./workflows.ts";

const [CONFIG] = configPaths;

type PlanContext = InitContext & { root: string; inspection: Inspection; release: Release; stored: Stored };
type Configured = { config: Config; services: Database[]; plan: Plan };

const mergePlans = (...plans: readonly Partial<Plan>[]): Plan => ({
  steps: plans.flatMap(({ steps = [] }) => steps),
  notes: plans.flatMap(({ notes = [] }) => notes),
});

async function inspectRepository(
  { session }: InitContext,
  root: string,
  workflows: readonly Workflow[],
): Promise<Inspection> {
  const { defaultBranch } = session.profile;
  const hasCi = listCiWorkflows(workflows, defaultBranch).length > 0 || (await hasOutsideCi(session.github));
  return { ...(await inspectCheckout(root, workflows, session.profile)), hasCi };
}

async function fromAnswers(context: PlanContext): Promise<Configured> {
  const { prompter, options, session, root, inspection, release, stored } = context;
  const { serverUrl, profile } = session;
  const pushed = await openDefaultBranchFiles(session.github);
  if ((await Promise.all(configPaths.map(pushed.read))).some(Boolean)) {
    throw new SetupError(`${profile.defaultBranch} has a config that this checkout lacks. Pull or merge it first.`);
  }

  const work = await promptWorkSettings(prompter, options, inspection);
  const board = await chooseBoard(prompter, options.board, session);
  const columns = await promptColumns(prompter, options.column, board);
  const unknownMover = options.unknownMover ?? (await promptUnknownMover(prompter));
  const keys = ENGINES[work.engine].credentials;
  const key = await resolveModelKey(context, stored, keys);
  const answers = { ...work, columns, unknownMover, credential: key?.name === keys[0] ? undefined : key?.name };

  const boards = `${serverUrl}/${profile.ownerKind === "user" ? "users" : "orgs"}/${profile.owner}/projects`;
  const renderConfigFor = (url: string) =>
    renderConfig(
      url,
      answers,
      inspection,
      `${serverUrl}/${release.repository}/raw/${release.ref}/shipboard.schema.json`,
    );
  // A new board's number is unknown until it is created.
  let url = board?.address.url ?? `${boards}/1`;
  const config = parseConfig(renderConfigFor(url), CONFIG);
  const write = {
    description: `Write ${CONFIG}`,
    details: renderConfigFor(board ? url : `${boards}/…`).replace(/^#.*schema=.*\n/, ""),
    apply: () => createFile(root, CONFIG, renderConfigFor(url)),
  };
  const boardPlan = board
    ? await planExistingBoard(prompter, options, session, { board, names: config.columns, isFirstRun: true })
    : planNewBoard(session, config.columns, (createdUrl) => {
        url = createdUrl;
      });
  const steps = [write, ...(key?.value ? [storeSecret(session, key.name, key.value)] : [])];
  return { config, services: work.services, plan: mergePlans(boardPlan, { steps, notes: work.notes }) };
}

/** Chooses the board for a config that `--files-only` wrote, and replaces the placeholder with its URL. */
async function planPlaceholderBoard({ prompter, options, session, root }: PlanContext, config: Config) {
  const board = await chooseBoard(prompter, options.board, session);
  let url = board?.address.url ?? "";
  const boardPlan = board
    ? await planExistingBoard(prompter, options, session, { board, names: config.columns, isFirstRun: true })
    : planNewBoard(session, config.columns, (created) => {
        url = created;
      });
  const path = configPaths.find((each) => readFileOrNull(join(root, each)) !== null) ?? CONFIG;
  const apply = () =>
    writeFile(join(root, path), String(readFileOrNull(join(root, path))).replace(PLACEHOLDER_BOARD, url));
  const { owner, ownerKind } = session.profile;
  return {
    plan: mergePlans(boardPlan, { steps: [{ description: `Write the board's URL into ${path}`, apply }] }),
    board: board?.address ?? { ...config.board, owner, ownerKind },
  };
}

async function planConfiguredBoard({ prompter, options, session }: PlanContext, config: Config) {
  const board = await openExisting(session, config.board);
  const plan = await planExistingBoard(prompter, options, session, { board, names: config.columns, isFirstRun: false });
  return { plan, board: config.board };
}

async function fromConfig(context: PlanContext): Promise<Configured> {
  const { options, session, root, inspection, stored } = context;
  const config = await loadConfig(createFileReader(root).read);
  const hasPlaceholder = config.board.url === PLACEHOLDER_BOARD;
  const { plan, board } = await (hasPlaceholder ? planPlaceholderBoard : planConfiguredBoard)(context, config);
  for (const engine of getKeyEngines(config)) {
    const key = await resolveModelKey(context, stored, config.credentials[engine]);
    if (key?.value) plan.steps.push(storeSecret(session, key.name, key.value));
  }
  plan.notes.push(...listIgnoredFlagNotes(hasPlaceholder ? { ...options, board: undefined } : options));
  return { config: { ...config, board }, services: listConfiguredDatabases(config, inspection), plan };
}

function promptPollingRate({ prompter, session: { profile } }: InitContext): Promise<PollingRate> {
  const choices = (Object.keys(pollingRates) as PollingRate[]).map((value) => ({
    value,
    label: `${pollingRates[value].description} (${profile.isPrivate ? `up to ${estimateIdleMinutes(value)} runner minutes a month` : "free"})`,
  }));
  const question = "Moving a card raises no event. How often should an idle pipeline poll the board?";
  return prompter.choose(question, choices, profile.isPrivate ? "hourly" : "eager");
}

async function planWorkflows(
  context: PlanContext,
  { config, services }: Configured,
  present: readonly Workflow[],
): Promise<Plan> {
  const { options, session, root, inspection, release } = context;
  const missing = listMissingWorkflows(root, config);
  const isScheduled = !missing.includes("dispatch");
  const pollingRate = options.schedule ?? (isScheduled ? "hourly" : await promptPollingRate(context));
  const workflowOptions = { release, pollingRate, databases: services, steps: inspection.steps };
  const isOtherwise =
    isScheduled &&
    options.schedule &&
    !readFileOrNull(join(root, getWorkflowPath("dispatch")))?.includes(pollingRates[pollingRate].cron);
  return {
    steps: [
      ...missing.map((name) => writeWorkflow(root, name, workflowOptions, session.profile.isPrivate)),
      ...planWorkflowRepins(root, present, release),
    ],
    notes: isOtherwise
      ? [`${getWorkflowPath("dispatch")} is kept. For that schedule, write cron: "${pollingRates[pollingRate].cron}".`]
      : [],
  };
}

export async function makePlan(context: InitContext, root: string): Promise<Plan & { credential: Credential | null }> {
  const { options, session } = context;
  const { github, profile } = session;
  const workflows = (await readWorkflows(createFileReader(root))).filter(isReadable);
  const [inspection, release, stored] = await Promise.all([
    inspectRepository(context, root, workflows),
    chooseRelease(options, listReleases(workflows), github.admin),
    readStored(context),
  ]);
  const planContext = { ...context, root, inspection, release, stored };

  const hasConfig = configPaths.some((path) => readFileOrNull(join(root, path)) !== null);
  const configured = await (hasConfig ? fromConfig : fromAnswers)(planContext);
  const { board, deploy } = configured.config;
  const files = await planWorkflows(planContext, configured, workflows);
  const tag = deploy ? await planLastGood(context, root) : {};
  const appReaches = board.ownerKind === "organization" && board.owner.toLowerCase() === profile.owner.toLowerCase();
  const credential = await resolveCredential(context, stored, appReaches);
  const storing = {
    steps: credential ? storeCredential(session, credential, stored) : [],
    notes: stored.isKnown
      ? []
      : ["Your token cannot list secrets, so none is stored. Have an administrator run init too."],
  };
  return { ...mergePlans(configured.plan, files, await planLabels(context), tag, storing), credential };
}
