import type { AgentOrder, WorkOrder } from "../domain/order.ts";
import type { Outcome } from "../domain/result.ts";
import type { Engine, Session } from "../engines/types.ts";
import type { Log } from "../runner/log.ts";
import type { Budget } from "../sandbox/key-proxy/budget.ts";
import type { TokenSource } from "../sandbox/key-proxy/provider.ts";
import type { Prompts } from "./agent/prompts.ts";
import type { OutcomeDescription } from "./outcome-description.ts";
import type { StepAccumulator } from "./step-accumulator.ts";
import type { OrderWithFiles } from "./worker-context.ts";
import type { BareRepository } from "./workspace/bare-repository.ts";
import type { CommandContext } from "./workspace/commands.ts";
import type { BundledCommit } from "./workspace/commit-work.ts";
import type { Workspace } from "./workspace/workspace.ts";

/** An `AgentOrder` with its engine, credential, prompts and session loaded. */
export type Agent = AgentOrder & {
  runner: Engine;
  /** The session to resume, if the order names one and its artifact still exists. */
  session: Session | undefined;
  prompts: Prompts;
  /** The stored key. Empty with OIDC. */
  secret: string;
  tokens: TokenSource | undefined;
};

/** The input of a step. The order's commits are fetched, and `setup` has run. */
export type StepContext = OrderWithFiles & {
  unpushedWork: BundledCommit | "gone" | null;
  repository: BareRepository;
  workspace: Workspace;
  commandContext: CommandContext;
  getAgents(): Promise<Agent[]>;
  /** Resolves when the claim is uploaded. No model is called before, because only a claimed order is charged. */
  claim: Promise<void>;
  budget: Budget;
  accumulator: StepAccumulator;
  log: Log;
  signal: AbortSignal;
};

/** The worker's side of a step. `steps/registry.ts` has one for each `StepName`. */
export interface StepDefinition {
  run(context: StepContext): Promise<Outcome>;
  /** Describes an outcome that is specific to this step. Returns undefined for one that any step can have. */
  describe(outcome: Outcome): OutcomeDescription | undefined;
  /** Whether `order.head` exists only in the bundle of `order.unpushedWork`, and so cannot be fetched. */
  isHeadUnpushed?(order: WorkOrder): boolean;
}
