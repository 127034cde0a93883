// Records GitHub's events and the users' intents, as input for the invariant checkers.
import type { z } from "zod";
import { artifactFiles, artifactNames } from "../../../src/domain/names.ts";
import type { VersionedState } from "../../../src/domain/outbox.ts";
import type { Result } from "../../../src/domain/result.ts";
import type { Artifact, Run } from "../../../src/emulator/actions/index.ts";
import type { GitHubEvent, Issue, Pull } from "../../../src/emulator/github/index.ts";
import { StoredResult } from "../../../src/formats/index.ts";
import { unpackArtifact } from "../artifacts.ts";
import type { Call } from "../calls.ts";
import type { CiModel } from "../generators/ci-model.ts";
import { decodeState, getStatus, isPipeline, listControlIssues, parseCardNumber } from "../queries.ts";
import type { ClaimedOrder, Release, SimulatorCore } from "../simulator-core.ts";
import type { Situation } from "./situations.ts";
import type { UserAction } from "./user-action-record.ts";
import { Withdrawals } from "./withdrawals.ts";

/** The status of a forged ledger. The pipeline restores the comment only when it next reads the card. */
export const FORGED_STATUS = "Approved.";

export class InvariantViolation extends Error {
  /** The number of the promise, or `rest` for a card that does not finish. */
  readonly promise: string;

  constructor(promise: string, message: string) {
    super(message);
    this.promise = promise;
  }
}

export type CompletedOrder = ClaimedOrder & { result: Result; artifact: Artifact };

/** Each callback throws an `InvariantViolation`. */
export type InvariantChecker = {
  event?(event: GitHubEvent): void;
  /** A card's pull request has merged. */
  merge?(pull: Pull, card: Issue, byPipeline: boolean): void;
  call?(call: Call): void;
  /** A workflow run was created. */
  run?(run: Run): void;
  release?(release: Release): void;
  order?(taken: ClaimedOrder): void;
  /** Nothing is running. */
  rest?(): void;
};

export class EventRecorder {
  readonly simulator: SimulatorCore;
  readonly ciModel: CiModel;
  readonly hasMergeQueue: boolean;
  readonly cards: Issue[] = [];
  readonly userActions: UserAction[] = [];
  /** The valid results that card runs uploaded. */
  readonly completedOrders: CompletedOrder[] = [];
  /** Artifacts that a fault deleted or expired. */
  readonly lostArtifacts = new Set<Artifact>();
  /** The names of the faults and user actions so far. */
  readonly actionNames = new Set<string>();
  readonly reached = new Set<Situation>();
  readonly withdrawals = new Withdrawals();
  /** The commits that users pushed. A commit's author does not tell: a personal token makes the pipeline a user. */
  readonly userCommits = new Set<string>();
  /** By head commit. */
  readonly externalResults = new Map<string, "pending" | "success" | "failure">();
  /** The time of the last injected fault other than a late runner. */
  lastCallFaultAt = 0;
  expectsNoBlock = false;
  readonly checkers: InvariantChecker[] = [];
  #lastIndex = 0;
  #violation: unknown;
  readonly #seen = { releases: 0, orders: 0, artifacts: 0, runs: 0 };
  /** By card: the index at which a dispatcher last read it. */
  readonly #reads = new Map<number, number>();

