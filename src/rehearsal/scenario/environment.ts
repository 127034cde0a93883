import { EventEmitter } from "node:events";
import { basename, join } from "node:path";
import { z } from "zod";
import { CredentialName, type EngineName } from "../../domain/agents.ts";
import { LAST_GOOD_TAG } from "../../domain/deploy-order.ts";
import { ENGINE_NAMES, ENGINES, getEngineVariableName } from "../../domain/engines.ts";
import { workflowFiles } from "../../domain/names.ts";
import { type Actions, createActRunner, type Run, startActions } from "../../emulator/actions/index.ts";
import { LocalGitHub } from "../../emulator/github/index.ts";
import { type Live, modelKeys, ScriptedModel } from "../../emulator/llm/index.ts";
import { getErrorMessage, SetupError } from "../../util/errors.ts";
import { outputs } from "../output/directory.ts";
import type { Replay } from "../replay/commits.ts";
import { CardRegistry } from "./card-registry.ts";
import { KnownSettings } from "./first-commit.ts";
import { commitInstallation, productRoot } from "./install.ts";
import type { Scenario } from "./scenario.ts";
import { people } from "./steps.ts";

/** The complete, JSON-serializable input of a rehearsal. Paths are absolute. */
export type Rehearsal = {
  scenario: Scenario;
  from: { path: string; commit?: string } | undefined;
  live: Live | undefined;
  /** If set, its commits replace the scenario's steps. */
  replay?: Replay;
  out: string;
  scratch: string;
  /** The PATH of every job. */
  path: string;
  /** Variables of the caller that every job gets, such as trusted certificates and toolchain locations. */
  jobEnvironment: Record<string, string>;
  act: string;
  /** The executable of each engine, or an empty string if it is not installed. */
  clis: Record<EngineName, string>;
  show: boolean;
};

/** The running, connected emulators on which a scenario runs. */
export type RehearsalEnvironment = {
  scenario: Scenario;
  settings: KnownSettings;
  github: LocalGitHub;
  actions: Actions;
  model: ScriptedModel;
  registry: CardRegistry;
  /** Emits `change` for every change to the GitHub, its runs or the model. */
  changes: EventEmitter<{ change: [] }>;
  stop: AbortSignal;
};

/** `dispatch`, `card`, `deploy` or `relay`; otherwise the file's name, such as `ci`. */
export function getWorkflowName(run: Run): string {
  const file = basename(run.path);
  return Object.entries(workflowFiles).find(([, name]) => name === file)?.[0] ?? file.replace(/\.ya?ml$/, "");
}

function createGitHub({ scenario: { github: options, config }, from, out }: Rehearsal): LocalGitHub {
  const columnField = z.string().safeParse(config["column-field"]).data;
  try {
    const github = new LocalGitHub({
      gitDir: join(out, outputs.repo),
      from,
      defaultBranch: options["default-branch"],
      private: options.private,
      roles: {
        ...Object.fromEntries(Object.values(people).map(({ login, role }) => [login, role])),
        ...((columnField || options["issue-statuses"]) && { [people.stranger.login]: "triage" }),
      },
      issueStatuses: options["issue-statuses"],
      mergeMethods: options["merge-methods"],
      rules: options.rules,
      latencyMs: options.latency,
      doneCards: options["done-cards"],
      backlogCards: options["backlog-cards"],
      board: {
        owner: options.owner,
        columns: options.columns,
        columnField,
        moveEvents: options["move-events"],
        workflows: options["built-in-workflows"],
      },
    });
    for (const { login } of Object.values(people)) github.board.writers.add(login);
    return github;
  } catch (error) {
    throw new SetupError(`The scenario's repository cannot be created. ${getErrorMessage(error)}`);
  }
}

