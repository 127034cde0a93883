import { existsSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Environment } from "../util/values.ts";
import { isWithin, listDirectoryEntries, resolveExistingPaths } from "./paths.ts";
import { canMount, type RunnerFiles } from "./runner-files.ts";
import { SYSTEM_DIRECTORIES } from "./system.ts";

const PROGRAM_DIRECTORIES = ["bin", "sbin", "shims"];

/** A directory such as ~/.cargo or ~/.local also holds credentials, so only these entries of it are mounted. */
const MOUNTED_HOME_ENTRIES = [
  ...[
    ...PROGRAM_DIRECTORIES,
    "lib",
    "lib64",
    "libexec",
    "include",
    "tools",
    "versions",
    "version",
    "installs",
    "plugins",
  ],
  ...["pyenv.d", "rbenv.d", "nodenv.d", "toolchains", "update-hashes", "settings.toml", "pyvenv.cfg"],
];

export const CA_FILE_VARIABLES = [
  ...["NODE_EXTRA_CA_CERTS", "SSL_CERT_FILE", "CURL_CA_BUNDLE", "REQUESTS_CA_BUNDLE", "PIP_CERT"],
  ...["GIT_SSL_CAINFO", "CARGO_HTTP_CAINFO"],
];

/** Variables that name a toolchain's directory, a browser, or the certificates that the runner trusts. */
const PATH_VARIABLES = [
  ...["RUSTUP_HOME", "PYENV_ROOT", "RBENV_ROOT", "ASDF_DIR", "ASDF_DATA_DIR", "MISE_DATA_DIR", "VIRTUAL_ENV"],
  ...["JAVA_HOME", "GOROOT", "DOTNET_ROOT", "ANDROID_HOME"],
  ...["CHROME_BIN", "CHROMEWEBDRIVER", "EDGEWEBDRIVER", "GECKOWEBDRIVER"],
  ...["SSL_CERT_DIR", ...CA_FILE_VARIABLES],
];
const VERSION_VARIABLES = ["RUSTUP_TOOLCHAIN", "PYENV_VERSION", "RBENV_VERSION", "GOTOOLCHAIN"];

export const TOOLCHAIN_VARIABLES: readonly string[] = [...PATH_VARIABLES, ...VERSION_VARIABLES];

export interface Toolchains {
  /** Real paths, to be mounted read-only at the same path. */
  paths: string[];
  env: Record<string, string>;
}

function listMountableParts(installation: string, runner: RunnerFiles): string[] {
  const mayHoldCredentials =
    runner.homeDirectories.includes(dirname(installation)) && basename(installation).startsWith(".");
  const parts = mayHoldCredentials && listDirectoryEntries(installation).length > 0 ? MOUNTED_HOME_ENTRIES : [""];
  return resolveExistingPaths(parts.map((part) => join(installation, part))).filter((path) => canMount(path, runner));
}

/** The paths of the installation that the programs in `directory` belong to. */
function findEnclosingInstallation(directory: string, runner: RunnerFiles): string[] {
  const packages = directory.match(/^.*?\/node_modules(?=\/|$)/)?.[0];
  const installation = packages ?? (PROGRAM_DIRECTORIES.includes(basename(directory)) ? dirname(directory) : undefined);
  return installation && canMount(installation, runner) ? listMountableParts(installation, runner) : [];
}

export function listInstallationPaths(program: string, runner: RunnerFiles): string[] {
  const directory = dirname(program);
  // A package below /opt, such as Chrome, keeps its libraries and resources in the program's directory.
  const isOptPackage =
    directory.startsWith("/opt/") && !runner.homeDirectories.some((home) => isWithin(directory, home));
  return [
    isOptPackage && canMount(directory, runner) ? directory : program,
    ...findEnclosingInstallation(directory, runner),
  ];
}

/** Installers such as pipx put only links on PATH. On GitHub's runners, /usr/bin/go leads to the tool cache. */
function listLinkedPrograms(directory: string): string[] {
  const mountedDirectories = /^(\/usr)?\/s?bin$/.test(directory) ? SYSTEM_DIRECTORIES : [directory];
  const links = listDirectoryEntries(directory).filter((entry) => entry.isSymbolicLink());
  return resolveExistingPaths(links.map((link) => join(directory, link.name))).filter(
    (target) => !mountedDirectories.some((isMountable) => isWithin(target, isMountable)) && isProgram(target),
  );
}

function isProgram(path: string): boolean {
  const stats = statSync(path);
  return stats.isFile() && (stats.mode & 0o111) !== 0;
}

export function findToolchains(runnerEnv: Environment, runner: RunnerFiles): Toolchains {
  const isMountable = (path: string) => canMount(path, runner);
  const directories = resolveExistingPaths([
    ...(runnerEnv.PATH ?? "").split(":"),
    "/usr/local/bin",
    "/usr/bin",
    "/bin",
  ]).filter(isMountable);
  // Cargo's programs are rustup's shims, which look for their toolchains in HOME.
  const hasRustup = runner.home && directories.some((directory) => existsSync(join(directory, "rustup")));
  const settings: Environment = { ...(hasRustup && { RUSTUP_HOME: `${runner.home}/.rustup` }), ...runnerEnv };
  const variablePaths = PATH_VARIABLES.flatMap((name) =>
    resolveExistingPaths([settings[name]])
      .filter(isMountable)
      .map((path) => [name, path] as const),
  );
  const paths = [
    ...directories.flatMap((directory) => [directory, ...findEnclosingInstallation(directory, runner)]),
    ...directories
      .flatMap(listLinkedPrograms)
      .filter(isMountable)
      .flatMap((program) => listInstallationPaths(program, runner)),
    ...variablePaths.flatMap(([, path]) => listMountableParts(path, runner)),
  ];
  const libraries = resolveExistingPaths((runnerEnv.LD_LIBRARY_PATH ?? "").split(":")).filter((directory) =>
    [...SYSTEM_DIRECTORIES, ...paths].some((path) => isWithin(directory, path)),
  );
  return {
    paths: [...new Set(paths)],
    env: {
      ...Object.fromEntries(variablePaths),
      ...Object.fromEntries(VERSION_VARIABLES.flatMap((name) => (runnerEnv[name] ? [[name, runnerEnv[name]]] : []))),
      ...(libraries.length > 0 && { LD_LIBRARY_PATH: libraries.join(":") }),
      PATH: directories.join(":"),
    },
  };
}
