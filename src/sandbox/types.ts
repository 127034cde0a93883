import type { RemoteMcpServer } from "../domain/mcp.ts";
import type { Environment } from "../util/values.ts";

/** The same on every runner, so that sessions and cached build directories stay valid. */
export const SANDBOX_PATHS = { checkout: "/shipboard/work", home: "/shipboard/home" } as const;

/** Each applies to the sum over all processes of one command. */
export interface ResourceLimits {
  /** Memory in use. Reserved address space and the page cache do not count. */
  memoryBytes: number;
  /** Processes and threads. */
  taskCount: number;
}

export interface SandboxOptions {
  /** The runner's environment variables. They locate toolchains, proxies and its directories, and are not passed on. */
  runnerEnv: Environment;
  /** The values that `Network.registries` and `Network.mcp` refer to by name. They are used outside the sandbox only. */
  secrets?: Environment;
  /** Defaults to limits that are derived from the runner's memory and CPU count. */
  limits?: ResourceLimits;
  /** Receives one line for each repair of the runner. */
  log?: (line: string) => void;
}

export interface Bind {
  from: string;
  to: string;
  writable?: boolean;
}

export interface RegistrySetting {
  /** An HTTPS URL. Read-only requests below it get the credential. */
  url: string;
  /** A key of `SandboxOptions.secrets`. */
  secret: string;
}

export interface Network {
  /** "open", or the allowlist: `example.com` and `*.example.com` (ports 80 and 443), `example.com:8443`. */
  hosts?: "open" | readonly string[];
  /** Reachable regardless of what `hosts` lists. Ignored if `hosts` is undefined. */
  registries?: readonly RegistrySetting[];
  /** Served at `RESERVED_PORTS.mcp`, whatever `hosts` is. */
  mcp?: { servers: readonly RemoteMcpServer[]; onWarning?: ((message: string) => void) | undefined };
  /** Ports on the runner's loopback interface that are forwarded to the same port in the sandbox. */
  ports?: readonly number[];
  /** Unix sockets, keyed by the sandbox's loopback port that forwards to each. */
  sockets?: Readonly<Record<number, string>>;
  /** Called once for each `host:port` that the proxy rejects. */
  onRefused?: (host: string) => void;
}

/** The mounts, environment and network of a command or an agent. */
export interface SandboxSpec {
  /** Mounted at `SANDBOX_PATHS.checkout`, which is also the working directory. */
  checkout: { path: string; writable: boolean };
  /**
   * Mounted in order after the checkout and HOME, so they can cover parts of either. Symlinks in both paths are
   * followed.
   */
  binds?: readonly Bind[];
  /** Overrides the defaults: PATH, HOME and the toolchain variables. */
  env?: Readonly<Record<string, string>>;
  /** Undefined: no network, and no proxy or bridge is started. */
  network?: Network;
}

export interface Command extends SandboxSpec {
  /** The program, looked up on the sandbox's PATH, and its arguments. */
  argv: readonly [string, ...string[]];
  /** Executables that are not on the runner's PATH. Each is mounted at its real path, with its installation. */
  programs?: readonly string[];
  /** Mounted writable at `SANDBOX_PATHS.home`. Undefined: an empty HOME that is deleted after the command. */
  home?: string;
  /** Written to stdin, which is then closed. */
  input?: string | Uint8Array;
  timeoutMs: number;
  signal?: AbortSignal;
  /** The retained tail of each stream, and the maximum line length. Default: 1 MB. */
  maxOutputBytes?: number;
  onLine?: (line: string, stream: "stdout" | "stderr") => void;
}

export interface ProcessResult {
  /** With "resource-limit", the last line of `stderr` and `output` names the limit. */
  exitReason: "exited" | "timed-out" | "cancelled" | "resource-limit";
  /** The exit code. 0 only if the command ran to completion and succeeded. */
  code: number;
  stdout: string;
  stderr: string;
  /** Both streams, in the order of arrival. */
  output: string;
  /** Whether the start of `stdout`, `stderr` or `output` was dropped. */
  truncated: boolean;
  /** `used` is a valid value for `Network.hosts`. */
  hosts: { used: string[]; refused: string[] };
}

export interface Sandbox {
  /** Resolves after all of the command's processes have exited. It does not reject for a non-zero exit code. */
  run(command: Command): Promise<ProcessResult>;
}
