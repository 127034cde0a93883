import type { AgentOrder, WorkOrder } from "../domain/order.ts";
import type { Outcome } from "../domain/result.ts";
import type { Engine } from "../engines/types.ts";
import type { TokenSource } from "../sandbox/key-proxy/provider.ts";
import { AsyncCache } from "../util/cache.ts";
import { readPrompts } from "./agent/prompts.ts";
import { OrderBudget } from "./order-budget.ts";
import type { ResultStore } from "./result-store.ts";
import { settleAll } from "./settle-all.ts";
import type { StepAccumulator } from "./step-accumulator.ts";
import type { Agent, StepContext } from "./step-context.ts";
import { STEP_DEFINITIONS } from "./steps/registry.ts";
import type { OrderWithFiles, WorkerContext } from "./worker-context.ts";
import { Workspace } from "./workspace/workspace.ts";

/** Executes orders, and keeps the sandbox, the engines and the workspace between them. */
export class StepExecutor implements AsyncDisposable {
  readonly #worker: WorkerContext;
  readonly #results: ResultStore;
  readonly #resources;
  readonly #engines = new AsyncCache<string, Engine>();
  readonly #tokenSources = new AsyncCache<string, TokenSource | undefined>();

  constructor(worker: WorkerContext, results: ResultStore) {
    this.#worker = worker;
    this.#results = results;
    // Opened during the lookup of the first order. A failure becomes that order's result.
    this.#resources = worker
      .openSandbox()
      .then((sandbox) => ({ sandbox, workspace: new Workspace({ ...worker, sandbox }) }));
    this.#resources.catch(() => null);
  }

  async executeOrder({ order, files }: OrderWithFiles, accumulator: StepAccumulator): Promise<Outcome> {
    const { repository, credentials, log, signal } = this.#worker;
    const claim = this.#results.claimOrder(order.number);
    const agentWithoutKey = order.agents.find(
      ({ engine, credential }) => !order.settings.providers[engine] && credentials[credential].trim() === "",
    );
    if (agentWithoutKey) return claim.then(() => ({ kind: "refused", credential: agentWithoutKey.credential }));

    const step = STEP_DEFINITIONS[order.step];
    const fetched = repository.fetch(step.isHeadUnpushed?.(order) ? { ...order, head: null } : order);
    const agents = settleAll(order.agents.map((agent) => this.#loadAgent(agent, order, fetched)));
    const runStep = async () => {
      const [{ workspace }, unpushedWork] = await settleAll([
        this.#resources,
        order.unpushedWork && this.#results.loadWork(order.unpushedWork),
        fetched,
      ]);
      const commandContext = await workspace.setUp(order, signal);

      const context: StepContext = {
        order,
        files,
        unpushedWork,
        repository,
        workspace,
        commandContext,
        getAgents: () => agents,
        claim,
        budget: new OrderBudget(order.budgetUsd, accumulator, (usd) =>
          this.#results.publishSpendBound(order.number, usd),
        ),
        accumulator,
        log,
        signal,
      };
      return step.run(context);
    };
    const outcome = runStep();
    await Promise.allSettled([outcome, claim, agents]);
    // A failed claim is the root cause of any other error, so it is thrown first.
    await claim;
    return outcome;
  }

  async releaseCheckouts(): Promise<void> {
    (await this.#getWorkspaceToClean())?.release();
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await (await this.#getWorkspaceToClean())?.close();
  }

  /** A cancelled run has no time to clean up, and the runner deletes its temporary directory anyway. */
  async #getWorkspaceToClean(): Promise<Workspace | undefined> {
    return this.#worker.signal.aborted ? undefined : (await this.#resources.catch(() => null))?.workspace;
  }

  async #loadAgent(agent: AgentOrder, order: WorkOrder, fetched: Promise<void>): Promise<Agent> {
    const { repository, credentials } = this.#worker;
    const [engine, tokens, session, prompts] = await settleAll([
      this.#getEngine(agent, order),
      this.#getTokenSource(agent, order),
      this.#results.loadSession(agent),
      fetched.then(() => readPrompts(repository, order, agent.role)),
    ]);
    return { ...agent, runner: engine, session, prompts, tokens, secret: tokens ? "" : credentials[agent.credential] };
  }

  /** Shared by all agents and orders of the run, so that they share one access token. */
  #getTokenSource({ engine }: AgentOrder, { settings: { providers } }: WorkOrder) {
    const key = JSON.stringify([engine, providers[engine]]);
    return this.#tokenSources.get(key, async () => this.#worker.openTokenSource?.(engine, providers));
  }

  #getEngine({ engine: name }: AgentOrder, { settings: { prices } }: WorkOrder): Promise<Engine> {
    const key = JSON.stringify([name, prices]);
    return this.#engines.get(key, async () => this.#worker.openEngine(name, (await this.#resources).sandbox, prices));
  }
}
