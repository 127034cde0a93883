// The parts of the caller's environment that a rehearsal's jobs get, as a runner's jobs get the runner's.
import { existsSync } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";
import { parseSecretVariables } from "../runner/secret-variables.ts";
import { TOOLCHAIN_VARIABLES } from "../sandbox/toolchains.ts";
import { SetupError } from "../util/errors.ts";

const isCertificateVariable = (name: string): boolean => /CERT|CA_BUNDLE|CAINFO/.test(name);

/** The local GitHub and the model listen on these hosts. */
const LOCAL_HOSTS = "127.0.0.1,localhost,.localhost,github.localhost";

export const pickVariables = (env: NodeJS.ProcessEnv, names: readonly string[]): Record<string, string> =>
  Object.fromEntries(names.flatMap((name) => (env[name] ? [[name, env[name]]] : [])));

/** Omits the directories that `npm run` and `npx` prepend: their programs would shadow the caller's, such as pnpm. */
export function listPathDirectories(env: NodeJS.ProcessEnv): string[] {
  const directories = env.PATH?.split(delimiter) ?? [];
  // npm's last addition is node-gyp-bin. A node_modules/.bin after it is the caller's own.
  const lastAddedIndex = directories.findLastIndex((directory) => directory.endsWith("/node-gyp-bin"));
  const isAddedByNpm = (directory: string, index: number) =>
    index <= lastAddedIndex && /\/(node_modules\/\.bin|node-gyp-bin)$/.test(directory);
  return directories.filter((directory, index) => isAbsolute(directory) && !isAddedByNpm(directory, index));
}

/** A job has its own HOME, in which rustup would find no toolchain. */
export function getJobEnvironment(env: NodeJS.ProcessEnv): Record<string, string> {
  const rustupHome = env.HOME && join(env.HOME, ".rustup");
  const names = TOOLCHAIN_VARIABLES.filter((name) => !isCertificateVariable(name));
  return { ...(rustupHome && existsSync(rustupHome) && { RUSTUP_HOME: rustupHome }), ...pickVariables(env, names) };
}

/** Returns the caller's trusted certificates and HTTP proxy. */
export function getNetworkEnvironment(env: NodeJS.ProcessEnv): Record<string, string> {
  const proxies = pickVariables(env, ["http_proxy", "https_proxy", "HTTP_PROXY", "HTTPS_PROXY"]);
  const noProxy = [env.no_proxy || env.NO_PROXY, LOCAL_HOSTS].filter(Boolean).join(",");
  return {
    ...pickVariables(env, TOOLCHAIN_VARIABLES.filter(isCertificateVariable)),
    ...(Object.keys(proxies).length > 0 && { ...proxies, no_proxy: noProxy, NO_PROXY: noProxy }),
  };
}

/** Returns the value of the secret SHIPBOARD_CARD_SECRETS, or null if `secretNames` is empty. */
export function getCardSecrets(secretNames: readonly string[], env: NodeJS.ProcessEnv): string | null {
  const variables = { ...env, ...parseSecretVariables(env.SHIPBOARD_CARD_SECRETS ?? "", "SHIPBOARD_CARD_SECRETS") };
  const lines = [...new Set(secretNames)].map((name) => {
    const value = variables[name];
    if (!value) throw new SetupError(`The config needs the secret ${name}. Set it as an environment variable.`);
    // A quoted value has no escapes, so the quote character must not occur in it.
    const quote = ["'", "`", '"'].find((character) => !value.includes(character)) ?? "";
    return `${name}=${quote}${value}${quote}`;
  });
  return lines.join("\n") || null;
}
