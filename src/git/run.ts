import { devNull } from "node:os";
import pRetry from "p-retry";
import { SetupError } from "../util/errors.ts";
import { OutputLimitError, runProcess, SpawnError } from "../util/process.ts";
import { type Environment, MINUTE } from "../util/values.ts";

/** Without `token`, requests are anonymous. */
export type Remote = { url: string; token?: () => Promise<string> };

export type GitOptions = {
  input?: Uint8Array | string;
  /** Only an online command receives the token and can use a transport. The remote is named `origin`. */
  online?: boolean;
  config?: Record<string, string>;
  env?: Record<string, string>;
  /** Exit codes other than 0 that do not throw. */
  allowedExitCodes?: readonly number[];
  /** Above this limit, git is killed and `GitError` is thrown. */
  maxOutputBytes?: number;
  timeoutMs?: number;
};

export type GitOutput = {
  code: number;
  stdout: Buffer;
  stderr: string;
  /** Trimmed stdout. */
  readonly text: string;
};

export type Git = (args: readonly string[], options?: GitOptions) => Promise<GitOutput>;

export class GitError extends Error {
  override name = "GitError";
}

const DEFAULT_TIMEOUT_MS = 10 * MINUTE;
const MAX_STDERR_LENGTH = 8_000;

/** The variables that locate git, and configure a self-hosted runner's proxy and certificates. */
const INHERITED_VARIABLE = /^(PATH|TMPDIR|(https?|no|all)_proxy|SSL_CERT_(FILE|DIR)|GIT_SSL_CA(INFO|PATH))$/i;

const FIXED_ENV = {
  LC_ALL: "C",
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_CONFIG_GLOBAL: devNull,
  GIT_ATTR_NOSYSTEM: "1",
  GIT_TERMINAL_PROMPT: "0",
  // From Git 3 on, a new repository would use SHA-256, and could fetch nothing.
  GIT_DEFAULT_HASH: "sha1",
  GIT_NO_REPLACE_OBJECTS: "1",
  GIT_LITERAL_PATHSPECS: "1",
  GIT_AUTHOR_NAME: "Shipboard",
  GIT_AUTHOR_EMAIL: "noreply@shipboard.invalid",
  GIT_COMMITTER_NAME: "Shipboard",
  GIT_COMMITTER_EMAIL: "noreply@shipboard.invalid",
};

const FIXED_CONFIG = {
  "core.hooksPath": devNull,
  "core.attributesFile": devNull,
  "core.fsmonitor": "false",
  // Git 3 would reject commands inside a bare repository.
  "safe.bareRepository": "all",
  "gc.auto": "0",
  "maintenance.auto": "false",
  "http.lowSpeedLimit": "1",
  "http.lowSpeedTime": "120",
};

/**
 * Returns a function that runs git in `directory`, without hooks and without user or system configuration. The token is
 * passed in the environment, so it appears in no argument and no file.
 */
export function createGit(directory: string, remote?: Remote, hostEnv: Environment = process.env): Git {
  const inherited = Object.fromEntries(Object.entries(hostEnv).filter(([name]) => INHERITED_VARIABLE.test(name)));

  return async (args, options = {}) => {
    const access = options.online && remote ? await getRemoteAccess(remote) : { config: {}, secrets: [] };
    const env = {
      ...inherited,
      ...FIXED_ENV,
      GIT_ALLOW_PROTOCOL: options.online ? "https:http:file" : "",
      ...toConfigEnv({ ...FIXED_CONFIG, ...access.config, ...options.config }),
      ...options.env,
    };
    const { exitCode: code, stdout, stderr: rawStderr } = await spawnGit(directory, args, env, options);
    const stderr = access.secrets
      .reduce((text, secret) => text.replaceAll(secret, "***"), rawStderr)
      .slice(-MAX_STDERR_LENGTH);
    if (code === null) throw new GitError(`git ${args[0]} ran out of time or was stopped. ${stderr}`.trim());
    if (code !== 0 && !options.allowedExitCodes?.includes(code))
      throw new GitError(`git ${args[0]} failed: ${stderr.trim()}`);
    return {
      code,
      stdout,
      stderr,
      get text() {
        return stdout.toString().trim();
      },
    };
  };
}

const TRANSIENT_ERROR =
  /returned error: (5\d\d|429)|HTTP 5\d\d|early EOF|hung up|Connection reset|Empty reply|timed out/i;

export const isTransient = (error: unknown): boolean =>
  error instanceof GitError && TRANSIENT_ERROR.test(error.message);

export const retryTransient = <Result>(request: () => Promise<Result>): Promise<Result> =>
  pRetry(request, { retries: 2, shouldRetry: ({ error }) => isTransient(error) });

async function getRemoteAccess({ url, token }: Remote) {
  if (!token) return { config: { "remote.origin.url": url }, secrets: [] };
  const secret = await token();
  const basic = Buffer.from(`x-access-token:${secret}`).toString("base64");
  const header = /^https?:/.test(url) ? { [`http.${url}.extraHeader`]: `Authorization: Basic ${basic}` } : {};
  return { config: { "remote.origin.url": url, ...header }, secrets: [basic, secret].filter(Boolean) };
}

function toConfigEnv(config: Record<string, string>): Record<string, string> {
  const entries = Object.entries(config);
  return Object.fromEntries([
    ["GIT_CONFIG_COUNT", String(entries.length)],
    ...entries.flatMap(([key, value], index) => [
      [`GIT_CONFIG_KEY_${index}`, key],
      [`GIT_CONFIG_VALUE_${index}`, value],
    ]),
  ]);
}

async function spawnGit(cwd: string, args: readonly string[], env: Environment, options: GitOptions) {
  const { input, maxOutputBytes, timeoutMs = DEFAULT_TIMEOUT_MS } = options;
  try {
    return await runProcess("git", args, { cwd, env, input, maxOutputBytes, timeoutMs });
  } catch (cause) {
    if (cause instanceof OutputLimitError) throw new GitError(cause.message, { cause });
    if (!(cause instanceof SpawnError)) throw cause;
    throw new SetupError(`git could not be started in ${cwd}. Install git 2.39 or newer on the runner.`, { cause });
  }
}
