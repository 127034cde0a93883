import type { CredentialName, EngineName, Prices } from "../domain/agents.ts";
import type { WorkOrder } from "../domain/order.ts";
import type { Providers } from "../domain/providers.ts";
import type { Engine } from "../engines/types.ts";
import type { ArtifactFiles, ArtifactsApi } from "../github/artifacts.ts";
import type { GitHubClient } from "../github/client.ts";
import type { Log } from "../runner/log.ts";
import type { TokenSource } from "../sandbox/key-proxy/provider.ts";
import type { Sandbox } from "../sandbox/types.ts";
import type { BareRepository } from "./workspace/bare-repository.ts";
import type { WorkspaceOptions } from "./workspace/workspace.ts";

/** The dependencies of a card run. */
export type WorkerContext = Pick<WorkspaceOptions, "directory" | "cache" | "runnerEnv"> & {
  card: number;
  /** The order that this run was started for. */
  firstOrder: number;
  run: number;
  client: Pick<GitHubClient, "getRun">;
  artifacts: Pick<ArtifactsApi, "upload" | "list" | "download">;
  /** The time at which billing for the job began, or null if unknown. */
  startedAt?(): Promise<number | null>;
  repository: BareRepository;
  credentials: Record<CredentialName, string>;
  openSandbox(): Promise<Sandbox>;
  openEngine(name: EngineName, sandbox: Sandbox, prices: Prices): Promise<Engine>;
  /** Resolves to undefined if the engine `name` uses a stored key. */
  openTokenSource?(name: EngineName, providers: Providers): Promise<TokenSource | undefined>;
  log: Log;
  summarize(markdown: string): Promise<void>;
  /** Aborted when the run is cancelled. */
  signal: AbortSignal;
};

/** An order with the files of its artifact, which include its images. */
export type OrderWithFiles = { order: WorkOrder; files: ArtifactFiles };
