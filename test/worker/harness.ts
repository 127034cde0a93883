// A card run with real git, the real sandbox and the real agent CLIs, against the scripted model.
import { delimiter, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import type { z } from "zod";
import type { Plan } from "../../src/domain/answers.ts";
import type { Finding } from "../../src/domain/finding.ts";
import { FORMAT_VERSION } from "../../src/domain/format-version.ts";
import { artifactFiles, artifactNames, type WorkflowName } from "../../src/domain/names.ts";
import { type AgentOrder, WorkOrder, type WorkSettings } from "../../src/domain/order.ts";
import type { Run } from "../../src/domain/resources.ts";
import { type Outcome, Result } from "../../src/domain/result.ts";
import { createReviewContext } from "../../src/domain/review.ts";
import type { RoleName, StepName } from "../../src/domain/step-names.ts";
import { MilestoneScript, modelKeys, ScriptedModel } from "../../src/emulator/llm/index.ts";
import { openEngine } from "../../src/engines/engine.ts";
import type { AgentInvocation } from "../../src/engines/types.ts";
import { defaultProtected } from "../../src/gates/files.ts";
import type { ArtifactFiles } from "../../src/github/artifacts.ts";
import { ensureTool, getPinnedCli } from "../../src/rehearsal/tools/index.ts";
import { createTemporaryDirectory, type TemporaryDirectory } from "../../src/sandbox/paths.ts";
import { openSandbox } from "../../src/sandbox/sandbox.ts";
import { getRole, listRoles } from "../../src/steps/registry.ts";
import { MINUTE, type Sha } from "../../src/util/values.ts";
import { serveOrders } from "../../src/worker/serve.ts";
import type { WorkerContext } from "../../src/worker/worker-context.ts";
import { BareRepository } from "../../src/worker/workspace/bare-repository.ts";
import { createDirectoryCache, MemoryArtifacts } from "./fakes.ts";
import { Repository, type Tree } from "./repository.ts";

export const CARD = 7;
export const runs = { dispatcher: 1, fork: 2, deploy: 3, firstCard: 100 };

const bwrap = await ensureTool("bwrap", process.env);
// Node.js comes first: the directory of bwrap may be /usr/bin, which can hold an older `node`.
export const systemPath = [dirname(process.execPath), dirname(bwrap), "/usr/local/bin", "/usr/bin", "/bin"];

export const createPlan = (plan: Partial<Plan> = {}): Plan => ({
  goal: "GOAL: greet",
  steps: ["Add it."],
  files: ["src/"],
  criteria: [{ text: "It greets.", command: null }],
  manualTests: [],
  risk: "low",
  migrations: false,
  records: [],
  subject: "feat: greet",
  profile: "fast",
  ...plan,
});

export const createFinding = (finding: Partial<Finding> = {}): Finding => ({
  ...{ id: 1, source: "reviewer", origin: "bug-reviewer", file: null, line: null, text: "It is wrong.", thread: null },
  ...finding,
});

const settings: WorkSettings = {
  ...{ setup: null, prepare: null, checks: ["sh check.sh"], criteria: [], commandTimeout: MINUTE, env: {} },
  ...{ allow: [], ports: [], cachePaths: [], generated: [], protected: [...defaultProtected] },
  ...{ questions: 3, silence: MINUTE, prices: {}, warmWait: 0 },
  ...{ scopedChecks: [], registries: [], commitConvention: "conventional" },
};

type Setup = {
  files?: Tree;
  model?: z.input<typeof MilestoneScript>;
  settings?: Partial<WorkSettings>;
  path?: string[];
};
type OrderFields = Partial<Omit<WorkOrder, "settings">> & {
  settings?: Partial<WorkSettings>;
  agent?: Partial<AgentOrder>;
  files?: ArtifactFiles;
  reviewers?: RoleName[];
  /** The run that uploads it. */
  from?: number;
};

function getWorkflowName(run: number): WorkflowName | null {
  if (run === runs.fork) return null;
  return run === runs.dispatcher ? "dispatch" : run === runs.deploy ? "deploy" : "card";
}

export class WorkerHarness implements AsyncDisposable {
  readonly repository: Repository;
  readonly main: Sha;
  readonly artifacts = new MemoryArtifacts();
  readonly model: ScriptedModel;
  readonly cached = new Map<string, string>();
  /** The invocations that the worker passed to the engines. */
  readonly calls: AgentInvocation[] = [];
  readonly log: string[] = [];
  readonly summaries: string[] = [];
  readonly directory: string;
  readonly #scratch: TemporaryDirectory;
  readonly #setup: Setup;
  #orders = 0;
  #runs = runs.firstCard;

  constructor(scratch: TemporaryDirectory, setup: Setup) {
    this.#scratch = scratch;
    this.#setup = setup;
    this.directory = scratch.path;
    this.repository = new Repository(join(scratch.path, "origin"));
    this.main = this.repository.commit({ "check.sh": "true\n", "src/greet.txt": "one\ntwo\nthree\n", ...setup.files });
    const card = { id: "a", title: "Greet", script: MilestoneScript.parse(setup.model ?? {}) };
    this.model = new ScriptedModel({ findCard: () => card, checks: setup.settings?.checks ?? settings.checks });
  }

  /** Uploads an order, and returns its number. */
  order(step: StepName, { agent, files, reviewers = [], from = runs.dispatcher, ...fields }: OrderFields = {}): number {
    const agents = listRoles(step, reviewers).map((role) => {
      const { turns, timeout, usd } = getRole(role);
      const credential = agent?.engine === "codex" ? "OPENAI_API_KEY" : "ANTHROPIC_API_KEY";
      return {
        role,
        engine: "claude",
        profile: "fast",
        model: null,
        effort: null,
        credential,
        turns,
        timeout,
        usd,
        resume: null,
        ...agent,
      };
    });
    const order = WorkOrder.parse({
      ...{ version: FORMAT_VERSION, card: CARD, number: fields.number ?? ++this.#orders, run: null, step },
      ...{ trusted: this.main, base: this.main, head: null, merge: false, unpushedWork: null, title: "TITLE: greet" },
      body: { id: 0, author: "maintainer", trustLevel: "maintainer", text: "BODY: say hello", images: [] },
      ...{
        thread: [],
        plan: ["enrich", "plan"].includes(step) ? null : createPlan(),
        findings: [],
        accepted: [],
        reason: null,
        agents,
      },
      ...{
        milestone: null,
        issues: [],
        spec: null,
        defaultBranch: "main",
        review: createReviewContext(),
        budgetUsd: null,
      },
      ...fields,
      settings: { ...settings, ...this.#setup.settings, ...fields.settings },
    });
    const data = Buffer.from(JSON.stringify(order));
    this.artifacts.add(from, artifactNames.order(CARD, order.number), { ...files, [artifactFiles.data]: data });
    return order.number;
  }

  /** Starts a card run on a new runner. */
  start(firstOrder: number, overrides: Partial<WorkerContext> = {}) {
    const run = this.#runs++;
    const directory = join(this.directory, `run-${run}`);
    const runnerEnv = { PATH: [...(this.#setup.path ?? []), ...systemPath].join(delimiter) };
    const cancelling = new AbortController();
    const writeLog = (text: string) => void this.log.push(text);
    const remote = { url: pathToFileURL(this.repository.directory).href, token: async () => "token" };
    const ended = serveOrders({
      ...{ card: CARD, firstOrder, run, directory, runnerEnv, credentials: modelKeys, signal: cancelling.signal },
      client: { getRun: async (id) => (getWorkflowName(id) ? ({ id, workflow: getWorkflowName(id) } as Run) : null) },
      artifacts: this.artifacts.seenFrom(run),
      repository: new BareRepository(join(directory, "copy"), remote, runnerEnv),
      cache: createDirectoryCache(join(directory, "setup"), this.cached, join(this.directory, "cache")),
      openSandbox: () => openSandbox({ runnerEnv }),
      openEngine: async (name, sandbox) => {
        const engine = await openEngine({
          name,
          sandbox,
          runnerEnv,
          executable: getPinnedCli(name),
          baseUrl: this.model.urls[name],
        });
        const run = (call: AgentInvocation) => {
          this.calls.push(call);
          return engine.run(call);
        };
        return { name, run };
      },
      log: { info: writeLog, warning: writeLog, group: (_, work) => work() },
      summarize: async (markdown) => void this.summaries.push(markdown),
      ...overrides,
    });
    return { run, ended, directory, cancel: () => cancelling.abort() };
  }

  async result(order: number) {
    const { id, files } = await this.artifacts.arrival(artifactNames.result(CARD, order));
    const result = Result.parse(JSON.parse(new TextDecoder().decode(files[artifactFiles.data])));
    const kept = { order, artifact: id };
    return {
      ...result,
      files,
      kept,
      as: <Kind extends Outcome["kind"]>(kind: Kind) => {
        if (result.outcome.kind !== kind) throw new Error(`Expected ${kind}: ${JSON.stringify(result.outcome)}`);
        return result.outcome as Extract<Outcome, { kind: Kind }>;
      },
      commit: () => {
        const bundle = files[artifactFiles.bundle];
        if (!bundle || !result.work) throw new Error(`The result holds no work: ${JSON.stringify(result.outcome)}`);
        return this.repository.receive(bundle, result.work);
      },
      resume: (changes = { card: false, plan: false, afterComment: 0 }) => ({
        ...{ from: kept, session: result.sessions[0]?.id ?? "", changedSinceResume: changes },
      }),
    };
  }

  /** One order on a cold runner. */
  async step(step: StepName, fields: OrderFields = {}, overrides: Partial<WorkerContext> = {}) {
    const number = this.order(step, fields);
    await this.start(number, overrides).ended;
    return this.result(number);
  }

  prompts = (role: RoleName): string[] =>
    this.calls.map(({ message }) => message).filter((message) => message.split("\n", 1)[0]?.endsWith(` ${role}`));

  /** The last request that reached the model, which holds its tools' output. */
  lastRequest = (): string => JSON.stringify(this.model.requests.at(-1)?.body);

  async [Symbol.asyncDispose](): Promise<void> {
    await this.model[Symbol.asyncDispose]();
    await this.#scratch[Symbol.asyncDispose]();
  }
}

export async function createHarness(setup: Setup = {}): Promise<WorkerHarness> {
  const harness = new WorkerHarness(await createTemporaryDirectory(), setup);
  await harness.model.listen();
  return harness;
}