  constructor(simulator: SimulatorCore, ciModel: CiModel) {
    this.simulator = simulator;
    this.ciModel = ciModel;
    this.hasMergeQueue = simulator.options.rules?.some(({ type }) => type === "merge_queue") ?? false;
    simulator.github.subscribe((event) => this.#handleEvent(event));
    const { onArrival: arrived } = simulator.network;
    simulator.network.onArrival = (call) => {
      arrived(call);
      if (call.text.startsWith("POST /graphql cards"))
        for (const [, card] of call.request?.matchAll(/issue\(number: (\d+)/g) ?? []) {
          this.#reads.set(Number(card), this.getNextIndex());
          this.withdrawals.recordRead(Number(card), call.run, simulator.clock.now());
        }
      this.withdrawals.recordWrite(call);
      this.#notifyCheckers((checker) => checker.call?.(call));
    };
  }

  getNextIndex = (): number => ++this.#lastIndex;

  recordAction(userAction: Omit<UserAction, "at" | "index">): void {
    this.actionNames.add(userAction.name);
    const recorded = { ...userAction, at: this.simulator.clock.now(), index: this.getNextIndex() };
    this.userActions.push(recorded);
    if (userAction.intent !== "stop" || userAction.by === "stranger") return;
    this.withdrawals.add(recorded);
    if (userAction.card.items[0]?.path.some((column) => column === "Merging" || column === "Deploying"))
      this.reached.add("a withdrawn approval");
  }

  /** Finds a deleted card too. */
  findCard = (branch: string): Issue | undefined => this.cards.find(({ number }) => number === parseCardNumber(branch));
  getDefaultBranchSha = (): string => this.simulator.github.repo.git.refs.get("refs/heads/main") ?? "";

  /** Returns the actions on `card` of users with write access. */
  listWriterActions = (card: Issue): UserAction[] =>
    this.userActions.filter((userAction) => userAction.card === card && userAction.by !== "stranger");
  wasRead = ({ card, index }: UserAction): boolean => index < (this.#reads.get(card.number) ?? 0);

  /** Whether a ledger and its copy may both be lost, which voids some invariants. */
  mayHaveForgotten = (card?: Issue): boolean =>
    this.userActions.some(
      ({ intent, card: on, name }) => intent === "tampering" && (on === (card ?? on) || name.includes("control")),
    ) &&
    (this.lostArtifacts.size > 0 ||
      this.simulator.logEntries.some(({ who, text }) => who === "fault" && text.includes("upload shipboard-ledger")));

  /** Returns the newer of the ledger comment and its artifact copy. A null `card` means the control issue. */
  getStoredState<T extends VersionedState>(card: Issue | null, schema: z.ZodType<T>): T | null {
    const { actions, github } = this.simulator;
    const name = artifactNames.ledger(card?.number ?? 0, 0).slice(0, -1);
    const copy = actions.artifacts
      .list(({ path }) => path.includes("dispatch"))
      .find((one) => one.name.startsWith(name));
    const copied = copy && schema.parse(JSON.parse(new TextDecoder().decode(unpackArtifact(copy)[artifactFiles.data])));
    const shown =
      card && getStatus(card) === FORGED_STATUS ? null : decodeState(card ?? listControlIssues(github.repo)[0], schema);
    return copied && copied.revision > (shown?.revision ?? 0) ? copied : shown;
  }

  /** Checks the changes since the previous call, and throws the first violation. */
  step(): true {
    const { releases, claimedOrders, actions, github } = this.simulator;
    const seen = this.#seen;
    for (const artifact of actions.artifacts.all.slice(seen.artifacts)) this.#recordResult(artifact);
    for (const run of actions.runs.slice(seen.runs)) this.#notifyCheckers((checker) => checker.run?.(run));
    for (const release of releases.slice(seen.releases)) this.#notifyCheckers((checker) => checker.release?.(release));
    for (const order of claimedOrders.slice(seen.orders)) this.#notifyCheckers((checker) => checker.order?.(order));
    seen.releases = releases.length;
    seen.orders = claimedOrders.length;
    seen.artifacts = actions.artifacts.all.length;
    seen.runs = actions.runs.length;
    if (github.faults[0]) throw new Error(github.faults[0]);
    if (this.#violation) throw this.#violation;
    return true;
  }

  rest(): void {
    this.#notifyCheckers((checker) => checker.rest?.());
    this.step();
  }

  #handleEvent(event: GitHubEvent): void {
    const { name, action, issue, caller, payload } = event;
    if (name === "push" && !isPipeline(caller)) this.userCommits.add(String(payload.after));
    this.#notifyCheckers((checker) => checker.event?.(event));
    const card = issue?.pull && this.findCard(issue.pull.head);
    if (name !== "pull_request" || action !== "closed" || !card || !issue.pull?.merged) return;
    const byHand = this.listWriterActions(card).some(
      (userAction) => userAction.name === "merges by hand" && userAction.head === issue.pull?.headSha,
    );
    this.#notifyCheckers((checker) => checker.merge?.(issue as Pull, card, !byHand));
  }

  #recordResult(artifact: Artifact): void {
    const taken = this.simulator.claimedOrders.find(
      ({ run, order }) => run === artifact.job.run.id && artifact.name.endsWith(`result-${order.card}-${order.number}`),
    );
    const text = taken ? new TextDecoder().decode(unpackArtifact(artifact)[artifactFiles.data]) : "";
    if (taken && text.endsWith("}"))
      this.completedOrders.push({ ...taken, artifact, result: StoredResult.parse(JSON.parse(text)) });
  }

  #notifyCheckers(notify: (checker: InvariantChecker) => void): void {
    try {
      this.checkers.forEach(notify);
    } catch (error) {
      this.#violation ??= error;
    }
  }
}
