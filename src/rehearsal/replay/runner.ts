// Replays commits as cards, one at a time, each from the tree of the commit's real parent.
import assert from "node:assert";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { BareRepository } from "../../emulator/github/git/bare.ts";
import { requireFound } from "../../emulator/github/index.ts";
import { createSignature, getBranchSha, getTreeSha, writeCommit } from "../../emulator/github/model/commits.ts";
import { pushRef } from "../../emulator/github/model/pushes.ts";
import { isTestAsset } from "../../gates/tests.ts";
import { SECOND } from "../../util/values.ts";
import { outputs } from "../output/directory.ts";
import { describeStop } from "../scenario/card-state.ts";
import type { Rehearsal, RehearsalEnvironment } from "../scenario/environment.ts";
import { commitInstallation } from "../scenario/install.ts";
import { getChangesetRoot, writeChangeset } from "./changeset.ts";
import type { Replay, ReplayCommit } from "./commits.ts";
import { createCard, runCardToCompletion } from "./drive-card.ts";
import { type CardResult, createResult, describeFailures, describeSkipReason, listFailedChecks } from "./results.ts";
import { createLiveSettings, createScriptedSettings, type Settings, withDailyBudget } from "./settings.ts";
import { DELETED_MODE, listChanges, type TreeEntry } from "./source.ts";

type Verdict = Pick<CardResult, "outcome" | "reason">;

export class ReplayRunner {
  readonly #environment: RehearsalEnvironment;
  readonly #rehearsal: Rehearsal;
  readonly #replay: Replay;
  readonly #git: BareRepository;
  /** What the pipeline has metered for the scripted cards that run the tests of a live replay. */
  #scriptedUsd = 0;

  constructor(environment: RehearsalEnvironment, rehearsal: Rehearsal, replay: Replay) {
    this.#environment = environment;
    this.#rehearsal = rehearsal;
    this.#replay = replay;
    assert(environment.github.repo.git instanceof BareRepository);
    this.#git = environment.github.repo.git;
  }

  /** Rewrites `replay.json` after each commit, so that an interrupted replay keeps its results. */
  async run(reportProgress: (text: string) => void): Promise<void> {
    const { commits } = this.#replay;
    const results: CardResult[] = [];
    for (const [index, commit] of commits.entries()) {
      const label = `${index + 1}/${commits.length} ${commit.sha.slice(0, 7)}`;
      reportProgress(`${label} ${commit.subject}`);
      const result = commit.skipReason
        ? createResult(commit, "skipped", describeSkipReason(commit.skipReason))
        : await this.#replayCommit(commit);
      results.push(result);
      writeFileSync(join(this.#rehearsal.out, outputs.replay), `${JSON.stringify(results, null, 2)}\n`);
      reportProgress(`${label} ${result.outcome}`);
    }
  }

  get #tipSha(): string {
    const { repo } = this.#environment.github;
    return requireFound(getBranchSha(repo, repo.defaultBranch));
  }

  #importCommit(sha: string): string {
    return this.#git.import(this.#replay.repositoryPath, sha);
  }

  #diffCommits(fromSha: string, toSha: string): TreeEntry[] {
    return listChanges(this.#git.path, fromSha, toSha).map(({ entry }) => entry);
  }

  #writeChangeset(entries: readonly TreeEntry[]) {
    return writeChangeset(getChangesetRoot(this.#rehearsal.scratch), this.#git.path, entries);
  }

  /** A person would push the skipped paths. With them, the checks run on the real commit's tree. */
  #prepareScriptedCard({ sha, parentSha, skippedEntries }: ReplayCommit, config: Settings): void {
    this.#importCommit(sha);
    this.#resetDefaultBranch(requireFound(parentSha), skippedEntries, config);
  }

  /** Pushes a commit with the tree of `sourceSha`, `entries` and Shipboard's files, unless the tip has that tree. */
  #resetDefaultBranch(sourceSha: string, entries: readonly TreeEntry[], config: Settings): void {
    const { github, scenario } = this.#environment;
    const { repo } = github;
    const { caller } = github.as("maintainer");
    const author = createSignature(repo, caller.account);
    const commitTree = (tree: string, parentSha: string) =>
      writeCommit(repo, { tree, parents: [parentSha], message: "Prepare the next card", author, committer: author });

