// The real dispatcher, rules and GitHub client against the local GitHub, in this process and on a virtual clock.
//
//   const simulator = createSimulator({ config: { deploy: { command: "./deploy.sh" } }, token: "pat" });
//   const card = simulator.addCard({ title: "Greet", verify: [{ findings: [{ text: "Off by one." }] }] });
//   await simulator.runUntilIdle();
//   expect(simulator.getColumnHistory(card)).toContain("Fixing");
//
//   simulator.maintainer.comment(card, "/agent approve");
//   simulator.injectCrash({ after: "merge" });
//   await simulator.runUntilIdle();
//   expect(simulator.listWrites("merge")).toHaveLength(1);
//   expect(simulator.getColumn(card)).toBe("Done");
//
// test/simulation/script.ts defines the behaviour of agents, CI and deploys, and src/emulator/github/people.ts the users'
// actions. Time advances only in `runUntilIdle`, `runUntil` and `advanceTime`, which replace the global timers, so these
// tests cannot run concurrently. A failed test prints the jobs' logs.
import { expect, onTestFailed, onTestFinished } from "vitest";
import type { CardState } from "../../src/domain/card-state.ts";
import { type WorkflowName, workflowFiles } from "../../src/domain/names.ts";
import type { WorkOrder } from "../../src/domain/order.ts";
import type { OverrideCommand } from "../../src/domain/override.ts";
import type { RepositoryState } from "../../src/domain/repository-state.ts";
import { type Issue, type Item, listPulls, type Pull, requireFound } from "../../src/emulator/github/index.ts";
import { StoredCardState, StoredRepositoryState } from "../../src/formats/index.ts";
import { DAY, SECOND } from "../../src/util/values.ts";
import type { Call, JobKind, WriteKind } from "../simulation/calls.ts";
import type { InjectedFault } from "../simulation/faulty-transport.ts";
import { createInProcessRunner } from "../simulation/jobs/runner.ts";
import * as read from "../simulation/queries.ts";
import type { CardScript } from "../simulation/script.ts";
import { SimulatorCore, type SimulatorOptions } from "../simulation/simulator-core.ts";

export { DAY, HOUR, MINUTE, SECOND } from "../../src/util/values.ts";
export { failureMarkers, type StepBehavior } from "../simulation/script.ts";

export type NewCard = CardScript & {
  title?: string;
  body?: string;
  labels?: string[];
  /** To-Do by default; null leaves it off the board. */
  column?: string | null;
  author?: string;
  /** Who puts it in its column. */
  mover?: string;
};

/** A kind of write, or a pattern for the text of any call, reads too. */
export type CallMatcher = WriteKind | RegExp;
type CallTrigger = ({ before: CallMatcher } | { after: CallMatcher }) & {
  /** `dispatch` by default. */
  job?: JobKind;
  /** The number of matching calls to skip first. */
  skip?: number;
  /** Once by default. */
  times?: number;
};

const matches = (matcher: CallMatcher, call: Call) =>
  matcher instanceof RegExp ? matcher.test(call.text) : call.write === matcher;

