import type { EngineName, Prices, ProfileName, Usage } from "../domain/agents.ts";
import type { McpServer } from "../domain/mcp.ts";
import type { Effort } from "../domain/settings.ts";
import type { Budget } from "../sandbox/key-proxy/budget.ts";
import type { Credential, ProviderFailure } from "../sandbox/key-proxy/provider.ts";
import type { Sandbox, SandboxSpec } from "../sandbox/types.ts";
import type { Environment } from "../util/values.ts";

export interface EngineOptions {
  name: EngineName;
  sandbox: Sandbox;
  /** The runner's environment variables, for npm and HTTPS_PROXY. */
  runnerEnv: Environment;
  /** An installed CLI. Without it the pinned version comes from the cache, or from npm. */
  executable?: string | undefined;
  /** A gateway's base URL: Claude's without /v1, Codex's with it. */
  baseUrl?: string | undefined;
  /** Overrides entries of the built-in price table. */
  prices?: Prices | undefined;
  log?: (line: string) => void;
}

export interface Session {
  id: string;
  /** The CLI's session file. It holds prompts and tool output, and is untrusted: the agent can write to it. */
  file: Uint8Array;
}

export interface Image {
  mediaType: "image/png" | "image/jpeg" | "image/gif" | "image/webp";
  data: Uint8Array;
}

export interface AgentLimits {
  turns: number;
  timeoutMs: number;
  usd: number;
  /** The maximum time without an event from the provider or the CLI. It starts after a command's own timeout. */
  idleTimeoutMs: number;
  commandTimeoutMs: number;
}

export interface AgentInvocation extends SandboxSpec {
  system: string;
  message: string;
  images?: readonly Image[];
  /** JSON Schema with an object at its root. Only the root may have optional properties, and none has additional ones. */
  schema: Readonly<Record<string, unknown>>;
  /** Selects the engine's default model if `model` is undefined. */
  profile: ProfileName;
  model?: string | undefined;
  /** Undefined: the default for `profile`. */
  effort?: Effort | undefined;
  credential: Credential;
  mcpServers?: readonly McpServer[];
  /** Receives each problem with an MCP server. The text is untrusted. */
  onWarning?: (message: string) => void;
  limits: AgentLimits;
  /** Charged after each request. Once it is exhausted, the run stops. */
  budget?: Budget;
  resume?: Session | undefined;
  /** Asks the provider to cache the session for an hour, where that is an option. */
  needsLongCache?: boolean | undefined;
  /** Ends the run with `compacted` once the CLI has replaced the conversation with a summary. */
  stopsAfterCompaction?: boolean;
  /** The CLI starts immediately, but no request is forwarded until this resolves, and none if it rejects. */
  precondition?: Promise<unknown>;
  /** Receives one short line for each tool call. The line is untrusted, so escape it before logging. */
  onProgress?: (line: string) => void;
  /** Called on each response, event and keep-alive from the provider. */
  onProviderActivity?: () => void;
  signal?: AbortSignal;
}

export type ExitReason =
  | { kind: "answered"; answer: unknown }
  | { kind: "no-answer"; detail: string }
  | ProviderFailure
  | { kind: "budget-exhausted" }
  | { kind: "capped"; cap: "turns" | "spend" }
  | { kind: "timed-out" }
  | { kind: "compacted" }
  | { kind: "idle" }
  | { kind: "cancelled" }
  | { kind: "cannot-resume" }
  | { kind: "crashed"; detail: string };

export interface AgentRunResult {
  exitReason: ExitReason;
  model: string;
  /** Metered by the key proxy. It excludes earlier runs of a resumed session. */
  usage: Usage;
  /** The number of requests that the model answered. */
  turns: number;
  /** Undefined if the CLI wrote no session file, or one above `MAX_SESSION_BYTES`. */
  session: Session | undefined;
  refusedHosts: string[];
  /** Request headers and betas that the key proxy did not forward. */
  droppedHeaders: string[];
}

export interface Engine {
  name: EngineName;
  run(call: AgentInvocation): Promise<AgentRunResult>;
}