/** The board's URL contains the port, so `github` must already be listening. */
function installShipboard(github: LocalGitHub, { scenario, from, replay }: Rehearsal): KnownSettings {
  const { repo, board } = github;
  const branch = `refs/heads/${repo.defaultBranch}`;
  const parent = (from && repo.git.refs.get(branch)) ?? null;
  const { sha, config } = commitInstallation(github, scenario, parent, replay === undefined);
  repo.git.setRef(branch, sha);

  const settings = KnownSettings.parse(config);
  if (settings.deploy) repo.git.setRef(`refs/tags/${LAST_GOOD_TAG}`, sha);
  if (!scenario.github.columns) {
    for (const column of board.field.columns) column.name = settings.columns[column.name] ?? column.name;
  }
  return settings;
}

function createSecretsAndVariables(github: LocalGitHub, model: ScriptedModel, { scenario, clis, live }: Rehearsal) {
  // An App cannot reach a user's board.
  const { owner, token = owner === "user" ? "pat" : "app", secrets, variables } = scenario.github;
  const keys = live ? Object.keys(live.keys) : ENGINE_NAMES.map((engine) => ENGINES[engine].credentials[0]);
  const requiredSecrets: typeof secrets = {
    ...Object.fromEntries(keys.map((name) => [name, true as const])),
    ...(token === "app"
      ? { SHIPBOARD_APP_KEY: github.githubApp.privateKey }
      : { SHIPBOARD_TOKEN: github.tokens.issuePersonalToken("maintainer") }),
    ...secrets,
  };
  const createFakeSecret = (name: string) => {
    const credential = CredentialName.safeParse(name).data;
    return credential ? modelKeys[credential] : `REHEARSAL-SECRET-${name}`;
  };
  const engineVariables = ENGINE_NAMES.flatMap((engine) => [
    [getEngineVariableName(engine, "PATH"), clis[engine]],
    [getEngineVariableName(engine, "URL"), model.urls[engine]],
  ]);
  const definedSecrets = Object.entries(requiredSecrets).filter(([, value]) => value !== null);
  return {
    secrets: Object.fromEntries(
      definedSecrets.map(([name, value]) => [name, typeof value === "string" ? value : createFakeSecret(name)]),
    ),
    vars: {
      ...(token === "app" && { SHIPBOARD_APP_CLIENT_ID: github.githubApp.clientId }),
      ...Object.fromEntries(engineVariables),
      ...variables,
    },
  };
}

export async function openEnvironment(
  rehearsal: Rehearsal,
  stop: AbortSignal,
): Promise<RehearsalEnvironment & AsyncDisposable> {
  const { scenario, out, act, path, live } = rehearsal;
  await using opening = new AsyncDisposableStack();
  const registry = new CardRegistry();
  const github = opening.use(await createGitHub(rehearsal).listen());
  const settings = installShipboard(github, rehearsal);
  const findCard = (number: number) => registry.findByNumber(number);
  const model = opening.use(await new ScriptedModel({ findCard, checks: settings.checks, live }).listen());
  const actions = opening.use(
    startActions(github, {
      runner: await createActRunner({ act, path, product: productRoot, directory: rehearsal.scratch }),
      ...createSecretsAndVariables(github, model, rehearsal),
      env: (run) => ({
        ...rehearsal.jobEnvironment,
        ...(!["dispatch", "card", "relay"].includes(getWorkflowName(run)) && { SITE: join(out, outputs.site) }),
      }),
      jobStartMs: scenario.github["job-start"],
      logs: join(out, outputs.logs),
      artifacts: join(out, outputs.artifacts),
    }),
  );

  const changes: RehearsalEnvironment["changes"] = new EventEmitter();
  const emitChange = () => changes.emit("change");
  github.subscribe(emitChange);
  actions.subscribe(emitChange);
  model.on("run", emitChange);

  const opened = opening.move();
  const environment = { scenario, settings, github, actions, model, registry, changes, stop };
  return { ...environment, [Symbol.asyncDispose]: () => opened.disposeAsync() };
}
