// `init --files-only`: the config and the workflows, with placeholders for all that needs GitHub.
import { join } from "node:path";
import { configPaths, loadConfig, parseConfig } from "../../config/index.ts";
import { readWorkflows } from "../../doctor/context.ts";
import { PLACEHOLDER_OWNER, placeholderRelease } from "../../doctor/source.ts";
import { isReadable, listReleases } from "../../doctor/workflow.ts";
import { SetupError } from "../../util/errors.ts";
import { createFileReader, getOriginRemote, queryGit, readFileOrNull } from "../checkout.ts";
import { parseMappings } from "./columns.ts";
import { listConfiguredDatabases, listIgnoredFlagNotes, renderConfig } from "./config.ts";
import { createFile, listMissingWorkflows, writeWorkflow } from "./files.ts";
import { inspectCheckout } from "./inspect-checkout.ts";
import type { Options } from "./options.ts";
import type { Prompter } from "./prompter.ts";
import { promptWorkSettings } from "./questions.ts";
import type { Plan } from "./step.ts";

export const PLACEHOLDER_BOARD = `https://github.com/orgs/${PLACEHOLDER_OWNER}/projects/1`;

const [CONFIG] = configPaths;

const githubFlags = {
  from: "--from",
  ref: "--ref",
  live: "--live",
  appClientId: "--app-client-id",
  appKey: "--app-key",
  secretsFromEnv: "--secrets-from-env",
  removeAutomations: "--remove-automations",
} satisfies Partial<Record<keyof Options, string>>;

const inferDefaultBranch = (root: string): string =>
  queryGit(root, "symbolic-ref", "--short", "refs/remotes/origin/HEAD")?.replace("origin/", "") ??
  (queryGit(root, "branch", "--show-current") || "main");

export async function planFilesOnly(prompter: Prompter, options: Options, root: string): Promise<Plan> {
  const [, flag] = Object.entries(githubFlags).find(([name]) => Reflect.get(options, name) !== undefined) ?? [];
  if (flag) throw new SetupError(`${flag} needs GitHub, and --files-only does not use it. Remove one of the two.`);

  const workflows = (await readWorkflows(createFileReader(root))).filter(isReadable);
  const fullName = options.repo ?? getOriginRemote(root)?.repository ?? `${PLACEHOLDER_OWNER}/repository`;
  const repository = { fullName, defaultBranch: inferDefaultBranch(root) };
  // CI outside Actions cannot be seen from here, so `ci: false` is never written.
  const inspection = { ...(await inspectCheckout(root, workflows, repository)), hasCi: true };
  const hasConfig = configPaths.some((path) => readFileOrNull(join(root, path)) !== null);
  const work = hasConfig ? null : await promptWorkSettings(prompter, options, inspection);
  const board = options.board && options.board !== "new" ? options.board : PLACEHOLDER_BOARD;
  const answers = work && {
    ...work,
    columns: parseMappings(options.column ?? []),
    unknownMover: options.unknownMover ?? "check",
  };
  const text = answers && renderConfig(board, answers, inspection);
  const config = text ? parseConfig(text, CONFIG) : await loadConfig(createFileReader(root).read);

  const workflowOptions = {
    release: listReleases(workflows)[0] ?? placeholderRelease,
    pollingRate: options.schedule ?? "hourly",
    steps: inspection.steps,
    databases: work?.services ?? listConfiguredDatabases(config, inspection),
  };
  return {
    steps: [
      ...(text ? [{ description: `Write ${CONFIG}`, details: text, apply: () => createFile(root, CONFIG, text) }] : []),
      ...listMissingWorkflows(root, config).map((name) => writeWorkflow(root, name, workflowOptions, true)),
    ],
    notes: work?.notes ?? listIgnoredFlagNotes(options),
  };
}
