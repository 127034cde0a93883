// Detection only reads files, and runs nothing.
import { dirname, join } from "node:path/posix";
import type { CiJob } from "./ci-jobs.ts";
import { type DetectedDatabase, detectDatabases } from "./databases.ts";
import { detectGo } from "./go.ts";
import { detectJava } from "./java.ts";
import { detectNode } from "./node.ts";
import { createSubproject } from "./project.ts";
import { detectPython } from "./python.ts";
import { detectRegistries, type Registry } from "./registries.ts";
import { detectRuby } from "./ruby.ts";
import { detectRust } from "./rust.ts";
import { findMakeRecipe } from "./shell.ts";
import type { Project, Toolchain, ToolStep } from "./toolchain.ts";
import { withDirectoryPrefix } from "./workspaces.ts";

export type Detection = {
  toolchains: Toolchain[];
  databases: DetectedDatabase[];
  registries: Registry[];
  /** The variables, preparing commands and system packages of the CI jobs that run the tests. */
  env: Record<string, string>;
  prepare: string[];
  steps: ToolStep[];
  usesTestcontainers: boolean;
};

const detectors = [detectNode, detectPython, detectGo, detectRust, detectJava, detectRuby];

const manifestPath =
  /^(?:(?:apps|packages|services)\/)?[\w-]+\/(package\.json|pyproject\.toml|requirements\.txt|go\.mod|Cargo\.toml|pom\.xml|settings\.gradle(\.kts)?|Gemfile)$/;
const auxiliaryDirectory =
  /^(docs?|website|site|examples?|samples?|bench\w*|fuzz|scripts?|tools|tests?|e2e|vendor|third.party)$/;
const testVariable =
  /^(RAILS|RACK|APP|NODE)_ENV$|DATABASE|^(DB|POSTGRES|MYSQL|REDIS|MONGO\w*|DJANGO)_|^PG[A-Z]+$|^(TZ|RUSTFLAGS|CGO_ENABLED)$/;
const prepareCommand =
  /^cp [^/~]|\b(rails|rake) db:(?!.* test$)|\bprisma (generate|migrate deploy|db push)|\balembic upgrade/;

function moveToDirectory(toolchain: Toolchain, directory: string): Toolchain {
  const addPrefix = (command: string) => withDirectoryPrefix(directory, command);
  return {
    ...toolchain,
    name: `${toolchain.name} in ${directory}`,
    setup: toolchain.setup && `(${addPrefix(toolchain.setup)})`,
    checks: toolchain.checks.map((check) => ({ ...check, command: addPrefix(check.command) })),
    optionalChecks: toolchain.optionalChecks?.map(addPrefix),
    migrate: toolchain.migrate && addPrefix(toolchain.migrate),
    cachePaths: toolchain.cachePaths?.map((path) => join(directory, path)),
  };
}

/** A language that the root lacks may have projects in subdirectories, as with backend/ and frontend/. */
export function detectToolchains(project: Project): Toolchain[] {
  const inRoot = detectors.map((detect) => detect(project));
  const hasRootTests = inRoot.some((toolchain) => toolchain?.checks.some(({ isTest }) => isTest));
  const subprojects = [...new Set(project.paths.filter((path) => manifestPath.test(path)).map(dirname))]
    .filter((directory) => !auxiliaryDirectory.test(directory))
    .map((directory) => createSubproject(project, directory));
  const toolchains = detectors.flatMap((detect, index) => {
    const root = inRoot[index];
    if (root?.checks.length) return root;
    const nested = subprojects.flatMap((subproject) => {
      const toolchain = !hasRootTests || subproject.commands.length > 0 ? detect(subproject) : null;
      const isChecked = toolchain?.checks.some(({ job }) => job || !hasRootTests);
      return toolchain && isChecked ? moveToDirectory(toolchain, subproject.directory) : [];
    });
    return [...(root ? [root] : []), ...nested];
  });

  const makefile = project.read("Makefile")?.replaceAll("\r", "") ?? "";
  const target = ["test", "check"].find((name) => findMakeRecipe(makefile, name));
  if (!target || toolchains.some(({ checks }) => checks.length > 0)) return toolchains;
  return [
    ...toolchains,
    { name: "Make", setup: null, checks: [{ command: `make ${target}`, isTest: true }], steps: [] },
  ];
}

function listPackageSteps(jobs: readonly CiJob[]): ToolStep[] {
  const packages = jobs
    .flatMap(({ commands }) => commands)
    .flatMap(({ command }) => /^sudo apt(?:-get)?(?: -\S+)* install (.*)/.exec(command)?.[1]?.split(" ") ?? [])
    .filter((word) => /^[a-z0-9][a-z0-9+.-]+$/.test(word));
  const run = `sudo apt-get update && sudo apt-get install --yes ${[...new Set(packages)].join(" ")}`;
  return packages.length > 0 ? [{ run }] : [];
}

export function detectProject(project: Project): Detection {
  const toolchains = detectToolchains(project);
  const tests = toolchains.flatMap(({ checks }) => checks).filter(({ isTest }) => isTest);
  const testJobs = [...new Set(tests.flatMap(({ job }) => job ?? []))];
  const variables = testJobs
    .filter(({ isInContainer }) => !isInContainer)
    .flatMap((job) => [job, ...job.commands].flatMap(({ env }) => Object.entries(env)));
  const prepare = project.commands.filter(({ command, job }) => testJobs.includes(job) && prepareCommand.test(command));
  // Two projects of one language share one installation of it.
  const steps = toolchains.flatMap((toolchain) => toolchain.steps);
  const stepsByTool = Map.groupBy(steps, (step) => ("uses" in step ? step.uses : (step.id ?? step.run)));
  const manifests = [
    "package.json",
    "pyproject.toml",
    "go.mod",
    "Cargo.toml",
    "pom.xml",
    "build.gradle",
    "build.gradle.kts",
  ];
  return {
    toolchains,
    databases: detectDatabases(project, testJobs),
    registries: detectRegistries(project),
    env: Object.fromEntries(variables.filter(([name, value]) => testVariable.test(name) && value !== "production")),
    prepare: [...new Set(prepare.map(({ command }) => command))],
    steps: [...listPackageSteps(testJobs), ...[...stepsByTool.values()].flatMap(([first]) => first ?? [])],
    usesTestcontainers: manifests.some((file) => project.read(file)?.includes("testcontainers")),
  };
}
