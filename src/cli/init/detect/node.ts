import { join } from "node:path/posix";
import satisfies from "semver/functions/satisfies.js";
import { parse } from "yaml";
import { z } from "zod";
import { getErrorMessage, SetupError } from "../../../util/errors.ts";
import { formatScriptCommand, listScriptChecks, type ManagerName } from "./node-scripts.ts";
import { hasFile, type Project, type Toolchain, type ToolStep } from "./toolchain.ts";
import {
  createVersionFileStep,
  createVersionStep,
  findCiVersion,
  findManagerEntry,
  findVersionFileSteps,
  isPlainPath,
  listCiVersions,
  VERSION_FILES_DIRECTORY,
} from "./versions.ts";
import { listWorkspaceMembers } from "./workspaces.ts";

const Table = z.record(z.string(), z.string()).catch({});
const Patterns = z.array(z.string());
const Workspaces = z
  .union([Patterns, z.object({ packages: Patterns }).transform(({ packages }) => packages)])
  .catch([]);
const Manifest = z.object({
  scripts: Table,
  engines: Table,
  volta: Table,
  dependencies: Table,
  devDependencies: Table,
  workspaces: Workspaces,
  packageManager: z.string().catch(""),
});
type Manifest = z.infer<typeof Manifest>;

/** The major version that GitHub's Ubuntu runners have on PATH. */
const RUNNER_NODE_MAJOR = 24;

const migrateScripts = ["db:test:prepare", "db:reset", "db:migrate", "migrate"];

function parseManifest({ read, directory }: Project, path: string): Manifest {
  try {
    return Manifest.parse(JSON.parse(read(path) ?? "{}"));
  } catch (error) {
    throw new SetupError(
      `${join(directory, path)} is not valid JSON. Fix it, and run init again. ${getErrorMessage(error)}`,
    );
  }
}

/** Installs `packageName` in the version of `packageManager`, of which only digits and dots reach the command. */
function createManagerSteps(
  project: Project,
  manifest: Manifest,
  packageName: string,
  defaultVersion: string,
): ToolStep[] {
  const versionFile = join(project.directory, "package.json");
  if (!/^\w+@\d+\.\d+\.\d+/.test(manifest.packageManager) || !isPlainPath(versionFile)) {
    // Yarn 1 and later releases are different packages, so a version manager's entry does not identify one.
    const entry = packageName.includes("yarn") ? undefined : findManagerEntry(project, packageName);
    const install = { run: `npm install --global ${packageName}@${entry?.expression ?? defaultVersion}` };
    return entry ? [entry.readStep, install] : [install];
  }
  const query = `jq -r '.packageManager | capture("@(?<version>[0-9]+[.][0-9]+[.][0-9]+)").version'`;
  const version = `$(${query} ${VERSION_FILES_DIRECTORY}/${versionFile})`;
  return [{ run: `npm install --global "${packageName}@${version}"`, versionFile }];
}