export class Simulator extends SimulatorCore {
  readonly repo = this.github.repo;
  readonly maintainer = this.getUser("maintainer");
  readonly stranger = this.getUser("stranger");
  readonly #planned: {
    which: CallMatcher;
    job: JobKind;
    skip: number;
    times: number;
    happen(): InjectedFault | undefined;
  }[] = [];

  constructor(options: SimulatorOptions) {
    super(options, createInProcessRunner);
    this.network.selectFault = (call) => {
      const due = this.#planned.filter(
        ({ which: matcher, job, times }) => times > 0 && job === call.job && matches(matcher, call),
      );
      return due.map((one) => (one.skip-- > 0 || one.times-- <= 0 ? undefined : one.happen())).find(Boolean);
    };
  }

  /** Give further people their roles with the option `roles`. */
  getUser(login: string) {
    return this.github.as(login);
  }

  addCard(card: NewCard = {}): Issue {
    const { title = "Greet people", body = "Say hello.", labels = [], column = "To-Do", ...rest } = card;
    const { author = "maintainer", mover = "maintainer", ...script } = rest;
    const issue = this.getUser(author).createIssue({ title, body, labels });
    this.setScript(issue, script);
    if (column !== null) this.getUser(mover).addToBoard(issue, column);
    return issue;
  }

  /** Replaces the scripts of the given steps. Their lists count from the card's first order of that step. */
  setScript(card: Issue | number, script: CardScript): void {
    Object.assign(this.getScript(this.repo, typeof card === "number" ? card : card.number), script);
  }

  runOverride(command: OverrideCommand, { card, by = "maintainer", dryRun = false } = {} as OverrideInputs) {
    const inputs = { command, card: String(card?.number ?? ""), "dry-run": String(dryRun) };
    return this.actions.dispatch({ workflow: workflowFiles.dispatch, by: this.getUser(by).caller, inputs });
  }

  deployManually(sha: string, { by = "maintainer", force = false } = {}) {
    const inputs = { sha, force: String(force) };
    return this.actions.dispatch({ workflow: workflowFiles.deploy, by: this.getUser(by).caller, inputs });
  }

  /** Kills the job's runner at `trigger`. */
  injectCrash(trigger: CallTrigger): void {
    this.injectFailure(trigger, "crash");
  }

  /** With `after`, the call takes effect and still answers with the failure. */
  injectFailure(trigger: CallTrigger, kind: InjectedFault["kind"] = "error"): void {
    this.#plan(trigger, () => ({ kind, after: "after" in trigger }));
  }

  /** Runs `action` immediately before a matching call arrives, as a user who wins a race. */
  runBeforeCall(matcher: CallMatcher, action: () => unknown, more: Omit<CallTrigger, "before" | "after"> = {}): void {
    this.#plan({ ...more, before: matcher }, () => {
      action();
      this.changes.recordChange();
      return undefined;
    });
  }

  /** Starts a dispatcher as the schedule does, unless `tick` is false, and advances time until no run is active. */
  async runUntilIdle(options: WaitOptions = {}): Promise<void> {
    await this.runUntil(() => !this.actions.busy, options);
  }

  /** Like `runUntilIdle`, but returns as soon as `condition` is truthy. */
  async runUntil(condition: () => unknown, { tick = true, timeoutMs: within = DAY }: WaitOptions = {}): Promise<void> {
    if (tick) this.actions.tick();
    const held = await this.run(() => Boolean(condition()), within);
    if (!held) throw new Error(`After ${within / SECOND} s the condition is still false: ${condition}`);
  }

  /** Starts no dispatcher. */
  async advanceTime(milliseconds: number): Promise<void> {
    await this.run(() => false, milliseconds);
  }

  /** Comments `/agent approve`, and runs until idle. */
  async approve(...cards: Issue[]): Promise<void> {
    for (const card of cards) this.maintainer.comment(card, "/agent approve");
    await this.runUntilIdle();
  }

  getColumn = read.getColumn;
  /** Every column that it has been in. */
  getColumnHistory = (card: Issue | Item): string[] => read.getItem(card)?.path ?? [];

  /** The pipeline's comments, without its markers. */
  listComments = (issue: Issue | undefined): string[] =>
    read.listNotifications(issue).map(({ body }) => read.removeMarker(body));
  listLedgerComments = read.listLedgerComments;
  /** The part of the ledger that people read. */
  getStatus = read.getStatus;
  getLedger = (card: Issue): CardState =>
    requireFound(read.decodeState(card, StoredCardState), `#${card.number} has no valid ledger.`);

  get controlIssue(): Issue | undefined {
    return read.listControlIssues(this.repo)[0];
  }

  get control(): RepositoryState {
    return requireFound(
      read.decodeState(this.controlIssue, StoredRepositoryState),
      "There is no valid control ledger.",
    );
  }

  /** Oldest first. With no card, all of them. */
  listPulls = (card?: Issue): Pull[] => (card ? read.listCardPulls(card) : listPulls(this.repo));
  getPull = (card: Issue): Pull => requireFound(this.listPulls(card).at(-1), `#${card.number} has no pull request.`);

  /** The orders that the card's runs claimed, oldest first. */
  listOrders = (card: Issue): WorkOrder[] =>
    this.claimedOrders.map(({ order }) => order).filter((one) => one.card === card.number);
  listSteps = (card: Issue): string[] => this.listOrders(card).map(({ step }) => step);

  listRuns = (workflow: WorkflowName | "ci") =>
    this.actions.runs.filter(({ path }) => path.endsWith(`/${workflow === "ci" ? "ci.yml" : workflowFiles[workflow]}`));
  /** The writes of jobs that reached GitHub, whatever it answered. */
  listWrites = (matcher: CallMatcher) => this.writes.filter((call) => matches(matcher, call));

  getBranchSha = (branch = this.repo.defaultBranch): string | undefined =>
    this.repo.git.refs.get(`refs/heads/${branch}`);
  /** Of a branch or a commit. */
  readFiles = (at = this.repo.defaultBranch): Record<string, string> =>
    this.getGit().readFiles(this.getBranchSha(at) ?? at);
  /** The commit that the last deploy or rollback command put in production. `releases` has them all. */
  get liveSha(): string | undefined {
    return this.releases.at(-1)?.sha;
  }

  #plan(trigger: CallTrigger, happen: () => InjectedFault | undefined): void {
    const { job = "dispatch", skip = 0, times = 1 } = trigger;
    this.#planned.push({ which: "after" in trigger ? trigger.after : trigger.before, job, skip, times, happen });
  }
}

type OverrideInputs = { card?: Issue; by?: string; dryRun?: boolean };
type WaitOptions = { tick?: boolean; timeoutMs?: number };

/** Nothing needs closing: it holds no socket, file or real timer. */
export function createSimulator(options: SimulatorOptions = {}): Simulator {
  const simulator = new Simulator(options);
  onTestFailed(() => console.log(simulator.logText));
  onTestFinished(() => expect(simulator.github.faults).toEqual([]));
  return simulator;
}
