import type { EngineName, ProfileName } from "../domain/agents.ts";
import type { OidcSettings } from "../domain/engines.ts";
import type { Provider, TokenSource } from "../sandbox/key-proxy/provider.ts";
import type { AgentInvocation } from "./types.ts";

/** The value that the CLI gets instead of the API key. */
export const PLACEHOLDER_KEY = "placeholder";

/**
 * A CLI's idle timeout. It exceeds `runIdleTimeoutMs`, so that the run's timer fires first and no request is resent.
 */
export const getIdleTimeoutMs = (runIdleTimeoutMs: number): number => Math.round(runIdleTimeoutMs * 1.5);

export interface LaunchSpec {
  args: string[];
  env: Record<string, string>;
  /** Keyed by path, relative to the engine's `configDirectory`. */
  files: Record<string, string | Uint8Array>;
  input: string;
}

/** The parsed form of a line of the CLI's stdout. */
export type CliEvent =
  | { kind: "session"; id: string }
  | { kind: "compacted" }
  | { kind: "tool"; name: string; subject: string }
  | { kind: "answer"; answer: unknown }
  | { kind: "no-answer"; detail: string }
  | { kind: "failure"; detail: string };

/** Exchanges GitHub's OIDC token for the vendor's access token. It imports the vendor's SDK on its first call. */
export type TokenSourceFactory<Name extends EngineName> = (
  settings: OidcSettings<Name>,
  options: { getIdToken(audience: string): Promise<string>; fetch: typeof fetch; baseUrl?: string | undefined },
) => Promise<TokenSource>;

/** Describes an agent CLI without I/O. Sandboxing, authentication, limits, sessions and installation are shared. */
export interface CliAdapter {
  provider: Provider;
  models: Record<ProfileName, string>;
  /** The pinned version, the npm spec of its native build, and the executable's path below node_modules. */
  release: { version: string; spec: string; executable: string };
  /** `commandVariables` must reach the agent's commands, and not the CLI. */
  createLaunchSpec(
    call: AgentInvocation & { model: string },
    modelUrl: string,
    commandVariables: Readonly<Record<string, string>>,
  ): LaunchSpec;
  parseEvents(line: unknown): CliEvent[];
  /**
   * Relative to `configDirectory`: the path from which the CLI resumes session `id`, and a glob for its file after a
   * run.
   */
  getSessionPaths(id: string): { restoreAt: string; pattern: string };
}

/** The compiler requires `createTokenSource` if the engine's registry entry has `oidc`. */
export type EngineAdapter<Name extends EngineName> = CliAdapter & {
  createTokenSource: TokenSourceFactory<Name> | ([OidcSettings<Name>] extends [never] ? null : never);
};
