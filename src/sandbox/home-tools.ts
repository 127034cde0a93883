// The runner's toolchains are read-only in the sandbox, so global installs go to HOME.
import { quote } from "shell-quote";
import which from "which";
import { SANDBOX_PATHS } from "./types.ts";

const PNPM_HOME = ".local/share/pnpm";
const GEM_HOME = ".gem";
const COREPACK_DIRECTORY = ".corepack/bin";

/** Relative to HOME, in order of precedence. */
const BIN_DIRECTORIES = [
  ...[".local/bin", "bin", COREPACK_DIRECTORY, `${PNPM_HOME}/bin`, PNPM_HOME, ".yarn/bin", ".bun/bin", ".deno/bin"],
  ...[".volta/bin", ".local/share/mise/shims", ".asdf/shims", ".pixi/bin", ".cargo/bin", "go/bin", `${GEM_HOME}/bin`],
  ...[".dotnet/tools", ".config/composer/vendor/bin", ".composer/vendor/bin", ".mix/escripts", ".pub-cache/bin"],
];

/** A file instead of NPM_CONFIG_PREFIX, which makes nvm exit and overrides `npm config set prefix`. */
export const NPM_GLOBAL_CONFIG = { path: "/etc/shipboard/npmrc", content: `prefix=${SANDBOX_PATHS.home}/.local\n` };

export interface HomeTools {
  env: Record<string, string>;
  /** Shell commands that run in the sandbox before the command. */
  initScript: string;
}

const resolveInHome = (path: string) => `${SANDBOX_PATHS.home}/${path}`;

export function configureHomeTools(toolchainPath: string): HomeTools {
  const corepack = which.sync("corepack", { path: toolchainPath, nothrow: true });
  const corepackDirectory = resolveInHome(COREPACK_DIRECTORY);
  return {
    env: {
      PATH: [...BIN_DIRECTORIES.map(resolveInHome), toolchainPath].join(":"),
      NPM_CONFIG_GLOBALCONFIG: NPM_GLOBAL_CONFIG.path,
      PNPM_HOME: resolveInHome(PNPM_HOME),
      GEM_HOME: resolveInHome(GEM_HOME),
    },
    // `corepack enable` writes its shims to the directory in which PATH finds `corepack`.
    initScript: corepack
      ? `/bin/mkdir -p ${corepackDirectory} && /bin/ln -sf ${quote([corepack])} ${corepackDirectory}/`
      : "",
  };
}