    const edits = entries.map(({ path, mode, objectId }) => ({
      path,
      mode,
      sha: mode === DELETED_MODE ? null : objectId,
    }));
    const editedSha = commitTree(repo.git.writeTree(sourceSha, edits), sourceSha);
    const tree = getTreeSha(repo, commitInstallation(github, { ...scenario, config }, editedSha, false).sha);
    if (tree !== getTreeSha(repo, this.#tipSha))
      pushRef(repo, caller, `refs/heads/${repo.defaultBranch}`, commitTree(tree, this.#tipSha));
  }

  async #replayCommit(commit: ReplayCommit): Promise<CardResult> {
    const { model, registry } = this.#environment;
    const { userSettings, dailyUsd } = this.#replay;
    const isLive = this.#rehearsal.live !== undefined;
    if (isLive) {
      // The local GitHub receives `commit` only after the live agents have finished.
      const settings = withDailyBudget(createLiveSettings(userSettings), dailyUsd, this.#scriptedUsd);
      this.#resetDefaultBranch(this.#importCommit(requireFound(commit.parentSha)), [], settings);
    } else {
      this.#prepareScriptedCard(commit, createScriptedSettings(userSettings));
    }
    const baseSha = this.#tipSha;

    using changeset = isLive ? null : this.#writeChangeset(commit.entries);
    const id = commit.sha.slice(0, 7);
    const title = commit.subject || "Untitled commit";
    const startMs = performance.now();
    const card = createCard(this.#environment, { id, title, script: changeset?.script ?? {} }, commit.body);
    const cardState = await runCardToCompletion(this.#environment, card, true);
    const usage = {
      usedApprovedLabel: Boolean(cardState?.labelUsedAt),
      agentRuns: model.runs.filter((run) => run.card === id).length,
      usd: isLive ? (cardState?.spent.usd ?? 0) : 0,
      seconds: Math.round((performance.now() - startMs) / SECOND),
    };

    const getVerdict = async (): Promise<Verdict> => {
      // A scripted card stops at its first failure, so the remedies in its Blocked text do not apply.
      if (cardState?.phase.kind !== "done")
        return {
          outcome: "blocked",
          reason: (isLive ? null : describeFailures(cardState)) ?? describeStop(registry, card),
        };
      return isLive
        ? this.#runCommitTests(commit, this.#diffCommits(baseSha, this.#tipSha))
        : this.#compareTrees(commit);
    };
    const { outcome, reason } = await getVerdict();
    return { ...createResult(commit, outcome, reason), ...usage };
  }

  #compareTrees(commit: ReplayCommit): Verdict {
    const changedPaths = new Set(commit.entries.map(({ path }) => path));
    const paths = this.#diffCommits(this.#tipSha, commit.sha).flatMap(({ path }) =>
      changedPaths.has(path) ? path : [],
    );
    if (paths.length === 0) return { outcome: "passed", reason: null };
    return { outcome: "mismatch", reason: `The merged files differ from the commit's: ${paths.join(", ")}` };
  }

  /**
   * A scripted card combines the agents' code with the tests of `commit`, so that the pipeline runs the checks on
   * them in its sandbox. It never merges.
   */
  async #runCommitTests(commit: ReplayCommit, agentEntries: readonly TreeEntry[]): Promise<Verdict> {
    const testEntries = commit.entries.filter(({ path }) => isTestAsset(path));
    if (testEntries.every(({ mode }) => mode === DELETED_MODE))
      return { outcome: "untested", reason: "The card merged, but the commit adds or changes no test." };

    this.#prepareScriptedCard(commit, { ...createScriptedSettings(this.#replay.userSettings), pipeline: "standard" });
    using changeset = this.#writeChangeset([...agentEntries.filter(({ path }) => !isTestAsset(path)), ...testEntries]);
    const id = `${commit.sha.slice(0, 7)}-tests`;
    const scriptedCard = { id, title: "Run the commit's tests", script: changeset.script, isAlwaysScripted: true };
    const card = createCard(this.#environment, scriptedCard, "");
    const cardState = await runCardToCompletion(this.#environment, card, false);
    this.#scriptedUsd += cardState?.spent.usd ?? 0;

    if (!cardState?.work.evidence)
      return {
        outcome: "untested",
        reason: `The commit's tests could not run. ${describeStop(this.#environment.registry, card)}`,
      };
    if (listFailedChecks(cardState).length > 0) return { outcome: "unsolved", reason: describeFailures(cardState) };
    return { outcome: "solved", reason: null };
  }
}