/** Returns the version that CI installs, or else the last major version that reads an old lockfile. */
function findPnpmVersion({ jobs, read }: Project): string | undefined {
  const ciVersion = jobs
    .flatMap(({ actions }) => actions)
    .flatMap(({ uses, inputs }) => (uses.startsWith("pnpm/action-setup@") && inputs.version) || [])
    .find((each) => /^\d+(\.(\d+|x)){0,2}$/.test(each));
  const lockfileMajor = /^lockfileVersion: ['"]?(\d+)/m.exec(read("pnpm-lock.yaml") ?? "")?.[1] ?? "";
  return ciVersion ?? { 5: "7", 6: "8" }[lockfileMajor];
}

function detectManager(
  project: Project,
  manifest: Manifest,
): { name: ManagerName; setup: string | null; steps?: ToolStep[] } {
  const [declared, version = ""] = manifest.packageManager.split("@");
  const isUsed = (name: string, ...files: string[]) => (declared ? declared === name : hasFile(project, ...files));
  const createSteps = (packageName: string, defaultVersion = "latest") =>
    createManagerSteps(project, manifest, packageName, defaultVersion);
  const addIfLocked = (option: string, ...lockfiles: string[]) => (hasFile(project, ...lockfiles) ? ` ${option}` : "");

  if (isUsed("pnpm", "pnpm-lock.yaml", "pnpm-workspace.yaml")) {
    const option = addIfLocked("--frozen-lockfile", "pnpm-lock.yaml") || " --no-lockfile";
    return { name: "pnpm", setup: `pnpm install${option}`, steps: createSteps("pnpm", findPnpmVersion(project)) };
  }
  if (isUsed("yarn", "yarn.lock")) {
    const isClassic = declared ? version.startsWith("1.") : !hasFile(project, ".yarnrc.yml");
    const setup = `yarn install${addIfLocked(isClassic ? "--frozen-lockfile" : "--immutable", "yarn.lock")}`;
    return isClassic
      ? { name: "yarn-classic", setup, steps: createSteps("yarn", "1") }
      : { name: "yarn", setup, steps: createSteps("@yarnpkg/cli-dist") };
  }
  if (isUsed("bun", "bun.lock", "bun.lockb")) {
    const setup = `bun install${addIfLocked("--frozen-lockfile", "bun.lock", "bun.lockb")}`;
    return { name: "bun", setup, steps: createSteps("bun") };
  }
  // An option that all of CI's installs have, the project needs.
  const installs = project.commands.filter(({ command }) => /^npm (ci|i|install)( --\S+)*$/.test(command));
  const options = ["--ignore-scripts", "--legacy-peer-deps", "--force"].filter(
    (option) => installs.length > 0 && installs.every(({ command }) => command.includes(option)),
  );
  const install = hasFile(project, "package-lock.json", "npm-shrinkwrap.json") ? "ci" : "install --no-package-lock";
  const packageCount = Object.keys({ ...manifest.dependencies, ...manifest.devDependencies }).length;
  const isNeeded = install === "ci" || packageCount + manifest.workspaces.length > 0;
  return { name: "npm", setup: isNeeded ? ["npm", install, ...options].join(" ") : null };
}

/** No step where the runner's own Node.js is one that the project supports. */
function listNodeSteps(project: Project, { engines, volta }: Manifest): ToolStep[] {
  const fileSteps = findVersionFileSteps(project, "node");
  if (fileSteps) return fileSteps;
  const manifestPath = join(project.directory, "package.json");
  const manifestSteps = isPlainPath(manifestPath) ? [createVersionFileStep("node", manifestPath)] : [];
  if (volta.node) return manifestSteps;
  const isRunnerSupported = satisfies(`${RUNNER_NODE_MAJOR}.99.0`, engines.node ?? "*");
  const isRunnerTested = listCiVersions(project, "node").some(
    (each) => Number.parseInt(each, 10) === RUNNER_NODE_MAJOR,
  );
  const ciVersion = findCiVersion(project, "node");
  if (isRunnerSupported && (isRunnerTested || !ciVersion)) return [];
  return ciVersion ? [createVersionStep("node", ciVersion)] : manifestSteps;
}

export function detectNode(project: Project): Toolchain | null {
  if (!hasFile(project, "package.json")) return null;
  const manifest = parseManifest(project, "package.json");
  const { name, setup, steps = [] } = detectManager(project, manifest);
  const pnpmWorkspaces = Workspaces.parse(parse(project.read("pnpm-workspace.yaml") ?? "", { logLevel: "silent" }));
  const members = listWorkspaceMembers(project, "package.json", [...manifest.workspaces, ...pnpmWorkspaces]);
  const memberScripts = members.flatMap((member) => {
    try {
      return [parseManifest(project, `${member}/package.json`).scripts];
    } catch {
      // Test fixtures have invalid manifests on purpose.
      return [];
    }
  });
  const migrate = migrateScripts.find((script) => manifest.scripts[script]);
  return {
    name: `Node.js with ${name.replace("-classic", "")}`,
    setup,
    ...listScriptChecks(project, { manager: name, scripts: manifest.scripts, memberScripts }),
    migrate: migrate && formatScriptCommand(name, migrate),
    steps: [...listNodeSteps(project, manifest), ...steps],
  };
}
